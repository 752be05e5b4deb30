"""What the clothing shape forest learns from."""

from collections.abc import Iterator, Sequence

import numpy as np

from stream_app.clothing.geometry import body_box
from stream_app.core import boxes
from stream_app.core.resample import crop
from stream_app.datasets.clothing_groups import FACE_ERROR, Portrait, groups
from stream_app.solver.shapes.self_similarity import CROP_SHAPE, patch_histograms, thumbnail
from stream_app.training.shape_forest import Example


def for_shape_forest(portraits: Sequence[Portrait], rng: np.random.Generator) -> Iterator[Example]:
    for group in groups(portraits, rng, (1, 2, 3, 4), FACE_ERROR / 2):
        bodies = body_box(group.faces_xyxy)
        for person, box in enumerate(bodies):
            mask = crop(group.clothing(person).astype(np.float32), boxes.windows(box), CROP_SHAPE)
            yield Example(
                patch_histograms(thumbnail(group.image, box)),
                box,
                False,
                np.delete(bodies, person, 0),
                mask >= 0.5,
            )

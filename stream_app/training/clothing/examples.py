"""What the clothing network and forests learn from."""

from collections.abc import Iterator, Sequence

import numpy as np

from stream_app.clothing.geometry import body_box
from stream_app.core import boxes
from stream_app.core.garments import GARMENTS, IGNORED, PART_COUNT
from stream_app.core.resample import crop
from stream_app.datasets.augment import relight, spoil
from stream_app.datasets.clothing_groups import FACE_ERROR, Portrait, groups
from stream_app.scene.shapes.network_input import network_input
from stream_app.scene.shapes.self_similarity import CROP_SHAPE, patch_histograms, thumbnail
from stream_app.training import network_examples
from stream_app.training.shape_forest import Example


def for_network(
    portraits: Sequence[Portrait], shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[network_examples.Example]:
    """A person's mask is their clothing."""
    for group in groups(portraits, rng, (1, 1, 2, 2, 3), FACE_ERROR):
        image = group.image.copy()
        clothed = np.isin(group.parts, GARMENTS)
        known = group.parts != IGNORED
        if rng.random() < 0.4:  # A garment's kind must not be learned from its colour.
            image[clothed] = image[clothed][:, rng.permutation(3)]
        image = spoil(relight(image, rng, 0.6), rng)
        if rng.random() < 0.2:  # Group photos often end at the chest.
            end = int(len(image) * rng.uniform(0.5, 0.9))
            image[end:] = 0
            known[end:] = False
        bodies = body_box(group.faces_xyxy)
        for person in rng.permutation(len(bodies))[:2].tolist():
            own = group.owners == person + 1
            parts = np.where(own & (group.parts < PART_COUNT), group.parts, 0)
            others = clothed & ~own
            in_front = others & (group.owners > person + 1)
            planes = [~clothed, clothed & own, others, ~known, group.clothes[person], in_front]
            planes += [parts == part for part in range(PART_COUNT)]
            window = boxes.windows(bodies[person])
            step = rng.choice([-1, 1])
            pixels = ((plane & known).view(np.uint8) * np.uint8(255) for plane in planes)
            targets = np.array([crop(p, window, shape)[:, ::step] for p in pixels]) / np.float32(
                255
            )
            inputs = network_input(
                image, bodies[person], False, np.delete(bodies, person, 0), shape
            )
            yield network_examples.Example(
                inputs[..., ::step],
                shares=targets[:4],
                silhouette=targets[4],
                order=(2 * targets[5] - targets[2])[::2, ::2],
                parts=targets[6:],
            )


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

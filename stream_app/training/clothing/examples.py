"""What the clothing network and forests learn from."""

from collections.abc import Iterator, Sequence

import numpy as np

from stream_app.clothing.geometry import body_box
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.garments import GARMENTS, IGNORED, PART_COUNT
from stream_app.core.resample import crop
from stream_app.occlusion.blocking import Figure, pair_features
from stream_app.occlusion.graph import overlapping_pairs
from stream_app.shapes.evidence import ShapeProposer
from stream_app.shapes.network_input import network_input
from stream_app.shapes.self_similarity import CROP_SHAPE, patch_histograms
from stream_app.training.augment import relight, spoil
from stream_app.training.clothing.groups import Portrait, groups
from stream_app.training.shape_forest import Example

FACE_ERROR = 0.12


def for_network(
    portraits: Sequence[Portrait], shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[tuple[Array, Array]]:
    """Inputs, and targets: background, own clothing, others' clothing, silhouette, then parts."""
    for group in groups(portraits, rng, (1, 1, 2, 2, 3), FACE_ERROR):
        image, bodies, clothed = (
            group.image.copy(),
            body_box(group.faces_xyxy),
            np.isin(group.parts, GARMENTS),
        )
        if rng.random() < 0.4:  # A garment's kind must not be learned from its colour.
            image[clothed] = image[clothed][:, rng.permutation(3)]
        image, known = spoil(relight(image, rng, 0.6), rng), group.parts != IGNORED
        if rng.random() < 0.2:  # Group photos often end at the chest.
            image[(end := int(len(image) * rng.uniform(0.5, 0.9))) :], known[end:] = 0, False
        for person in rng.permutation(len(bodies))[:2].tolist():
            own = group.owners == person + 1
            parts = np.where(own & (group.parts < PART_COUNT), group.parts, 0)
            planes = [~clothed, clothed & own, clothed & ~own, group.clothes[person]]
            planes += [parts == part for part in range(PART_COUNT)]
            window = boxes.windows(bodies[person])
            targets = np.array(
                [
                    crop((plane & known).view(np.uint8) * np.uint8(255), window, shape)
                    for plane in planes
                ]
            )
            inputs = network_input(
                image, bodies[person], False, np.delete(bodies, person, 0), shape
            )
            step = rng.choice([-1, 1])
            yield inputs[..., ::step], targets[..., ::step] / np.float32(255)


def for_shape_forest(portraits: Sequence[Portrait], rng: np.random.Generator) -> Iterator[Example]:
    for group in groups(portraits, rng, (1, 2, 3, 4), FACE_ERROR / 2):
        bodies = body_box(group.faces_xyxy)
        for person, box in enumerate(bodies):
            mask = crop(group.clothing(person).astype(np.float32), boxes.windows(box), CROP_SHAPE)
            yield Example(
                patch_histograms(group.image, box),
                box,
                False,
                np.delete(bodies, person, 0),
                mask >= 0.5,
            )


def for_blocking(
    portraits: Sequence[Portrait], proposer: ShapeProposer, rng: np.random.Generator
) -> Iterator[Array]:
    """(2, F) features of pairs whose clothes really overlap: behind then front, and swapped."""
    for group in groups(portraits, rng, (2, 3, 4), FACE_ERROR / 2):
        bodies = body_box(group.faces_xyxy)
        figures = [Figure(shape) for shape in proposer.propose_all(group.image, bodies)]
        for behind, front in overlapping_pairs(bodies):
            if np.count_nonzero(group.clothes[behind] & group.clothes[front]) > 50:
                yield pair_features(figures[behind], figures[front], len(group.image))

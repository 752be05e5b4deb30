"""Overlapping pairs of composited people, whose depth order is known by construction."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from stream_app.clothing.geometry import body_box
from stream_app.core.arrays import Array
from stream_app.core.scenes import Scene
from stream_app.datasets.augment import degrade, jitter, relight
from stream_app.datasets.clothing_groups import FACE_ERROR, Portrait, groups
from stream_app.datasets.composites import Framing, composite
from stream_app.datasets.material import Material
from stream_app.solver.occlusion.blocking import Figure, pair_features
from stream_app.solver.occlusion.graph import overlapping_pairs
from stream_app.solver.shapes.evidence import ShapeProposer
from trackers.occlusion import feet_lead

# Two people's clothes really overlap if they share this many pixels.
MIN_SHARED_CLOTHING = 50


class Pair(NamedTuple):
    """`features` is (2, F): behind then front, and swapped. Feet are the boxes' lower edges."""

    features: Array
    front_has_lower_feet: bool
    front_has_more_overlap: bool
    hidden_share: float


def pairs(
    material: Material,
    proposer: ShapeProposer,
    rng: np.random.Generator,
    framing: Framing | None = None,
) -> Iterator[Pair]:
    """Endless overlapping pairs, seen as in a still or, with whole boxes, as in a video."""
    while True:
        scene = composite(material, rng, framing, count=int(rng.choice([2, 2, 2, 3])))
        if len(scene.masks) < 2:
            continue
        assert scene.silhouettes
        image = degrade(relight(scene.image, rng, 0.5), scene.silhouettes[0].rect.shape[0], rng)
        visible = jitter(scene.visible_boxes_xyxy, rng, rng.choice([0.01, 0.04]))
        whole = jitter(replace(scene, masks=scene.silhouettes).visible_boxes_xyxy, rng)
        tracked = rng.random() < 0.5
        figures = [
            Figure(shape, whole[index] if tracked else None)
            for index, shape in enumerate(proposer.propose_all(image, visible))
        ]
        for behind, front in overlapping_pairs(whole if tracked else visible):
            features = pair_features(figures[behind], figures[front], len(image))
            lower = feet_lead(figures[front].box_xyxy, figures[behind].box_xyxy) > 0
            body = scene.silhouettes[behind]
            hidden = body.shared_area(scene.masks[front]) / body.area
            yield Pair(features, lower, _has_more_overlap(scene, front, behind), hidden)


def _has_more_overlap(scene: Scene, first: int, second: int) -> bool:
    """The paper's labelling rule, which is wrong for pedestrians. It is only ever reported."""
    overlap = scene.masks[first].rect.intersect(scene.masks[second].rect)
    return bool(scene.masks[first].over(overlap).sum() > scene.masks[second].over(overlap).sum())


def clothed_pairs(
    portraits: Sequence[Portrait], proposer: ShapeProposer, rng: np.random.Generator
) -> Iterator[Array]:
    """`Pair.features` of people in group photos whose clothes really overlap."""
    for group in groups(portraits, rng, (2, 3, 4), FACE_ERROR / 2):
        bodies = body_box(group.faces_xyxy)
        figures = [Figure(shape) for shape in proposer.propose_all(group.image, bodies)]
        for behind, front in overlapping_pairs(bodies):
            shared = np.count_nonzero(group.clothes[behind] & group.clothes[front])
            if shared > MIN_SHARED_CLOTHING:
                yield pair_features(figures[behind], figures[front], len(group.image))

"""Training the blocking forest on composites, whose order is known by construction."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier

from stream_app.core.arrays import Array
from stream_app.core.scenes import Scene
from stream_app.inference.forest import Forest
from stream_app.occlusion.blocking import CUE_COLUMNS, BlockingModel, Figure, pair_features
from stream_app.occlusion.graph import overlapping_pairs
from stream_app.shapes.evidence import ShapeProposer
from stream_app.training.augment import degrade, jitter, relight
from stream_app.training.composites import Framing, composite
from stream_app.training.material import Material

TREES = 25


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
            lower = figures[front].box_xyxy[3] > figures[behind].box_xyxy[3]
            body = scene.silhouettes[behind]
            hidden = body.shared_area(scene.masks[front]) / body.area
            yield Pair(features, bool(lower), _has_more_overlap(scene, front, behind), hidden)


def _has_more_overlap(scene: Scene, first: int, second: int) -> bool:
    """The paper's labelling rule, which is wrong for pedestrians. It is only ever reported."""
    overlap = scene.masks[first].rect.intersect(scene.masks[second].rect)
    return bool(scene.masks[first].over(overlap).sum() > scene.masks[second].over(overlap).sum())


def fit(features: Array, seed: int) -> BlockingModel:
    """`features` is (pairs, 2, F). Every feature, position included, is offered at every node."""
    samples, truth = features.reshape(-1, features.shape[-1]), np.tile([False, True], len(features))
    forests = {}
    for cues, columns in CUE_COLUMNS.items():
        # Position alone cannot decide half of the pairs, and small leaves would learn their noise.
        leaf = 30 if cues == "position" else 5
        estimator = ExtraTreesClassifier(
            TREES, criterion="entropy", max_features=None, min_samples_leaf=leaf, random_state=seed
        )
        forests[cues] = Forest.from_sklearn(estimator.fit(samples[:, columns], truth))
    return BlockingModel(forests)


def train(material: Material, proposer: ShapeProposer, count: int, seed: int) -> BlockingModel:
    drawn = islice(pairs(material, proposer, np.random.default_rng(seed)), count)
    return fit(np.array([pair.features for pair in drawn]), seed)

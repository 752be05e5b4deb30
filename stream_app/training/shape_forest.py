"""Training the shape forest."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from sklearn.decomposition import PCA
from sklearn.ensemble import ExtraTreesRegressor

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.resample import crop
from stream_app.datasets.augment import jitter, mirrored, relight
from stream_app.datasets.composites import composite
from stream_app.datasets.material import Material
from stream_app.inference.forest import Forest
from stream_app.solver.shapes.forest import ShapeForest, shape_features
from stream_app.solver.shapes.self_similarity import (
    CROP_SHAPE,
    PATCH_GRID,
    patch_histograms,
    thumbnail,
)

TREES = 25
PATCH_PAIRS = 1200


@dataclass(frozen=True, eq=False)
class Example:
    """What the forest is given about a person, and their true mask over their window."""

    patches: Array
    box_xyxy: Array
    is_whole: bool
    neighbours_xyxy: Array
    mask: Array

    def features(self, pairs: Array) -> Array:
        return shape_features(
            self.patches, pairs, self.box_xyxy, self.is_whole, self.neighbours_xyxy
        )


def examples(material: Material, rng: np.random.Generator) -> Iterator[Example]:
    """Every real person in turn, and between them people from composites."""
    while True:
        for number in rng.permutation(len(material.portraits)):
            scenes = [material.portraits[number]]
            if rng.random() < 0.3:
                scenes.append(composite(material, rng))
            for scene in scenes:
                scene = mirrored(scene) if rng.random() < 0.5 else scene
                if not scene.masks:
                    continue
                is_whole = scene.silhouettes is not None and rng.random() < 0.4
                own = scene.masks[0]
                visible = scene.visible_boxes_xyxy
                box = scene.silhouettes[0].visible_box_xyxy if is_whole else visible[0]  # type: ignore[index]
                box = jitter(box, rng, rng.choice([0, 0.04]))
                image: Image = relight(scene.image, rng, 0.3)
                pixels = own.over(Rect.of(image)).astype(np.float32)
                mask = crop(pixels, boxes.windows(box), CROP_SHAPE) >= 0.5
                patches = patch_histograms(thumbnail(image, box))
                yield Example(patches, box, is_whole, visible[1:], mask)


def patch_pairs(masks: Array, rng: np.random.Generator) -> Array:
    """(F, 2) patches: one from the likely foreground, the other from wherever a person may be."""
    whole_map = np.array([1.0, 1.0, CROP_SHAPE[1] - 1, CROP_SHAPE[0] - 1])
    likely = crop(masks.mean(axis=0), whole_map, PATCH_GRID).ravel()
    chances = likely**2, np.sqrt(likely)
    return np.column_stack([rng.choice(len(likely), PATCH_PAIRS, p=p / p.sum()) for p in chances])


def fit(features: Array, masks: Array, pairs: Array, seed: int) -> ShapeForest:
    """Trees split on the masks' leading principal components, which costs far less than pixels."""
    flat = masks.reshape(len(masks), -1)
    components = PCA(min(24, len(masks)), random_state=seed).fit_transform(flat.astype(np.float32))
    estimator = ExtraTreesRegressor(
        TREES, min_samples_leaf=2, max_features=0.15, bootstrap=True, random_state=seed
    ).fit(features, components)
    forest = Forest.from_sklearn(estimator)
    leaves = forest.leaves(features).ravel()
    members = np.argsort(leaves, kind="stable") // TREES
    offsets = np.concatenate([[0], np.bincount(leaves, minlength=len(forest.values)).cumsum()])
    packed = np.packbits(flat, axis=1)
    return ShapeForest(forest, pairs, packed, members.astype(np.int32), offsets.astype(np.int32))


def train(
    stream: Iterator[Example], count: int, rng: np.random.Generator, seed: int
) -> ShapeForest:
    drawn = list(islice(stream, count))
    masks = np.array([example.mask for example in drawn])
    pairs = patch_pairs(masks, rng)
    return fit(np.array([example.features(pairs) for example in drawn]), masks, pairs, seed)

"""Learning the deformable prior. Its landmarks are model-labelled: YuNet's eyes, and rules."""

from collections.abc import Sequence

import cv2
import numpy as np
from sklearn.decomposition import PCA
from sklearn.ensemble import ExtraTreesClassifier

from stream_app.clothing.geometry import body_box
from stream_app.clothing.prior import MAP_SHAPE, OUTFITS, DeformablePrior, deform
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.garments import GARMENTS, JACKET, NOBODY, OTHER, PART_COUNT, SHIRT, TIE
from stream_app.core.resample import crop, to_grid
from stream_app.datasets.clothing_groups import Portrait
from stream_app.inference.forest import Forest
from stream_app.solver.shapes.self_similarity import (
    CROP_SHAPE,
    patch_histograms,
    similarity,
    thumbnail,
)
from stream_app.training.shape_forest import patch_pairs

VARIANCE = 0.8
MAX_MODES = 4
_LEAST_PIXELS = {SHIRT: 40, JACKET: 100, TIE: 8}


def _mirrored(portrait: Portrait) -> Portrait:
    assert portrait.eyes is not None
    width = portrait.image.shape[1]
    box = portrait.face_xyxy
    return Portrait(
        cv2.flip(portrait.image, 1),
        cv2.flip(portrait.parts, 1),
        np.array([width - box[2], box[1], width - box[0], box[3]]),
        portrait.eyes[::-1] * (-1, 1) + (width, 0),
    )


def part_maps(portrait: Portrait) -> Array:
    """(parts, 100, 100) shares over the clothing window."""
    window = boxes.windows(body_box(portrait.face_xyxy))
    maps = np.array(
        [
            crop((portrait.parts == p).astype(np.float32), window, MAP_SHAPE)
            for p in range(PART_COUNT)
        ]
    )
    maps[NOBODY] = 1 - maps[1:].sum(axis=0)
    return maps.clip(0, 1)


def landmarks(portrait: Portrait, maps: Array) -> Array:
    """(6, 2) in 0..1 of the window: eyes, shoulder points, neck centre, bottom of the stomach.

    The first three below the eyes are where clothing begins, beside and under the face.
    """
    assert portrait.eyes is not None
    window = boxes.windows(body_box(portrait.face_xyxy))
    clothed = maps[GARMENTS].sum(axis=0) > 0.5
    face, scored = (
        to_grid(box, window, MAP_SHAPE) for box in (portrait.face_xyxy, portrait.scored_xyxy)
    )
    (across, down) = boxes.sizes(face)
    chin = int(face[3])
    body = maps[NOBODY] < 0.5

    def middle(row: float) -> float:
        columns = np.nonzero(body[max(int(row) - 3, 0) : int(row) + 3])[1]
        return float(np.median(columns)) if len(columns) else 50.0

    neck = float(np.clip(middle(chin + 0.8 * down), 30, 70))
    points = []
    for offset in (-0.8, 0.8, 0):
        column = clothed[chin - 3 : chin + int(1.3 * down), int(neck + offset * across)]
        points.append(
            (neck + offset * across, chin - 3 + (column.argmax() if column.any() else 0.6 * down))
        )
    stomach = float(np.clip(scored[3], 65, 92))
    eyes = (portrait.eyes - window[:2]) / boxes.sizes(window)
    return np.vstack([eyes, np.array([*points, (middle(stomach - 4), stomach)]) / 100])


def _outfit_maps(aligned: Array, worn: Array) -> Array:
    """Each outfit's mean. A rare one borrows from all, with the garments it lacks made others."""
    result = []
    for outfit in OUTFITS:
        wanted = np.isin([SHIRT, JACKET, TIE], outfit)
        weights = (worn == wanted).all(axis=1) + 0.2 * (worn[:, 2] & wanted[2]) + 0.005
        maps = np.tensordot(weights / weights.sum(), aligned, axes=1).astype(np.float32)
        for part in {SHIRT, JACKET, TIE} - set(outfit):
            maps[OTHER] = maps[OTHER] + maps[part]
            maps[part] = 0
        result.append([cv2.GaussianBlur(plane, (0, 0), 0.8) for plane in maps])
    return np.array(result)


def train(portraits: Sequence[Portrait], seed: int) -> DeformablePrior:
    if any(portrait.eyes is None for portrait in portraits):
        raise InputError("The prior's landmarks need eyes. Give --face-model with YuNet.")
    portraits = [*portraits, *map(_mirrored, portraits)]
    maps = np.array([part_maps(portrait) for portrait in portraits])
    points = np.array([landmarks(*pair) for pair in zip(portraits, maps, strict=True)])
    pca = PCA(MAX_MODES, svd_solver="full").fit(points.reshape(len(points), -1))
    count = int(np.searchsorted(pca.explained_variance_ratio_.cumsum(), VARIANCE)) + 1
    modes = (pca.components_ * np.sqrt(pca.explained_variance_)[:, None])[:count].reshape(-1, 6, 2)
    mean = points.mean(axis=0)
    aligned = np.array([deform(m, p, mean, MAP_SHAPE) for m, p in zip(maps, points, strict=True)])
    worn = np.column_stack(
        [maps[:, part].sum(axis=(1, 2)) >= least for part, least in _LEAST_PIXELS.items()]
    )
    clothed = np.array([cv2.resize(m[GARMENTS].sum(axis=0), CROP_SHAPE[::-1]) for m in maps])
    pairs = patch_pairs(clothed, np.random.default_rng(seed))
    thumbnails = (thumbnail(p.image, body_box(p.face_xyxy)) for p in portraits)
    features = [similarity(patch_histograms(colours), pairs) for colours in thumbnails]
    wears = {}
    for part, truth in zip(_LEAST_PIXELS, worn.T, strict=True):
        estimator = ExtraTreesClassifier(
            40, min_samples_leaf=8, class_weight="balanced", random_state=seed
        )
        # One example of each kind keeps a forest two-class, even where nobody wears a tie.
        blank = np.zeros((2, len(pairs)))
        wears[part] = Forest.from_sklearn(
            estimator.fit(np.vstack([features, blank]), [*truth, False, True])
        )
    return DeformablePrior(
        mean, modes, _outfit_maps(aligned, worn), _outfit_maps(maps, worn), pairs, wears
    )

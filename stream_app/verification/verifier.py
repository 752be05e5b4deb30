"""The verification forest, which reads a detection's tri-label window."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import logit

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, label_image
from stream_app.core.resample import crop, reframe
from stream_app.inference.forest import Forest
from stream_app.shapes.evidence import ShapeEvidence

GRID = (32, 20)
UNKNOWN = -20.0
"""Stands for a score that is missing or on an unknown scale."""


def random_rectangles(count: int, rng: np.random.Generator) -> Array:
    """(count, 5): top, bottom, left and right on GRID, and the label whose share is read."""
    spans = [[np.sort(rng.choice(side + 1, 2, replace=False)) for _ in range(count)] for side in GRID]
    return np.column_stack([*spans, rng.integers(3, size=count)])


def tri_label(labels: Array, label: int, window_xyxy: Array) -> Array:
    """(32, 20, 3): shares of background, this person and another person over a window."""
    rect = Rect.around(window_xyxy).intersect(Rect.of(labels))
    inside = labels[rect.slices]
    people = np.stack([inside == label, (inside != label) & (inside > 0)], axis=-1)
    shares = crop(people.astype(np.float32), window_xyxy - np.tile(rect[:2], 2), GRID)
    return np.dstack([1 - shares.sum(axis=2), shares])


def mask_features(
    shapes: Sequence[ShapeEvidence], masks: Sequence[Mask | None], frame: Rect, rectangles: Array
) -> Array:
    """(N, F): label shares in the rectangles, the box's form, and the network's view, if any."""
    labels = label_image(list(masks), frame)
    all_xyxy = np.array([shape.box_xyxy for shape in shapes])
    top, bottom, left, right, which = rectangles.T
    rows = []
    for index, (shape, mask) in enumerate(zip(shapes, masks, strict=True)):
        window = tri_label(labels, index + 1, shape.window_xyxy)
        sums = cv2.integral(window)
        shares = sums[bottom, right, which] - sums[top, right, which]
        shares += sums[top, left, which] - sums[bottom, left, which]
        box = all_xyxy[index]
        width, height = boxes.sizes(box)
        form = [
            *window.mean(axis=(0, 1)),
            width / height,
            np.log(height / frame.bottom),
            np.log(height),
            boxes.iou(box[None], mask.visible_box_xyxy[None])[0, 0] if mask else 0,
            min(box[0], frame.right - box[2]) < 3,
        ]
        row = [shares / ((bottom - top) * (right - left)), np.array(form)]
        if shape.network:
            row.append(_network_view(shape.network.own, shape.network.other, window))
        rows.append(np.concatenate(row))
    return np.array(rows, dtype=np.float32)


def _network_view(own: Array, other: Array, window: Array) -> Array:
    """How sure the network was, and how much of what it proposed the cut left to this person."""
    small = cv2.resize(own, GRID[::-1], interpolation=cv2.INTER_AREA)
    area = own.sum() + 1
    kept = np.tensordot(small, window, axes=2) / (small.sum() + 0.1)
    sureness = [(own * own).sum() / area, np.mean(own > 0.9), (own * other).sum() / area]
    return np.array([*kept, *sureness, own.mean(), np.mean((own > 0.2) & (own < 0.8))])


def rivalry_features(shapes: Sequence[ShapeEvidence], scores: Array, calibrated: bool) -> Array:
    """(N, 6): the detector's score, and how far better-scored detections claim the same pixels.

    `scores` is NaN where there is none. Only their order is used unless they are `calibrated`.
    """
    all_xyxy = np.array([shape.box_xyxy for shape in shapes])
    shared = boxes.intersections(all_xyxy, all_xyxy) / boxes.areas(all_xyxy)[:, None]
    overlaps = boxes.iou(all_xyxy, all_xyxy)
    odds = logit(scores.clip(1e-4, 1 - 1e-4)) if calibrated else np.full(len(scores), np.nan)
    rows = np.zeros((len(shapes), 6), dtype=np.float32)
    rows[:, 0] = np.nan_to_num(odds, nan=UNKNOWN)
    ranks = np.nan_to_num(scores, nan=-np.inf)
    for index, shape in enumerate(shapes):
        own = reframe(shape.foreground, shape.window_xyxy, shape.window_xyxy, GRID)
        for rival in np.flatnonzero(shared[index] > 0.1):
            if rival != index:
                theirs = reframe(shapes[rival].foreground, shapes[rival].window_xyxy, shape.window_xyxy, GRID)
                claimed = np.minimum(own, theirs).sum() / (own.sum() + 0.1)
                better = ranks[rival] > ranks[index]
                claims = np.array([claimed, shared[index, rival], overlaps[index, rival]]) * better
                rows[index, 1:] = np.maximum(rows[index, 1:], [*claims, claimed, overlaps[index, rival]])
    return rows


def verification_features(
    shapes: Sequence[ShapeEvidence],
    masks: Sequence[Mask | None],
    scores: Array,
    calibrated: bool,
    frame: Rect,
    rectangles: Array,
) -> Array:
    """(N, F). Without the network this is the paper's verifier, which reads masks alone."""
    features = mask_features(shapes, masks, frame, rectangles)
    if shapes[0].network is None:
        return features
    return np.hstack([rivalry_features(shapes, scores, calibrated), features])


@dataclass(frozen=True, eq=False)
class Verifier:
    forest: Forest
    rectangles: Array

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array]) -> "Verifier":
        return cls(Forest.from_arrays(arrays), arrays["rectangles"])

    def to_arrays(self) -> dict[str, Array]:
        return self.forest.to_arrays() | {"rectangles": self.rectangles}

    def probabilities(
        self,
        shapes: Sequence[ShapeEvidence],
        masks: Sequence[Mask | None],
        scores: Array,
        calibrated: bool,
        frame: Rect,
    ) -> Array:
        """(N,) that each detection is a person."""
        if not shapes:
            return np.empty(0)
        features = verification_features(shapes, masks, scores, calibrated, frame, self.rectangles)
        return self.forest.probability(features)

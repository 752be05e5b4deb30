"""What the verifier reads: a detection's tri-label window, its rivals and its score."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.special import logit

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, label_image
from stream_app.core.resample import crop, reframe
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.shapes.network import NetworkMaps

GRID = (32, 20)


def random_rectangles(count: int, rng: np.random.Generator) -> Array:
    """(count, 5): top, bottom, left and right on GRID, and the label whose share is read."""
    spans = [
        [np.sort(rng.choice(side + 1, 2, replace=False)) for _ in range(count)] for side in GRID
    ]
    return np.column_stack([*spans, rng.integers(3, size=count)])


def tri_label(labels: Array, label: int, window_xyxy: Array) -> Array:
    """(32, 20, 3): shares of background, this person and another person over a window."""
    rect = Rect.around(window_xyxy).intersect(Rect.of(labels))
    inside = labels[rect.slices]
    window_xyxy = window_xyxy - rect[:2] * 2
    own, anyone = (
        crop(chosen.view(np.uint8) * np.uint8(255), window_xyxy, GRID) / np.float32(255)
        for chosen in (inside == label, inside > 0)
    )
    return np.dstack([1 - anyone, own, anyone - own])


def mask_features(
    shapes: Sequence[ShapeEvidence], masks: Sequence[Mask | None], frame: Rect, rectangles: Array
) -> Array:
    """(N, F): the box's form, the network's view if any, then label shares in the rectangles."""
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
        row = [np.array(form)]
        if shape.network:
            row.append(_network_view(shape.network, window))
        rows.append(np.concatenate([*row, shares / ((bottom - top) * (right - left))]))
    return np.array(rows, dtype=np.float32)


def _network_view(maps: NetworkMaps, window: Array) -> Array:
    """How sure the network was, and how much of what it proposed the cut left to this person."""
    own = maps.own
    small = cv2.resize(own, GRID[::-1], interpolation=cv2.INTER_AREA)
    area = own.sum() + 1
    kept = np.tensordot(small, window, axes=2) / (small.sum() + 0.1)
    sureness = [(own * own).sum() / area, np.mean(own > 0.9), (own * maps.other).sum() / area]
    # The silhouette was trained to vanish where a box holds nobody.
    sureness += [
        (own * maps.silhouette).sum() / area,
        maps.silhouette.mean(),
        maps.silhouette.max(),
    ]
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
    rows[:, 0] = odds
    ranks = np.nan_to_num(scores, nan=-np.inf)
    for index, shape in enumerate(shapes):
        own = reframe(shape.foreground, shape.window_xyxy, shape.window_xyxy, GRID)
        for rival in np.flatnonzero(shared[index] > 0.1).tolist():
            if rival != index:
                theirs = reframe(
                    shapes[rival].foreground, shapes[rival].window_xyxy, shape.window_xyxy, GRID
                )
                claimed = np.minimum(own, theirs).sum() / (own.sum() + 0.1)
                better = ranks[rival] > ranks[index]
                claims = np.array([claimed, shared[index, rival], overlaps[index, rival]]) * better
                rows[index, 1:] = np.maximum(
                    rows[index, 1:], [*claims, claimed, overlaps[index, rival]]
                )
    return rows


def verification_features(
    shapes: Sequence[ShapeEvidence],
    masks: Sequence[Mask | None],
    scores: Array,
    calibrated: bool,
    frame: Rect,
    rectangles: Array,
) -> Array:
    """(N, F), first the score's log-odds or NaN. Without the network, only masks are read."""
    features = mask_features(shapes, masks, frame, rectangles)
    if shapes[0].network is None:
        return np.column_stack([np.full(len(shapes), np.nan, dtype=np.float32), features])
    return np.hstack([rivalry_features(shapes, scores, calibrated), features])

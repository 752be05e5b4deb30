"""What the verifier reads: a detection's tri-label window, its rivals, its look and its score.

Stored verifiers address features by column, so their order is part of the models' format.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, coverage
from stream_app.core.odds import log_odds_map
from stream_app.core.resample import reframe, shrink
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.shapes.network import NetworkMaps

GRID = (32, 20)
# Another detection is a rival if it covers this share of a box.
RIVAL_OVERLAP = 0.1
BORDER_PIXELS = 3


def random_rectangles(count: int, rng: np.random.Generator) -> Array:
    """(count, 5): top, bottom, left and right on GRID, and the label whose share is read."""
    spans = [
        [np.sort(rng.choice(side + 1, 2, replace=False)) for _ in range(count)] for side in GRID
    ]
    return np.column_stack([*spans, rng.integers(3, size=count)])


def verification_features(
    shapes: Sequence[ShapeEvidence],
    masks: Sequence[Mask | None],
    scores: Array,
    calibrated: bool,
    frame: Rect,
    rectangles: Array,
    look_odds: Array | None = None,
) -> Array:
    """(N, F), first the score's log-odds or NaN. Without the network, only masks are read.

    `scores` is NaN where there is none. Only their order is used unless they are `calibrated`.
    `look_odds` are the lookalike network's.
    """
    outlines = np.array([mask.rect if mask else (0, 0, 0, 0) for mask in masks])
    windows = np.array([tri_label(masks, outlines, n, s.window_xyxy) for n, s in enumerate(shapes)])
    all_xyxy = np.array([shape.box_xyxy for shape in shapes])
    columns = [_form(windows, all_xyxy, outlines, frame)]
    odds = np.full(len(shapes), np.nan)
    if networks := [shape.network for shape in shapes if shape.network]:
        odds = log_odds_map(scores, 1e-4) if calibrated else odds
        views = np.array(list(map(_network_view, networks, windows)))
        columns = [_rivalry(shapes, all_xyxy, scores), *columns, views]
    if look_odds is not None:
        columns.append(look_odds[:, None])
    columns = [odds[:, None], *columns, _label_shares(windows, rectangles)]
    return np.concatenate(columns, axis=1, dtype=np.float32)


def tri_label(
    masks: Sequence[Mask | None], outlines: Array, person: int, window_xyxy: Array
) -> Array:
    """(32, 20, 3): shares of background, this person and another person over a window."""
    shared = boxes.areas(boxes.common(outlines, window_xyxy))
    near = [masks[n] for n in np.flatnonzero(shared).tolist()]
    own = coverage([masks[person]], window_xyxy, GRID)
    anyone = own if near == [masks[person]] else coverage(near, window_xyxy, GRID)
    return cv2.merge([1 - anyone, own, anyone - own])


def _form(windows: Array, all_xyxy: Array, outlines: Array, frame: Rect) -> Array:
    """(N, 8): each label's share, the box's proportions, size and fit, and if it is cut off."""
    width, height = boxes.sizes(all_xyxy).T
    fit = boxes.iou(all_xyxy, outlines).diagonal()
    at_border = np.minimum(all_xyxy[:, 0], frame.right - all_xyxy[:, 2]) < BORDER_PIXELS
    sizes = width / height, np.log(height / frame.bottom), np.log(height)
    return np.column_stack([windows.mean(axis=(1, 2)), *sizes, fit, at_border])


def _label_shares(windows: Array, rectangles: Array) -> Array:
    top, bottom, left, right, label = rectangles.T
    sums = np.array([cv2.integral(window) for window in windows])
    inside = sums[:, bottom, right, label] - sums[:, top, right, label]
    inside += sums[:, top, left, label] - sums[:, bottom, left, label]
    return inside / ((bottom - top) * (right - left))


def _network_view(maps: NetworkMaps, window: Array) -> list[float]:
    """How much of what the network proposed the cut left to this person, and how sure it was."""
    own = maps.own
    small = shrink(own, GRID[::-1]).ravel()
    kept = small @ window.reshape(-1, 3) / (small.sum() + 0.1)
    total = own.sum()
    area = total + 1
    return [
        *kept,
        np.vdot(own, own) / area,
        np.count_nonzero(own > 0.9) / own.size,
        np.vdot(own, maps.other) / area,
        # The silhouette was trained to vanish where a box holds nobody.
        np.vdot(own, maps.silhouette) / area,
        maps.silhouette.sum() / own.size,
        maps.silhouette.max(),
        total / own.size,
        np.count_nonzero((own > 0.2) & (own < 0.8)) / own.size,
    ]


def _rivalry(shapes: Sequence[ShapeEvidence], all_xyxy: Array, scores: Array) -> Array:
    """(N, 5): how far better-scored detections, and then any, cover the same pixels and box."""
    covered = boxes.intersections(all_xyxy, all_xyxy) / boxes.areas(all_xyxy)[:, None]
    overlaps = boxes.iou(all_xyxy, all_xyxy)
    ranks = np.where(np.isnan(scores), -np.inf, scores)
    rows = np.zeros((len(shapes), 5))
    for person, rival in np.argwhere(covered > RIVAL_OVERLAP).tolist():
        if person == rival:
            continue
        window = shapes[person].window_xyxy
        own = shrink(shapes[person].foreground, GRID[::-1])
        theirs = reframe(shapes[rival].foreground, shapes[rival].window_xyxy, window, GRID)
        shared = np.minimum(own, theirs).sum() / (own.sum() + 0.1)
        overlap = overlaps[person, rival]
        by_better = (
            [shared, covered[person, rival], overlap] if ranks[rival] > ranks[person] else [0] * 3
        )
        rows[person] = np.maximum(rows[person], [*by_better, shared, overlap])
    return rows

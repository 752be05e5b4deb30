"""Continuing tracklets with detections, but only where that is safe."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from trackers.appearance import compare, stacked
from trackers.geometry import Array, overlap
from trackers.motion import FROM_EDGES
from trackers.occlusion import cut_edges
from trackers.settings import TrackerSettings
from trackers.tracklet import Tracklet

_DEGREES_OF_FREEDOM = 5
# Log-odds against a match for the square of the number of its hidden sides.
_CUT_PENALTY = 0.15
_APPEARANCE_LIMIT = 9.0
# A box with this IoU to the last one is at the same place.
SAME_PLACE = 0.1


def motion_odds(tracklet: Tracklet, boxes_xyxy: Array, blockers_xyxy: Array) -> Array:
    """(M,) log-likelihood of each detection, with 0 for a perfect fit of a well-known tracklet.

    sum over centre and size of: -(v + 1) / 2 * log(1 + error^2 / (v * variance)) - log(spread)

    Student's t forgives a detector's occasional wild edge. A side that blockers hide is
    compared as if it were where the tracklet expects it.
    """
    motion = tracklet.motion
    whole = motion.box_xyxy
    noise = motion.noise
    variance = np.diag(motion.covariance)[:4] + noise

    def likelihood(boxes: Array) -> Array:
        squares = np.square((boxes - whole) @ FROM_EDGES.T) / variance
        return -(_DEGREES_OF_FREEDOM + 1) / 2 * np.log1p(squares / _DEGREES_OF_FREEDOM).sum(axis=1)

    odds = likelihood(boxes_xyxy)
    if len(blockers_xyxy):
        touching = (boxes_xyxy[:, :2] < whole[2:]).all(axis=1) & (
            boxes_xyxy[:, 2:] > whole[:2]
        ).all(axis=1)
        cut = cut_edges(whole, boxes_xyxy[touching], blockers_xyxy)
        completed = likelihood(np.where(cut, whole, boxes_xyxy[touching]))
        odds[touching] = np.maximum(odds[touching], completed - _CUT_PENALTY * cut.sum(axis=1) ** 2)
    return odds - np.log(variance / noise).sum() / 2


def appearance_odds(similarity: Array, seen: Array, settings: TrackerSettings) -> Array:
    """weight * (similarity - neutral), scaled by how much of both was seen."""
    odds = settings.appearance_weight * (similarity - settings.appearance_neutral)
    return np.clip(odds, -_APPEARANCE_LIMIT, _APPEARANCE_LIMIT) * np.sqrt(seen)


def resemblance_odds(
    tracklets: Sequence[Tracklet], appearances: Array, settings: TrackerSettings
) -> Array:
    """(N, M)"""
    means = stacked([tracklet.appearance for tracklet in tracklets], appearances.shape[1:])
    return appearance_odds(*compare(means, appearances), settings)


def assign(odds: Array) -> dict[int, int]:
    """The set of pairs, row to column, with the highest total. Each has positive log-odds."""
    rows, columns = linear_sum_assignment(np.maximum(odds, 0), maximize=True)
    return {int(r): int(c) for r, c in zip(rows, columns, strict=True) if odds[r, c] > 0}


def safe_pairs(odds: Array, margin: float) -> dict[int, int]:
    """Of the best assignment, the pairs that it would cost `margin` log-odds to change.

    A pair changes if its detection goes to another row, which gives up or swaps its own.
    """
    pairs = assign(odds)
    gains = np.maximum(odds, 0)
    held = np.zeros(len(odds))
    held[list(pairs)] = gains[list(pairs), list(pairs.values())]
    safe = {}
    for row, column in pairs.items():
        in_return = np.zeros(len(odds))
        in_return[list(pairs)] = gains[row, list(pairs.values())]
        costs = held[row] + held - gains[:, column] - in_return
        costs[gains[:, column] == 0] = np.inf
        costs[row] = np.inf
        if costs.min() >= margin:
            safe[row] = column
    return safe


def lone_pairs(before_xyxy: Array, boxes_xyxy: Array) -> dict[int, int]:
    """Each earlier box with the new one at its place, where neither touches any other."""
    overlaps = overlap(before_xyxy[:, None], boxes_xyxy)
    touches = overlaps > 0
    is_alone = (touches.sum(axis=1, keepdims=True) == 1) & (touches.sum(axis=0) == 1)
    rows, columns = np.nonzero(is_alone & (overlaps >= SAME_PLACE))
    return dict(zip(rows.tolist(), columns.tolist(), strict=True))

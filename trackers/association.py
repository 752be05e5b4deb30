"""Matching tracks with detections, by the log-odds that a pair is one person."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from trackers.appearance import compare
from trackers.geometry import Array
from trackers.motion import FROM_EDGES
from trackers.occlusion import cut_edges
from trackers.settings import TrackerSettings
from trackers.state import TrackState

_DEGREES_OF_FREEDOM = 5
_CUT_PENALTY = 0.15
# Someone unseen may have stopped or hurried: their distance walked is uncertain by this share.
_PACE_DOUBT = 0.35
_LONG_STEP = 0.5
_APPEARANCE_LIMITS = (-8.0, 7.0)


def motion_odds(track: TrackState, boxes_xyxy: Array, blockers_xyxy: Array, time: float) -> Array:
    """(M,) log-likelihood of each detection, with 0 for a perfect fit of a well-known track.

    sum over centre and size of: -(v + 1) / 2 * log(1 + error^2 / (v * variance)) - log(spread)

    Student's t forgives a detector's occasional wild edge. A side that blockers hide is
    compared as if it were where the track expects it.
    """
    motion = track.motion
    whole = motion.box_xyxy
    noise = motion.noise
    variance = np.diag(motion.covariance)[:4] + noise
    unseen = track.seconds_lost(time)
    if track.missed or unseen > _LONG_STEP:
        variance[:2] += np.square(_PACE_DOUBT * motion.velocity * unseen)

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


def appearance_odds(
    tracks: Sequence[TrackState], appearances: Array, settings: TrackerSettings
) -> Array:
    """(N, M): weight * (similarity - neutral), scaled by how much of both was seen."""
    blank = np.zeros(appearances.shape[1:])
    models = np.array([blank if t.appearance is None else t.appearance for t in tracks])
    similarity, seen = compare(models, appearances)
    odds = settings.appearance_weight * (similarity - settings.appearance_neutral)
    return np.clip(odds, *_APPEARANCE_LIMITS) * np.sqrt(seen)


def assign(odds: Array) -> dict[int, int]:
    """The set of pairs, row to column, with the highest total. Each has positive log-odds."""
    rows, columns = linear_sum_assignment(np.maximum(odds, 0), maximize=True)
    return {int(r): int(c) for r, c in zip(rows, columns, strict=True) if odds[r, c] > 0}

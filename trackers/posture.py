"""Someone who falls, lies down or gets up changes their box faster than a filter can follow."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from trackers.association import assign
from trackers.geometry import Array, overlap
from trackers.state import TrackState, boxes_of

# A box that is wider than this, for its height, holds nobody upright.
LEANING = 0.62
RECENT_SECONDS = 1.0
LEAST_OVERLAP = 0.15
# A body keeps its length, and stays on the ground: both to within this share of that length.
TOLERANCE = 0.3


def changed_postures(
    tracks: Sequence[TrackState], matches: Mapping[TrackState, int], boxes_xyxy: Array, time: float
) -> dict[TrackState, int]:
    """Among the tracks and detections that are left over, those that are one person."""
    lost = [t for t in tracks if t.confirmed and t not in matches]
    lost = [track for track in lost if track.seconds_unseen(time) <= RECENT_SECONDS]
    free = _others(len(boxes_xyxy), matches.values())
    if not (lost and free):
        return {}
    before = boxes_of(lost)[:, None]
    after = boxes_xyxy[free]
    lengths = np.linalg.norm(_sizes(before), axis=-1)
    fits = _leans(before) | _leans(after)
    fits &= np.abs(np.linalg.norm(_sizes(after), axis=-1) - lengths) < TOLERANCE * lengths
    fits &= np.abs(after[:, 3] - before[..., 3]) < TOLERANCE * lengths
    # A wide box over two tracks is two people.
    fits &= (overlap(boxes_of(tracks)[:, None], after) > LEAST_OVERLAP / 2).sum(axis=0) == 1
    pairs = assign((overlap(before, after) - LEAST_OVERLAP) * fits)
    return {lost[row]: free[column] for row, column in pairs.items()}


def _others(count: int, taken: Collection[int]) -> list[int]:
    return sorted(set(range(count)).difference(taken))


def _sizes(boxes_xyxy: Array) -> Array:
    return boxes_xyxy[..., 2:] - boxes_xyxy[..., :2]


def _leans(boxes_xyxy: Array) -> Array:
    sizes = _sizes(boxes_xyxy)
    return sizes[..., 0] > LEANING * sizes[..., 1]

"""Noticing a cut in the footage of a fixed camera, where only the people change."""

from collections.abc import Sequence

import numpy as np

from trackers.appearance import compare
from trackers.geometry import Array
from trackers.state import TrackState

# Over a longer step, anyone may have walked out of reach.
MAX_STEP = 0.5
LEAST_PEOPLE = 2
# Someone is still there if a detection this near, in their heights, looks like them.
REACH = 0.6
MAX_STAYING_SHARE = 0.26


def is_jump_cut(
    tracks: Sequence[TrackState],
    boxes_xyxy: Array,
    appearances: Array | None,
    step: float,
    neutral: float,
) -> bool:
    """Whether nearly everyone vanished at once, while others appeared from nowhere.

    `boxes_xyxy` are the strong detections, and `neutral` the similarity that speaks neither way.
    """
    seen = [t for t in tracks if t.confirmed and not t.missed and t.appearance is not None]
    if appearances is None or step > MAX_STEP or min(len(seen), len(boxes_xyxy)) < LEAST_PEOPLE:
        return False
    centres = np.array([track.motion.state[:2] for track in seen])
    heights = np.array([track.motion.height for track in seen])
    gaps = np.linalg.norm((boxes_xyxy[:, :2] + boxes_xyxy[:, 2:]) / 2 - centres[:, None], axis=2)
    similarity, _ = compare(np.array([track.appearance for track in seen]), appearances)
    same = (gaps < REACH * heights[:, None]) & (similarity > neutral)
    return bool(max(same.any(axis=1).mean(), same.any(axis=0).mean()) <= MAX_STAYING_SHARE)

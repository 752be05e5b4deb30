"""What the tracker remembers about one person."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from trackers.geometry import Array, shared_area
from trackers.motion import BoxFilter
from trackers.occlusion import LEVEL_FEET, feet_lead


@dataclass(eq=False)
class TrackState:
    """Attributes:
    last_time: of the last detection.
    sighted_time, traced_time: when they, or a little of them, were last found by other means.
    missed, updates_unseen: updates since the last detection, and since either.
    seconds_in_open: how long they have been undetected with no blocker to explain it.
    in_front_of: observed depth order, by the other track's id.
    """

    id: int
    motion: BoxFilter
    first_time: float
    last_time: float
    sighted_time: float = -np.inf
    traced_time: float = -np.inf
    hits: int = 1
    missed: int = 0
    updates_unseen: int = 0
    seconds_in_open: float = 0.0
    confirmed: bool = False
    rejected: bool = False
    appearance: Array | None = None
    in_front_of: dict[int, bool] = field(default_factory=dict)

    def seconds_unseen(self, time: float) -> float:
        return time - max(self.last_time, self.sighted_time)

    def seconds_lost(self, time: float) -> float:
        return min(self.seconds_unseen(time), time - self.traced_time)

    def is_waiting(self, time: float) -> bool:
        """Whether for a second only traces of them have shown."""
        return time - self.traced_time < 1 < self.seconds_unseen(time)

    def blocks(self, other: "TrackState") -> bool:
        """The observed order, or else whether the feet allow it."""
        observed = self.in_front_of.get(other.id)
        if observed is not None:
            return observed
        return feet_lead(self.motion.box_xyxy, other.motion.box_xyxy) > -LEVEL_FEET


def boxes_of(tracks: Iterable[TrackState]) -> Array:
    return np.array([track.motion.box_xyxy for track in tracks]).reshape(-1, 4)


def blockers_among(
    tracks: Sequence[TrackState], present: Iterable[TrackState]
) -> dict[TrackState, list[TrackState]]:
    """For every track, those among `present` who overlap it and are in front."""
    solid = [track for track in present if not track.rejected]
    blockers: dict[TrackState, list[TrackState]] = {track: [] for track in tracks}
    touching = shared_area(boxes_of(tracks)[:, None], boxes_of(solid))
    for row, column in np.argwhere(touching).tolist():
        if solid[column] is not tracks[row] and solid[column].blocks(tracks[row]):
            blockers[tracks[row]].append(solid[column])
    return blockers

"""What the tracker remembers about one person."""

from dataclasses import dataclass, field

from trackers.geometry import Array
from trackers.motion import BoxFilter
from trackers.occlusion import LEVEL_FEET, feet_lead


@dataclass(eq=False)
class TrackState:
    """Attributes:
    missed: updates since the last detection.
    seconds_in_open: how long they have been undetected with no blocker to explain it.
    in_front_of: observed depth order, by the other track's id.
    """

    id: int
    motion: BoxFilter
    first_time: float
    last_time: float
    hits: int = 1
    missed: int = 0
    seconds_in_open: float = 0.0
    confirmed: bool = False
    rejected: bool = False
    appearance: Array | None = None
    in_front_of: dict[int, bool] = field(default_factory=dict)

    def blocks(self, other: "TrackState") -> bool:
        """The observed order, or else whether the feet allow it."""
        observed = self.in_front_of.get(other.id)
        if observed is not None:
            return observed
        return feet_lead(self.motion.box_xyxy, other.motion.box_xyxy) > -LEVEL_FEET

"""Where a tracklet began and where it ended, as the linker compares them."""

from dataclasses import dataclass, replace

import numpy as np

from trackers import course
from trackers.course import Course
from trackers.geometry import Array, lengths
from trackers.occlusion import share_in_view
from trackers.samples import Shift
from trackers.stored import Stored

# Someone is in the picture while this share of their box is.
IN_VIEW = 0.5
# A tracklet ends by leaving the picture if its course is out of it within this many seconds.
LEAVING_SECONDS = 0.7


@dataclass(frozen=True)
class End:
    """Attributes:
    frame: counts the linker's frames.
    seconds: of the course that the velocity comes from.
    clear: the share of that box which nobody in front covers.
    shortfall: see `HeightLine`.
    in_view: the share of the box that is in the picture `LEAVING_SECONDS` beyond this end.
    from_edge: how far the box is from the picture's edge, in its lengths and at most 1.
    turnover: the linker's running sum at that frame.
    """

    time: float
    frame: int
    box_xyxy: Stored
    velocity: Stored
    seconds: float = 0.0
    clear: float = 1.0
    shortfall: float = 0.0
    in_view: float = 1.0
    from_edge: float = 1.0
    turnover: float = 0.0

    @classmethod
    def of(cls, own: Course, place: int, direction: int, size: tuple[int, int] | None) -> "End":
        """At that row. `direction` is 1 where time goes on beyond it, and -1 at a beginning."""
        row = own.rows[place]
        time = float(row[course.TIME])
        one_side = Course(
            own.rows[: place % len(own.rows) + 1] if direction > 0 else own.rows[place:]
        )
        near = one_side.near(time)
        beyond_xyxy = one_side.fit(time, course.SHOWN_BOX).after(direction * LEAVING_SECONDS)
        return cls(
            time,
            int(row[course.FRAME]),
            *one_side.fit(time),
            seconds=float(np.ptp(near[:, course.TIME])),
            clear=float(row[course.CLEAR]),
            shortfall=float(near[:, course.SHORTFALL].mean()),
            in_view=share_in_view(beyond_xyxy, size),
            from_edge=_from_edge(row[course.SHOWN_BOX], size),
            turnover=float(row[course.TURNOVER]),
        )

    def follow(self, shift: Shift) -> "End":
        velocity = shift.scale * self.velocity
        return replace(self, box_xyxy=shift.of_boxes(self.box_xyxy), velocity=velocity)


def _from_edge(box_xyxy: Array, size: tuple[int, int] | None) -> float:
    if size is None:
        return 1.0
    nearest = min(*box_xyxy[:2], *(size - box_xyxy[2:]))
    return float(np.clip(nearest / lengths(box_xyxy), 0, 1))


def has_path(tail: End, head: End) -> bool:
    """Whether someone stayed in the picture from the one end to the other."""
    is_quick = head.time - tail.time <= LEAVING_SECONDS
    return is_quick or min(tail.in_view, head.in_view) >= IN_VIEW

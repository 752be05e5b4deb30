"""One or more tracklets that the linker has settled to be one thing."""

from dataclasses import dataclass, field, replace

import numpy as np

from trackers.appearance import MeanAppearance, joined
from trackers.course import BOX, FRAME, SHORTFALL, TIME, TURNOVER, WINDOW_SECONDS, Course
from trackers.ends import IN_VIEW, End, has_path
from trackers.evidence import Evidence
from trackers.geometry import centres, lengths
from trackers.occlusion import share_in_view
from trackers.samples import IDENTIFY_SECONDS, Check, Sample, Shift, TrackletFrame
from trackers.stored import Stored


@dataclass
class Gap:
    """What has been said of someone since their last sample.

    Attributes:
        box_xyxy: where they were at `time`, seen or not.
        seconds_in_open: for how long nothing has explained their absence.
        ahead: where the same tracklet goes on, if it does.
    """

    tail: End
    box_xyxy: Stored
    time: float
    seconds_in_open: float = 0.0
    ahead: End | None = None


@dataclass(eq=False)
class Chain:
    """Attributes:
    tracklet: its last one.
    id: None until its first frame is released.
    odds: the log-odds of being a person that it has been settled at, if it has.
    is_vetoed: a closer look has said that it is no person.
    lost_view: when the camera turned away from where it was last seen, if it has.
    behind: the tracklets that were behind it when it was last seen.
    """

    tracklet: int
    first_time: float
    size: tuple[int, int] | None
    course: Course = field(default_factory=Course)
    evidence: Evidence = field(default_factory=Evidence)
    appearance: MeanAppearance | None = None
    identity: MeanAppearance | None = None
    id: int | None = None
    odds: float | None = None
    is_vetoed: bool = False
    behind: set[int] = field(default_factory=set)
    gap: Gap | None = None
    lost_view: float | None = None
    known_head: End | None = None
    known_tail: End | None = None

    @property
    def last_time(self) -> float:
        return float(self.course.rows[-1, TIME])

    @property
    def last_frame(self) -> int:
        return int(self.course.rows[-1, FRAME])

    @property
    def head(self) -> End:
        self.known_head = self.known_head or End.of(self.course, 0, -1, self.size)
        return self.known_head

    @property
    def tail(self) -> End:
        self.known_tail = self.known_tail or End.of(self.course, -1, 1, self.size)
        return self.known_tail

    def add(
        self, sample: Sample, frame: TrackletFrame, number: int, turnover: float, memory: float
    ) -> None:
        """`number` counts the frames. An appearance fades over `memory` seconds."""
        shortfall = frame.heights.shortfall(sample.box_xyxy) if frame.heights else 0.0
        rows = self.course.rows
        seconds = frame.time - self.last_time if len(rows) else frame.step
        frames = number - self.last_frame if len(rows) else 1
        self.evidence.add(sample, frames, seconds, shortfall, self._progress(sample))
        if sample.check:
            self.evidence.add_check(sample.check)
        if seen := sample.appearance:
            self.appearance = joined(self.appearance, seen, seen.weight * seconds / memory)
        if seen := sample.identity:
            self.identity = joined(self.identity, seen, seen.weight * IDENTIFY_SECONDS / memory)
        self.course.add(frame.time, number, sample, shortfall, turnover)
        self.known_tail = None
        self.lost_view = None
        if frame.time - self.first_time <= WINDOW_SECONDS:
            self.known_head = None

    def with_check(self, check: Check | None) -> "Chain":
        if check is None:
            return self
        evidence = replace(self.evidence)
        evidence.add_check(check)
        return replace(self, evidence=evidence)

    def amend(self, sample: Sample) -> None:
        """A better box for its last sample."""
        time, number, shortfall, turnover = self.course.rows[-1, [TIME, FRAME, SHORTFALL, TURNOVER]]
        self.course.add(time, number, sample, shortfall, turnover)

    def append(self, later: "Chain") -> None:
        self.known_head = self.head
        self.known_tail = None
        self.lost_view = later.lost_view
        self.tracklet = later.tracklet
        self.course = Course(np.vstack([self.course.rows, later.course.rows]))
        self.evidence = self.evidence.joined(later.evidence)
        self.appearance = joined(self.appearance, later.appearance)
        self.identity = joined(self.identity, later.identity)

    def follow(self, frame: TrackletFrame) -> None:
        """Into the pixels of this frame, whose samples are yet to be added."""
        if self.tracklet not in frame.samples:
            self.known_tail = self.tail
        self.move(frame.shift)
        tail = self.known_tail
        if tail and self.lost_view is None and share_in_view(tail.box_xyxy, self.size) < IN_VIEW:
            self.lost_view = frame.time

    def move(self, shift: Shift) -> None:
        self.course.follow(shift)
        self.known_head = self.known_head and self.known_head.follow(shift)
        self.known_tail = self.known_tail and self.known_tail.follow(shift)
        if self.gap:
            self.gap.tail = self.gap.tail.follow(shift)
            self.gap.ahead = self.gap.ahead and self.gap.ahead.follow(shift)
            self.gap.box_xyxy = shift.of_boxes(self.gap.box_xyxy)

    def stays_until(self, head: End) -> bool:
        """Whether they can have stayed in the picture from their last sample to that one."""
        is_in_view = self.lost_view is None or self.lost_view > head.time
        return is_in_view and has_path(self.tail, head)

    def forget_before(self, frame: int) -> None:
        if self.known_head is None and self.last_time - self.first_time > WINDOW_SECONDS:
            self.known_head = self.head
        self.course.forget_before(frame)

    def _progress(self, sample: Sample) -> float:
        """By how many lengths it adds to the furthest that they have got from a recent place."""
        rows = self.course.rows
        if not len(rows) or self.evidence.movement >= 1:
            return 0.0
        distance = np.linalg.norm(centres(sample.box_xyxy) - centres(rows[0, BOX]))
        return max(float(distance / lengths(sample.box_xyxy)) - self.evidence.movement, 0.0)

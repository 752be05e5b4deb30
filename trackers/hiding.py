"""Where someone unseen is, if there is a reason to say so."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Literal, NamedTuple

import numpy as np

from trackers.chain import Chain, Gap
from trackers.ends import IN_VIEW, End
from trackers.geometry import Array, lengths, share_inside, shared_area
from trackers.occlusion import covered_share, is_in_front, share_in_view
from trackers.reach import is_within_reach
from trackers.samples import Shift
from trackers.settings import TrackerSettings
from trackers.stored import Stored

# A guess from a short track is soon wrong: it lasts at most this many times as long.
GUESS_FACTOR = 4
# It also lasts half as long for each of these seconds that have been seen without their return.
UNPROVEN_SECONDS = 2.5
# A fixed thing stands where this many people have vanished in the open and come back.
LEAST_PASSAGES = 2
MAX_PASSAGES = 200

Reason = Literal["link", "person", "thing", "coasting"]
"""Why they are placed: a link across the gap, what is in front, or only having just been missed."""


class Present(NamedTuple):
    """A person who is seen in the frame."""

    chain: Chain
    box_xyxy: Array


class Hidden(NamedTuple):
    box_xyxy: Array
    reason: Reason
    blockers: list[Chain]


@dataclass
class FixedThings:
    """The hulls of the gaps that nobody's body explained."""

    passages_xyxy: Stored = field(default_factory=lambda: np.empty((0, 4)))

    def add(self, tail: End, head: End) -> None:
        both = np.array([tail.box_xyxy, head.box_xyxy])
        hull = np.append(both[:, :2].min(axis=0), both[:, 2:].max(axis=0))
        self.passages_xyxy = np.vstack([self.passages_xyxy.reshape(-1, 4), hull])[-MAX_PASSAGES:]

    def follow(self, shift: Shift) -> None:
        self.passages_xyxy = shift.of_boxes(self.passages_xyxy.reshape(-1, 4))

    def hide(self, box_xyxy: Array, least_cover: float) -> bool:
        passages = self.passages_xyxy.reshape(-1, 4)
        is_as_tall = passages[:, 3] - passages[:, 1] < lengths(box_xyxy) / least_cover
        holds = is_as_tall & (share_inside(box_xyxy, passages) >= least_cover)
        return bool(np.count_nonzero(holds) >= LEAST_PASSAGES)


@dataclass(frozen=True)
class Moment:
    """One frame, in the newest frame's pixels. `to_frame` takes them to its own.

    `foresight` is how many seconds after it the linker has seen.
    """

    time: float
    number: int
    step: float
    turnover: float
    size: tuple[int, int] | None
    to_frame: Shift
    present: Sequence[Present]
    present_xyxy: Array
    things: FixedThings
    foresight: float


def blockers_of(chain: Chain, box_xyxy: Array, moment: Moment) -> list[Present]:
    near = compress(moment.present, shared_area(box_xyxy, moment.present_xyxy) > 0)
    return [
        other
        for other in near
        if other.chain is not chain and other.chain.tracklet not in chain.behind
        if chain.tracklet in other.chain.behind or is_in_front(other.box_xyxy, box_xyxy)
    ]


def locate(
    chain: Chain, gap: Gap, ahead: End | None, moment: Moment, settings: TrackerSettings
) -> Hidden | None:
    """Moves the gap on to this frame. `ahead` is where they are seen next, if that is known."""
    if ahead is not None and is_within_reach(gap.box_xyxy, ahead.box_xyxy, ahead.time - gap.time):
        progress = (moment.time - gap.time) / max(ahead.time - gap.time, 1e-6)
        gap.box_xyxy = gap.box_xyxy + progress * (ahead.box_xyxy - gap.box_xyxy)
    elif ahead is None and moment.time - gap.tail.time <= settings.hidden_seconds:
        gap.box_xyxy = gap.box_xyxy + np.tile(gap.tail.velocity * (moment.time - gap.time), 2)
    else:
        return None
    gap.time = moment.time
    if share_in_view(moment.to_frame.of_boxes(gap.box_xyxy), moment.size) < IN_VIEW:
        return None
    # Whoever came after they vanished did not make them vanish.
    blockers = blockers_of(chain, gap.box_xyxy, moment)
    older_xyxy = [other.box_xyxy for other in blockers if other.chain.first_time <= gap.tail.time]
    is_covered = covered_share(gap.box_xyxy, np.array(older_xyxy)) >= settings.hidden_cover
    is_behind_thing = not is_covered and moment.things.hide(gap.box_xyxy, settings.hidden_cover)
    if not (is_covered or is_behind_thing):
        gap.seconds_in_open += moment.step
    reason: Reason | None
    if ahead is not None:
        is_short = ahead.time - gap.tail.time <= settings.memory_seconds
        reason = "link" if is_short or is_covered or is_behind_thing else None
    elif not _may_guess(chain, gap, moment, settings):
        reason = None
    else:
        reason = "person" if is_covered else "thing" if is_behind_thing else "coasting"
    return Hidden(gap.box_xyxy, reason, [other.chain for other in blockers]) if reason else None


def _may_guess(chain: Chain, gap: Gap, moment: Moment, settings: TrackerSettings) -> bool:
    unseen = moment.time - gap.tail.time
    longest = min(settings.hidden_seconds, GUESS_FACTOR * (gap.tail.time - chain.first_time))
    if moment.turnover > gap.tail.turnover:
        return False
    if unseen > longest * 0.5 ** (moment.foresight / UNPROVEN_SECONDS):
        return False
    return moment.number == gap.tail.frame + 1 or gap.seconds_in_open <= settings.coast_seconds

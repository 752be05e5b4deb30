"""The linker: from tracklets to people, as late as its look-ahead allows."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from pydantic import TypeAdapter
from scipy.special import expit, logit

from trackers import course, fitted
from trackers.assignment import Assignment, settle
from trackers.chain import Chain, Gap
from trackers.course import Course
from trackers.ends import End
from trackers.fitted import LinkerModels
from trackers.geometry import Array
from trackers.hiding import FixedThings, Moment, Present, Reason, blockers_of, locate
from trackers.links import Candidates, candidates
from trackers.samples import COAST_SECONDS, Check, Sample, Shift, TrackletFrame
from trackers.settings import TrackerSettings
from trackers.whole_box import corrected

# A chain may still prove to be someone known, or nobody, until this many seconds after its start.
SETTLING_SECONDS = 1.5
# An assignment serves for this long, since a frame more seldom changes it.
ASSIGNMENT_SECONDS = 0.2
_ALL_CUT = np.ones(4, dtype=bool)


class Perhaps(NamedTuple):
    """An earlier id that this person is not linked to, and the probability that it is theirs."""

    id: int
    probability: float


@dataclass(frozen=True, eq=False)
class Linked:
    """One person, or one rejected thing, in one frame.

    Attributes:
        tracklet: their last one. It has a sample in this frame unless there is a `reason`.
        reason: why they are placed without one.
        probability: of being a person.
        replaces: the id under which they were given until now, if that has changed.
        has_returned: they have been out of the picture, so no path leads to this box.
    """

    id: int
    tracklet: int
    box_xyxy: Array
    reason: Reason | None
    is_person: bool
    probability: float
    blockers: tuple[int, ...]
    seconds_unseen: float
    replaces: int | None = None
    perhaps: Perhaps | None = None
    has_returned: bool = False


class _Arrival(NamedTuple):
    """What a link that is taken in this frame says of it. See `Linked`."""

    replaces: int | None = None
    has_returned: bool = False


@dataclass
class LinkerState:
    """All that goes on from one released frame to the next."""

    chains: list[Chain] = field(default_factory=list)
    things: FixedThings = field(default_factory=FixedThings)
    last_id: int = 0
    number: int = 0
    turnover: float = 0.0


@dataclass
class _Held:
    frame: TrackletFrame
    number: int
    turnover: float = 0.0
    to_newest: Shift = field(default_factory=Shift)


_STATE = TypeAdapter(LinkerState)


class Linker:
    """`add` takes the newest frame, and `release` gives the oldest.

    The frames between the two are its look-ahead. `whole_boxes` are given back as they are.
    """

    def __init__(
        self,
        settings: TrackerSettings | None = None,
        models: LinkerModels | None = None,
        whole_boxes: bool = False,
    ) -> None:
        self._settings = settings or TrackerSettings()
        self._models = models or fitted.shipped()
        self._whole_boxes = whole_boxes
        self._threshold = float(logit(np.clip(self._settings.person_threshold, 1e-9, 1 - 1e-9)))
        self._state = LinkerState()
        self._chains: dict[int, Chain] = {}
        self._held: deque[_Held] = deque()
        self._newest = TrackletFrame(-math.inf, None, {}, set())
        self._released = _Held(self._newest, 0)
        self._assignment = Assignment()
        self._assigned_time = -math.inf

    @property
    def chains(self) -> dict[int, Chain]:
        """By id, all that have one and may still be given."""
        return {chain.id: chain for chain in self._chains.values() if chain.id}

    @property
    def tracklets(self) -> set[int]:
        """The last of each chain."""
        return set(self._chains)

    def chain_of(self, tracklet: int) -> Chain:
        return self._chains[tracklet]

    def is_person(self, chain: Chain, check: Check | None = None) -> bool:
        """As it would be with one more `check`."""
        if chain.is_vetoed:
            return False
        is_linked = chain in self._assignment.earlier or chain in self._assignment.later
        if is_linked or chain.odds is not None:
            return True
        return self.person_odds(chain.with_check(check)) >= self._threshold

    def probability(self, chain: Chain, check: Check | None = None) -> float:
        """Of being a person, as it would be with one more `check`."""
        return float(expit(self.person_odds(chain.with_check(check))))

    def add(self, frame: TrackletFrame) -> None:
        # Another tracker's clock may still be waiting in a frozen picture.
        if frame.time < self._newest.time:
            frame = replace(frame, time=self._newest.time)
        state = self._state
        state.number += 1
        state.turnover += frame.turnover
        if frame.shift != Shift():
            state.things.follow(frame.shift)
            for chain in self._chains.values():
                chain.follow(frame)
            for held in (self._released, *self._held):
                held.to_newest = held.to_newest.then(frame.shift)
        self._newest = frame
        self._held.append(_Held(frame, state.number, state.turnover))
        for tracklet, sample in frame.samples.items():
            self.add_sample(tracklet, sample)

    def add_sample(self, tracklet: int, sample: Sample) -> None:
        """To the newest frame."""
        frame = self._newest
        if tracklet not in self._chains:
            self._chains[tracklet] = Chain(tracklet, frame.time, frame.size)
        chain = self._chains[tracklet]
        state = self._state
        chain.add(sample, frame, state.number, state.turnover, self._settings.appearance_seconds)
        if not self._held:
            chain.gap = None

    def continue_as(self, chain: Chain, tracklet: int) -> None:
        self._chains[tracklet] = self._chains.pop(chain.tracklet)
        chain.tracklet = tracklet

    def release(self) -> list[Linked]:
        """Everyone who can be located in the oldest frame, by id."""
        self._note_order()
        held = self._held[0]
        if held.frame.is_cut:
            self._chains = {n: c for n, c in self._chains.items() if c.last_frame >= held.number}
            self._state.things = FixedThings()
        if held.frame.is_cut or self.must_assign(held.frame):
            self._assignment = self._assign()
            self._assigned_time = self._newest.time
        self._released = self._held.popleft()
        arrivals = {}
        shown = {}
        for tracklet, sample in held.frame.samples.items():
            chain, arrivals[tracklet] = self._take_link(self._chains[tracklet])
            if chain.id or not sample.is_latent:
                shown[chain] = sample
        boxes = {chain: self._box_of(chain, sample) for chain, sample in shown.items()}
        present = [
            Present(c, boxes[c])
            for c, s in shown.items()
            if s.kind != "traced" and self.is_person(c)
        ]
        moment = Moment(
            held.frame.time,
            held.number,
            held.frame.step,
            held.turnover,
            held.frame.size,
            held.to_newest.inverse(),
            present,
            np.reshape([each.box_xyxy for each in present], (-1, 4)),
            self._state.things,
            self._newest.time - held.frame.time,
        )
        for chain in shown:
            self._see(chain)
        people = [
            self._linked(chain, boxes[chain], sample.cut, None, moment, arrivals[chain.tracklet])
            for chain, sample in shown.items()
        ]
        people += self.locate_unseen(shown, moment)
        self._tidy()
        return sorted(people, key=lambda person: person.id)

    def snapshot(self) -> dict[str, Any]:
        """As of the frame released last: plain data from which `restore` goes on."""
        self._note_order()
        held = self._released
        back = held.to_newest.inverse()
        begun = [c for c in self._chains.values() if c.course.rows[0, course.FRAME] <= held.number]
        state = _STATE.validate_python(_STATE.dump_python(replace(self._state, chains=begun)))
        state.number = held.number
        state.turnover = held.turnover
        state.things.follow(back)
        for chain in state.chains:
            chain.course = Course(
                chain.course.rows[chain.course.rows[:, course.FRAME] <= held.number]
            )
            chain.known_tail = None
            chain.gap = chain.gap and replace(chain.gap, ahead=None)
            chain.move(back)
        return _STATE.dump_python(state, mode="json")

    def restore(self, data: dict[str, Any]) -> None:
        self._state = _STATE.validate_python(data)
        self._chains = {chain.tracklet: chain for chain in self._state.chains}
        self._state.chains = []

    def must_assign(self, frame: TrackletFrame) -> bool:
        """Whether the last assignment is too old for this frame, or knew too little of it."""
        starts = (self._chains[tracklet].first_time for tracklet in frame.samples)
        is_old = self._newest.time - self._assigned_time >= ASSIGNMENT_SECONDS
        return is_old or max(starts, default=-math.inf) >= self._assigned_time - ASSIGNMENT_SECONDS

    def judge(
        self, ended: Sequence[Chain], unsettled: Sequence[Chain], pairs: Candidates | None
    ) -> tuple[Array, list[float]]:
        """The log-odds of each pair being one person, and of each unsettled chain being one."""
        links = self._models.link_odds(pairs.features) if pairs else np.empty(0)
        return links, [self.person_odds(chain) - self._threshold for chain in unsettled]

    def person_features(self, chain: Chain) -> list[float]:
        return chain.evidence.features(has_ended=chain.tracklet not in self._newest.alive)

    def person_odds(self, chain: Chain) -> float:
        """Someone who has been settled stays a person, however little of them shows later."""
        odds = self._models.person_odds(self.person_features(chain))
        return odds if chain.odds is None else max(odds, chain.odds)

    def _assign(self) -> Assignment:
        chains = self._chains.values()
        unsettled = [chain for chain in chains if chain.odds is None]
        if not unsettled:
            return Assignment()
        ended = [c for c in chains if c.last_frame < self._state.number and not c.is_vetoed]
        pairs = candidates(ended, unsettled, self._settings) if ended else None
        cuts = [held.number for held in self._held if held.frame.is_cut]
        if pairs and cuts:
            before = np.searchsorted(cuts, [chain.last_frame for chain in ended], side="right")
            after = np.searchsorted(cuts, [chain.head.frame for chain in unsettled], side="right")
            pairs = Candidates(
                *(each[before[pairs.earlier] == after[pairs.later]] for each in pairs)
            )
        return settle(ended, unsettled, pairs, *self.judge(ended, unsettled, pairs))

    def _take_link(self, chain: Chain) -> tuple[Chain, _Arrival]:
        """The chain that it is a part of from now on."""
        made = self._assignment
        if (earlier := made.earlier.pop(chain, None)) is None:
            return chain, _Arrival()
        del made.later[earlier]
        if earlier.last_frame >= chain.head.frame:  # They have been sighted since.
            return chain, _Arrival()
        has_returned = not earlier.stays_until(chain.head)
        if earlier.gap and not has_returned:
            self._note_passage(earlier.gap, chain.head)
        del self._chains[earlier.tracklet]
        earlier.append(chain)
        earlier.gap = None
        self._chains[chain.tracklet] = earlier
        if later := made.later.pop(chain, None):
            made.later[earlier] = later
            made.earlier[later] = earlier
        return earlier, _Arrival(chain.id, has_returned)

    def _note_passage(self, gap: Gap, head: End) -> None:
        seconds = head.time - gap.tail.time
        if (
            gap.seconds_in_open > max(seconds / 2, COAST_SECONDS)
            and seconds <= self._settings.memory_seconds
        ):
            self._state.things.add(gap.tail, head)

    def _see(self, chain: Chain) -> None:
        if chain.id is None:
            self._state.last_id += 1
            chain.id = self._state.last_id
        chain.gap = None

    def _box_of(self, chain: Chain, sample: Sample) -> Array:
        """Without later samples, the filter's box is the better one."""
        if not self._held:
            return sample.box_xyxy
        return chain.course.fit(self._released.frame.time).box_xyxy

    def locate_unseen(self, shown: dict[Chain, Sample], moment: Moment) -> Iterator[Linked]:
        for chain in self.chains.values():
            if chain in shown or not self.is_person(chain):
                continue
            gap = chain.gap = chain.gap or _gap_of(chain, moment.number)
            later = self._assignment.later.get(chain)
            if gap.ahead is None and chain.last_frame > moment.number:
                gap.ahead = _end_at(chain, chain.course.place_of(moment.number), -1)
            if later and not gap.ahead and not chain.stays_until(later.head):
                continue
            ahead = gap.ahead or (later.head if later else None)
            if hidden := locate(chain, gap, ahead, moment, self._settings):
                yield self._linked(
                    chain, hidden.box_xyxy, _ALL_CUT, hidden.reason, moment, _Arrival()
                )

    def _linked(
        self,
        chain: Chain,
        box_xyxy: Array,
        cut: Array,
        reason: Reason | None,
        moment: Moment,
        arrival: _Arrival,
    ) -> Linked:
        assert chain.id
        perhaps = None
        if (rival := self._assignment.rivals.get(chain)) and rival.chain.id:
            perhaps = Perhaps(rival.chain.id, float(expit(rival.odds)))
        return Linked(
            id=chain.id,
            tracklet=chain.tracklet,
            box_xyxy=self.whole_box(moment.to_frame.of_boxes(box_xyxy), cut),
            reason=reason,
            is_person=self.is_person(chain),
            probability=self.probability(chain),
            blockers=tuple(each.chain.id or 0 for each in blockers_of(chain, box_xyxy, moment)),
            seconds_unseen=moment.time - chain.gap.tail.time if chain.gap else 0.0,
            replaces=arrival.replaces,
            has_returned=arrival.has_returned,
            perhaps=perhaps,
        )

    def whole_box(self, box_xyxy: Array, cut: Array) -> Array:
        """In the frame released last."""
        if self._whole_boxes:
            return box_xyxy
        return corrected(box_xyxy, cut, self._released.frame.heights, self._models)

    def _note_order(self) -> None:
        """That of the frame released last, which may have been given since."""
        frame = self._released.frame
        for tracklet in frame.samples.keys() & self._chains.keys():
            self._chains[tracklet].behind = {b for front, b in frame.order if front == tracklet}

    def _tidy(self) -> None:
        """Settle whoever has been known for long enough, and forget whoever cannot come back."""
        held = self._released
        settings = self._settings
        for tracklet, chain in list(self._chains.items()):
            if chain.course.rows[0, course.FRAME] > held.number:
                continue
            is_old = self._newest.time - chain.first_time >= SETTLING_SECONDS
            if chain.id and is_old and chain.odds is None and self.is_person(chain):
                chain.odds = max(self.person_odds(chain), self._threshold)
            if chain.gap is None:
                chain.forget_before(held.number)
            if tracklet in held.frame.alive or chain in self._assignment.later:
                continue
            memory = settings.memory_seconds
            if chain.appearance:
                memory = max(memory, settings.return_seconds)
            is_nobody = chain.id is None or (is_old and not self.is_person(chain))
            if is_nobody or held.frame.time - chain.last_time > memory:
                del self._chains[tracklet]


def _gap_of(chain: Chain, number: int) -> Gap:
    """That in which this frame lies."""
    tail = _end_at(chain, chain.course.place_of(number) - 1, 1)
    return Gap(tail, tail.box_xyxy, tail.time)


def _end_at(chain: Chain, place: int, direction: int) -> End:
    """With the box that is given there, which also knows the samples beyond the gap."""
    end = End.of(chain.course, place, direction, chain.size)
    return replace(end, box_xyxy=chain.course.fit(end.time).box_xyxy)

"""Measuring while a run goes on, by the same rules as from the stored results."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from stream_app.core.records import FrameResult
from stream_app.formats.tables import Table
from stream_app.measures import intervals
from stream_app.measures.crossings import Crossing
from stream_app.measures.events import FINDING_SECONDS, TIME_SLACK, Events
from stream_app.measures.paths import LONGEST_GAP, RATE
from stream_app.measures.person import Stretch
from stream_app.measures.site import LONGEST_DOUBT, Site
from stream_app.measures.study import Study
from stream_app.measures.visits import Visit
from stream_app.measures.walker import SETTLING_SECONDS, Walker

# The counts are brought up to date this often: about as often as a viewer can read them.
CHECK_SECONDS = 0.25
# Points are settled this often. Less often costs less, and keeps more of them.
SETTLE_SECONDS = 1.0
# All events that are this old are known, even of someone who has only now proved to be gone.
DELAY_SECONDS = LONGEST_GAP + SETTLING_SECONDS + LONGEST_DOUBT + SETTLE_SECONDS


class RunningStudy:
    """Its memory does not grow with time, as long as `finished_intervals` is called.

    `counts` holds the crossings that have become clear, by line and direction.
    """

    def __init__(self, study: Study) -> None:
        self.study = study
        self.counts = Counter[tuple[str, str]]()
        self._site: Site | None = None
        self._stretch: Stretch | None = None
        self._walkers: dict[int, Walker] = {}
        self._open_visits: dict[int, list[Visit]] = {}
        self._unsettled_counts = Counter[tuple[str, str]]()
        self._new_crossings: dict[int, list[Crossing]] = defaultdict(list)
        self._events = Events()
        self._checked = -math.inf
        self._settled = -math.inf
        self._interval_start: float | None = None

    @property
    def occupancy(self) -> Counter[str]:
        """By zone, the visits that go on, of the people in the last frame."""
        now = self._stretch and self._stretch.last_time
        present = (key for key, walker in self._walkers.items() if walker.last_time == now)
        return Counter(visit.zone for key in present for visit in self._open_visits.get(key, []))

    def add(self, result: FrameResult, alive: Iterable[int]) -> None:
        """`alive` are the ids that may appear in later frames."""
        time = result.time
        self._site = self._site or Site(self.study.scene, (result.width, result.height))
        stretch = self._reach(time)
        may_return = set(alive)
        returned = {person.id for person in result.people if person.returned}
        for key, walker in list(self._walkers.items()):
            patience = LONGEST_GAP if key in may_return else FINDING_SECONDS
            if time - walker.last_time > patience or key in returned:
                self._keep(key, self._walkers.pop(key).remaining(stretch))
                self._checked = -math.inf
        for person in filter(lambda person: person.verified, result.people):
            if person.id not in self._walkers:
                self._walkers[person.id] = Walker(self._site, time - stretch.first_time)
            self._walkers[person.id].add(time, person)
        if time - self._settled >= SETTLE_SECONDS:
            self._settle(time)
        if time - self._checked >= CHECK_SECONDS:
            self._check(stretch)

    def cut(self, last_time: float | None = None, end: float | None = None) -> None:
        """The footage breaks off. Both its last frame and its end default to the last one added."""
        if not self._stretch:
            return
        if last_time is None:
            last_time = self._stretch.last_time
        stretch = self._stretch._replace(last_time=last_time)
        self.study.observed[-1] = stretch.first_time, last_time if end is None else end
        for key in list(self._walkers):
            self._keep(key, self._walkers.pop(key).remaining(stretch))
        self._check(stretch)
        self._checked = -math.inf
        self._stretch = None

    def new_crossings(self) -> Table:
        """Those that have become final since the last call."""
        table = self.study.crossings(self._new_crossings)
        self._new_crossings.clear()
        return table

    def finished_intervals(self, time: float) -> Table | None:
        """Those that have become final since the last call."""
        if self._interval_start is None or time - DELAY_SECONDS <= self._interval_start:
            return None
        edges = self.study.edges(self._interval_start, time - DELAY_SECONDS)[:-1]
        if len(edges) < 2:
            return None
        kept = self._events
        going_on = [visit for walker in self._walkers.values() for visit in walker.open_visits]
        table = self.study.intervals(
            Events(kept.crossings, kept.visits + going_on, kept.paces), edges
        )
        end = edges[-1]
        self._interval_start = end + TIME_SLACK
        self._events = Events(
            [crossing for crossing in kept.crossings if crossing.time >= end],
            [visit for visit in kept.visits if visit.leave >= end],
            [pace for pace in kept.paces if pace.times[-1] >= end],
        )
        observed = self.study.observed
        observed[:-1] = [stretch for stretch in observed[:-1] if stretch[1] > end]
        return table

    def _reach(self, time: float) -> Stretch:
        """Make the footage go on to this frame."""
        if self._interval_start is None:
            self._interval_start = time
        if not self._stretch:
            self._stretch = Stretch(time, time)
            self.study.observed.append(self._stretch)
        self._stretch = self._stretch._replace(last_time=time)
        self.study.observed[-1] = self._stretch
        return self._stretch

    def _settle(self, time: float) -> None:
        for key, walker in self._walkers.items():
            self._keep(key, walker.settle())
        if self._events.paces and self._interval_start is not None:
            edges = self.study.edges(self._interval_start - 1 / RATE, time + 1 / RATE)
            self._events.paces = intervals.pooled(self._events.paces, edges)
        self._settled = time
        self._checked = -math.inf

    def _check(self, stretch: Stretch) -> None:
        unsettled = Events()
        self._open_visits = {}
        for key, walker in self._walkers.items():
            may_go_on = stretch.last_time - walker.last_time <= FINDING_SECONDS
            events = walker.remaining(stretch, may_go_on)
            unsettled.extend(events)
            self._open_visits[key] = [visit for visit in events.visits if visit.cut_end]
        self.counts.subtract(self._unsettled_counts)
        self._unsettled_counts = _counts_of(unsettled)
        self.counts.update(self._unsettled_counts)
        self._checked = stretch.last_time

    def _keep(self, person: int, events: Events) -> None:
        self._events.extend(events)
        self.counts.update(_counts_of(events))
        if events.crossings:
            self._new_crossings[person] += events.crossings


def _counts_of(events: Events) -> Counter[tuple[str, str]]:
    return Counter((crossing.line, crossing.direction) for crossing in events.crossings)

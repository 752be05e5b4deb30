"""Measuring while a run goes on. The final tables come from the stored results."""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from stream_app.core.records import FrameResult
from stream_app.formats.tables import Table
from stream_app.measures.events import Crossing
from stream_app.measures.paths import Samples, paths_of
from stream_app.measures.person import Measured, crossings_of, measure
from stream_app.measures.study import Study

CHECK_SECONDS = 0.5
# A crossing is looked for in this much of a path's end.
RECENT_SECONDS = 60.0
# By now, a crossing has been smoothed with what follows it, and is counted.
SETTLING_SECONDS = 2.0
_ROW = 6


@dataclass
class _Walker:
    """`rows` hold time, box and whether hidden. `latest` is the last counted crossing of a line."""

    rows: array = field(default_factory=lambda: array("d"))
    latest: dict[str, Crossing] = field(default_factory=dict)

    def samples(self) -> Samples:
        rows = np.frombuffer(self.rows).reshape(-1, _ROW)
        return Samples.from_rows(rows)

    def is_new(self, crossing: Crossing) -> bool:
        """Further points shift the time of a crossing a little."""
        last = self.latest.get(crossing.line)
        slack = 1.0 if last and last.direction == crossing.direction else 0.0
        return last is None or crossing.time > last.time + slack


class RunningStudy:
    """`counts` holds the crossings so far, by line and direction."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.counts = Counter[tuple[str, str]]()
        self._walkers: dict[int, _Walker] = {}
        self._moved: set[int] = set()
        self._gone: list[Measured] = []
        self._checked = -np.inf
        self._interval_start: float | None = None

    def add(self, result: FrameResult, alive: Iterable[int]) -> Table | None:
        """Take a frame, and give the crossings that have now become clear, if any."""
        for person in filter(lambda person: person.verified, result.people):
            walker = self._walkers.setdefault(person.id, _Walker())
            walker.rows.extend((result.time, *person.box_xyxy, person.state == "hidden"))
            self._moved.add(person.id)
        if result.time - self._checked < CHECK_SECONDS:
            return None
        self._checked = result.time
        found = {person: self._new_crossings(person, result.time) for person in self._moved}
        self._moved.clear()
        for ended in self._walkers.keys() - set(alive):
            self._gone.append(self._measured(ended))
            del self._walkers[ended]
        table = self.study.crossings(found)
        return table if table.rows else None

    def finished_intervals(self, time: float) -> Table | None:
        """Those that have ended since the last call. The study must say what was observed."""
        if self._interval_start is None:
            self._interval_start = time
        edges = self.study.edges(self._interval_start, time - SETTLING_SECONDS)[:-1]
        if len(edges) < 2:
            return None
        people = self._gone + [self._measured(person) for person in self._walkers]
        self._interval_start = edges[-1] + 1e-6
        self._gone = [person for person in self._gone if person.last_time >= edges[-1]]
        return self.study.intervals(people, edges)

    def _measured(self, person: int) -> Measured:
        return measure(person, self._walkers[person].samples(), self.study.scene)[0]

    def _new_crossings(self, person: int, time: float) -> list[Crossing]:
        walker = self._walkers[person]
        samples = walker.samples()
        recent = samples.select(slice(np.searchsorted(samples.times, time - RECENT_SECONDS), None))
        new = []
        for path in paths_of(recent):
            for crossing in filter(walker.is_new, crossings_of(path, self.study.scene)):
                walker.latest[crossing.line] = crossing
                self.counts[crossing.line, crossing.direction] += 1
                new.append(crossing)
        return new

"""One person's path while it grows, in bounded memory."""

import math
from array import array

import numpy as np

from stream_app.core.records import Person
from stream_app.measures.events import Events, PathCounter
from stream_app.measures.paths import RATE, SMOOTHING_REACH, Path, Samples, paths_of
from stream_app.measures.person import Stretch
from stream_app.measures.site import Site
from stream_app.measures.visits import Visit

# Later samples change no point that is this many seconds older than the last one.
SETTLING_SECONDS = SMOOTHING_REACH + 1 / RATE
_ROW = 6


class Walker:
    """Counts each point once it has its final place, and then forgets it."""

    def __init__(self, site: Site, seconds_before: float) -> None:
        self.last_time = -math.inf
        self._site = site
        self._seconds_before = seconds_before
        self._rows = array("d")
        self._counter: PathCounter | None = None
        self._counted_time = -math.inf

    @property
    def open_visits(self) -> list[Visit]:
        return self._counter.open_visits if self._counter else []

    def add(self, time: float, person: Person) -> None:
        self._rows.extend((time, *person.box_xyxy, person.state == "hidden"))
        self.last_time = time

    def settle(self) -> Events:
        """The events that have become final since the last call."""
        rest = self._uncounted()
        piece = rest.select(rest.times <= self.last_time - SETTLING_SECONDS)
        if len(piece.times) < 2:
            return Events()
        self._counter = self._counter or PathCounter(self._site, piece, self._seconds_before)
        self._counted_time = piece.times[-1]
        needed = np.searchsorted(self._samples().times, self._counted_time - SETTLING_SECONDS)
        # The sample before is needed too, for the points between the two.
        del self._rows[: max(needed - 1, 0) * _ROW]
        return self._counter.add(piece)

    def remaining(self, stretch: Stretch, may_go_on: bool = False) -> Events:
        """The other events, if the path and the footage end here. This changes nothing.

        `may_go_on` leaves out the crossings that only the path's end would decide.
        """
        rest = self._uncounted()
        counter = self._counter or PathCounter(self._site, rest, self._seconds_before)
        counter = counter.copy()
        events = counter.add(rest)
        ending = counter.finish(rest, stretch.last_time - self.last_time)
        events.extend(Events(visits=ending.visits) if may_go_on else ending)
        return events

    def _samples(self) -> Samples:
        return Samples.from_rows(np.array(self._rows).reshape(-1, _ROW))

    def _uncounted(self) -> Path:
        (path,) = paths_of(self._samples())
        return path.select(path.times >= self._counted_time)

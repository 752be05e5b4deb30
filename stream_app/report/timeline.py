"""When each person was seen or hidden, gathered frame by frame for the report."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from stream_app.core.records import FrameResult, TrackSummary
from stream_app.render.overlay import main_blockers

MAX_BINS = 2000
SEEN = -1
BEHIND_NOBODY = 0


@dataclass(slots=True)
class _Stretch:
    """From one frame's time until another's. `blocker` is an id, SEEN or BEHIND_NOBODY."""

    start: float
    end: float
    blocker: int


class Timeline:
    """It counts what exports do: verified people whose track was verified in the end."""

    def __init__(self) -> None:
        self.rejected_tracks: set[int] = set()
        self._stretches: dict[int, list[_Stretch]] = {}
        self._open: dict[int, _Stretch] = {}
        self._start: float | None = None
        self._end = 0.0

    def add(self, result: FrameResult) -> None:
        time = round(result.time, 3)
        self._start = time if self._start is None else self._start
        self._end = time
        for stretch in self._open.values():
            stretch.end = time
        blockers = main_blockers(result)
        going_on = {}
        for person in filter(lambda person: person.verified, result.people):
            blocker = blockers.get(person.id, BEHIND_NOBODY) if person.state == "hidden" else SEEN
            latest = self._open.get(person.id)
            if latest is None or latest.blocker != blocker:
                latest = _Stretch(time, time, blocker)
                self._stretches.setdefault(person.id, []).append(latest)
            going_on[person.id] = latest
        self._open = going_on

    def end_track(self, track: TrackSummary) -> None:
        if not track.verified:
            self.rejected_tracks.add(track.id)
            self._stretches.pop(track.id, None)

    def data(self, step: float) -> dict[str, Any]:
        """The last frame lasts `step`."""
        end = round(self._end + step, 3)
        for stretch in self._open.values():
            stretch.end = end
        people = [
            {"id": person, "stretches": [[s.start, s.end, s.blocker] for s in stretches]}
            for person, stretches in sorted(self._stretches.items())
        ]
        start = self._start or 0.0
        return {"start": start, "end": end, "counts": self._counts(start, end), "people": people}

    def _counts(self, start: float, end: float) -> list[list[float]]:
        """Rows of a time, and from then on the people and those of them who are seen.

        Changes that the chart cannot tell apart give one row with their peak, and one after it.
        """
        stretches = [stretch for life in self._stretches.values() for stretch in life]
        if not stretches:
            return []
        times, moment = np.unique([(s.start, s.end) for s in stretches], return_inverse=True)
        weights = np.array([(1, s.blocker == SEEN) for s in stretches])
        changes = np.zeros((len(times), 2), dtype=int)
        np.add.at(changes, moment.reshape(-1, 2)[:, 0], weights)
        np.subtract.at(changes, moment.reshape(-1, 2)[:, 1], weights)
        counts = changes.cumsum(axis=0)
        bins = ((times - start) / (end - start + 1e-9) * MAX_BINS).astype(int)
        firsts = np.flatnonzero(np.diff(bins, prepend=-1))
        lasts = np.append(firsts[1:], len(times)) - 1
        counts[firsts] = np.maximum.reduceat(counts, firsts)
        return [[times[n].item(), *counts[n].tolist()] for n in np.union1d(firsts, lasts)]

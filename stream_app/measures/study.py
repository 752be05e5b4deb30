"""A study: the people of one or more runs on one timeline, and its tables."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.formats.tables import Row, Table
from stream_app.measures import intervals
from stream_app.measures.clock import Clock
from stream_app.measures.crossings import Crossing
from stream_app.measures.events import Events
from stream_app.measures.person import Measured
from stream_app.measures.scene_file import SceneFile

DEFAULT_INTERVAL = 900.0
_TIME_COLUMNS = {"time", "enter", "leave", "first_time", "last_time", "start", "end"}


class Origin(NamedTuple):
    """Where a person of the study comes from: a source's name, and their id in its results."""

    source: str
    id: int


@dataclass
class Study:
    """Attributes:
    interval: in seconds.
    observed: the stretches of time of which there is footage to measure.
    notes: what a reader of the figures must know.
    """

    scene: SceneFile
    interval: float = DEFAULT_INTERVAL
    clock: Clock = field(default_factory=Clock)
    observed: list[tuple[float, float]] = field(default_factory=list)
    people: list[Measured] = field(default_factory=list)
    origins: dict[int, Origin] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def tables(self) -> dict[str, Table]:
        bounds = np.reshape(self.observed or [(0.0, 0.0)], -1)
        return {
            "crossings": self.crossings(
                {person.id: person.events.crossings for person in self.people}
            ),
            "visits": self._visits(),
            "people": self._people(),
            "intervals": self.intervals(self.events(), self.edges(bounds.min(), bounds.max())),
            "flows": self._flows(),
        }

    def events(self) -> Events:
        """Everyone's."""
        events = Events()
        for person in self.people:
            events.extend(person.events)
        return events

    def edges(self, start: float, end: float) -> Array:
        return self.clock.edges(start, end, self.interval)

    def crossings(self, by_id: Mapping[int, Sequence[Crossing]]) -> Table:
        found = sorted((crossing, person) for person, own in by_id.items() for crossing in own)
        rows = [crossing._asdict() | {"id": person} for crossing, person in found]
        return self._table(["time", "id", "line", "direction", "hidden"], rows)

    def intervals(self, events: Events, edges: Array) -> Table:
        rows = intervals.rows(events, self.scene, edges, np.reshape(self.observed, (-1, 2)))
        return self._table(intervals.columns(self.scene), rows)

    def _visits(self) -> Table:
        rows = [
            visit._asdict() | {"id": person.id, "seconds": visit.leave - visit.enter}
            for person in self.people
            for visit in person.events.visits
        ]
        rows.sort(key=lambda row: row["enter"])
        return self._table(
            ["id", "zone", "enter", "leave", "seconds", "cut_start", "cut_end"], rows
        )

    def _people(self) -> Table:
        own = "id", "first_time", "last_time", "distance", "mean_speed", "seconds_standing"
        rows = []
        for person in self.people:
            origin = self.origins[person.id]
            row = {name: getattr(person, name) for name in own}
            rows.append(row | {"source": origin.source, "source_id": origin.id})
        return self._table([*own, "source", "source_id"], rows)

    def _flows(self) -> Table:
        """From the first line or zone that someone meets to the last, if they meet two or more."""
        flows = Counter[tuple[str, str]]()
        for person in self.people:
            met = _met(person.events)
            if len(met) > 1:
                flows[met[0], met[-1]] += 1
        rows: list[Row] = [
            {"origin": origin, "destination": destination, "people": count}
            for (origin, destination), count in sorted(flows.items())
        ]
        return self._table(["origin", "destination", "people"], rows)

    def _table(self, columns: list[str], rows: Sequence[Row]) -> Table:
        """Every row gets every column. With a clock, each time gets a twin in ISO 8601."""
        timed = [name for name in columns if name in _TIME_COLUMNS and self.clock.start]
        whole = [
            {name: _rounded(row.get(name)) for name in columns}
            | {f"{name}_iso": self.clock.iso(row[name]) for name in timed}
            for row in rows
        ]
        return Table([*columns, *(f"{name}_iso" for name in timed)], whole)


def _met(events: Events) -> list[str]:
    """Lines and zones in order of time. A stay that goes on after a cut is not met again."""
    met = [(crossing.time, crossing.line) for crossing in events.crossings]
    interrupted = set()
    for visit in sorted(events.visits, key=lambda visit: visit.enter):
        if not (visit.cut_start and visit.zone in interrupted):
            met.append((visit.enter, visit.zone))
        interrupted.discard(visit.zone)
        if visit.cut_end:
            interrupted.add(visit.zone)
    return [name for _, name in sorted(met)]


def _rounded(value: object) -> object:
    if not isinstance(value, float):
        return value
    return None if math.isnan(value) else round(float(value), 3)

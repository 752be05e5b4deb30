"""A study's answers in a few figures."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from stream_app.formats.tables import Table
from stream_app.measures.study import Study

# A shorter track's speed says little.
LEAST_SECONDS = 1.0


class LineTotal(NamedTuple):
    name: str
    counts: dict[str, int]
    hidden: int


class ZoneTotal(NamedTuple):
    """`cut` of the visits are cut off by the footage. `median_dwell` is of the others."""

    name: str
    visits: int
    cut: int
    median_dwell: float | None
    peak_occupancy: int


def line_totals(study: Study, tables: dict[str, Table]) -> list[LineTotal]:
    rows = tables["crossings"].rows
    counts = Counter((row["line"], row["direction"]) for row in rows)
    hidden = Counter(row["line"] for row in rows if row["hidden"])
    return [
        LineTotal(name, {way: counts[name, way] for way in line.directions}, hidden[name])
        for name, line in study.scene.lines.items()
    ]


def zone_totals(study: Study, tables: dict[str, Table]) -> list[ZoneTotal]:
    dwells = defaultdict(list)
    cut = Counter[str]()
    for row in tables["visits"].rows:
        if row["cut_start"] or row["cut_end"]:
            cut[row["zone"]] += 1
        else:
            dwells[row["zone"]].append(row["seconds"])
    peaks = Counter[str]()
    for row in tables["intervals"].rows:
        peaks[row["name"]] = max(peaks[row["name"]], row["peak_occupancy"] or 0)
    medians = {name: float(np.median(seconds)) for name, seconds in dwells.items()}
    return [
        ZoneTotal(name, len(dwells[name]) + cut[name], cut[name], medians.get(name), peaks[name])
        for name in study.scene.zones
    ]


def speeds(study: Study) -> list[float]:
    """People's mean speeds, in metres a second."""
    lasting = (p for p in study.people if p.last_time - p.first_time >= LEAST_SECONDS)
    return [person.mean_speed for person in lasting if person.mean_speed is not None]

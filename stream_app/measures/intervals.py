"""Counts, occupancy and speed for each interval of time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from stream_app.core.arrays import Array
from stream_app.formats.tables import Row
from stream_app.measures.events import Events, Pace
from stream_app.measures.scene_file import SceneFile

_OF_ZONES = "entries", "exits", "mean_dwell", "mean_occupancy", "peak_occupancy"


def columns(scene: SceneFile) -> list[str]:
    directions = {
        f"count_{name}": None for line in scene.lines.values() for name in line.directions
    }
    place = "start", "end", "seconds_observed", "kind", "name"
    return [*place, "crossings", *directions, *_OF_ZONES, "mean_speed"]


def rows(events: Events, scene: SceneFile, edges: Array, observed: Array) -> list[Row]:
    """Args:
    edges: the intervals' bounds.
    observed: (N, 2) the times of which there is footage. An interval with none has no rows.
    """
    seconds = np.diff(_seconds_before(edges, observed))
    values = {("line", name): of_line for name, of_line in _of_lines(events, scene, edges)}
    values |= {
        ("zone", name): of_zone for name, of_zone in _of_zones(events, scene, edges, seconds)
    }
    speeds = _mean_speeds(events.paces, edges)
    table = []
    for index in np.flatnonzero(seconds > 0).tolist():
        for (kind, name), series in values.items():
            row: Row = {"start": edges[index].item(), "end": edges[index + 1].item()}
            row |= {"seconds_observed": seconds[index].item(), "kind": kind, "name": name}
            row |= {column: of_all[index].item() for column, of_all in series.items()}
            table.append(row | {"mean_speed": speeds[name][index].item()})
    return table


def _counts(times: Sequence[float] | Array, edges: Array, weights: Array | None = None) -> Array:
    """A time on a bound belongs to the later interval."""
    places = np.searchsorted(edges, times, side="right")
    return np.bincount(places, weights, minlength=len(edges) + 1)[1:-1]


def _means(times: Array, values: Array, edges: Array) -> Array:
    counts = _counts(times, edges)
    return _counts(times, edges, values) / np.where(counts, counts, np.nan)


def _seconds_before(moments: Array, stretches: Array) -> Array:
    """The stretches' summed length up to each moment."""
    total = np.zeros(len(moments))
    for bounds, sign in zip(np.sort(stretches, axis=0).T, (1, -1), strict=True):
        passed = np.searchsorted(bounds, moments)
        total += sign * (passed * moments - np.append(0, bounds.cumsum())[passed])
    return total.round(6)


def _of_lines(
    events: Events, scene: SceneFile, edges: Array
) -> Iterator[tuple[str, dict[str, Array]]]:
    times = defaultdict(list)
    for crossing in events.crossings:
        times[crossing.line, crossing.direction].append(crossing.time)
    for name, line in scene.lines.items():
        counts = {f"count_{way}": _counts(times[name, way], edges) for way in line.directions}
        yield name, {"crossings": np.add(*counts.values())} | counts


def _of_zones(
    events: Events, scene: SceneFile, edges: Array, seconds: Array
) -> Iterator[tuple[str, dict[str, Array]]]:
    """A stay's length goes to the interval in which it ends, since only then is it known."""
    by_zone = defaultdict(list)
    for visit in events.visits:
        by_zone[visit.zone].append(visit)
    for name in scene.zones:
        visits = by_zone[name]
        stays = np.reshape([(visit.enter, visit.leave) for visit in visits], (-1, 2))
        enter, leave = stays.T
        whole = np.array([visit.is_whole for visit in visits], dtype=bool)
        occupied = np.diff(_seconds_before(edges, stays.clip(edges[0], edges[-1])))
        series = (
            _counts([visit.enter for visit in visits if not visit.cut_start], edges),
            _counts([visit.leave for visit in visits if not visit.cut_end], edges),
            _means(leave[whole], (leave - enter)[whole], edges),
            occupied / np.where(seconds > 0, seconds, np.nan),
            _peaks(enter, leave, edges),
        )
        yield name, dict(zip(_OF_ZONES, series, strict=True))


def _peaks(enter: Array, leave: Array, edges: Array) -> Array:
    """Occupancy is highest at an interval's start, or as someone enters."""
    moments = np.append(edges[:-1], enter[(enter >= edges[0]) & (enter < edges[-1])])
    entered = np.searchsorted(np.sort(enter), moments, side="right")
    left = np.searchsorted(np.sort(leave), moments, side="right")
    peaks = np.zeros(len(edges) - 1, dtype=int)
    np.maximum.at(peaks, np.searchsorted(edges, moments, side="right") - 1, entered - left)
    return peaks


def pooled(paces: Sequence[Pace], edges: Array) -> list[Pace]:
    """The same mean speeds, in one pace for each name and interval."""
    by_name = defaultdict(list)
    for pace in paces:
        by_name[pace.name].append(pace)
    middles = (edges[:-1] + edges[1:]) / 2
    pools = []
    for name, found in by_name.items():
        times = np.concatenate([pace.times for pace in found])
        speeds = np.concatenate([pace.speeds for pace in found])
        weights = np.repeat([pace.weight for pace in found], [len(pace.times) for pace in found])
        known = np.isfinite(speeds)
        counts = _counts(times[known], edges, weights[known])
        sums = _counts(times[known], edges, (weights * speeds)[known])
        for index in np.flatnonzero(counts):
            mean = sums[[index]] / counts[index]
            pools.append(Pace(name, middles[[index]], mean, round(counts[index])))
    return pools


def _mean_speeds(paces: Sequence[Pace], edges: Array) -> dict[str, Array]:
    means: dict[str, Array] = defaultdict(lambda: np.full(len(edges) - 1, np.nan))
    for pace in pooled(paces, edges):
        means[pace.name][np.searchsorted(edges, pace.times) - 1] = pace.speeds
    return means

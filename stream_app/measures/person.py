"""Everything that is measured of one person."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from stream_app.measures.events import Events, PathCounter, speeds_of
from stream_app.measures.paths import RATE, Path, Samples, paths_of
from stream_app.measures.site import Site


class Stretch(NamedTuple):
    """The times of the first and the last frame of unbroken footage."""

    first_time: float
    last_time: float


@dataclass(frozen=True, eq=False)
class Measured:
    """`distance` is in metres, and None without a ground plane."""

    id: int
    first_time: float
    last_time: float
    distance: float | None
    seconds_standing: float
    events: Events

    @property
    def mean_speed(self) -> float | None:
        seconds = self.last_time - self.first_time
        return self.distance / seconds if self.distance is not None and seconds else None


def measure(
    person: int, seen: Iterable[tuple[Stretch, Samples]], site: Site
) -> tuple[Measured, list[Path]]:
    """`seen` are their samples in each stretch of footage that has some, in order of time."""
    events = Events()
    paths = []
    times = []
    for stretch, samples in seen:
        for unbroken in samples.unbroken():
            start, end = unbroken.times[[0, -1]].tolist()
            (path,) = paths_of(unbroken)
            counter = PathCounter(site, path, start - stretch.first_time)
            events.extend(counter.add(path))
            events.extend(counter.finish(path, stretch.last_time - end))
            paths.append(path)
            times += [start, end]
    speeds = np.concatenate([speeds_of(path, site) for path in paths])
    distance = None
    if site.ground and np.isfinite(speeds).any():
        distance = float(np.nansum(speeds)) / RATE
    standing = min(np.count_nonzero(speeds == 0) / RATE, times[-1] - times[0])
    return Measured(person, times[0], times[-1], distance, standing, events), paths

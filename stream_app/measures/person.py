"""Everything that is measured of one person."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.measures import events
from stream_app.measures.events import Crossing, Visit
from stream_app.measures.paths import RATE, Path, Samples, paths_of
from stream_app.measures.scene_file import SceneFile

# Slower than this, in metres a second, someone stands. Without metres, their height is the scale.
STANDING_SPEED = 0.25
USUAL_HEIGHT = 1.7


class Pace(NamedTuple):
    """Someone's speeds in a zone, or at the moments when they crossed a line."""

    name: str
    times: Array
    speeds: Array


@dataclass(frozen=True, eq=False)
class Measured:
    """`distance` is in metres, and None without a ground plane. `paces` also need one."""

    id: int
    first_time: float
    last_time: float
    distance: float | None
    seconds_standing: float
    crossings: list[Crossing]
    visits: list[Visit]
    paces: list[Pace]

    @property
    def mean_speed(self) -> float | None:
        seconds = self.last_time - self.first_time
        return self.distance / seconds if self.distance is not None and seconds else None


def crossings_of(path: Path, scene: SceneFile) -> list[Crossing]:
    found = (events.crossings(path, name, line) for name, line in scene.lines.items())
    return sorted(crossing for on_one_line in found for crossing in on_one_line)


def measure(person: int, samples: Samples, scene: SceneFile) -> tuple[Measured, list[Path]]:
    paths = list(paths_of(samples))
    crossings: list[Crossing] = []
    visits: list[Visit] = []
    paces: list[Pace] = []
    speeds = []
    for path in paths:
        crossed = crossings_of(path, scene)
        crossings += crossed
        for name, zone in scene.zones.items():
            visits += events.visits(path, name, zone)
        speeds.append(_speeds(path, scene))
        if scene.ground and len(path.times) > 1:
            paces += _paces(path, speeds[-1], crossed, scene)
    steps = np.concatenate(speeds)
    distance = None
    if scene.ground and np.isfinite(steps).any():
        distance = float(np.nansum(steps)) / RATE
    first_time, last_time = samples.times[[0, -1]].tolist()
    standing = min(np.count_nonzero(steps == 0) / RATE, last_time - first_time)
    measured = Measured(person, first_time, last_time, distance, standing, crossings, visits, paces)
    return measured, paths


def _speeds(path: Path, scene: SceneFile) -> Array:
    """Of each step, and 0 while they stand, so that swaying adds no distance."""
    if scene.ground:
        steps = np.diff(scene.ground.plane.to_metres(path.steady_feet), axis=0)
    else:
        steps = np.diff(path.steady_feet, axis=0) * USUAL_HEIGHT / path.heights[1:, None]
    speeds = np.linalg.norm(steps, axis=1) * RATE
    return np.where(speeds < STANDING_SPEED, 0, speeds)


def _paces(path: Path, speeds: Array, crossed: list[Crossing], scene: SceneFile) -> list[Pace]:
    times = path.times[:-1]
    paces = [
        Pace(crossing.line, np.array([crossing.time]), np.interp([crossing.time], times, speeds))
        for crossing in crossed
    ]
    for name, zone in scene.zones.items():
        if (inside := zone.holds(path.feet[:-1])).any():
            paces.append(Pace(name, times[inside], speeds[inside].astype(np.float32)))
    return paces

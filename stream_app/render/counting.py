"""A scene's counts on the video, and a live run's tables as they grow."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import numpy as np

from stream_app.core.arrays import Image
from stream_app.core.records import Frame, FrameResult, Outage
from stream_app.formats import tables
from stream_app.formats.tables import Table
from stream_app.measures.events import TIME_SLACK
from stream_app.measures.paths import RATE
from stream_app.measures.running import RunningStudy
from stream_app.measures.scene_file import SceneFile
from stream_app.measures.study import Study
from stream_app.render.drawing import WHITE, Colour, Pen
from stream_app.results.folder import ResultsFolder
from stream_app.results.study_files import FOLDER
from stream_app.tracking.observation import Observation

LINE = (0, 230, 255)
ZONE = (255, 200, 60)
IGNORED = (150, 150, 150)


class Counting:
    """A sink. With `output`, it appends crossings and finished intervals to their tables.

    `outages` gives those of a live source so far.
    """

    def __init__(
        self,
        study: Study,
        is_turned_away: Callable[[float], bool],
        output: ResultsFolder | None,
        outages: Callable[[], Sequence[Outage]] = tuple,
    ) -> None:
        self.running = RunningStudy(study)
        self._is_turned_away = is_turned_away
        self._output = output
        self._outages = outages
        self._outages_passed = 0
        self._applies = True
        if output:
            empty = study.tables()
            for name in ("crossings", "intervals"):
                with output.replacing(f"{FOLDER}{name}.csv") as path:
                    tables.write_table(path, empty[name])

    def write(self, frame: Frame, observation: Observation) -> None:
        self.add(observation.result, observation.beliefs.alive)

    def add(self, result: FrameResult, alive: Iterable[int]) -> None:
        """`alive` are the ids that may appear in later frames."""
        time = result.time
        for outage in self._outages()[self._outages_passed :]:
            if outage.start + TIME_SLACK < time:
                self.running.cut(last_time=outage.start)
                self._outages_passed += 1
        self._applies = not self._is_turned_away(time)
        if self._applies:
            self.running.add(result, alive)
        else:
            self.running.cut(end=time)
        self._append("crossings", self.running.new_crossings())
        self._append("intervals", self.running.finished_intervals(time))

    def close(self) -> None:
        self.running.cut()
        self._append("crossings", self.running.new_crossings())

    def draw(self, image: Image) -> None:
        running = self.running
        if self._applies:
            _draw_counts(image, running.study.scene, running.counts, running.occupancy)
        else:
            _draw_moved(image)

    def _append(self, name: str, table: Table | None) -> None:
        if self._output and table and table.rows:
            tables.append_rows(self._output.path / f"{FOLDER}{name}.csv", table)


class FinalCounts:
    """The counts of a finished study at any time, as its tables have them."""

    def __init__(self, study: Study, is_turned_away: Callable[[float], bool]) -> None:
        self._scene = study.scene
        self._is_turned_away = is_turned_away
        self._crossings: dict[tuple[str, str], list[float]] = defaultdict(list)
        self._entries: dict[str, list[float]] = defaultdict(list)
        self._exits: dict[str, list[float]] = defaultdict(list)
        events = study.events()
        for crossing in sorted(events.crossings):
            self._crossings[crossing.line, crossing.direction].append(crossing.time)
        for visit in events.visits:
            self._entries[visit.zone].append(visit.enter)
            self._exits[visit.zone].append(visit.leave)
        for times in (*self._entries.values(), *self._exits.values()):
            times.sort()

    def counts(self, time: float) -> Counter[tuple[str, str]]:
        """The crossings so far, by line and direction."""
        time = _nearest_point(time)
        return Counter({key: bisect_right(times, time) for key, times in self._crossings.items()})

    def occupancy(self, time: float) -> Counter[str]:
        """By zone. A visit holds both of its ends."""
        time = _nearest_point(time)
        return Counter(
            {
                zone: bisect_right(entries, time) - bisect_left(self._exits[zone], time)
                for zone, entries in self._entries.items()
            }
        )

    def draw(self, image: Image, time: float) -> None:
        if self._is_turned_away(time):
            _draw_moved(image)
        else:
            _draw_counts(image, self._scene, self.counts(time), self.occupancy(time))


def _nearest_point(time: float) -> float:
    """Paths have fewer points than a video has frames."""
    return round(time * RATE) / RATE


def _draw_moved(image: Image) -> None:
    Pen(image).label("The camera has moved: lines do not apply", (image.shape[1] // 2, 0), WHITE)


def _draw_counts(
    image: Image, scene: SceneFile, counts: Counter[tuple[str, str]], occupancy: Counter[str]
) -> None:
    pen = Pen(image)
    for region in scene.ignore.values():
        _outline(pen, [*region.points, region.points[0]], IGNORED)
    for zone in scene.zones.values():
        _outline(pen, [*zone.points, zone.points[0]], ZONE)
    for line in scene.lines.values():
        _outline(pen, line.points, LINE)
    for name, zone in scene.zones.items():
        x, y = np.round(zone.points[0]).astype(int).tolist()
        pen.label(f"{name}: {occupancy[name]}", (x, y), ZONE)
    for name, line in scene.lines.items():
        ways = (f"{way} {counts[name, way]}" for way in line.directions)
        x, y = np.round(line.points[0]).astype(int).tolist()
        pen.label(f"{name}: {', '.join(ways)}", (x, y), LINE)


def _outline(pen: Pen, points: list[tuple[float, float]], colour: Colour) -> None:
    corners = np.round(points).astype(int).tolist()
    for start, end in pairwise(corners):
        pen.line(start, end, colour, 1)

"""`run --scene`: running counts for the overlay, and a live run's tables as they grow."""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Image
from stream_app.core.records import Frame, FrameResult
from stream_app.formats import tables
from stream_app.formats.tables import Table
from stream_app.measures.running import RunningStudy
from stream_app.measures.study import Study
from stream_app.render.drawing import WHITE, Colour, Pen
from stream_app.results.folder import ResultsFolder
from stream_app.results.study_files import FOLDER
from stream_app.tracking.observation import Observation

LINE = (0, 230, 255)
ZONE = (255, 200, 60)
IGNORED = (150, 150, 150)
# Frames of a live source that lie further apart have an outage between them.
_LONGEST_STEP = 5.0


class Counting:
    """A sink. With `output`, it appends crossings and finished intervals to their tables."""

    def __init__(
        self, study: Study, is_turned_away: Callable[[float], bool], output: ResultsFolder | None
    ) -> None:
        self.running = RunningStudy(study)
        self._is_turned_away = is_turned_away
        self._output = output
        self._applies = True
        self._feet = np.empty((0, 2))
        if output:
            empty = study.tables()
            for name in ("crossings", "intervals"):
                with output.replacing(f"{FOLDER}{name}.csv") as path:
                    tables.write_table(path, empty[name])

    def write(self, frame: Frame, observation: Observation) -> None:
        self.add(observation.result, observation.alive)

    def add(self, result: FrameResult, alive: Iterable[int]) -> None:
        """`alive` are the ids that may appear in later frames."""
        time = result.time
        self._applies = not self._is_turned_away(time)
        if not self._applies:
            return
        people = [person.box_xyxy for person in result.people if person.verified]
        self._feet = boxes.feet(np.reshape(people, (-1, 4)))
        observed = self.running.study.observed
        is_next = observed and time - observed[-1][1] < _LONGEST_STEP
        observed.append((observed.pop()[0] if is_next else time, time))
        self._append("crossings", self.running.add(result, alive))
        if self._output:
            self._append("intervals", self.running.finished_intervals(time))

    def close(self) -> None:
        pass

    def draw(self, image: Image) -> None:
        pen = Pen(image)
        scene = self.running.study.scene
        if not self._applies:
            pen.label("The camera has moved: lines do not apply", (image.shape[1] // 2, 0), WHITE)
            return
        for region in scene.ignore.values():
            _outline(pen, [*region.points, region.points[0]], IGNORED)
        for name, zone in scene.zones.items():
            _outline(pen, [*zone.points, zone.points[0]], ZONE)
            x, y = np.round(zone.points[0]).astype(int).tolist()
            pen.label(f"{name}: {zone.holds(self._feet).sum()}", (x, y), ZONE)
        for name, line in scene.lines.items():
            _outline(pen, line.points, LINE)
            counts = (f"{way} {self.running.counts[name, way]}" for way in line.directions)
            x, y = np.round(line.points[0]).astype(int).tolist()
            pen.label(f"{name}: {', '.join(counts)}", (x, y), LINE)

    def _append(self, name: str, table: Table | None) -> None:
        if self._output and table:
            tables.append_rows(self._output.path / f"{FOLDER}{name}.csv", table)


def _outline(pen: Pen, points: list[tuple[float, float]], colour: Colour) -> None:
    corners = np.round(points).astype(int).tolist()
    for start, end in pairwise(corners):
        pen.line(start, end, colour, 1)

"""Stored runs as the parts of one study: their order, their times and their people."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from stream_app.core.arrays import Image
from stream_app.core.errors import InputError
from stream_app.formats import results as results_format
from stream_app.formats.images import natural_key
from stream_app.measures import paths
from stream_app.measures.person import measure
from stream_app.measures.scene_file import SceneFile
from stream_app.measures.study import Origin, Study
from stream_app.output import folder
from stream_app.output.footage import Footage
from stream_app.output.stored_results import StoredResults
from stream_app.video.file import VideoFile

# Containers give whole seconds, so files that follow each other may seem to overlap by this much.
CLOCK_SLACK = 2.0
# A camera that is turned away for more of the time is a moving one.
MOVING_SHARE = 0.5
# A track is of something to ignore if it spends this share of its time in such regions.
IGNORED_SHARE = 0.9

OnPath = Callable[[int, paths.Path], None]


@dataclass
class StoredRun:
    """`offset` takes its times to the study's."""

    path: Path
    record: dict[str, Any]
    offset: float = 0.0

    @classmethod
    def of(cls, path: Path, record: dict[str, Any] | None = None) -> "StoredRun":
        record = record or folder.read_record(path)
        if record.get("command") != "run":
            raise InputError(f"{path} holds no tracks. Give a folder that `run` or `batch` wrote.")
        return cls(path, record)

    @cached_property
    def outline(self) -> results_format.Outline:
        return results_format.read_outline(self.path / results_format.NAME)

    @cached_property
    def results(self) -> StoredResults:
        return StoredResults(self.path, self.record)

    @property
    def end(self) -> float:
        return self.outline.last_time + self.record["stride"] / self.record["fps"]

    @property
    def clock(self) -> datetime | None:
        return datetime.fromisoformat(self.record["clock"]) if self.record.get("clock") else None

    def stretches(self, key: str) -> list[tuple[float, float]]:
        """The record's outages, or its camera's moves. One without an end lasts to the run's."""
        return [(s["start"], s["end"] or self.end) for s in self.record.get(key, [])]

    def picture(self) -> Image:
        """The first frame: from the source, or else from the annotated video, or else blank."""
        width, height = self.outline.size
        first = islice(self.results.uncorrected(masks=False), 1)
        with suppress(InputError), closing(Footage(self.record).beside(first)) as pairs:
            return next(pairs)[0].image
        for video in self.record.get("videos", [])[:1]:
            with suppress(InputError, OSError, StopIteration):
                with closing(VideoFile(self.path / video["file"]).frames()) as frames:
                    image = next(frames).image[:height, :width]
                if image.shape[:2] == (height, width):
                    return image
        return np.full((height, width, 3), 200, np.uint8)


def find_runs(places: Sequence[Path]) -> list[StoredRun]:
    """A folder without results of its own stands for those in it, as `batch` leaves them."""
    runs: list[StoredRun] = []
    for place in places:
        inner = [] if (place / folder.RECORD).exists() else list(place.glob(f"*/{folder.RECORD}"))
        inner = [path for path in inner if folder.read_record(path.parent).get("command") == "run"]
        found = [StoredRun.of(path.parent) for path in inner] or [StoredRun.of(place)]
        runs += sorted(found, key=lambda run: natural_key(run.record["source"]))
    seen: dict[object, Path] = {}
    for run in runs:
        moment = run.record["started"] if run.record.get("live") else run.outline.first_time
        key = run.record["source"], moment
        if key in seen:
            raise InputError(f"{seen[key]} and {run.path} hold the same footage. Give only one.")
        seen[key] = run.path
    return runs


def build_study(
    runs: Sequence[StoredRun],
    scene: SceneFile,
    interval: float,
    clock: datetime | None = None,
    on_path: OnPath = lambda person, path: None,
) -> Study:
    """`clock` is the time of the first run's first frame; the others then follow without a gap."""
    study = Study(scene, interval)
    for run in runs:
        scene.check_fits(*run.outline.size)
    _lay_out(runs, study, clock)
    for run in sorted(runs, key=lambda run: run.offset):
        moves = _moves(run, study)
        gaps = moves + run.stretches("outages")
        for start, end in _without(run.outline.first_time, run.end, gaps):
            study.observed.append((start + run.offset, end + run.offset))
        first_id = max(study.origins, default=0)
        for person, samples in _people(run, scene, moves):
            moved = samples._replace(times=samples.times + run.offset)
            measured, walked = measure(first_id + person, moved, scene)
            study.people.append(measured)
            study.origins[measured.id] = Origin(run.outline.source, person)
            for path in walked:
                on_path(measured.id, path)
        if not run.record["completed"]:
            study.notes.append(
                f"{run.outline.source} has an incomplete run, which ends at {run.end:.1f} s."
            )
    if scene.ground:
        study.notes.append(f"The ground plane's residual is {scene.ground.plane.residual:.2f} m.")
        if len(scene.ground.pixels) == 4:
            study.notes[-1] += " Four points always fit; a fifth would check them."
    return study


def _lay_out(runs: Sequence[StoredRun], study: Study, clock: datetime | None) -> None:
    clocks = [run.clock for run in runs if run.clock]
    if clock or len(clocks) < len(runs):
        study.clock = clock or runs[0].clock
        for before, run in pairwise(runs):
            run.offset = before.offset + before.end - run.outline.first_time
        if len(runs) > 1:
            study.notes.append("The runs are taken to follow each other without a gap.")
    else:
        # A time without a zone is a local one.
        study.clock = min(clocks, key=datetime.timestamp)
        for run, own in zip(runs, clocks, strict=True):
            run.offset = own.timestamp() - study.clock.timestamp()
        _check_apart(runs)
    if study.clock and not clock and runs[0].record.get("clock_source") == "container":
        study.notes.append("Times come from the container's creation time; --clock overrides it.")


def _check_apart(runs: Sequence[StoredRun]) -> None:
    ordered = sorted(runs, key=lambda run: run.offset + run.outline.first_time)
    for before, run in pairwise(ordered):
        if run.offset + run.outline.first_time < before.offset + before.end - CLOCK_SLACK:
            raise InputError(
                f"By their clocks, {before.path} and {run.path} overlap in time. Measure each "
                "alone, or give --clock to lay them end to end."
            )


def _moves(run: StoredRun, study: Study) -> list[tuple[float, float]]:
    """When fixed lines do not apply."""
    name = run.outline.source
    moves = run.stretches("camera_moves")
    seconds = sum(end - start for start, end in moves)
    if seconds > MOVING_SHARE * (run.end - run.outline.first_time):
        study.notes.append(
            f"The camera of {name} moves, so fixed lines, zones and metres do not apply. "
            "Nothing is measured there."
        )
        return [(run.outline.first_time, run.end)]
    if moves:
        study.notes.append(
            f"The camera of {name} is turned away for {seconds:.0f} s, from {moves[0][0]:.1f} s. "
            "Fixed lines do not apply then, and that time is left out."
        )
    if "camera_moves" not in run.record:
        study.notes.append(f"{run.path} does not say if its camera moved. It is taken as fixed.")
    return moves


def _without(
    start: float, end: float, gaps: list[tuple[float, float]]
) -> Iterator[tuple[float, float]]:
    for gap_start, gap_end in sorted([*gaps, (end, end)]):
        if start < min(gap_start, end):
            yield start, min(gap_start, end)
        start = max(start, gap_end)


def _people(
    run: StoredRun, scene: SceneFile, moves: list[tuple[float, float]]
) -> Iterator[tuple[int, paths.Samples]]:
    for person, rows in run.results.accepted_rows():
        samples = paths.Samples(rows["time"], rows["box_xyxy"], rows["hidden"])
        for start, end in moves:
            samples = samples.select((samples.times < start) | (samples.times >= end))
        if not len(samples.times):
            continue
        if scene.is_ignored(samples.boxes_xyxy).mean() < IGNORED_SHARE:
            yield person, samples

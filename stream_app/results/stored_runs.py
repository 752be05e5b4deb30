"""A stored run as a part of a study, and finding the runs that a user names."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from stream_app.core.arrays import Image
from stream_app.core.errors import InputError
from stream_app.formats import results as results_format
from stream_app.results import folder
from stream_app.results.derived import StudyOptions
from stream_app.results.footage import Footage
from stream_app.results.names import RECORD
from stream_app.results.record import Record, RunRecord
from stream_app.results.stored_results import StoredResults
from stream_app.video.file import VideoFile
from stream_app.video.makers import recording_order


@dataclass
class StoredRun:
    """Attributes:
    offset: takes its times to the study's.
    time_zone: that of the study, if one is given.
    """

    path: Path
    record: RunRecord
    offset: float = 0.0
    time_zone: str | None = None

    @classmethod
    def of(cls, path: Path) -> "StoredRun":
        return cls(path, folder.read_record(path, RunRecord))

    @cached_property
    def outline(self) -> results_format.Outline:
        return results_format.read_outline(self.path / results_format.NAME)

    @cached_property
    def results(self) -> StoredResults:
        return StoredResults(self.path, self.record)

    @property
    def footage(self) -> str:
        """Names its source by content. Without a fingerprint, only the same results tell."""
        return self.record.source_fingerprint or self.results.fingerprint

    @property
    def end(self) -> float:
        return self.outline.last_time + self.record.step

    @property
    def is_complete(self) -> bool:
        return self.record.completed

    @property
    def outages(self) -> list[tuple[float, float]]:
        return [(outage.start, outage.end or self.end) for outage in self.record.outages]

    @property
    def camera_moves(self) -> list[tuple[float, float]] | None:
        """None if the run does not say."""
        if self.record.camera_moves is None:
            return None
        return [(move.start, move.end or self.end) for move in self.record.camera_moves]

    def picture(self) -> Image:
        """The first frame: from the source, or else from the annotated video, or else blank."""
        width, height = self.outline.size
        first = islice(self.results.uncorrected(masks=False), 1)
        with suppress(InputError), closing(Footage(self.record).beside(first)) as pairs:
            return next(pairs)[0].image
        for video in self.record.videos[:1]:
            with suppress(InputError, OSError, StopIteration):
                with closing(VideoFile(self.path / video.file).frames()) as frames:
                    image = next(frames).image[:height, :width]
                if image.shape[:2] == (height, width):
                    return image
        return np.full((height, width, 3), 200, np.uint8)


def find_runs(places: Sequence[Path]) -> list[StoredRun]:
    """A folder without results of its own stands for those in it, as `batch` leaves them."""
    runs = [run for place in places for run in _runs_of_batch(place) or [StoredRun.of(place)]]
    _check_distinct(runs)
    return runs


def runs_of_study(path: Path, options: StudyOptions) -> list[StoredRun]:
    """`path` is the folder that holds the study."""
    return find_runs([(path / place).resolve() for place in options.places])


def _runs_of_batch(place: Path) -> list[StoredRun]:
    if (place / RECORD).exists():
        return []
    records = {p.parent: folder.read_record(p.parent, Record) for p in place.glob(f"*/{RECORD}")}
    runs = [StoredRun(path, own) for path, own in records.items() if isinstance(own, RunRecord)]
    return sorted(runs, key=lambda run: recording_order(run.record.source))


def _check_distinct(runs: Sequence[StoredRun]) -> None:
    """No frame may be counted twice, from whatever path it was read."""
    ordered = sorted(runs, key=lambda run: (run.footage, run.outline.first_frame))
    for before, run in pairwise(ordered):
        if before.footage == run.footage and run.outline.first_frame <= before.outline.last_frame:
            last = min(before.outline.last_frame, run.outline.last_frame)
            raise InputError(
                f"{before.path} and {run.path} hold the same footage, in frames "
                f"{run.outline.first_frame} to {last}. Give only one."
            )

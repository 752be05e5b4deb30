"""Stored runs as the parts of one study: their order, their times and their people."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from stream_app.core.arrays import Image
from stream_app.core.errors import InputError
from stream_app.formats import results as results_format
from stream_app.formats.images import natural_key
from stream_app.results import folder
from stream_app.results.footage import Footage
from stream_app.results.stored_results import StoredResults
from stream_app.video.file import VideoFile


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

    @property
    def is_complete(self) -> bool:
        return self.record["completed"]

    @property
    def outages(self) -> list[tuple[float, float]]:
        return [(s["start"], s["end"] or self.end) for s in self.record.get("outages", [])]

    @property
    def camera_moves(self) -> list[tuple[float, float]] | None:
        """None if the run does not say."""
        moves = self.record.get("camera_moves")
        return moves and [(s["start"], s["end"] or self.end) for s in moves]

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

"""Watching a run's size against the room on its disk."""

import logging
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.results.folder import ResultsFolder
from stream_app.results.record import Record
from stream_app.tracking.observation import Observation

log = logging.getLogger(__name__)

ESTIMATE_AFTER_SECONDS = 15.0


def _size(count: float) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{max(count / 1e6, 1):.0f} MB"


def check_room(folder: Path, reserve_mb: float) -> None:
    """Before anything is written or removed."""
    existing = next(
        path for path in (folder.absolute(), *folder.absolute().parents) if path.exists()
    )
    if (free := shutil.disk_usage(existing).free) < reserve_mb * 1e6:
        raise InputError(
            f"The disk has only {_size(free)} left. Free some space, or lower output.reserve_mb."
        )


class DiskWatch:
    """A sink. `frame_count` is the expected number of frames, if known."""

    def __init__(
        self,
        output: ResultsFolder[Record],
        reserve_mb: float,
        frame_count: int | None,
        on_trouble: Callable[[InputError], None],
    ) -> None:
        self._output = output
        self._reserve = reserve_mb * 1e6
        self._frame_count = frame_count
        self._on_trouble = on_trouble
        self._started = time.monotonic()
        self._estimated = False
        self._frames = 0
        self._first_time = 0.0

    def write(self, frame: Frame, observation: Observation) -> None:
        self._first_time = self._first_time if self._frames else frame.time
        self._frames += 1
        self._estimate(self._frames, frame.time - self._first_time)
        if trouble := self.trouble():
            self._on_trouble(trouble)

    def close(self) -> None:
        pass

    def trouble(self) -> InputError | None:
        if (free := shutil.disk_usage(self._output.path).free) >= self._reserve:
            return None
        return InputError(
            f"Stopped, since the disk has only {_size(free)} left. Free some space, or use "
            "--no-video or --stride."
        )

    def _estimate(self, frames: int, seconds: float) -> None:
        """Say once, early, how large the results will be. `seconds` is of the footage so far."""
        early = time.monotonic() - self._started < ESTIMATE_AFTER_SECONDS
        if self._estimated or early or frames < 10 or seconds < 1:
            return
        self._estimated = True
        folder = self._output.path
        paths = (folder / name for name in self._output.record.files)
        written = sum(path.stat().st_size for path in paths if path.exists())
        free = _size(shutil.disk_usage(folder).free)
        if self._frame_count:
            likely = _size(written * self._frame_count / frames)
        else:
            likely = f"{_size(written * 3600 / seconds)} an hour"
        log.info("The results will take about %s; the disk has %s free.", likely, free)

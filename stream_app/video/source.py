"""What every source of frames offers."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from stream_app.core.files import fingerprint
from stream_app.core.records import ClockJump, Frame, Outage
from stream_app.video.makers import Start
from stream_app.video.rotation import rotated
from stream_app.video.span import ALL, Span
from stream_app.video.stored_picture import StoredPicture

log = logging.getLogger(__name__)

ASSUMED_FPS = 25.0


def assumed_fps() -> float:
    log.warning("Assuming %g frames per second; give --fps to change that.", ASSUMED_FPS)
    return ASSUMED_FPS


class Source(ABC):
    """Frames in order. Unless it is live, it can be read more than once, also at the same time.

    Attributes:
        name, location: a short and a full description. Neither holds a password or token.
        path, files: where it lies, if it is on disk, and what it is read from there.
        fps: the nominal rate; each frame carries its true time.
        frame_count: an estimate for the progress bar, if there is one.
        stored_picture: how a recorded video's first frame lies in its file.
        pixels: in a frame of a source that is not live.
        start: the time of day at time 0, if a file or a live source tells it.
        duration: in seconds, if it is known for sure.
        slowed: how many times slower than life it plays. Its frames have the times of life.
        can_skip: whether it lies on disk, and a late start need not decode all before it.
        given_fps: the rate that it was opened with, if any.
        notes: what a reader of its times must know.
    """

    name: str
    location: str
    fps: float
    path: Path | None = None
    files: Sequence[Path] = ()
    frame_count: int | None = None
    stored_picture: StoredPicture | None = None
    pixels = 1
    live = False
    start: Start | None = None
    duration: float | None = None
    slowed = 1.0
    can_skip = False
    given_fps: float | None = None
    notes: Sequence[str] = ()
    outages: tuple[Outage, ...] = ()
    clock_jumps: tuple[ClockJump, ...] = ()

    @cached_property
    def fingerprint(self) -> str | None:
        """Of its content, wherever that lies. A live source has none."""
        return None if self.live else fingerprint(self.files)

    def fingerprint_like(self, other: str | None) -> str | None:
        """Its fingerprint, taken in the way that `other` was."""
        return self.fingerprint

    def frames(self, span: Span = ALL) -> Generator[Frame, None, None]:
        """Damage is passed over, and raised as an InputError after the last frame."""
        return rotated(self._frames(span), span.rotate)

    @abstractmethod
    def _frames(self, span: Span) -> Generator[Frame, None, None]: ...

    @abstractmethod
    def frame_names(self) -> list[str | None]:
        """Each frame's file name, if it has one. The length is the true number of frames."""

    def sound(self, start: float) -> Generator[Any, None, None]:
        """Audio frames for the writer, from this time on."""
        yield from ()

    def close(self) -> None:  # noqa: B027
        """End a live source's frames, from any thread."""

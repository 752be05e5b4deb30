"""A recorded video, on disk or on a web server."""

import hashlib
import logging
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import av

from stream_app.core.errors import InputError
from stream_app.core.files import fingerprint
from stream_app.core.records import Frame
from stream_app.video.clock import is_unstamped
from stream_app.video.decoding import Opener, Pictures, main_stream, packets_of
from stream_app.video.losses import promised_seconds
from stream_app.video.makers import pace_of, start_of
from stream_app.video.reading import Reading
from stream_app.video.sound import sound_from
from stream_app.video.source import ASSUMED_FPS, Source, assumed_fps
from stream_app.video.span import Span
from stream_app.video.stored_picture import StoredPicture

log = logging.getLogger(__name__)

MAX_FPS = 10_000
_OPENING = "opening-"
_OPENING_PACKETS = 100
_MEND = "Copy it again, or repair it."


class OnDisk:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        if path.stat().st_size == 0:
            raise InputError(f"{path} is empty. Copy or record it again.")

    def open(self) -> Any:
        # The prefix keeps a name with a colon from being read as a protocol, and the whitelist
        # keeps a playlist from reaching the network.
        options = {"protocol_whitelist": "file", "pattern_type": "none"}
        # A transport stream's video may move to another PID.
        options["merge_pmt_versions"] = "1"
        try:
            return av.open(f"file:{self.name}", options=options)
        except av.FFmpegError as error:
            raise InputError(
                f"{self.name} is not a readable video ({error.strerror}). "
                "Give a video file or a folder of frames."
            ) from error


class VideoFile(Source):
    """With `fps`, frames follow each other at that rate, whatever their stamps say.

    Otherwise their times are divided by `slowed`, which by default is what the file's tags say.
    """

    def __init__(
        self, place: Path | Opener, fps: float | None = None, slowed: float | None = None
    ) -> None:
        self._opener: Opener
        if isinstance(place, Path):
            self._opener = OnDisk(place)
            self.path = place
            self.files = [place]
            self.name = place.name
            self.location = str(place.absolute())
        else:
            self._opener = place
            self.name = place.name
            self.location = place.name
        container: Any
        with self._opener.open() as container:
            stream = main_stream(container, self._opener.name)
            own_fps = _own_fps(container, stream)
            reading = Reading(container, stream, own_fps or ASSUMED_FPS, None)
            first = next(reading.decoded(), None)
            self.can_skip = bool(self.path) and fps is None and reading.can_skip
            # Pauses drag a file's average far below the rate at which it was recorded.
            # Raw MPEG-4 gives the ticks of its clock for a rate.
            opening = reading.opening_fps
            if own_fps and opening and (opening > 1.5 * own_fps or own_fps > MAX_FPS):
                own_fps = opening
            tags = stream.metadata | container.metadata
            pace = pace_of(tags, opening, self.name)
            if not (fps or slowed):
                self.slowed, self.notes = pace
            elif not fps and slowed:
                self.slowed = slowed
            self._step_fps = own_fps or fps or assumed_fps()
            self.fps = fps or self._step_fps * self.slowed
            seconds = (container.duration or 0) / av.time_base
            self.frame_count = stream.frames or round(seconds * self._step_fps) or None
            self.start = start_of(tags, seconds / pace.slowed)
            if promised_seconds(container, stream):
                own_seconds = (
                    float(stream.duration * stream.time_base) if stream.duration else seconds
                )
                self.duration = own_seconds * self._step_fps / self.fps
        if first is None:
            # Many files need a server that can seek.
            advice = "Copy or record it again." if self.path else "Download it, and give the file."
            raise InputError(f"{self._opener.name} gives no frames. {advice}")
        self.stored_picture = StoredPicture.of(first.frame)
        self.pixels = first.frame.width * first.frame.height
        self._origin = first.stamp or 0.0
        self._is_retimed = fps is not None
        self._said: set[str] = set()

    @cached_property
    def fingerprint(self) -> str | None:
        return fingerprint(self.files) if self.files else self._opening_fingerprint()

    def fingerprint_like(self, other: str | None) -> str | None:
        """A downloaded copy is the same as the file on its server."""
        is_of_opening = other and other.startswith(_OPENING)
        return self._opening_fingerprint() if is_of_opening else self.fingerprint

    def _opening_fingerprint(self) -> str:
        """Of its size, its length and its first packets, which spares a second download."""
        with self._opener.open() as container:
            digest = hashlib.sha256(repr((container.size, container.duration)).encode())
            with suppress(av.FFmpegError):
                packets = packets_of(container, main_stream(container, self.name))
                for packet in islice(packets, _OPENING_PACKETS):
                    digest.update(bytes(packet))
        return _OPENING + digest.hexdigest()

    def frame_names(self) -> list[str | None]:
        names: list[str | None] = []
        # Damage is reported when decoding reaches it.
        with self._opener.open() as container, suppress(av.FFmpegError):
            packets = packets_of(container, main_stream(container, self.name))
            names.extend(None for packet in packets if packet.size and not packet.is_discard)
        return names

    def _frames(self, span: Span) -> Generator[Frame, None, None]:
        name = self._opener.name
        pictures = Pictures(name)
        with self._opener.open() as container:
            stream = main_stream(container, name)
            reading = Reading(container, stream, self._step_fps, self.path)
            for time, frame in span.select(self._timed(reading, span.start)):
                self._announce(reading)
                image = pictures(frame, stream.sample_aspect_ratio)
                yield Frame(reading.number, time, image, reading.damaged)
        if reading.trouble:
            raise InputError(f"{name} {reading.trouble}. {_MEND}")

    def _timed(self, reading: Reading, start: float) -> Iterator[tuple[float, Any]]:
        if self._is_retimed:
            return (((reading.number - 1) / self.fps, frame) for _, frame in reading.timed(0))
        timed = reading.timed(start * self.slowed, self._origin)
        return ((time / self.slowed, frame) for time, frame in timed)

    def _announce(self, reading: Reading) -> None:
        """Each kind of news once, however often the file is read."""
        news = set(self.notes)
        if len(reading.jumps) > len(self.clock_jumps) and not self._is_retimed:
            self.clock_jumps = tuple(reading.jumps)
            jump = self.clock_jumps[0]
            news.add(
                f"The timestamps of {self.name} jump by {jump.seconds:+.1f} s at frame "
                f"{jump.frame}. Time goes on without a gap there, and at any further jump."
            )
        if reading.undecodable:
            news.add(f"The first {reading.undecodable} frames of {self.name} cannot be decoded.")
        for message in news - self._said:
            self._said.add(message)
            log.warning("%s", message)

    def sound(self, start: float) -> Generator[Any, None, None]:
        # At another rate, it would not fit the pictures.
        if abs(self.fps / self._step_fps - 1) < 0.002:
            with self._opener.open() as container:
                yield from sound_from(container, self._origin, start)


def _own_fps(container: Any, stream: Any) -> float | None:
    """A raw stream has a rate only if its header gives one; FFmpeg's average there is made up."""
    if container.format.name in ("mjpeg", "mpjpeg", "jpeg_pipe"):
        return None
    if is_unstamped(container):
        rate = stream.codec_context.framerate
    else:
        rate = stream.average_rate or stream.guessed_rate
    return float(rate) if rate else None

"""A recorded video, on disk or on a web server."""

from bisect import bisect_left
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import av

from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.video.decoding import Opener, Pictures, main_stream
from stream_app.video.sound import sound_from
from stream_app.video.source import ASSUMED_FPS, Source
from stream_app.video.span import Span

_MEND = "Copy it again, or repair it."


class _OnDisk:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        if path.stat().st_size == 0:
            raise InputError(f"{path} is empty. Copy or record it again.")

    def open(self) -> Any:
        # The prefix keeps a name with a colon from being read as a protocol, and the whitelist
        # keeps a playlist from reaching the network.
        options = {"protocol_whitelist": "file", "pattern_type": "none"}
        try:
            return av.open(f"file:{self.name}", options=options, metadata_errors="replace")
        except av.FFmpegError as error:
            raise InputError(
                f"{self.name} is not a readable video ({error.strerror}). "
                "Give a video file or a folder of frames."
            ) from error


class VideoFile(Source):
    def __init__(self, place: Path | Opener) -> None:
        self._opener: Opener
        if isinstance(place, Path):
            self._opener = _OnDisk(place)
            self.path = place
            self.name = place.name
            self.location = str(place.absolute())
        else:
            self._opener = place
            self.name = place.name
            self.location = place.name
        container: Any
        with self._opener.open() as container:
            stream = main_stream(container, self._opener.name)
            self.fps = float(stream.average_rate or stream.guessed_rate or ASSUMED_FPS)
            seconds = (container.duration or 0) / av.time_base
            self.frame_count = stream.frames or round(seconds * self.fps) or None
            first = next(
                _Reading(container, stream, self.fps).decoded(container.demux(stream)), None
            )
        if first is None:
            # Many files need a server that can seek.
            advice = "Copy or record it again." if self.path else "Download it, and give the file."
            raise InputError(f"{self._opener.name} gives no frames. {advice}")
        self.pixels = first.width * first.height
        self._origin: float = first.time or 0.0

    def frame_names(self) -> list[str | None]:
        names: list[str | None] = []
        # Damage is reported when decoding reaches it.
        with self._opener.open() as container, suppress(av.FFmpegError):
            packets = container.demux(main_stream(container, self.name))
            names.extend(None for packet in packets if packet.size and not packet.is_discard)
        return names

    def _frames(self, span: Span) -> Generator[Frame, None, None]:
        name = self._opener.name
        pictures = Pictures(self._opener.name)
        with self._opener.open() as container:
            stream = main_stream(container, name)
            reading = _Reading(container, stream, self.fps)
            for time, frame in span.select(reading.timed(self._origin, span.start)):
                image = pictures(frame, stream.sample_aspect_ratio)
                yield Frame(reading.number, time, image, reading.damaged)
        if reading.trouble:
            raise InputError(f"{name} {reading.trouble}. {_MEND}")

    def sound(self, start: float) -> Generator[Any, None, None]:
        with self._opener.open() as container:
            yield from sound_from(container, self._origin + start)


class _Reading:
    """One pass over a stream.

    Attributes:
        number: that of the last frame given.
        damaged: whether that frame builds on lost data.
        trouble: where the file first broke, in words.
    """

    def __init__(self, container: Any, stream: Any, fps: float) -> None:
        self._container = container
        self._stream = stream
        self._step = 1 / fps
        self.number = 0
        self.damaged = False
        self.trouble = ""
        self._time = -self._step
        self._started = False

    def _note(self, cause: str) -> None:
        self.damaged = True
        where = f"after frame {self.number}, at {max(self._time, 0):.1f} seconds"
        self.trouble = self.trouble or f"is damaged {where} ({cause})"

    def decoded(self, packets: Iterator[Any]) -> Iterator[Any]:
        """A packet that fails is passed over, since decoding recovers at the next key frame."""
        try:
            for packet in packets:
                try:
                    frames = packet.decode()
                except av.FFmpegError as error:
                    # A recording of a broadcast may well begin between two key frames.
                    if self._started:
                        self._note(str(error.strerror))
                        self.number += 1
                    continue
                for frame in frames:
                    self.damaged &= not frame.key_frame
                    if frame.is_corrupt and self._started:
                        self._note("part of a picture is lost")
                    self._started = True
                    yield frame
        except av.FFmpegError as error:
            self._note(str(error.strerror))

    def _skip(self, packets: Iterator[Any], goal: float) -> tuple[list[int], list[Any]]:
        """The timestamps up to `goal`, and the packets from the key frame before it."""
        stamps = list[int]()
        kept = list[Any]()
        with suppress(av.FFmpegError):
            for packet in packets:
                early = packet.pts is not None and packet.pts * packet.time_base <= goal
                if packet.is_keyframe and early:
                    kept.clear()
                kept.append(packet)
                if packet.pts is not None and not packet.is_discard:
                    stamps.append(packet.pts)
                if not early:
                    break
        return sorted(stamps), kept

    def timed(self, origin: float, start: float) -> Iterator[tuple[float, Any]]:
        """Frames with their seconds from `origin`. Those well before `start` may be left out."""
        packets = self._container.demux(self._stream)
        skipped = list[int]()
        longest = self._step
        # Only these formats promise a timestamp on every packet, and never to restart them.
        if start and {"mp4", "matroska"} & set(self._container.format.name.split(",")):
            skipped, kept = self._skip(packets, origin + start)
            packets = chain(kept, packets)
        for frame in self.decoded(packets):
            if skipped:
                self.number = bisect_left(skipped, frame.pts)
                skipped = []
                self._time = frame.time - origin - self._step
            # Raw streams have no timestamps, and joined files restart theirs.
            if frame.time is not None and frame.time - origin <= self._time:
                origin = frame.time - (self._time + self._step)
            time = self._time + self._step if frame.time is None else frame.time - origin
            self.number, self._time, longest = (
                self.number + 1,
                time,
                max(longest, time - self._time),
            )
            yield time, frame
        # A truncated file often just ends, without an error. A last frame may be held a while.
        promised = _promised_seconds(self._container, self._stream)
        if not self.trouble and self._time + longest < promised - max(0.5, 2 * longest):
            where = f"at {self._time:.1f} of {promised:.1f} seconds"
            self.trouble = f"breaks off after frame {self.number}, {where}"


def _promised_seconds(container: Any, stream: Any) -> float:
    """The video's length by its header, or 0 if the header does not know it for sure."""
    formats = container.format.name.split(",")
    if "matroska" in formats:
        start = float((stream.start_time or 0) * stream.time_base)
        if len(container.streams) == 1:
            return (container.duration or 0) / av.time_base - start
        # The sound may run on, so only the video's own tag, h:m:s, will do.
        with suppress(KeyError, ValueError):
            hours, minutes, seconds = map(float, stream.metadata["DURATION"].split(":"))
            return (
                min(3600 * hours + 60 * minutes + seconds, (container.duration or 0) / av.time_base)
                - start
            )
    if "avi" in formats:
        return float(stream.frames * stream.time_base)
    if "mp4" in formats and stream.index_entries:
        # Its last frame may be shown for any length of time, so ask when that frame starts.
        shown = [entry.timestamp for entry in stream.index_entries if not entry.is_discard]
        return float((max(shown) - min(shown)) * stream.time_base) if shown else 0.0
    return 0.0

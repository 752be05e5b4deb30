"""Where frames come from: a video file or a folder of images."""

import configparser
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, Protocol

import cv2  # Before av: the other order makes cv2.imshow hang.
import numpy as np

from stream_app.core.arrays import Image
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.formats.images import list_images, read_image
from stream_app.formats.text import read_text

# isort: split
import av

log = logging.getLogger(__name__)

ASSUMED_FPS = 25.0
# FFmpeg renders any text file with one of these names as a "video" of its characters.
TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}


class Source(Protocol):
    """Frames in order. It can be read more than once, also at the same time.

    Attributes:
        fps: the nominal rate; each frame carries its true time.
        frame_count: an estimate for the progress bar, if there is one.
    """

    path: Path
    fps: float
    frame_count: int | None

    def frames(self) -> Iterator[Frame]: ...

    def frame_names(self) -> list[str | None]:
        """Each frame's file name, if it has one. The length is the true number of frames."""


def open_source(path: Path, fps: float | None = None) -> Source:
    if path.is_dir():
        return FrameFolder(path, fps)
    if not path.exists() and re.match(r"\w{2,}:[/\\]", str(path)):
        # The address is not repeated, as it may hold a password.
        raise InputError("Stream addresses cannot be read. Record the stream, and give the file.")
    if not path.is_file():
        raise InputError(f"There is no file or folder {path}. Give a video or a folder of frames.")
    if fps is not None:
        raise InputError("--fps is for folders of frames; a video has its own timing. Drop it.")
    return VideoFile(path)


class VideoFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        if path.stat().st_size == 0:
            raise InputError(f"{path} is empty. Copy or record it again.")
        with self._open() as container:
            stream = self._stream(container)
            self.fps = float(stream.average_rate or stream.guessed_rate or ASSUMED_FPS)
            seconds = (container.duration or 0) / av.time_base
            self.frame_count: int | None = stream.frames or round(seconds * self.fps) or None

    def _open(self) -> Any:
        # The prefix keeps a name with a colon from being read as a protocol, and the whitelist
        # keeps a playlist from reaching the network.
        options = {"protocol_whitelist": "file", "pattern_type": "none"}
        try:
            return av.open(f"file:{self.path}", options=options, metadata_errors="replace")
        except av.FFmpegError as error:
            raise InputError(
                f"{self.path} is not a readable video ({error.strerror}). "
                "Give a video file or a folder of frames."
            ) from error

    def _stream(self, container: Any) -> Any:
        cover_art = av.stream.Disposition.attached_pic
        streams = [s for s in container.streams.video if not s.disposition & cover_art]
        streams = [stream for stream in streams if stream.codec_context is not None]
        if not streams or container.format.name in TEXT_FORMATS:
            raise InputError(
                f"{self.path} holds no video. Give a video file or a folder of frames."
            )
        return max(streams, key=lambda stream: stream.width * stream.height)

    def frame_names(self) -> list[str | None]:
        names: list[str | None] = []
        # Damage is reported when decoding reaches it.
        with self._open() as container, suppress(av.FFmpegError):
            packets = container.demux(self._stream(container))
            names.extend(None for packet in packets if packet.size and not packet.is_discard)
        return names

    def frames(self) -> Iterator[Frame]:
        with self._open() as container:
            stream = self._stream(container)
            number, time, origin, longest = 0, -1 / self.fps, None, 0.0
            try:
                for number, frame in enumerate(container.decode(stream), start=1):
                    # Raw streams have no timestamps, and joined files restart theirs.
                    if frame.time is None:
                        time += 1 / self.fps
                    else:
                        if origin is None or frame.time - origin <= time:
                            origin = frame.time - (time + 1 / self.fps)
                        longest, time = (
                            max(longest, frame.time - origin - time),
                            frame.time - origin,
                        )
                    yield Frame(number, time, _upright(frame, stream.sample_aspect_ratio))
            except av.FFmpegError as error:
                raise InputError(
                    f"{self.path} is damaged after frame {number} ({error.strerror}). "
                    "Copy it again, or repair it."
                ) from error
            if number == 0:
                raise InputError(f"{self.path} holds no frames. Copy or record it again.")
            # A truncated file often just ends, without an error. A last frame may be held a while.
            promised, longest = _promised_seconds(container, stream), max(longest, 1 / self.fps)
            if time + longest < promised - max(0.5, 2 * longest):
                raise InputError(
                    f"{self.path} breaks off after frame {number}, at {time:.1f} of {promised:.1f} "
                    "seconds. Copy it again, or repair it."
                )


def _promised_seconds(container: Any, stream: Any) -> float:
    """The video's length by its header, or 0 if the header does not know it for sure."""
    formats = container.format.name.split(",")
    if "matroska" in formats and len(container.streams) == 1:
        return ((container.duration or 0) - (container.start_time or 0)) / av.time_base
    if "avi" in formats:
        return float(stream.frames * stream.time_base)
    if "mp4" in formats and stream.index_entries:
        # Its last frame may be shown for any length of time, so ask when that frame starts.
        shown = [entry.timestamp for entry in stream.index_entries if not entry.is_discard]
        return float((max(shown) - min(shown)) * stream.time_base) if shown else 0.0
    return 0.0


def _upright(frame: Any, pixel_aspect: Fraction | None) -> Image:
    image = frame.to_ndarray(format="bgr24")
    if pixel_aspect and pixel_aspect != 1:
        image = cv2.resize(image, (round(frame.width * pixel_aspect), frame.height))
    return np.ascontiguousarray(np.rot90(image, round(frame.rotation / 90)))


class FrameFolder:
    """Images in natural order. A MOTChallenge sequence, or its `img1`, has its own frame rate."""

    def __init__(self, path: Path, fps: float | None) -> None:
        self.path = path
        self.images = list_images(path / "img1" if (path / "img1").is_dir() else path)
        if not self.images:
            raise InputError(f"{path} holds no images. Give a folder of frames or a video file.")
        self.frame_count: int | None = len(self.images)
        fps = fps or sequence_fps(path.absolute().parent if path.name == "img1" else path)
        if fps is None:
            log.warning("Assuming %g frames per second; give --fps to change that.", ASSUMED_FPS)
        self.fps = fps or ASSUMED_FPS

    def frame_names(self) -> list[str | None]:
        return [path.name for path in self.images]

    def frames(self) -> Iterator[Frame]:
        for index, path in enumerate(self.images):
            yield Frame(index + 1, index / self.fps, read_image(path))


def sequence_fps(folder: Path) -> float | None:
    """The frame rate in a MOTChallenge `seqinfo.ini`, if the folder has one."""
    path = folder / "seqinfo.ini"
    if not path.is_file():
        return None
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(read_text(path))
        fps = parser.getfloat("Sequence", "frameRate")
    except (configparser.Error, ValueError):
        fps = 0
    if not 0 < fps < np.inf:
        raise InputError(
            f"{path} has no positive frameRate under [Sequence]; mend it or give --fps."
        )
    return fps


@dataclass(frozen=True)
class Span:
    """Which frames to process: from `start` until `end` seconds, every `stride`th."""

    start: float = 0.0
    end: float = np.inf
    stride: int = 1
    max_frames: int | None = None

    def select(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        slack = 1e-6
        inside = (frame for frame in frames if frame.time >= self.start - slack)
        for index, frame in enumerate(inside):
            if frame.time >= self.end - slack:
                return
            if index % self.stride == 0:
                yield frame
                if index // self.stride + 1 == self.max_frames:
                    return

    def count(self, source: Source) -> int | None:
        """About how many frames `select` will give."""
        if source.frame_count is None:
            return self.max_frames
        inside = min(source.frame_count, self.end * source.fps) - self.start * source.fps
        return int(min(max(np.ceil(inside / self.stride), 0), self.max_frames or np.inf))

"""From an open container to upright pictures. Files and live sources share this."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Protocol

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.limits import check_frame_size

# FFmpeg renders any text file with one of these names as a "video" of its characters.
_TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}


class Opener(Protocol):
    """`name` is safe to show."""

    @property
    def name(self) -> str: ...

    def open(self) -> Any:
        """A new container. Failure is an InputError."""


def main_stream(container: Any, name: str) -> Any:
    """The largest video stream that is not cover art."""
    cover_art = av.stream.Disposition.attached_pic
    streams = [s for s in container.streams.video if not s.disposition & cover_art]
    streams = [stream for stream in streams if stream.codec_context is not None]
    if not streams or container.format.name in _TEXT_FORMATS:
        raise InputError(f"{name} holds no video. Give a video file or a folder of frames.")
    stream = max(streams, key=lambda s: s.codec_context.width * s.codec_context.height)
    check_frame_size(stream.codec_context.width, stream.codec_context.height, name)
    return stream


def packets_of(container: Any, *streams: Any) -> Iterator[Any]:
    # At the very end, PyAV stumbles over any stream that has appeared since the file was opened.
    with suppress(IndexError):
        yield from container.demux(*streams)


class Pictures:
    """Makes decoded frames upright, progressive and BGR, with square pixels."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._reformatter = VideoReformatter()
        self._rotation: int | None = None
        self._matrix: Array = np.eye(2)

    def __call__(self, frame: Any, pixel_aspect: av.AVRational) -> Image:
        width = max(1, round(frame.width * (pixel_aspect or 1)))
        check_frame_size(width, frame.height, self._name)
        image: Image = self._reformatter.reformat(frame, format="bgr24", threads=1).to_ndarray()
        if frame.interlaced_frame and len(image) > 2:
            # One field alone shows one moment, so moving people get no comb.
            image = image.copy()
            image[1:-1:2] = cv2.addWeighted(image[:-2:2], 0.5, image[2::2], 0.5, 0)
        if width != frame.width:
            image = cv2.resize(image, (width, frame.height))
        # Asking for side data ties a frame into a reference cycle, so few frames are asked.
        if frame.rotation != self._rotation:
            self._rotation = frame.rotation
            self._matrix = display_matrix(frame)
        return _upright(image, self._matrix)


def display_matrix(frame: Any) -> Array:
    """(2, 2): a stored pixel (x, y) is shown at (x, y) @ matrix. EXIF tags arrive as one too."""
    data = frame.side_data.get("DISPLAYMATRIX")
    return np.eye(2) if data is None else np.frombuffer(bytes(data), np.int32).reshape(3, 3)[:2, :2]


def _upright(image: Image, matrix: Array) -> Image:
    if abs(matrix[0, 1]) > abs(matrix[0, 0]):
        image = cv2.transpose(image)
        matrix = matrix[::-1]
    if matrix[0, 0] < 0:
        image = cv2.flip(image, 1)
    if matrix[1, 1] < 0:
        image = cv2.flip(image, 0)
    return np.ascontiguousarray(image)

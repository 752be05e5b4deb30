"""From an open container to upright pictures. Files and live sources share this."""

from fractions import Fraction
from typing import Any, Protocol

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from stream_app.core.arrays import Image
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
    stream = max(streams, key=lambda stream: stream.width * stream.height)
    check_frame_size(stream.width, stream.height, name)
    return stream


class Pictures:
    """Makes decoded frames upright, progressive and BGR, with square pixels."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._reformatter = VideoReformatter()

    def __call__(self, frame: Any, pixel_aspect: Fraction | None) -> Image:
        width = max(1, round(frame.width * (pixel_aspect or 1)))
        check_frame_size(width, frame.height, self._name)
        image: Image = self._reformatter.reformat(frame, format="bgr24", threads=1).to_ndarray()
        if frame.interlaced_frame and len(image) > 2:
            # One field alone shows one moment, so moving people get no comb.
            image = image.copy()
            image[1:-1:2] = cv2.addWeighted(image[:-2:2], 0.5, image[2::2], 0.5, 0)
        if width != frame.width:
            image = cv2.resize(image, (width, frame.height))
        return np.ascontiguousarray(np.rot90(image, round(frame.rotation / 90)))

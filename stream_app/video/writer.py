"""Writing H.264 that browsers play, with each frame at its own time."""

from fractions import Fraction
from pathlib import Path
from typing import Any

import cv2  # Before av: the other order makes cv2.imshow hang.
import numpy as np

from stream_app.core.arrays import Image

# isort: split
import av
from av.video.reformatter import ColorRange, Colorspace

# Whole ticks for 24, 25, 30, 50 and 60 frames a second, and for their NTSC forms.
TIME_BASE = Fraction(1, 120_000)
_BT709 = 1
# Fragments keep the file playable if the process is killed; a clean close makes an ordinary mp4.
_CONTAINER_OPTIONS = {"movflags": "hybrid_fragmented+frag_keyframe", "flush_packets": "1"}


class VideoWriter:
    """The first frame sets the size and time zero. `quality` is x264's CRF."""

    def __init__(self, path: Path, fps: float, quality: int) -> None:
        self._container = av.open(f"file:{path}", "w", format="mp4", options=_CONTAINER_OPTIONS)
        options = {"crf": str(quality), "preset": "veryfast", "tune": "zerolatency"}
        rate = Fraction(fps).limit_denominator(1001)
        self._stream: Any = self._container.add_stream("libx264", rate, options)
        self._frame_ticks = round(1 / fps / TIME_BASE)
        self._size: tuple[int, int] | None = None
        self._origin, self._last_pts = 0.0, -1
        context = self._stream.codec_context
        context.pix_fmt, context.gop_size = "yuv420p", max(1, round(fps))
        context.time_base = self._stream.time_base = TIME_BASE
        context.colorspace = context.color_primaries = context.color_trc = _BT709
        context.color_range = ColorRange.MPEG

    def write(self, image: Image, time: float) -> None:
        if self._size is None:
            self._size, self._origin = (image.shape[1], image.shape[0]), time
            self._stream.width, self._stream.height = (side + side % 2 for side in self._size)
        if image.shape[1::-1] != self._size:
            image = cv2.resize(image, self._size, interpolation=cv2.INTER_AREA)
        # yuv420p needs even sizes.
        image = cv2.copyMakeBorder(
            image, 0, self._size[1] % 2, 0, self._size[0] % 2, cv2.BORDER_REPLICATE
        )
        frame = av.VideoFrame.from_ndarray(np.asarray(image, np.uint8), format="bgr24").reformat(
            format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
        )
        self._last_pts = max(round((time - self._origin) / TIME_BASE), self._last_pts + 1)
        frame.pts, frame.time_base = self._last_pts, TIME_BASE
        self._encode(frame)

    def _encode(self, frame: Any) -> None:
        for packet in self._stream.encode(frame):
            # Only the last frame's duration counts: the others follow from the timestamps.
            packet.duration = self._frame_ticks
            self._container.mux(packet)

    def close(self) -> None:
        try:
            if self._size:
                self._encode(None)
        finally:
            self._container.close()

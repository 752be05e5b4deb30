"""Writing H.264 that browsers play, with each frame at its own time."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange

from stream_app.core.arrays import Image
from stream_app.video.sound import RATE

# Whole ticks for 24, 25, 30, 50 and 60 frames a second, and for their NTSC forms.
TIME_BASE = Fraction(1, 120_000)
# OpenCV converts with BT.601's matrix, several times faster than FFmpeg does with any.
_BT709 = 1
_BT601 = 6
_CONTAINER_OPTIONS = {
    # Fragments keep the file playable if the process is killed; a clean close makes an
    # ordinary mp4.
    "movflags": "hybrid_fragmented+frag_keyframe+delay_moov",
    "frag_duration": "500000",
    "flush_packets": "1",
    # Pictures do not wait for a sound that has ended.
    "max_interleave_delta": "200000",
    "fflags": "+bitexact",
}


class VideoWriter:
    """The first frame sets the size and time zero. `quality` is x264's CRF.

    `sound` starts at time zero, and is taken as far as the pictures go.
    """

    def __init__(self, path: Path, fps: float, quality: int, sound: Iterable[Any] = ()) -> None:
        self._container = av.open(f"file:{path}", "w", format="mp4", options=_CONTAINER_OPTIONS)
        options = {"crf": str(quality), "preset": "superfast", "tune": "zerolatency"}
        rate = Fraction(fps).limit_denominator(1001)
        self._stream: Any = self._container.add_stream("libx264", rate, options)
        self._frame_ticks = round(1 / fps / TIME_BASE)
        self._size: tuple[int, int] | None = None
        self._origin = 0.0
        self._last_pts = -1
        context = self._stream.codec_context
        context.pix_fmt = "yuv420p"
        context.gop_size = max(1, round(2 * fps))
        context.time_base = self._stream.time_base = TIME_BASE
        context.color_primaries = context.color_trc = _BT709
        context.colorspace = _BT601
        context.color_range = ColorRange.MPEG
        self._sound = iter(sound)
        self._next_sound = next(self._sound, None)
        self._sound_stream: Any = None
        if self._next_sound is not None:
            layout = self._next_sound.layout.name
            self._sound_stream = self._container.add_stream("aac", RATE, layout=layout)

    def write(self, image: Image, time: float) -> None:
        if self._size is None:
            self._begin((image.shape[1], image.shape[0]), time)
        assert self._size
        planes = cv2.cvtColor(_fitted(image, self._size), cv2.COLOR_BGR2YUV_I420)
        frame = av.VideoFrame.from_numpy_buffer(np.asarray(planes, np.uint8), format="yuv420p")
        self._last_pts = max(round((time - self._origin) / TIME_BASE), self._last_pts + 1)
        frame.pts = self._last_pts
        frame.time_base = TIME_BASE
        self._encode(frame)
        self._add_sound()

    def continue_from(self, earlier: Path, size: tuple[int, int], start: float, end: float) -> None:
        """Begin with the pictures up to `end` of a file that began at `start`, not coded again."""
        self._begin(size, start)
        with av.open(f"file:{earlier}") as container, suppress(av.InvalidDataError):
            # The muxer expects what the encoder gives, which has start codes.
            as_encoded = av.BitStreamFilterContext("h264_mp4toannexb", container.streams.video[0])
            for stored in container.demux(video=0):
                if stored.pts is None or stored.pts * stored.time_base > end - start + 1e-4:
                    break
                self._last_pts = round(stored.pts * stored.time_base / TIME_BASE)
                for packet in as_encoded.filter(stored):
                    packet.stream = self._stream
                    packet.time_base = TIME_BASE
                    packet.pts = packet.dts = self._last_pts
                    self._container.mux(packet)
                self._add_sound()

    def _begin(self, size: tuple[int, int], time: float) -> None:
        self._size = size
        self._origin = time
        context = self._stream.codec_context
        # Threads only pay on large frames, and cost the other stages their cores.
        context.thread_count = int(size[0] * size[1] < 1_000_000)
        context.width, context.height = (side + side % 2 for side in size)

    def _add_sound(self) -> None:
        until = (self._last_pts + self._frame_ticks) * TIME_BASE
        while self._next_sound is not None and self._next_sound.time < until:
            self._container.mux(self._sound_stream.encode(self._next_sound))
            self._next_sound = next(self._sound, None)

    def _encode(self, frame: Any) -> None:
        for packet in self._stream.encode(frame):
            # Only the last frame's duration counts: the others follow from the timestamps.
            packet.duration = self._frame_ticks
            self._container.mux(packet)

    def close(self) -> None:
        try:
            if self._size:
                self._encode(None)
                if self._sound_stream:
                    self._container.mux(self._sound_stream.encode())
        finally:
            self._container.close()


def _fitted(image: Image, size: tuple[int, int]) -> Image:
    """At `size`, between black bars if its proportions differ, and padded to even sides."""
    if image.shape[1::-1] != size:
        scale = min(size[0] / image.shape[1], size[1] / image.shape[0])
        width, height = (max(1, round(side * scale)) for side in image.shape[1::-1])
        left = (size[0] - width) // 2
        top = (size[1] - height) // 2
        full = image
        image = np.zeros((size[1], size[0], 3), dtype=np.uint8)
        image[top : top + height, left : left + width] = cv2.resize(
            full, (width, height), interpolation=cv2.INTER_AREA
        )
    if size[0] % 2 or size[1] % 2:
        image = cv2.copyMakeBorder(image, 0, size[1] % 2, 0, size[0] % 2, cv2.BORDER_REPLICATE)
    return image

"""Choosing part of a source."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from stream_app.core.errors import InputError
from stream_app.video.rotation import check_degrees

Item = TypeVar("Item")
_SLACK = 1e-6


@dataclass(frozen=True)
class Span:
    """Which frames to process: from `start` until `end` seconds, every `stride`th.

    Each is turned `rotate` degrees clockwise. The first `skip` of them are left out.
    """

    start: float = 0.0
    end: float = math.inf
    stride: int = 1
    max_frames: int | None = None
    rotate: int = 0
    skip: int = 0

    def __post_init__(self) -> None:
        check_degrees(self.rotate)
        if not 0 <= self.start < self.end:
            raise InputError("The start must be 0 or more, and the end must come after it.")
        if self.stride < 1 or (self.max_frames is not None and self.max_frames < 1):
            raise InputError("The stride and the number of frames must be 1 or more.")

    def select(self, timed: Iterable[tuple[float, Item]]) -> Iterator[tuple[float, Item]]:
        inside = (pair for pair in timed if pair[0] >= self.start - _SLACK)
        for index, (time, item) in enumerate(inside):
            if time >= self.end - _SLACK:
                return
            if index % self.stride == 0:
                if index // self.stride >= self.skip:
                    yield time, item
                if index // self.stride + 1 == self.max_frames:
                    return

    def count(self, frame_count: int | None, fps: float) -> int | None:
        """About how many frames `select` will give."""
        if frame_count is None:
            return self.max_frames
        inside = min(frame_count, self.end * fps) - self.start * fps
        return int(
            min(max(math.ceil(inside / self.stride - _SLACK), 0), self.max_frames or math.inf)
        )


ALL = Span()

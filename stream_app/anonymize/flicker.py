"""Keeping the outline from flickering, pixel by pixel. This only ever covers more."""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.records import Frame

BRIEF_SECONDS = 0.1
MAX_BRIEF_FRAMES = 6
# Once the view moves by this share of its width in `BRIEF_SECONDS`, a pixel no longer shows the
# same place, and keeping it covered would smear every figure.
PANNING_SHARE = 0.02


class Covered(NamedTuple):
    frame: Frame
    cover: Array


class Deflicker:
    """No pixel stays covered, or bare, for only `BRIEF_SECONDS`. Frames come out that late."""

    def __init__(self, fps: float) -> None:
        self._brief = min(round(BRIEF_SECONDS * fps), MAX_BRIEF_FRAMES)
        self._recent: deque[Array] = deque(maxlen=self._brief + 1)
        self._waiting: deque[Covered] = deque()

    def add(self, frame: Frame, cover: Array, pan: float = 0.0) -> Iterator[Covered]:
        """`pan` is how many pixels the view has moved since the frame before."""
        is_panning = pan * self._brief > PANNING_SHARE * cover.shape[1]
        if is_panning or (self._recent and self._recent[-1].shape != cover.shape):
            self._recent.clear()
        if len(self._recent) > 1:
            self._hold_the_new(cover)
            self._close_gaps(cover)
        self._recent.append(cover)
        self._waiting.append(Covered(frame, cover))
        while len(self._waiting) > self._brief:
            yield self._waiting.popleft()

    def finish(self) -> Iterator[Covered]:
        while self._waiting:
            yield self._waiting.popleft()

    def _hold_the_new(self, cover: Array) -> None:
        was_bare = reduce(np.minimum, self._recent) == 0
        np.maximum(cover, self._recent[-1] * was_bare, out=cover)

    def _close_gaps(self, cover: Array) -> None:
        """What is covered now, and was a moment ago, is covered in between."""
        for before, later in pairwise(self._recent):
            np.maximum(later, np.minimum(before, cover), out=later)

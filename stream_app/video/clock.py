"""Turning a file's timestamps into a clock that only goes forward, and has no false gaps."""

import heapq
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import av

# In a format whose stamps may jump, a longer gap is such a jump. FFmpeg draws the same line.
JUMP_SECONDS = 10.0
# In any other, it is a pause in the recording, unless it is longer than an mp4 frame can last.
PAUSE_SECONDS = 4 * 3600.0
# A step back by less than this, or than five frames, is only an unsteady stamp.
JITTER_SECONDS = 0.5
LEAST_STEP = 1e-4
# These store one stamp for each packet, in the order of decoding.
_DECODING_ORDER = {"avi", "asf"}


def may_jump(container: Any) -> bool:
    return bool(container.format.flags & av.format.Flags.ts_discont.value)


def is_unstamped(container: Any) -> bool:
    return bool(container.format.flags & av.format.Flags.no_timestamps.value)


class Clock:
    """One pass over one stream. `origin` is the stamp at time 0; by default, the first.

    Attributes:
        jump: the seconds that were bridged before the last time given, or 0.
    """

    def __init__(self, stamps_may_jump: bool, origin: float | None = None) -> None:
        self.jump = 0.0
        self._longest_gap = JUMP_SECONDS if stamps_may_jump else PAUSE_SECONDS
        self._origin = origin
        self._stamp: float | None = None
        self._time: float | None = None
        self._interval = 0.0
        self._repeats = 0

    def time(self, stamp: float | None, step: float) -> float:
        """The next frame's seconds. `step` is how long the one before it should last."""
        expected = 0.0 if self._time is None else self._time + step
        self.jump = 0.0
        if stamp is None:
            self._time = expected
            return expected
        if self._origin is None:
            self._origin = stamp - expected
        if self._stamp is not None and self._is_jump(stamp - self._stamp, step):
            self.jump = stamp - self._origin - expected
            self._origin += self.jump
        if self._stamp is not None and stamp != self._stamp:
            self._interval = stamp - self._stamp
        self._repeats = self._repeats + 1 if stamp == self._stamp else 0
        self._stamp = stamp
        time = stamp - self._origin + self._repeats * step
        self._time = time if self._time is None else max(time, self._time + LEAST_STEP)
        return self._time

    def _is_jump(self, interval: float, step: float) -> bool:
        """The long steps of a time-lapse are none."""
        if interval < 0:
            return -interval > max(JITTER_SECONDS, 5 * step)
        return interval > max(self._longest_gap, 3 * step, min(1.5 * self._interval, PAUSE_SECONDS))


def steady_rate(packets: Sequence[Any]) -> float | None:
    stamps = [float(p.dts * p.time_base) for p in packets if p.dts is not None]
    steps = [later - earlier for earlier, later in pairwise(stamps)]
    if len(steps) < 3 or not 0 < max(steps) < 1.5 * min(steps):
        return None
    return len(steps) / sum(steps)


def stamps_decoding_order(container: Any, stream: Any, first_packets: Sequence[Any]) -> bool:
    """Whether the stamps belong to the packets' places, and not to their pictures.

    Besides AVI and ASF, a raw stream with B-frames that was copied into a container has that.
    """
    if container.format.name in _DECODING_ORDER:
        return True
    stamps = [packet.pts for packet in first_packets]
    if may_jump(container) or None in stamps or not stream.codec_context.has_b_frames:
        return False
    return all(first <= second for first, second in pairwise(stamps))


class StampQueue:
    """Deals such stamps out to the pictures in the order in which those are shown."""

    def __init__(self, container: Any, stream: Any) -> None:
        self._has_pts = container.format.name not in _DECODING_ORDER
        self._decoder = stream.codec_context
        self._waiting: list[float] = []

    def add(self, packet: Any) -> None:
        stamp = packet.pts if self._has_pts else packet.dts
        if stamp is None or packet.is_discard:
            return
        heapq.heappush(self._waiting, float(stamp * packet.time_base))
        # The decoder holds no more pictures than this, so an older packet has given none.
        if len(self._waiting) > max(self._decoder.reorder_depth, self._decoder.has_b_frames) + 1:
            heapq.heappop(self._waiting)

    def take(self) -> float | None:
        return heapq.heappop(self._waiting) if self._waiting else None

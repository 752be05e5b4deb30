"""One pass over a recorded stream: its pictures, their numbers and times, and what is lost."""

import math
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import av

from stream_app.core.records import ClockJump
from stream_app.video.clock import Clock, StampQueue, may_jump, stamps_decoding_order, steady_rate
from stream_app.video.decoding import packets_of
from stream_app.video.losses import Layout, formats_of, promised_seconds

# H.264 and HEVC hold back at most 16 pictures.
MAX_DELAY = 18
# A smaller packet may only say that the picture stays as it is.
_LEAST_PICTURE_BYTES = 32
# Only these promise a timestamp on every packet.
_STAMPED_FORMATS = {"mp4", "matroska"}
# Their 33 bits start again after this many seconds, so FFmpeg reads a jump back as one forward.
_MPEG_STAMP_PERIOD = 2**33 / 90_000


class Decoded(NamedTuple):
    frame: Any
    stamp: float | None


class _Barren(NamedTuple):
    """A packet that has given no picture."""

    dts: int | None
    is_key_frame: bool


class Reading:
    """Attributes:
    number: that of the last frame given.
    damaged: whether that frame builds on lost data.
    trouble: where the file first broke, in words.
    jumps: where its stamps jumped.
    undecodable: how many packets came before the first picture, if suspiciously many.
    opening_fps: the rate of the first frames, if it is steady.
    """

    def __init__(self, container: Any, stream: Any, fps: float, path: Path | None) -> None:
        self.number = 0
        self.damaged = False
        self.trouble = ""
        self.jumps: list[ClockJump] = []
        self.undecodable = 0
        self.opening_fps: float | None = None
        self._container = container
        self._stream = stream
        self._path = path
        self._step = 1 / fps
        self._clock = Clock(may_jump(container))
        self._layout = Layout(container, stream)
        self._time = -self._step
        self._longest_step = self._step
        self._started = False
        self._suspect_until = -1
        self._barren: list[_Barren] = []

    @property
    def can_skip(self) -> bool:
        return bool(_STAMPED_FORMATS & formats_of(self._container))

    def timed(self, start: float, origin: float = 0.0) -> Iterator[tuple[float, Any]]:
        """Frames with their seconds. Those well before `start` may be left out.

        `origin` is the first frame's stamp, which only such a late start needs.
        """
        skipped: list[float] = []
        packets = self._packets()
        if start and self.can_skip:
            skipped, kept = _skip(packets, origin + start)
            packets = chain(kept, packets)
        for frame, stamp in self.decoded(packets):
            for earlier in skipped:
                if stamp is not None and earlier < stamp - 1e-9:
                    self._advance(earlier)
            skipped = []
            yield self._advance(stamp), frame
        self._check_end()

    def decoded(self, packets: Iterator[Any] | None = None) -> Iterator[Decoded]:
        """A packet that fails is passed over, since decoding recovers at the next key frame."""
        packets = packets or self._packets()
        first = list(islice(packets, MAX_DELAY))
        self.opening_fps = steady_rate(first)
        queue = None
        if stamps_decoding_order(self._container, self._stream, [p for p in first if p.size]):
            queue = StampQueue(self._container, self._stream)
        for packet in chain(first, packets):
            if queue:
                queue.add(packet)
            for frame in self._decode(packet):
                self.damaged &= not frame.key_frame
                if frame.is_corrupt and self._started:
                    self._note("part of a picture is lost")
                self._started = True
                yield Decoded(frame, queue.take() if queue else frame.time)

    def _packets(self) -> Iterator[Any]:
        count = 0
        try:
            for packet in packets_of(self._container):
                if self._layout.follows_a_break(packet):
                    self._suspect_until = count + MAX_DELAY
                if packet.stream.index == self._stream.index:
                    count += 1
                    yield packet
        except av.FFmpegError as error:
            self.trouble = self.trouble or f"is damaged after frame {count} ({error.strerror})"

    def _decode(self, packet: Any) -> list[Any]:
        try:
            frames = packet.decode()
        except av.FFmpegError as error:
            if self._started:
                self._note(str(error.strerror))
                self.number += 1
                return []
            frames = []
        if packet.size > _LEAST_PICTURE_BYTES and not packet.is_discard:
            self._barren.append(_Barren(packet.dts, packet.is_keyframe))
        if frames or not packet.size:
            self._judge_barren()
        return frames

    def _judge_barren(self) -> None:
        """The packets that gave no picture. A broadcast may well begin between two key frames."""
        stamps = [packet.dts for packet in self._barren if packet.dts is not None]
        # Key frames that cannot be decoded are of another codec.
        is_foreign = len(self._barren) > MAX_DELAY and self._barren[0].is_key_frame
        starts_again = is_foreign or stamps != sorted(stamps)
        if len(self._barren) > MAX_DELAY and self._started:
            self._note(f"{len(self._barren)} frames cannot be decoded")
        elif starts_again and not self._started:
            self.trouble = self.trouble or "begins with another recording, which was not read"
        elif len(self._barren) > MAX_DELAY:
            self.undecodable = len(self._barren) - 1
        self._barren.clear()

    def _advance(self, stamp: float | None) -> float:
        time = self._clock.time(stamp, self._step)
        step = time - self._time
        if self._clock.jump:
            jump = self._clock.jump
            if "mpegts" in formats_of(self._container):
                jump = math.remainder(jump, _MPEG_STAMP_PERIOD)
            self.jumps.append(ClockJump(self.number + 1, round(time, 6), round(jump, 3)))
        elif self.number <= self._suspect_until and step > 1.5 * self._longest_step:
            self._note(f"{step - self._step:.1f} seconds are missing")
        self._longest_step = max(self._step, step, 0.9 * self._longest_step)
        self._time = time
        self.number += 1
        return time

    def _note(self, cause: str) -> None:
        self.damaged = True
        where = f"after frame {self.number}, at {max(self._time, 0):.1f} seconds"
        self.trouble = self.trouble or f"is damaged {where} ({cause})"

    def _check_end(self) -> None:
        """A truncated file often just ends, without an error. A last frame may be held a while."""
        if self.trouble:
            return
        if self._layout.has_another_part(self._path):
            self.trouble = f"is joined to another recording: {self.number} frames were read, and "
            self.trouble += "the rest was not"
            return
        promised = promised_seconds(self._container, self._stream)
        slack = self._longest_step + max(0.5, 2 * self._longest_step)
        if not self.jumps and self._time + slack < promised:
            where = f"at {self._time:.1f} of {promised:.1f} seconds"
            self.trouble = f"breaks off after frame {self.number}, {where}"


def _skip(packets: Iterator[Any], goal: float) -> tuple[list[float], list[Any]]:
    """The stamps up to `goal`, and the packets from the key frame before it.

    Skipping also ends where the stamps start again, as those of joined files do.
    """
    stamps: list[float] = []
    kept: list[Any] = []
    for packet in packets:
        stamp = None if packet.pts is None else float(packet.pts * packet.time_base)
        restarts = bool(stamps) and packet.is_keyframe and (stamp or 0) < stamps[-1]
        early = stamp is not None and stamp <= goal and not restarts
        if packet.is_keyframe and early:
            kept.clear()
        kept.append(packet)
        if stamp is not None and not packet.is_discard and not restarts:
            stamps.append(stamp)
        if not early:
            break
    return sorted(stamps), kept

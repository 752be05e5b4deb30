"""A camera or stream: always the newest frame, across drops and stalls."""

import logging
import time as clock
import zlib
from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import replace
from datetime import datetime
from statistics import median
from threading import Condition, Event, Thread
from typing import Any, NamedTuple

import av

from stream_app.config import LiveSettings
from stream_app.core.errors import InputError
from stream_app.core.records import Frame, Outage
from stream_app.video.decoding import Opener, Pictures, main_stream, packets_of
from stream_app.video.makers import Start
from stream_app.video.source import ASSUMED_FPS, Source
from stream_app.video.span import Span

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 8.0
# A gap this long, and at least four frames long, is an outage even if the connection holds.
GAP_SECONDS = 1.5
# FFmpeg invents timestamps for these, at 25 frames a second.
_UNTIMED = {"mpjpeg", "mjpeg", "h264", "hevc", "image2", "jpeg_pipe"}
# Timestamps that leap this far from the clock between two frames are not believed.
_LEAP_SECONDS = 10.0
# A camera that sends packets is given this long for its first key frame.
KEY_FRAME_SECONDS = 120.0
# Frames that come closer together were waiting in a buffer.
_BURST_SECONDS = 0.005


class _Received(NamedTuple):
    number: int
    frame: Any
    pixel_aspect: Any


class LiveSource(Source):
    """A thread decodes every frame and keeps the last. `container` is the first connection.

    Frames are numbered as received, so a jump in their numbers counts those that were dropped.
    """

    live = True

    def __init__(self, opener: Opener, container: Any, settings: LiveSettings) -> None:
        self.name = self.location = opener.name
        self._opener = opener
        self._stall_seconds = settings.stall_seconds
        try:
            stream = main_stream(container, self.name)
        except InputError:
            container.close()
            raise
        rate = float(stream.average_rate or stream.guessed_rate or 0)
        self.fps = rate if 0.1 <= rate <= 240 else ASSUMED_FPS
        self._closed = Event()
        self._changed = Condition()
        self._newest: tuple[float, _Received] | None = None
        self._intervals: deque[float] = deque(maxlen=9)
        self._last_packet = 0.0
        self._checksum = 0
        self._number = 0
        self._time = 0.0
        self._started: float | None = None
        self._failure: Exception | None = None
        self._thread = Thread(target=self._receive, args=(container,), daemon=True)
        self._thread.start()

    def frame_names(self) -> list[str | None]:
        raise InputError("A detections file cannot describe a live source. Drop --detections.")

    def close(self) -> None:
        self._closed.set()
        # If it is waiting on a silent camera, it ends by itself at its timeout.
        self._thread.join(0.5)

    def _frames(self, span: Span) -> Generator[Frame, None, None]:
        pictures = Pictures(self.name)
        for time, (number, frame, aspect) in span.select(self._taken(span.end)):
            yield Frame(number, time, pictures(frame, aspect), frame.is_corrupt)

    def _taken(self, end: float) -> Iterator[tuple[float, _Received]]:
        while not self._closed.is_set():
            with self._changed:
                self._changed.wait_for(lambda: self._newest, 0.1)
                newest = self._newest
                self._newest = None
            if newest:
                yield newest
            elif self._failure:
                raise self._failure
            elif self._started is not None and clock.monotonic() - self._started > end + 1:
                return

    def _receive(self, container: Any) -> None:
        try:
            wait = FIRST_RETRY_SECONDS
            while container is not None:
                before = self._number
                earlier_checksum = self._checksum
                self._checksum = 0
                may_be_file = self.name.startswith("http") and container.format.name != "mpjpeg"
                with container:
                    reason = self._follow(container)
                if self._closed.is_set():
                    return
                if self._number == 0:
                    raise InputError(f"{self.name} gives no pictures ({reason}). Check the camera.")
                if may_be_file and self._number > before and self._checksum == earlier_checksum:
                    raise InputError(f"{self.name} is a file of unknown length. Download it first.")
                self._begin_outage(reason)
                container = None
                wait = FIRST_RETRY_SECONDS if self._number > before else wait
                while container is None and not self._closed.wait(wait):
                    wait = min(2 * wait, LONGEST_RETRY_SECONDS)
                    container = self._reopen()
        except Exception as error:  # It is raised again in the thread that waits for frames.
            self._failure = error

    def _reopen(self) -> Any:
        try:
            return self._opener.open()
        except InputError:
            return None

    def _follow(self, container: Any) -> str:
        """Publish frames until the connection ends, and say how it did."""
        offset = None
        last = clock.monotonic()
        formats = container.format.name.split(",")
        try:
            stream = main_stream(container, self.name)
            for frame in self._decoded(container, stream):
                now = clock.monotonic()
                if self._closed.is_set() or (frame is None and self._is_stalled(last, offset)):
                    return "stalled"
                if frame is None:
                    continue
                if self._started is None:
                    self._started = now
                    self.start = Start(datetime.now().astimezone(), "computer")
                stamp = now if frame.time is None or _UNTIMED & set(formats) else frame.time
                step = 0 if offset is None else stamp + offset - self._time
                if offset is None or step <= 0 or abs(step - (now - last)) > _LEAP_SECONDS:
                    resumed = now - self._started if offset is None else self._time + now - last
                    offset = max(resumed, self._time + 1e-3 * bool(self._number)) - stamp
                if "hls" in formats:  # It arrives seconds at a time, and is played at its own pace.
                    self._closed.wait(min(max(self._started + stamp + offset - now, 0), 1))
                self._publish(stamp + offset, frame, stream.sample_aspect_ratio)
                last = clock.monotonic()
        except (av.FFmpegError, InputError):
            pass
        return "stalled" if clock.monotonic() - last >= self._stall_seconds else "disconnected"

    def _is_stalled(self, last_frame: float, offset: float | None) -> bool:
        """Until a connection's first picture, which sets `offset`, packets are a sign of life."""
        now = clock.monotonic()
        if offset is None and now - last_frame < KEY_FRAME_SECONDS:
            last_frame = max(last_frame, self._last_packet)
        return now - last_frame > self._stall_seconds

    def _decoded(self, container: Any, stream: Any) -> Iterator[Any]:
        """Frames, and None whenever there was a chance of one but it did not come."""
        while True:
            try:
                for packet in packets_of(container):
                    yield from self._pictures_in(packet, stream) or [None]
                return
            except av.BlockingIOError:  # A local camera has no frame yet.
                clock.sleep(0.005)
                yield None

    def _pictures_in(self, packet: Any, stream: Any) -> list[Any]:
        if packet.stream.index != stream.index:
            return []
        self._last_packet = clock.monotonic()
        self._checksum = zlib.crc32(bytes(packet), self._checksum)
        try:
            return packet.decode()
        except av.InvalidDataError:
            return []

    def _begin_outage(self, reason: str) -> None:
        if not self.outages or self.outages[-1].end is not None:
            log.warning("No pictures from %s after %.1f s (%s).", self.name, self._time, reason)
            self.outages += (Outage(round(self._time, 3), None, reason),)

    def _publish(self, time: float, frame: Any, pixel_aspect: Any) -> None:
        interval = time - self._time
        if self._intervals and interval > max(GAP_SECONDS, 4 * median(self._intervals)):
            self._begin_outage("stalled")
        if self._number and interval > _BURST_SECONDS:
            self._intervals.append(interval)
        if self.outages and self.outages[-1].end is None:
            log.warning("Pictures from %s are back at %.1f s.", self.name, time)
            self.outages = (*self.outages[:-1], replace(self.outages[-1], end=round(time, 3)))
        with self._changed:
            self._number = self._number + 1
            self._time = time
            self._newest = time, _Received(self._number, frame, pixel_aspect)
            self._changed.notify()

"""A video in a results folder. A live one rolls over into further files."""

import math
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import PurePosixPath

from stream_app.config import Settings
from stream_app.core.ahead import behind
from stream_app.core.arrays import Image
from stream_app.core.records import Frame
from stream_app.render.overlay import no_signal
from stream_app.results.folder import ResultsFolder
from stream_app.results.record import Record, VideoPart
from stream_app.video.sources import Source
from stream_app.video.writer import VideoWriter


class Recording:
    """`files` lists each file with the source's time at its start."""

    def __init__(
        self,
        output: ResultsFolder[Record],
        name: str,
        source: Source,
        fps: float,
        settings: Settings,
        sound: bool,
    ) -> None:
        self.files: list[VideoPart] = []
        self._output = output
        self._name = PurePosixPath(name)
        self._source = source
        self._fps = fps
        self._quality = settings.output.quality
        self._sound = sound
        self._length = settings.live.roll_seconds if source.live else math.inf
        self._stack = ExitStack()
        self._time = -math.inf
        self._encode: Callable[[Image, float], None] | None = None

    def write(self, frame: Frame) -> None:
        for outage in self._source.outages:
            if self._encode and self._time - 1e-3 <= outage.start < frame.time - 1e-3:
                # A frozen picture would pass for a quiet street.
                moment = min(outage.start + 1 / self._fps, (outage.start + frame.time) / 2)
                self._encode(no_signal(frame.image), moment)
        if self._encode is None or frame.time - self.files[-1].start >= self._length:
            self._encode = self._stack.enter_context(behind(self._next_file(frame.time).write))
        self._encode(frame.image, frame.time)
        self._time = frame.time

    def go_on(self, size: tuple[int, int], start: float, end: float) -> None:
        """Keep what an earlier run wrote from `start` to `end`."""
        path = self._output.path / self._name
        earlier = path.with_name(f".earlier-{path.name}")
        # If it is there, an attempt to go on was itself cut off.
        if not earlier.exists():
            path.rename(earlier)
        writer = self._next_file(start)
        writer.continue_from(earlier, size, start, end)
        earlier.unlink()
        self._encode = self._stack.enter_context(behind(writer.write))

    def _next_file(self, start: float) -> VideoWriter:
        self.close()
        number = f"-{len(self.files) + 1:04d}" if self.files else ""
        name = str(self._name.with_stem(self._name.stem + number))
        self.files.append(VideoPart(file=name, start=start))
        self._output.add_files([name])
        self._output.save()
        sound = self._stack.enter_context(closing(self._source.sound(start))) if self._sound else ()
        writer = VideoWriter(self._output.path / name, self._fps, self._quality, sound)
        return self._stack.enter_context(closing(writer))

    def close(self) -> None:
        self._stack.close()

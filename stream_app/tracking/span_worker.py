"""One whole span of a recording, as a task for a worker process or a cluster."""

import pickle
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.solver.models import Models
from stream_app.tracking.finder import IsIgnored
from stream_app.tracking.loop import FrameLoop
from stream_app.tracking.observation import Observation
from stream_app.tracking.spans import Spans
from stream_app.video.sources import open_source
from stream_app.video.span import Span

# A stopped run can go on from one frame in this many.
STATE_FRAMES = 100
_kept = threading.local()


class Tracked(NamedTuple):
    """A span's observations, each pickled and compressed, since several spans wait in memory."""

    packed: list[bytes]
    seconds: dict[str, float]

    def observations(self) -> Iterator[Observation]:
        return (pickle.loads(zlib.decompress(each)) for each in self.packed)


@dataclass(frozen=True)
class SpanJob:
    """Attributes:
    path, fps: as `open_source` takes them.
    selection: the run's frames, of which one has the number `first_number`.
    listed: the boxes of a file, if no detector runs.
    hashes: of the models, which a worker on another machine must have too.
    """

    path: Path
    fps: float | None
    selection: Span
    first_number: int
    spans: Spans
    settings: Settings
    listed: Detector | None
    is_ignored: IsIgnored | None
    hashes: dict[str, str]

    def __call__(self, span: int) -> Tracked:
        models, detector = self._loaded()
        if detector.hashes | models.load() != self.hashes:
            raise InputError("A worker has other models. Install the same release on all of them.")
        source = open_source(self.path, self.fps)
        asked = count()
        loop = FrameLoop(
            models,
            detector,
            source.name,
            self.is_ignored,
            lambda: next(asked) % STATE_FRAMES == 0,
            self.spans,
        )
        # It begins a little early, so that rounding loses no frame.
        start = self.spans.start_of(span) - 1.1 * self.spans.lead
        packed = []
        frames = source.frames(Span(start, rotate=self.selection.rotate))
        # The first process reads the footage too, and reports its damage.
        with closing(frames), suppress(InputError):
            for frame in loop.stopwatch.each("read", frames):
                own, *ahead = self.spans.places(frame.time)
                if own.span > span or frame.time >= self.selection.end:
                    break
                is_chosen = (frame.number - self.first_number) % self.selection.stride == 0
                if is_chosen and span in [place.span for place in (own, *ahead)]:
                    observation = loop.process(frame, span)
                    if own.span == span:
                        packed.append(zlib.compress(pickle.dumps(observation), 1))
        return Tracked(packed, dict(loop.stopwatch.seconds))

    def _loaded(self) -> tuple[Models, Detector]:
        """Each thread keeps its own for the next span, as no two may share a network's request."""
        if getattr(_kept, "key", None) != (self.settings, self.hashes):
            _kept.models = Models(self.settings)
            _kept.detector = self.listed or ModelDetector(self.settings)
            _kept.key = self.settings, self.hashes
        return _kept.models, _kept.detector

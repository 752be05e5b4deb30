"""Tracking a source on the workers that there are.

| Workers | The work |
| 1 | A thread for each half of the frame loop |
| 2, or any source that cannot be split | The second half in a helper process |
| More, or a cluster | That for the first span, and a worker for each later one |
"""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from itertools import chain, count

from stream_app.config import Settings
from stream_app.core.ahead import ahead
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.core.workers import Workers, in_order
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.solver.models import Models
from stream_app.tracking.finder import IsIgnored
from stream_app.tracking.helper import Helper
from stream_app.tracking.loop import FrameLoop, Step, frames_ahead
from stream_app.tracking.observation import Observation
from stream_app.tracking.span_worker import SpanJob
from stream_app.tracking.spans import WHOLE, Spans
from stream_app.video.source import Source
from stream_app.video.span import Span

# Two cores are kept as busy by the two halves of the frame loop, with less memory.
LEAST_WORKERS_FOR_SPANS = 3


class Engine:
    """Making one loads the models. `selection` is the whole run's, also if it is resumed.

    Attributes:
        hashes: of the models and the detector.
    """

    def __init__(
        self,
        source: Source,
        selection: Span,
        settings: Settings,
        workers: Workers,
        make_detector: Callable[[], Detector],
        are_whole: bool = False,
        is_ignored: IsIgnored | None = None,
        wants_state: Callable[[], bool] = lambda: False,
    ) -> None:
        self._source = source
        self._settings = settings
        self._workers = workers
        self._is_ignored = is_ignored
        self._spans = WHOLE
        if settings.delay.seconds and not source.live:
            self._spans = Spans.at_rate(selection.start, source.fps / selection.stride)
        self._is_split = bool(workers.scheduler) or workers.count >= LEAST_WORKERS_FOR_SPANS
        self._is_split &= self._spans is not WHOLE and source.can_skip
        if workers.scheduler and not self._is_split:
            raise InputError(
                "--scheduler needs an MP4 or Matroska file with its own timing, or a folder "
                "of frames, and cannot go with --causal."
            )
        self._helper = None
        if workers.count > 1:
            # Two more are being packed and waited for.
            depth = frames_ahead(source) + 2
            self._helper = Helper(workers.helper, settings, source.name, are_whole, depth)
        self._detector = make_detector()
        models = Models(settings)
        self.hashes = self._detector.hashes | (models.hashes() if self._helper else models.load())
        if self._helper:
            _ = models.proposer, models.linker
            self._helper.wait_until_loaded()
        self._pool = workers.pool if self._is_split else None
        self.loop = FrameLoop(
            models, self._detector, source.name, is_ignored, wants_state, self._spans, self._helper
        )

    def steps(
        self, selection: Span, idle: Callable[[], None] = lambda: None
    ) -> Generator[Step, None, None]:
        """`idle` is called while the caller waits."""
        with ExitStack() as stack:
            if self._helper:
                stack.callback(self._helper.close)
            if self._pool:
                steps = self._in_spans(self._pool, selection, idle)
            else:
                steps = self.loop.run(self._source, selection, idle)
            yield from stack.enter_context(closing(steps))

    def _in_spans(
        self, pool: Executor, selection: Span, idle: Callable[[], None]
    ) -> Generator[Step, None, None]:
        """The first span shows progress at once, and may go on from a stopped run's state."""
        source = self._source
        depth = frames_ahead(source)
        with closing(source.frames(selection)) as frames:
            if (first := next(frames, None)) is None:
                return
            first_span = self._spans.places(first.time)[0].span
            later = self._later(pool, selection, first, first_span + 1, idle)
            left_over: list[Frame] = []

            def of_first_span() -> Generator[Frame, None, None]:
                for frame in chain([first], frames):
                    if self._spans.places(frame.time)[0].span > first_span:
                        left_over.append(frame)
                        return
                    yield frame

            yield from self.loop.steps(of_first_span(), depth, source.close, idle)
            with closing(ahead(frames, depth)) as rest:
                for frame in chain(left_over, rest):
                    observation = next(later, None)
                    if observation is None or observation.result.frame != frame.number:
                        raise InputError(
                            f"{source.name} gives other frames when it is read from the middle. "
                            "Go on with --resume --workers 2."
                        )
                    yield Step(frame, observation)

    def _later(
        self, pool: Executor, selection: Span, first: Frame, span: int, idle: Callable[[], None]
    ) -> Iterator[Observation]:
        """From that span on. Those that the source surely has start with this call."""
        source = self._source
        assert source.path
        job = SpanJob(
            path=source.path.absolute(),
            fps=source.given_fps,
            selection=selection,
            first_number=first.number,
            spans=self._spans,
            settings=self._settings.anchored(),
            listed=None if isinstance(self._detector, ModelDetector) else self._detector,
            is_ignored=self._is_ignored,
            hashes=self.hashes,
        )

        def attend() -> None:
            idle()
            self._workers.attend()

        frames = selection.count(source.frame_count, source.fps) or 0
        end = first.time + (frames - 1) * selection.stride / source.fps
        unsure = max(self._spans.places(end)[0].span + 1, span)
        sure = in_order(pool, job, range(span, unsure), self._workers.capacity, attend)
        # The length is an estimate. Any further span is started only once it proves to be there.
        further = (next(in_order(pool, job, [each], 1, attend)) for each in count(unsure))

        def observations() -> Iterator[Observation]:
            for tracked in chain(sure, further):
                self.loop.stopwatch.add(tracked.seconds)
                yield from tracked.observations()

        return observations()

"""The frame loop.

detect -> shape evidence -> tracker -> solver
\\_______ finder _______/    \\__ follower __/
"""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import NamedTuple

from stream_app.core.ahead import ahead
from stream_app.core.records import Frame
from stream_app.core.stopwatch import Stopwatch
from stream_app.detection.detector import Detector
from stream_app.solver.models import Models
from stream_app.tracking.finder import Finder, IsIgnored
from stream_app.tracking.follower import Followers, Task
from stream_app.tracking.helper import Helper
from stream_app.tracking.look_ahead import LookAhead
from stream_app.tracking.observation import LoopState, Observation
from stream_app.tracking.spans import WHOLE, Spans
from stream_app.video.source import Source
from stream_app.video.span import Span
from trackers import Linker

# At most this many frames wait between two stages, and about this many pixels.
FRAMES_AHEAD = 8
PIXELS_AHEAD = 6_000_000


class Step(NamedTuple):
    frame: Frame
    observation: Observation


class _Started(NamedTuple):
    """`observation` waits for the follower."""

    task: Task
    observation: Callable[[], Observation]


def frames_ahead(source: Source) -> int:
    """A live frame that waits only grows old."""
    return 1 if source.live else min(FRAMES_AHEAD, 1 + PIXELS_AHEAD // source.pixels)


class FrameLoop:
    """Causal: a frame's result depends on that frame and earlier ones only.

    Args:
        wants_state: is asked for each frame whether its observation should carry the state.
        spans: each has a tracker of its own, so only the look-ahead's ids go on through them.
        helper: follows in another process. Otherwise a thread does.
    """

    def __init__(
        self,
        models: Models,
        detector: Detector,
        source: str,
        is_ignored: IsIgnored | None = None,
        wants_state: Callable[[], bool] = lambda: False,
        spans: Spans = WHOLE,
        helper: Helper | None = None,
    ) -> None:
        self.stopwatch = Stopwatch()
        self._models = models
        self._detector = detector
        self._is_ignored = is_ignored
        self._wants_state = wants_state
        self._spans = spans
        self._helper = helper
        self._finders: dict[int, Finder] = {}
        self._followers = Followers(models, source, detector.are_whole, self.stopwatch)
        self._restored: LoopState | None = None

    def look_ahead(self, seconds: float, state: LoopState | None = None) -> LookAhead:
        """What revises this loop's observations."""
        models = self._models
        linker = Linker(models.tracking, models.linker, self._detector.are_whole)
        if state and state.linker:
            linker.restore(state.linker)
        return LookAhead(linker, seconds, not models.settings.verification.history)

    def restore(self, state: LoopState) -> None:
        """The next frame goes on from there."""
        self._restored = state

    def process(self, frame: Frame, only: int | None = None) -> Observation:
        """With `only`, the frame is a part of that span alone."""
        own, *_ = map(self._followers.follow, self._tasks(frame, only))
        return own

    def run(
        self, source: Source, span: Span, idle: Callable[[], None] = lambda: None
    ) -> Generator[Step, None, None]:
        return self.steps(source.frames(span), frames_ahead(source), source.close, idle)

    def steps(
        self,
        frames: Generator[Frame, None, None],
        depth: int,
        interrupt: Callable[[], None],
        idle: Callable[[], None],
    ) -> Generator[Step, None, None]:
        """What `process` gives for each frame, with both halves at work while the caller is.

        The other arguments are those of `ahead`.
        """

        def started() -> Generator[_Started, None, None]:
            with closing(frames):
                for frame in self.stopwatch.each("read", frames):
                    yield from map(self._start, self._tasks(frame))

        def finished() -> Generator[Step, None, None]:
            with closing(ahead(started(), depth)) as under_way:
                for task, observation in under_way:
                    step = Step(task.detected.frame, observation())
                    if not task.place.is_lead:
                        yield step

        return ahead(finished(), 1 if self._helper else depth, interrupt, idle)

    def _start(self, task: Task) -> _Started:
        if self._helper:
            return _Started(task, self._helper.start(task, self.stopwatch))
        return _Started(task, lambda: self._followers.follow(task))

    def _tasks(self, frame: Frame, only: int | None = None) -> Generator[Task, None, None]:
        for place in self._spans.places(frame.time):
            if only is not None and place.span != only:
                continue
            if place.span not in self._finders:
                self._finders = {n: f for n, f in self._finders.items() if n == place.span - 1}
                self._finders[place.span] = Finder(
                    self._models, self._detector.anew(), self._is_ignored, self.stopwatch
                )
            detected = self._finders[place.span].find(frame)
            state, self._restored = self._restored, None
            yield Task(detected, place, not place.is_lead and self._wants_state(), state)

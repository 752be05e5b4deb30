"""The frame loop.

detect -> shape evidence -> associate -> scene solver
                                ^-- one memory per track; the tracker observes order and verdicts
"""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

import numpy as np

from stream_app.core.ahead import ahead, each
from stream_app.core.arrays import Array
from stream_app.core.records import Frame, FrameResult, Person, State
from stream_app.core.stopwatch import Stopwatch
from stream_app.detection.detector import Detector, usable, within_reach
from stream_app.solver.memory import TrackMemory
from stream_app.solver.occlusion.order import blocking_of, by_id
from stream_app.solver.shapes.previous_frame import LONGEST_STEP
from stream_app.solver.solver import Evidence, Solution, Solver
from stream_app.solver.verification.verdict import Verdict
from stream_app.tracking.appearance import describe
from stream_app.tracking.association import Association, Detected, Match, associate, with_traces
from stream_app.tracking.observation import LoopState, Observation, with_pixels
from stream_app.tracking.traces import EmptyScene
from stream_app.video.source import Source
from stream_app.video.span import Span
from trackers import CameraEstimator, Track, Tracker

# The tracker takes the solver's word on an order from this confidence.
SURE_ORDER = 0.75
# Each queue between two threads holds at most this many frames, and about this many pixels.
FRAMES_AHEAD = 5
PIXELS_AHEAD = 2_000_000


class Step(NamedTuple):
    frame: Frame
    observation: Observation


class Turns:
    """The solver for one frame after another.

    Where the network's views take turns, the previous frame's shape stands in for the other view.
    A frame without a recent one is read both ways.
    """

    def __init__(self, solver: Solver) -> None:
        shapes = solver.settings.shapes
        proposers = (replace(solver.proposer, turn=view) for view in solver.proposer.views)
        one_view = [replace(solver, proposer=proposer) for proposer in proposers]
        self._both_views = solver
        self._turns = cycle(one_view if shapes.take_turns and shapes.previous_frame else [solver])
        self._time = -np.inf

    def at(self, time: float) -> Solver:
        is_recent = 0 <= time - self._time <= LONGEST_STEP
        self._time = time
        return next(self._turns) if is_recent else self._both_views


class FrameLoop:
    """Causal: a frame's result depends on that frame and earlier ones only.

    Args:
        is_ignored: says which of (N, 4) boxes may start no track.
        wants_state: is asked after each frame whether its observation should carry the state.
    """

    def __init__(
        self,
        solver: Solver,
        detector: Detector,
        source: str,
        is_ignored: Callable[[Array], Array] | None = None,
        wants_state: Callable[[], bool] = lambda: False,
    ) -> None:
        self._is_ignored = is_ignored
        self._wants_state = wants_state
        self.stopwatch = Stopwatch()
        self._detector = detector
        self._source = source
        self._camera = CameraEstimator()
        self._tracker = Tracker(solver.settings.tracking, detector.are_whole)
        self._scene = EmptyScene()
        self._memories: dict[int, TrackMemory] = {}
        # One each for the two threads that read shapes.
        self._shape_turns = Turns(solver)
        self._solver_turns = Turns(solver)

    def restore(self, state: LoopState) -> None:
        self._tracker.restore(state.tracker)
        self._memories = {key: TrackMemory(verdict=v) for key, v in state.verdicts.items()}

    def process(self, frame: Frame) -> Observation:
        return self._solve(self._read_shapes(self._detect(frame))).observation

    def run(
        self, source: Source, span: Span, idle: Callable[[], None] = lambda: None
    ) -> Generator[Step, None, None]:
        """What `process` gives for each frame, with networks and solver in a thread each.

        `idle` is called while the caller waits.
        """
        # A live frame that waits in a queue only grows old.
        depth = 1 if source.live else min(FRAMES_AHEAD, 1 + PIXELS_AHEAD // source.pixels)

        def detected() -> Generator[Detected, None, None]:
            with closing(source.frames(span)) as frames:
                for frame in self.stopwatch.each("read", frames):
                    yield self._read_shapes(self._detect(frame))

        return ahead(each(self._solve, ahead(detected(), depth)), depth, source.close, idle)

    def _detect(self, frame: Frame) -> Detected:
        with self.stopwatch("detect"):
            found = self._detector.detect(frame)
            found = found.select(usable(found.boxes_xyxy, frame.image))
            boxes_xyxy = within_reach(found.boxes_xyxy, frame.image, found.are_whole)
        with self.stopwatch("camera"):
            camera = self._camera.update(frame.image, frame.time, boxes_xyxy)
        may_start = ~self._is_ignored(boxes_xyxy) if self._is_ignored else None
        return Detected(frame, replace(found, boxes_xyxy=boxes_xyxy), camera, may_start=may_start)

    def _read_shapes(self, detected: Detected) -> Detected:
        image = detected.frame.image
        found = detected.detections
        with self.stopwatch("shapes"):
            proposer = self._shape_turns.at(detected.frame.time).proposer
            shapes = proposer.propose_all(image, found.boxes_xyxy, found.are_whole)
            return detected._replace(shapes=shapes, appearances=list(map(describe, shapes)))

    def _solve(self, detected: Detected) -> Step:
        frame = detected.frame
        solver = self._solver_turns.at(frame.time)
        with self.stopwatch("associate"):
            association = associate(self._tracker, detected, solver.proposer, solver.settings)
            association = with_traces(association, self._tracker, self._scene, detected)
            people = [self._evidence(match) for match in association.matches]
        family = detected.detections.family
        solution = solver.solve(frame.image, people, frame.time, family, self.stopwatch)
        observation = self._observation(detected, association, solution)
        self._remember(observation, solution)
        if self._wants_state():
            verdicts = {person: memory.verdict for person, memory in self._memories.items()}
            observation = replace(observation, state=LoopState(self._tracker.snapshot(), verdicts))
        return Step(frame, observation)

    def _evidence(self, match: Match) -> Evidence:
        track, shape, score = match
        memory = self._memories.get(track.id) or TrackMemory()
        whole_xyxy = np.array(track.box_xyxy)
        return Evidence(track.id, shape, score, whole_xyxy, not track.confirmed, memory)

    def _observation(
        self, detected: Detected, association: Association, solution: Solution
    ) -> Observation:
        matches, hidden, traced = association
        people = [
            with_pixels(_person(match.track, match.score, verdict), owned)
            for match, verdict, owned in zip(
                matches, solution.verdicts, solution.owned, strict=True
            )
        ]
        people += [_person(track, None, self._memories[track.id].verdict) for track in hidden]
        people.sort(key=lambda person: person.id)
        ids = [match.track.id for match in matches]
        measured = by_id(solution.edges, ids)
        frame = detected.frame
        height, width = frame.image.shape[:2]
        blocking = blocking_of(people, measured)
        tracks = [match.track for match in matches] + hidden
        return Observation(
            FrameResult(
                frame.number, frame.time, self._source, width, height, tuple(people), blocking
            ),
            measured,
            alive=frozenset(self._tracker.remembered_ids),
            confirmed=frozenset(track.id for track in tracks if track.confirmed),
            replaced={track.id: track.replaces for track in tracks if track.replaces},
            camera=detected.camera,
            detections=detected.detections,
            departed=frozenset(self._tracker.departed_ids),
            traced=traced,
            lifeless=frozenset(
                key for key, v in zip(ids, solution.verdicts, strict=True) if v.is_lifeless
            ),
            ownership=solution.ownership if solution.ownership.doubtful else None,
            solved_ids=ids,
        )

    def _remember(self, observation: Observation, solution: Solution) -> None:
        solved = dict(zip(observation.solved_ids, solution.memories, strict=True))
        self._memories = {
            person: solved.get(person) or self._memories[person].after_absence()
            for person in observation.alive
        }
        order = [(e.front, e.behind) for e in observation.measured if e.confidence >= SURE_ORDER]
        verdicts = {person: memory.verdict.verified for person, memory in solved.items()}
        self._tracker.observe(order, verdicts)


def _person(track: Track, score: float | None, verdict: Verdict) -> Person:
    """Without pixels yet."""
    state: State = "hidden" if score is None else "detected"
    return Person(
        track.id, track.box_xyxy, score, state, 0.0, verdict.verified, verdict.probability, None
    )

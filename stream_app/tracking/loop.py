"""The frame loop.

detect -> shape evidence -> tracker -> solver
                              ^-- one memory per track; the tracker observes order and checks
"""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

import numpy as np

from stream_app.config import Settings
from stream_app.core.ahead import ahead, each
from stream_app.core.arrays import Array
from stream_app.core.records import Frame, FrameResult, Person, State
from stream_app.core.stopwatch import Stopwatch
from stream_app.detection.detector import Detector, usable, within_reach
from stream_app.solver.memory import TrackMemory
from stream_app.solver.models import Models
from stream_app.solver.occlusion.order import blocking_of, by_id
from stream_app.solver.shapes.previous_frame import LONGEST_STEP
from stream_app.solver.solver import Evidence, Solution, Solver
from stream_app.solver.verification.verdict import Verdict
from stream_app.tracking.appearance import describe
from stream_app.tracking.association import Association, Detected, Match, associate, with_traces
from stream_app.tracking.look_ahead import LookAhead
from stream_app.tracking.observation import Beliefs, LoopState, Observation, with_pixels
from stream_app.tracking.traces import EmptyScene
from stream_app.video.source import Source
from stream_app.video.span import Span
from trackers import CameraEstimator, Linker, Track, Tracker, TrackerSettings
from trackers.samples import Check

# The tracker takes the solver's word on an order from this confidence.
SURE_ORDER = 0.75
# Under this probability, the solver also prepares the masks for a new track's rejection.
SURE_PERSON = 0.8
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
        models: Models,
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
        solver = models.solver
        self._models = models
        self._identities = models.identities
        self._tracker = Tracker(_tracking_of(models.settings), detector.are_whole, models.linker)
        self._scene = EmptyScene()
        self._memories: dict[int, TrackMemory] = {}
        # One each for the two threads that read shapes.
        self._shape_turns = Turns(solver)
        self._solver_turns = Turns(solver)

    def look_ahead(self, seconds: float, state: LoopState | None = None) -> LookAhead:
        """What revises this loop's observations."""
        linker = Linker(self._tracker.settings, self._models.linker, self._detector.are_whole)
        if state and state.linker:
            linker.restore(state.linker)
        return LookAhead(linker, seconds, not self._models.settings.verification.history)

    def restore(self, state: LoopState) -> None:
        self._tracker.restore(state.tracker)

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
            association = associate(
                self._tracker, detected, solver.proposer, self._identities, solver.settings
            )
            association = with_traces(association, self._tracker, self._scene, detected)
            people = [self._evidence(match) for match in association.matches]
        family = detected.detections.family
        solution = solver.solve(frame.image, people, frame.time, family, self.stopwatch)
        ids = [match.track.id for match in association.matches]
        self._remember(ids, solution)
        observation = self._observation(detected, association, solution)
        if self._wants_state():
            observation = replace(observation, state=LoopState(self._tracker.snapshot()))
        return Step(frame, observation)

    def _evidence(self, match: Match) -> Evidence:
        track, shape, score = match
        linker = self._tracker.linker
        chain = linker.chain_of(track.tracklet)

        def judge(check: Check | None) -> Verdict:
            return Verdict(linker.probability(chain, check), linker.is_person(chain, check))

        memory = self._memories.get(track.replaces or track.id) or TrackMemory()
        is_tentative = chain.odds is None and track.probability < SURE_PERSON
        return Evidence(
            track.id, shape, score, np.array(track.box_xyxy), is_tentative, memory, judge
        )

    def _remember(self, ids: list[int], solution: Solution) -> None:
        solved = dict(zip(ids, solution.memories, strict=True))
        absent = (self._memories.keys() & self._tracker.remembered_ids) - solved.keys()
        self._memories = solved | {key: self._memories[key].after_absence() for key in absent}
        edges = by_id(solution.edges, ids)
        order = [(edge.front, edge.behind) for edge in edges if edge.confidence >= SURE_ORDER]
        checks = {key: check for key, check in zip(ids, solution.checks, strict=True) if check}
        self._tracker.observe(order, checks=checks)

    def _observation(
        self, detected: Detected, association: Association, solution: Solution
    ) -> Observation:
        matches, hidden = association
        people = [
            with_pixels(_person(match.track, match.score, verdict), owned)
            for match, verdict, owned in zip(
                matches, solution.verdicts, solution.owned, strict=True
            )
        ]
        people += [_person(track, None, Verdict(track.probability)) for track in hidden]
        people.sort(key=lambda person: person.id)
        ids = [match.track.id for match in matches]
        measured = by_id(solution.edges, ids)
        frame = detected.frame
        height, width = frame.image.shape[:2]
        blocking = blocking_of(people, measured)
        tracks = [match.track for match in matches] + hidden
        tracklets = self._tracker.frame
        return Observation(
            FrameResult(
                frame.number, frame.time, self._source, width, height, tuple(people), blocking
            ),
            measured,
            Beliefs.of(self._tracker.linker, tracks),
            tracklets,
            ids={
                track.tracklet: track.id for track in tracks if track.tracklet in tracklets.samples
            },
            camera=detected.camera,
            detections=detected.detections,
            ownership=solution.ownership if solution.ownership.doubtful else None,
            solved_ids=ids,
        )


def _tracking_of(settings: Settings) -> TrackerSettings:
    return settings.tracking.model_copy(
        update={"person_threshold": settings.verification.threshold}
    )


def _person(track: Track, score: float | None, verdict: Verdict) -> Person:
    """Without pixels yet."""
    state: State = "hidden" if score is None else "detected"
    return Person(
        track.id,
        track.box_xyxy,
        score,
        state,
        0.0,
        verdict.verified,
        verdict.probability,
        None,
        returned=track.has_returned,
    )

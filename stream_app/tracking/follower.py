"""The second half of a frame's work: the tracker and the solver, which feed each other."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from stream_app.core.records import FrameResult, Person, State
from stream_app.core.stopwatch import Stopwatch
from stream_app.solver.memory import TrackMemory
from stream_app.solver.models import Models
from stream_app.solver.occlusion.order import blocking_of, by_id
from stream_app.solver.solver import Evidence, Solution
from stream_app.solver.verification.verdict import Verdict
from stream_app.tracking.association import Association, Match, associate, with_traces
from stream_app.tracking.finder import Detected
from stream_app.tracking.observation import (
    SURE_PERSON,
    Beliefs,
    LoopState,
    Observation,
    with_pixels,
)
from stream_app.tracking.spans import Place
from stream_app.tracking.traces import EmptyScene
from stream_app.tracking.turns import Turns
from trackers import Track, Tracker
from trackers.samples import Check

# The tracker takes the solver's word on an order from this confidence.
SURE_ORDER = 0.75


class Follower:
    """Causal: a frame's result depends on that frame and earlier ones only.

    `source` is its name in the results. `are_whole` says whether the boxes include hidden parts.
    """

    def __init__(
        self,
        models: Models,
        source: str,
        are_whole: bool,
        timed: Stopwatch,
        first_tracklet: int = 1,
    ) -> None:
        self._solver = models.solver
        self._identities = models.identities
        self._source = source
        self._timed = timed
        self._tracker = Tracker(models.tracking, are_whole, models.linker, first_tracklet)
        self._scene = EmptyScene()
        self._memories: dict[int, TrackMemory] = {}
        self._turns = Turns(self._solver.proposer, self._solver.settings.shapes)

    def restore(self, state: LoopState) -> None:
        self._tracker.restore(state.tracker)

    def follow(self, detected: Detected, with_state: bool = False) -> Observation:
        frame = detected.frame
        solver = replace(self._solver, proposer=self._turns.at(frame.number, frame.time))
        with self._timed("associate"):
            association = associate(
                self._tracker, detected, solver.proposer, self._identities, solver.settings
            )
            association = with_traces(association, self._tracker, self._scene, detected)
            people = [self._evidence(match) for match in association.matches]
        family = detected.detections.family
        solution = solver.solve(frame.image, people, frame.time, family, self._timed)
        self._remember([match.track.id for match in association.matches], solution)
        observation = self._observation(detected, association, solution)
        if with_state:
            return replace(observation, state=LoopState(self._tracker.snapshot()))
        return observation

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


class Task(NamedTuple):
    """`state` is what the span's follower goes on from, if it begins here."""

    detected: Detected
    place: Place
    with_state: bool = False
    state: LoopState | None = None


class Followers:
    """One for each span that is under way."""

    def __init__(self, models: Models, source: str, are_whole: bool, timed: Stopwatch) -> None:
        self._models = models
        self._source = source
        self._are_whole = are_whole
        self.timed = timed
        self._by_span: dict[int, Follower] = {}

    def follow(self, task: Task) -> Observation:
        span = task.place.span
        if span not in self._by_span:
            self._by_span = {n: each for n, each in self._by_span.items() if n == span - 1}
            self._by_span[span] = Follower(
                self._models, self._source, self._are_whole, self.timed, task.place.first_tracklet
            )
        if task.state:
            self._by_span[span].restore(task.state)
        return self._by_span[span].follow(task.detected, task.with_state)

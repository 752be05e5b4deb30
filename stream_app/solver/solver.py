"""The scene solver: the paper's algorithm on one picture.

Video, photos, clothing, evaluation and training all call it. It holds no state: what a track
remembers comes in with its person, and goes out with the solution.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from stream_app.config import Settings
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.odds import log_odds, probability_of
from stream_app.core.stopwatch import Stopwatch
from stream_app.solver.memory import TrackMemory
from stream_app.solver.occlusion import graph
from stream_app.solver.occlusion.blocking import BlockingModel, Figure, pair_features
from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.occlusion.ownership import Owned, Ownership
from stream_app.solver.segmentation.colour import Colours
from stream_app.solver.segmentation.rounds import Group
from stream_app.solver.segmentation.weights import Schedule
from stream_app.solver.shapes.evidence import ShapeEvidence, ShapeProposer
from stream_app.solver.shapes.previous_frame import LONGEST_STEP, PreviousShape, with_previous
from stream_app.solver.verification.lookalike import LookalikeNetwork
from stream_app.solver.verification.stillness import Stillness
from stream_app.solver.verification.verdict import Judge, Verdict
from stream_app.solver.verification.verifier import Verifier
from trackers.samples import Check

# People do not swap depth while they overlap, so this share of a pair's log-odds carries over.
ORDER_MEMORY = 0.6
ORDER_LIMIT = 0.02
# The probability of a person, for a box that has neither a score nor a track.
UNCHECKED = 0.5


@dataclass(frozen=True, eq=False)
class Evidence:
    """What is known of one person before the picture is solved.

    Attributes:
        score: the detector's, or None for someone who was seen but not detected.
        whole_box_xyxy: the tracker's estimate, if there is one.
        is_tentative: whether their track may yet prove a false start.
        judge: gives their verdict, if they have a track. Otherwise the verifier does.
    """

    id: int
    shape: ShapeEvidence
    score: float | None = None
    whole_box_xyxy: Array | None = None
    is_tentative: bool = False
    memory: TrackMemory = field(default_factory=TrackMemory)
    judge: Judge | None = None

    @property
    def figure(self) -> Figure:
        return Figure(self.shape, self.whole_box_xyxy)


@dataclass(frozen=True, eq=False)
class Solution:
    """Lists follow the order of the people. `ownership` gives `owned` for other verdicts."""

    owned: list[Owned]
    edges: list[Edge]
    checks: list[Check | None]
    verdicts: list[Verdict]
    memories: list[TrackMemory]
    ownership: Ownership

    @property
    def masks(self) -> list[Mask | None]:
        return [mask for mask, _ in self.owned]


class _Segmented(NamedTuple):
    mask: Mask | None
    colours: Colours | None


@dataclass(frozen=True)
class Solver:
    """Without a verifier, everyone passes."""

    proposer: ShapeProposer
    blocking: BlockingModel
    schedule: Schedule
    verifier: Verifier | None
    settings: Settings
    lookalikes: LookalikeNetwork | None = None

    def solve(
        self,
        image: Image,
        people: Sequence[Evidence],
        time: float = 0.0,
        family: str = "",
        timed: Stopwatch | None = None,
    ) -> Solution:
        """Boxes must reach into the picture. `family` is the detector's, whose scores these are."""
        timed = timed or Stopwatch()
        with timed("segment"):
            people = [self._with_previous_shape(_without_stale(p, time)) for p in people]
        with timed("blocking"):
            edges = self.who_blocks_whom(image, people)
        with timed("segment"):
            together = self._segment(image, people, edges, range(len(people)))
            masks = [together[person].mask for person in range(len(people))]
        with timed("verify"):
            people = [self._with_stillness(image, person) for person in people]
            people = [self._with_look(image, person, time) for person in people]
            checks = self._verify(image, people, masks, family)
            verdicts = list(map(self._verdict, people, checks))
        with timed("segment"):
            ownership = self._ownership(image, people, edges, masks, verdicts)
            owned = ownership.resolve([verdict.verified for verdict in verdicts])
        memories = self._memories(people, edges, together, verdicts, time)
        return Solution(owned, edges, checks, verdicts, memories, ownership)

    def evidence(self, image: Image, boxes_xyxy: Array, are_whole: bool = False) -> list[Evidence]:
        """Of people known by their boxes alone, with ids from 1."""
        shapes = self.proposer.propose_all(image, boxes_xyxy, are_whole)
        return [Evidence(number, shape) for number, shape in enumerate(shapes, start=1)]

    def who_blocks_whom(self, image: Image, people: Sequence[Evidence]) -> list[Edge]:
        """The object graph, with each edge's direction decided on its own."""
        edges = []
        for i, j in graph.overlapping_pairs(_boxes(people)):
            features = pair_features(people[i].figure, people[j].figure, len(image))
            first_in_front = self.blocking.first_in_front(features)
            if (before := people[i].memory.order.get(people[j].id)) is not None:
                odds = log_odds(first_in_front, ORDER_LIMIT)
                first_in_front = probability_of(odds + ORDER_MEMORY * (before - odds))
            edges.append(Edge.between(i, j, first_in_front))
        return edges

    def groups(
        self, image: Image, people: Sequence[Evidence], edges: Sequence[Edge], chosen: Iterable[int]
    ) -> Iterator[tuple[list[int], Group]]:
        """The separate segmentation problems of the `chosen` people, each with its members."""
        for members in graph.groups(chosen, edges):
            shapes = [people[member].shape for member in members]
            colours = [people[member].memory.colours for member in members]
            own_edges = graph.among(edges, members)
            settings = self.settings.segmentation
            yield members, Group(image, shapes, own_edges, colours, settings, self.settings.seed)

    def _with_previous_shape(self, person: Evidence) -> Evidence:
        if person.memory.shape is None:
            return person
        share = self.settings.shapes.previous_frame
        return replace(person, shape=with_previous(person.shape, person.memory.shape, share))

    def _segment(
        self, image: Image, people: Sequence[Evidence], edges: Sequence[Edge], chosen: Iterable[int]
    ) -> dict[int, _Segmented]:
        """Layout and CRF in turns, the flip and the last cut."""
        segmented = {}
        for members, group in self.groups(image, people, edges, chosen):
            cut = group.solve(self.schedule)
            for place, mask in enumerate(group.masks(cut)):
                colours = cut.colour.colours[place] if cut.colour else None
                segmented[members[place]] = _Segmented(mask, colours)
        return segmented

    def _verify(
        self,
        image: Image,
        people: Sequence[Evidence],
        masks: Sequence[Mask | None],
        family: str,
    ) -> list[Check | None]:
        """Only a detection is checked."""
        if self.verifier is None:
            return [None] * len(people)
        shapes = [person.shape for person in people]
        scores = np.array([person.score for person in people], dtype=float)
        looks = [person.memory.look for person in people]
        odds = np.array([look.odds if look else 0 for look in looks]) if self.lookalikes else None
        frame = Rect.of(image)
        probabilities = self.verifier.probabilities(shapes, masks, scores, family, frame, odds)
        checks: list[Check | None] = []
        for person, probability in zip(people, probabilities.tolist(), strict=True):
            stillness = person.memory.stillness
            is_still = stillness is not None and not stillness.has_moved
            checks.append(None if person.score is None else Check(probability, is_still))
        return checks

    def _verdict(self, person: Evidence, check: Check | None) -> Verdict:
        if self.verifier is None:
            return Verdict()
        settings = self.settings.verification
        if person.judge and (settings.history or check is None):
            return person.judge(check)
        probability = check.probability if check else UNCHECKED
        return Verdict(probability, probability >= settings.threshold)

    def _with_stillness(self, image: Image, person: Evidence) -> Evidence:
        """Only a track can be seen not to move."""
        if person.whole_box_xyxy is None or not self.settings.verification.history:
            return person
        before = person.memory.stillness
        stillness = before.after(image) if before else Stillness.of(image, person.shape)
        return replace(person, memory=replace(person.memory, stillness=stillness))

    def _with_look(self, image: Image, person: Evidence, time: float) -> Evidence:
        """Only a detection is judged."""
        if self.lookalikes is None or person.score is None:
            return person
        look = self.lookalikes.look(image, person.shape.box_xyxy, time, person.memory.look)
        return replace(person, memory=replace(person.memory, look=look))

    def _ownership(
        self,
        image: Image,
        people: Sequence[Evidence],
        edges: Sequence[Edge],
        masks: Sequence[Mask | None],
        verdicts: Sequence[Verdict],
    ) -> Ownership:
        """Beside the cut with everyone, those without the rejected and without the tentative."""
        rejected = {n for n, verdict in enumerate(verdicts) if not verdict.verified}
        tentative = {n for n, person in enumerate(people) if person.is_tentative}
        apart = dict(enumerate(masks)) | self._without(rejected, image, people, edges)
        if tentative - rejected:
            apart |= self._without(rejected | tentative, image, people, edges)
        return Ownership(
            together=masks,
            apart=list(apart.values()),
            doubtful=rejected | tentative,
            edges=edges,
            boxes_xyxy=_boxes(people),
            mean_shape=self.proposer.forest.mean_shape,
        )

    def _without(
        self, absent: set[int], image: Image, people: Sequence[Evidence], edges: Sequence[Edge]
    ) -> dict[int, Mask | None]:
        """The neighbours of the `absent`, read and cut again as if those had never been there."""
        disturbed = graph.neighbours(edges, absent)
        present = [n for n in range(len(people)) if n not in absent]
        people = list(people)
        for person in disturbed:
            shape = people[person].shape
            others_xyxy = np.reshape(
                [people[n].shape.box_xyxy for n in present if n != person], (-1, 4)
            )
            shape = self.proposer.propose(image, shape.box_xyxy, shape.is_whole, others_xyxy)
            people[person] = self._with_previous_shape(replace(people[person], shape=shape))
        chosen = disturbed | (graph.neighbours(edges, disturbed) - absent)
        segmented = self._segment(image, people, edges, chosen)
        return {person: segmented[person].mask for person in disturbed}

    def _memories(
        self,
        people: Sequence[Evidence],
        edges: Sequence[Edge],
        segmented: dict[int, _Segmented],
        verdicts: Sequence[Verdict],
        time: float,
    ) -> list[TrackMemory]:
        if not self.settings.shapes.previous_frame:
            return [person.memory for person in people]
        orders: list[dict[int, float]] = [{} for _ in people]
        neighbours: list[list[Mask | None]] = [[] for _ in people]
        for front, behind, confidence in edges:
            for person, other in ((front, behind), (behind, front)):
                if verdicts[other].verified:
                    neighbours[person].append(segmented[other].mask)
            odds = log_odds(confidence, ORDER_LIMIT)
            orders[front][people[behind].id] = odds
            orders[behind][people[front].id] = -odds
        return [
            TrackMemory(
                PreviousShape.of(person.shape, neighbours[n], time)
                if person.shape.network
                else None,
                segmented[n].colours,
                orders[n],
                person.memory.stillness,
                person.memory.look,
            )
            for n, person in enumerate(people)
        ]


def _without_stale(person: Evidence, time: float) -> Evidence:
    shape = person.memory.shape
    if shape is None or time - shape.time <= LONGEST_STEP:
        return person
    return replace(person, memory=replace(person.memory, shape=None))


def _boxes(people: Sequence[Evidence]) -> Array:
    return np.array([person.figure.box_xyxy for person in people]).reshape(-1, 4)

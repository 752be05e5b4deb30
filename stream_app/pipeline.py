"""The frame loop.

detect -> shape evidence -> associate -> blocking -> (layout <-> CRF) -> flip, cut -> verify
                                ^-------- the tracker observes order and verdicts -------'
"""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from stream_app.core.ahead import ahead, each
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Detections, Frame, FrameResult, Person, State
from stream_app.core.stopwatch import Stopwatch
from stream_app.detection.detector import Detector, usable, within_reach
from stream_app.models import Models
from stream_app.occlusion.blocking import Figure
from stream_app.occlusion.order import blocking_of, by_id
from stream_app.occlusion.visibility import visible_shares
from stream_app.segmentation.segmenter import likeliest_pixels
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.shapes.memory import ShapeMemory
from stream_app.tracking.follower import Follower, Sighting
from stream_app.tracking.history import OrderHistory, VerdictHistory
from stream_app.tracking.observation import Observation
from stream_app.video.sources import Source
from stream_app.video.span import Span
from trackers import CameraEstimator, CameraMotion, Track

SURE_ORDER = 0.75
FRAMES_AHEAD, PIXELS_AHEAD = 5, 2_000_000


@dataclass(frozen=True, eq=False)
class _Evidence:
    """All that a frame shows without the tracker's help."""

    frame: Frame
    found: Detections
    shapes: list[ShapeEvidence]
    camera: CameraMotion


class FrameLoop:
    """Causal: a frame's result depends on that frame and earlier ones only."""

    def __init__(self, models: Models, detector: Detector, source: str) -> None:
        settings = models.settings
        self.stopwatch = Stopwatch()
        self._models, self._detector, self._source = models, detector, source
        self._threshold = settings.verification.threshold
        self._camera = CameraEstimator()
        self._memory = ShapeMemory(models.proposer, settings.shapes)
        self._follower = Follower(settings, models.proposer, detector.are_whole)
        self._orders = OrderHistory(settings.shapes.previous_frame > 0)
        self._judged: dict[object, float] = {}
        self._verdicts = VerdictHistory(settings.verification.history)

    def process(self, frame: Frame) -> Observation:
        return self._conclude(self._look(self._detect(frame)))

    def run(
        self, source: Source, span: Span, idle: Callable[[], None] = lambda: None
    ) -> Generator[tuple[Frame, Observation], None, None]:
        """What `process` gives for each frame, with detection, shapes and cuts in a thread each.

        `idle` is called while the caller waits.
        """
        # A live frame that waits in a queue only grows old.
        depth = 1 if source.live else min(FRAMES_AHEAD, 1 + PIXELS_AHEAD // source.pixels)
        self._memory.hurried = source.live

        def detected() -> Generator[_Evidence, None, None]:
            with closing(source.frames(span)) as frames:
                yield from map(self._detect, self.stopwatch.each("read", frames))

        shaped = each(self._look, detected() if source.live else ahead(detected(), depth))
        steps = each(lambda seen: (seen.frame, self._conclude(seen)), ahead(shaped, depth))
        return ahead(steps, depth, source.close, idle)

    def _detect(self, frame: Frame) -> _Evidence:
        with self.stopwatch("detect"):
            found = self._detector.detect(frame)
            found = found.select(usable(found.boxes_xyxy, frame.image))
            found = replace(
                found, boxes_xyxy=within_reach(found.boxes_xyxy, frame.image, found.are_whole)
            )
        with self.stopwatch("camera"):
            camera = self._camera.update(frame.image, frame.time, found.boxes_xyxy)
        return _Evidence(frame, found, [], camera)

    def _look(self, evidence: _Evidence) -> _Evidence:
        frame, found = evidence.frame, evidence.found
        with self.stopwatch("shapes"):
            shapes = self._memory.propose_all(frame, found.boxes_xyxy, found.are_whole)
        return replace(evidence, shapes=shapes)

    def _conclude(self, evidence: _Evidence) -> Observation:
        frame, found, camera = evidence.frame, evidence.found, evidence.camera
        models, image, timed = self._models, frame.image, self.stopwatch
        with timed("associate"):
            seen, hidden = self._follower.associate(frame, found, evidence.shapes, camera)
            ids, shapes = [s.track.id for s in seen], [s.shape for s in seen]
        with timed("blocking"):
            figures = [Figure(sighting.shape, sighting.whole_box_xyxy) for sighting in seen]
            known = self._orders.known(ids, [shape.carried for shape in shapes])
            edges = self._orders.steady(models.blocking.edges(figures, len(image), known), ids)
        with timed("segment"):
            carried = [likeliest_pixels(s, Rect.of(image)) if s.carried else None for s in shapes]
            claims = models.segmenter.claims(image, shapes, edges, carried)
        with timed("verify"):
            probabilities = self._verify(frame, seen, claims, found.family)
            accepted = probabilities >= self._threshold

        def propose_again(index: int) -> ShapeEvidence:
            others = [s.box_xyxy for n, s in enumerate(shapes) if accepted[n] and n != index]
            return self._memory.read_again(frame, shapes[index], np.reshape(others, (-1, 4)))

        with timed("segment"):
            masks = models.segmenter.give_way(image, shapes, edges, claims, accepted, propose_again)
            whole_boxes = [figure.box_xyxy for figure in figures]
            visible = visible_shares(
                masks, whole_boxes, edges, accepted, models.proposer.forest.mean_shape
            )

        people = list(map(self._seen_person, seen, masks, visible, probabilities))
        people += map(self._hidden_person, hidden)
        people.sort(key=lambda person: person.id)
        measured = by_id(edges, ids)
        tracker = self._follower.tracker
        tracker.observe(
            [(entry.front, entry.behind) for entry in measured if entry.confidence >= SURE_ORDER],
            {person: self._verdicts.probability(person) >= self._threshold for person in ids},
        )
        self._verdicts.keep(tracker.remembered_ids)
        tracks = [sighting.track for sighting in seen] + hidden
        result = FrameResult(
            frame.number, frame.time, self._source, image.shape[1], image.shape[0],
            tuple(people), blocking_of(people, measured),
        )  # fmt: skip
        return Observation(
            result,
            measured,
            frozenset(tracker.remembered_ids),
            frozenset(track.id for track in tracks if track.confirmed),
            {track.id: track.replaces for track in tracks if track.replaces},
            camera,
        )

    def _verify(
        self, frame: Frame, seen: list[Sighting], masks: list[Mask | None], family: str
    ) -> Array:
        """A detection is judged by its mask and its track's past; anyone else by the past alone.

        While every mask is only carried, so is what was made of it.
        """
        scores = np.array([sighting.score for sighting in seen], dtype=float)
        shapes, bounds = [sighting.shape for sighting in seen], Rect.of(frame.image)
        if any(shape.reading not in self._judged for shape in shapes):
            found = self._models.verifier.probabilities(shapes, masks, scores, family, bounds)
            self._judged = {shape.reading: p for shape, p in zip(shapes, found, strict=True)}
        alone = [self._judged[shape.reading] for shape in shapes]
        return np.array([
            self._verdicts.probability(sighting.track.id)
            if sighting.score is None
            else self._verdicts.add(sighting.track.id, probability, frame.time)
            for sighting, probability in zip(seen, alone, strict=True)
        ])  # fmt: skip

    def _seen_person(
        self, sighting: Sighting, mask: Mask | None, visible: float, probability: float
    ) -> Person:
        track, score, verified = (
            sighting.track,
            sighting.score,
            bool(probability >= self._threshold),
        )
        state: State = "detected" if score is not None else "tracked" if mask else "hidden"
        return Person(
            track.id, track.box_xyxy, score, state, visible, verified, float(probability), mask
        )

    def _hidden_person(self, track: Track) -> Person:
        probability = self._verdicts.probability(track.id)
        verified = probability >= self._threshold
        return Person(track.id, track.box_xyxy, None, "hidden", 0.0, verified, probability, None)

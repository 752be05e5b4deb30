"""The verifier's examples: the system's own segmentations of true and false detections."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.records import Detections, Frame
from stream_app.datasets.augment import random_box
from stream_app.datasets.matching import in_crowd, match_by_score
from stream_app.datasets.photos import read_photos
from stream_app.datasets.sequences import PEDESTRIAN, MotSequence, whole_boxes
from stream_app.detection.detector import DUPLICATE_OVERLAP, Detector
from stream_app.formats.images import read_image
from stream_app.solver.models import Models
from stream_app.solver.stills import detected_evidence
from stream_app.solver.verification.features import verification_features
from stream_app.video.span import Span

# Neighbouring frames teach the same, so only about this many of a sequence are taken.
FRAMES_PER_SEQUENCE = 120
# MOT16's classes for a person who rides, sits, or is reflected or pictured.
LOOKALIKES = 2, 7, 8, 12
# An unmatched box this close to a person whom nothing else found is a poor box, but not false.
NEAR_MISS = 0.3
MIN_HEIGHT = 24
# How often a picture gets a made-up false box of each kind.
DECOY_RATE = 0.3
# A decoy on nobody shares at most this much of itself with other boxes.
ON_NOBODY = 0.2
# A part has this share of a person's box, as x1, y1, x2, y2: top, bottom, middle, or a side.
PARTS = np.array(
    [[0, 0, 1, 0.5], [0, 0.5, 1, 1], [0, 0.25, 1, 0.7], [0, 0, 0.5, 1], [0.5, 0, 1, 1]]
)
PART_JITTER = 0.1
# This share of the decoys on people has a score, from this share of their person's up to all of it.
SCORED_SHARE = 0.7
LEAST_SCORE_SHARE = 0.3


class Picture(NamedTuple):
    """Attributes:
    doubtful_xyxy: boxes that count neither way.
    are_whole: whether `people_xyxy` include what is hidden.
    least_height: if it is above 0, anyone smaller may be unlisted, and a few others are too.
    """

    image: Image
    people_xyxy: Array
    doubtful_xyxy: Array
    are_whole: bool = False
    least_height: float = 0.0


class _Decoy(NamedTuple):
    box_xyxy: Array
    score: float = np.nan


class Examples(NamedTuple):
    """Of one picture's detections: (N, F), and whether each is a person."""

    features: Array
    truth: Array


def pictures(path: Path, rng: np.random.Generator) -> Iterator[Picture]:
    """Of a MOT sequence, or in random order of a COCO file."""
    if (path / "gt" / "gt.txt").is_file():
        yield from _frames(MotSequence(path))
        return
    photos = read_photos([path])
    for index in rng.permutation(len(photos)).tolist():
        photo = photos[index]
        yield Picture(read_image(photo.path), photo.people_xyxy, photo.doubtful_xyxy)


def _frames(sequence: MotSequence) -> Iterator[Picture]:
    truth = sequence.truth()
    least_height = sequence.least_listed_height()
    stride = max(1, round(truth[:, 0].max(initial=0) / FRAMES_PER_SEQUENCE))
    for frame in sequence.source().frames(Span(stride=stride)):
        rows = truth[truth[:, 0] == frame.number]
        whole_xyxy = boxes.clip(whole_boxes(rows), *frame.image.shape[1::-1])
        counts = (rows[:, 6] > 0) & (rows[:, 7] == PEDESTRIAN)
        is_doubtful = ~counts & np.isin(rows[:, 7], (PEDESTRIAN, *LOOKALIKES))
        yield Picture(frame.image, whole_xyxy[counts], whole_xyxy[is_doubtful], True, least_height)


def examples(
    labelled: Iterable[Picture],
    detectors: Sequence[Detector],
    models: Models,
    rectangles: Array,
    rng: np.random.Generator,
) -> Iterator[Examples]:
    """Each picture is read by one of the detectors."""
    solver = models.segmenter
    for picture in labelled:
        detector = detectors[int(rng.integers(len(detectors)))]
        frame = Frame(1, 0.0, picture.image)
        found = _with_decoys(detector.detect(frame), picture, rng)
        if not len(found):
            continue
        people = detected_evidence(solver, frame, found)
        shapes = [person.shape for person in people]
        masks = solver.solve(frame.image, people).ownership.together
        bounds = Rect.of(frame.image)
        odds = None
        if network := models.lookalikes:
            odds = np.array([network.look(frame.image, box, 0).odds for box in found.boxes_xyxy])
        features = verification_features(
            shapes, masks, found.scores, True, bounds, rectangles, odds
        )
        truth, is_clear = labels(found, picture)
        yield Examples(features[is_clear], truth[is_clear])


def labels(found: Detections, picture: Picture) -> tuple[Array, Array]:
    """Whether each detection is a person, and whether that is clear. A second one is not."""
    found_xyxy = found.boxes_xyxy
    heights = boxes.sizes(found_xyxy)[:, 1]
    matches = match_by_score(found_xyxy, found.scores, picture.people_xyxy)
    missed_xyxy = np.delete(picture.people_xyxy, matches[matches >= 0], axis=0)
    near_xyxy = np.vstack([missed_xyxy, picture.doubtful_xyxy])
    unclear = boxes.iou(found_xyxy, near_xyxy).max(axis=1, initial=0) >= NEAR_MISS
    # What shows of someone half hidden may be any part of their whole box.
    unclear |= in_crowd(found_xyxy, near_xyxy if picture.are_whole else picture.doubtful_xyxy)
    if picture.least_height:
        unclear |= (heights < picture.least_height) | found.strong
    return matches >= 0, ((matches >= 0) | ~unclear) & (heights >= MIN_HEIGHT)


def _with_decoys(found: Detections, picture: Picture, rng: np.random.Generator) -> Detections:
    """Add false boxes. Those on people rank below the right ones, and so are second boxes."""
    is_right = match_by_score(found.boxes_xyxy, found.scores, picture.people_xyxy) >= 0
    people = found.select(is_right & (boxes.sizes(found.boxes_xyxy).min(axis=1) >= MIN_HEIGHT / 2))
    taken_xyxy = np.vstack([picture.people_xyxy, picture.doubtful_xyxy, found.boxes_xyxy])
    kinds = (
        _on_nobody(picture.image, taken_xyxy, rng),
        _on_a_part(people, rng),
        _on_two(people, rng),
    )
    decoys = [decoy for decoy in kinds if decoy and rng.random() < DECOY_RATE]
    return replace(
        found,
        boxes_xyxy=np.vstack([found.boxes_xyxy, *(decoy.box_xyxy for decoy in decoys)]),
        scores=np.append(found.scores, [decoy.score for decoy in decoys]),
        strong=np.append(found.strong, np.zeros(len(decoys), dtype=bool)),
    )


def _on_nobody(image: Image, taken_xyxy: Array, rng: np.random.Generator) -> _Decoy | None:
    box_xyxy = random_box(image, rng)
    shared = boxes.intersections(box_xyxy[None], taken_xyxy).sum()
    return _Decoy(box_xyxy) if shared <= ON_NOBODY * boxes.areas(box_xyxy) else None


def _on_a_part(people: Detections, rng: np.random.Generator) -> _Decoy | None:
    if not len(people):
        return None
    index = rng.integers(len(people))
    box_xyxy = people.boxes_xyxy[index]
    shares = rng.choice(PARTS)
    is_cut = (shares > 0) & (shares < 1)
    shares = shares + is_cut * rng.uniform(-PART_JITTER, PART_JITTER, 4)
    part_xyxy = np.tile(box_xyxy[:2], 2) + shares * np.tile(boxes.sizes(box_xyxy), 2)
    return _Decoy(part_xyxy, _score_below(people.scores[index], rng))


def _on_two(people: Detections, rng: np.random.Generator) -> _Decoy | None:
    windows_xyxy = boxes.windows(people.boxes_xyxy)
    pairs = np.argwhere(np.triu(boxes.intersections(windows_xyxy, windows_xyxy), 1))
    if not len(pairs):
        return None
    two = people.select(rng.choice(pairs))
    hull_xyxy = boxes.hull(two.boxes_xyxy)
    # A detector would have dropped it as a copy of the larger one.
    if boxes.iou(hull_xyxy[None], two.boxes_xyxy).max() > DUPLICATE_OVERLAP:
        return None
    return _Decoy(hull_xyxy, _score_below(two.scores.min(), rng))


def _score_below(score: float, rng: np.random.Generator) -> float:
    return score * rng.uniform(LEAST_SCORE_SHARE, 1) if rng.random() < SCORED_SHARE else np.nan

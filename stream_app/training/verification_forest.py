"""Training the verifier on the system's own segmentations of true and false detections."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.errors import InputError
from stream_app.core.records import Detections, Frame
from stream_app.datasets.augment import random_box
from stream_app.datasets.matching import in_crowd, match_by_score
from stream_app.datasets.photos import Photo
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.formats.images import read_image
from stream_app.inference.forest import Forest
from stream_app.scene.solver import Solver
from stream_app.scene.stills import detected_evidence
from stream_app.scene.verification.features import random_rectangles, verification_features
from stream_app.scene.verification.verifier import Verifier, summary

TREES = 100
RECTANGLES = 120
# An unmatched box this close to a person whom nothing else found is a poor box, but not false.
NEAR_MISS = 0.3
MIN_HEIGHT = 24


def _with_decoy(found: Detections, decoy_xyxy: Array, true_xyxy: Array) -> Detections:
    """Add a box on nobody, without a score. DETR seldom makes one, but other detectors do."""
    taken_xyxy = np.vstack([true_xyxy, found.boxes_xyxy])
    if boxes.intersections(decoy_xyxy[None], taken_xyxy).sum() > 0.2 * boxes.areas(decoy_xyxy):
        return found
    return replace(
        found,
        boxes_xyxy=np.vstack([found.boxes_xyxy, decoy_xyxy]),
        scores=np.append(found.scores, np.nan),
        strong=np.append(found.strong, False),
    )


def examples(
    photos: Iterable[Photo],
    detector: Detector,
    solver: Solver,
    rectangles: Array,
    rng: np.random.Generator,
) -> Iterable[tuple[Array, Array]]:
    """Per picture: its detections' features, and whether each is a person."""
    for photo in photos:
        frame = Frame(1, 0.0, read_image(photo.path))
        listed_xyxy = np.vstack([photo.people_xyxy, photo.doubtful_xyxy])
        found = _with_decoy(detector.detect(frame), random_box(frame.image, rng), listed_xyxy)
        if not len(found):
            continue
        people = detected_evidence(solver, frame, found)
        shapes = [person.shape for person in people]
        masks = solver.solve(frame.image, people).ownership.together
        bounds = Rect.of(frame.image)
        features = verification_features(shapes, masks, found.scores, True, bounds, rectangles)

        matches = match_by_score(found.boxes_xyxy, found.scores, photo.people_xyxy)
        missed_xyxy = np.delete(photo.people_xyxy, matches[matches >= 0], axis=0)
        unclear = boxes.iou(found.boxes_xyxy, missed_xyxy).max(axis=1, initial=0) >= NEAR_MISS
        unclear |= in_crowd(found.boxes_xyxy, photo.doubtful_xyxy)
        unclear |= (
            boxes.iou(found.boxes_xyxy, photo.doubtful_xyxy).max(axis=1, initial=0) >= NEAR_MISS
        )
        kept = ((matches >= 0) | ~unclear) & (boxes.sizes(found.boxes_xyxy)[:, 1] >= MIN_HEIGHT)
        yield features[kept], matches[kept] >= 0


def _logistic(inputs: Array, truth: Array) -> Array:
    """Weights and bias for the inputs as they are."""
    scaler = StandardScaler().fit(inputs)
    model = LogisticRegression(C=0.3, max_iter=500).fit(scaler.transform(inputs), truth)
    weights = model.coef_[0] / scaler.scale_
    return np.append(weights, model.intercept_[0] - weights @ scaler.mean_)


def fit(features: Array, truth: Array, rectangles: Array, family: str, seed: int) -> Verifier:
    if truth.all() or not truth.any():
        raise InputError(
            "The detector must make both right and wrong detections; give more pictures."
        )
    estimator = RandomForestClassifier(
        TREES,
        criterion="entropy",
        min_samples_leaf=4,
        max_features=0.15,
        oob_score=True,
        random_state=seed,
    ).fit(features[:, 1:], truth)
    # The logistic model must see votes on detections that the voting trees have not met.
    inputs = summary(features, estimator.oob_decision_function_[:, 1], len(rectangles)).astype(
        float
    )
    unscored = np.append(0, _logistic(inputs[:, 1:], truth))
    scored = np.isfinite(inputs[:, 0])
    both_kinds = len(np.unique(truth[scored])) == 2
    heads = np.array(
        [unscored, _logistic(inputs[scored], truth[scored]) if both_kinds else unscored]
    )
    return Verifier(Forest.from_sklearn(estimator), rectangles, heads, family)


def train(
    photos: Sequence[Photo], detector: ModelDetector, solver: Solver, count: int, seed: int
) -> Verifier:
    rng = np.random.default_rng(seed)
    rectangles = random_rectangles(RECTANGLES, rng)
    shuffled = (photos[index] for index in rng.permutation(len(photos)))
    drawn = list(islice(examples(shuffled, detector, solver, rectangles, rng), count))
    if not drawn:
        raise InputError("The detector found nobody in the data; give pictures with people.")
    features, truth = (np.concatenate(column) for column in zip(*drawn, strict=True))
    return fit(features, truth, rectangles, detector.family, seed)

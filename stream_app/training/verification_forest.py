"""Training the verifier on the system's own segmentations of true and false detections."""

from collections.abc import Iterable
from itertools import islice

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.detection.detector import Detector
from stream_app.evaluation.matching import in_crowd, match_by_score
from stream_app.formats.coco import CocoImage
from stream_app.formats.images import read_image
from stream_app.inference.forest import Forest
from stream_app.models import Models
from stream_app.occlusion.blocking import Figure
from stream_app.verification.verifier import UNKNOWN, Verifier, random_rectangles, verification_features

TREES = 100
RECTANGLES = 120
# In busier pictures, COCO leaves people unlisted, and a right detection would count as false.
MAX_LISTED = 10
# An unmatched box this close to a person whom nothing else found is a poor box, but not false.
NEAR_MISS = 0.3
MIN_HEIGHT = 24


def examples(
    images: Iterable[CocoImage], detector: Detector, models: Models, rectangles: Array
) -> Iterable[tuple[Array, Array]]:
    """Per picture: its detections' features, and whether each is a person."""
    for entry in images:
        true_xyxy = entry.visible_boxes_xyxy()
        if len(true_xyxy) > MAX_LISTED:
            continue
        image = read_image(entry.path)
        found = detector.detect(Frame(1, 0.0, image))
        if not len(found):
            continue
        shapes = models.proposer.propose_all(image, found.boxes_xyxy, real=found.strong)
        edges = models.blocking.edges([Figure(shape) for shape in shapes], len(image))
        masks = models.segmenter.claims(image, shapes, edges)
        features = verification_features(shapes, masks, found.scores, found.calibrated, Rect.of(image), rectangles)
        matches = match_by_score(found.boxes_xyxy, found.scores, true_xyxy)
        missed_xyxy = np.delete(true_xyxy, matches[matches >= 0], axis=0)
        unclear = boxes.iou(found.boxes_xyxy, missed_xyxy).max(axis=1, initial=0) >= NEAR_MISS
        unclear |= in_crowd(found.boxes_xyxy, entry.visible_boxes_xyxy(crowds=True))
        kept = ((matches >= 0) | ~unclear) & (boxes.sizes(found.boxes_xyxy)[:, 1] >= MIN_HEIGHT)
        yield features[kept], matches[kept] >= 0


def fit(features: Array, truth: Array, rectangles: Array, with_score: bool, seed: int) -> Verifier:
    if truth.all() or not truth.any():
        raise InputError("The detector must make both right and wrong detections; give more pictures.")
    if with_score:
        # Other detectors' scores mean something else, so the forest also learns to do without.
        unscored = features.copy()
        unscored[:, 0] = UNKNOWN
        features, truth = np.vstack([features, unscored]), np.tile(truth, 2)
    estimator = RandomForestClassifier(
        TREES, criterion="entropy", min_samples_leaf=5, max_features=0.2, random_state=seed
    )
    return Verifier(Forest.from_sklearn(estimator.fit(features, truth)), rectangles)


def train(images: Iterable[CocoImage], detector: Detector, models: Models, count: int, seed: int) -> Verifier:
    rectangles = random_rectangles(RECTANGLES, np.random.default_rng(seed))
    drawn = list(islice(examples(images, detector, models, rectangles), count))
    if not drawn:
        raise InputError("The detector found nobody in the data; give pictures with people.")
    features, truth = (np.concatenate(column) for column in zip(*drawn, strict=True))
    return fit(features, truth, rectangles, models.settings.shapes.network, seed)

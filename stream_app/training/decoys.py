"""Things that the detector takes for people, from which the networks learn "nobody"."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.records import Frame
from stream_app.datasets.photos import Photo
from stream_app.detection.detector import ModelDetector
from stream_app.formats.images import read_image

# In a photo of more people, some are likely unlisted.
MAX_LISTED = 2
LEAST_SCORE = 0.25
# The lookalike network needs as many decoys as there are.
FAINTEST_SCORE = 0.07
MIN_HEIGHT = 30
PER_PHOTO = 3


def with_decoys(
    photos: Iterable[Photo], detector: ModelDetector, least_score: float = LEAST_SCORE
) -> list[Photo]:
    return [replace(photo, decoys_xyxy=_decoys(photo, detector, least_score)) for photo in photos]


def _decoys(photo: Photo, detector: ModelDetector, least_score: float) -> Array:
    listed_xyxy = np.vstack([photo.people_xyxy, photo.doubtful_xyxy])
    if len(listed_xyxy) > MAX_LISTED:
        return np.empty((0, 4))
    found_xyxy = detector.detect(Frame(1, 0.0, read_image(photo.path)), least_score).boxes_xyxy
    apart = ~boxes.intersections(found_xyxy, listed_xyxy).any(axis=1)
    return found_xyxy[apart & (boxes.sizes(found_xyxy)[:, 1] >= MIN_HEIGHT)][:PER_PHOTO]

"""Things that the detector takes for people, from which the shape network learns "nobody"."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.records import Frame
from stream_app.datasets.photos import Photo
from stream_app.detection.detector import ModelDetector
from stream_app.formats.images import read_image

MAX_PHOTOS = 5000
# In a photo of more people, some are likely unlisted.
MAX_LISTED = 1
LEAST_SCORE = 0.25
MIN_HEIGHT = 30
PER_PHOTO = 3


class Decoy(NamedTuple):
    image: Image
    box_xyxy: Array


def find_decoys(photos: Iterable[Photo], detector: ModelDetector) -> list[Decoy]:
    quiet = (p for p in photos if len(p.people_xyxy) + len(p.doubtful_xyxy) <= MAX_LISTED)
    return [decoy for photo in islice(quiet, MAX_PHOTOS) for decoy in _decoys(photo, detector)]


def _decoys(photo: Photo, detector: ModelDetector) -> Iterable[Decoy]:
    image = read_image(photo.path)
    found_xyxy = detector.detect(Frame(1, 0.0, image), LEAST_SCORE).boxes_xyxy
    listed_xyxy = np.vstack([photo.people_xyxy, photo.doubtful_xyxy])
    apart = ~boxes.intersections(found_xyxy, listed_xyxy).any(axis=1)
    for box in found_xyxy[apart & (boxes.sizes(found_xyxy)[:, 1] >= MIN_HEIGHT)][:PER_PHOTO]:
        rect = Rect.around(boxes.windows(boxes.windows(box))).intersect(Rect.of(image))
        yield Decoy(image[rect.slices].copy(), box - rect[:2] * 2)

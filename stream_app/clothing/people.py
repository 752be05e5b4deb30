"""Finding the people of a group photo, who are often far larger than pedestrians."""

import numpy as np

from stream_app import weights
from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.records import Detections, Frame
from stream_app.core.resample import shrink
from stream_app.detection.detector import Detector, ModelDetector, usable, within_reach
from stream_app.detection.own import OwnDetector

# All are chosen on COCO's tuning photos. The further readings have these roots of their area.
SIZES = (330, 250, 185, 140)
LEAST_VOTE = 0.15
SAME_PERSON = 0.5
# A person's score is the mean of this many best readings.
READINGS_COUNTED = 2
THRESHOLD = 0.35


def photo_detector(settings: Settings) -> Detector:
    if settings.detector.is_fast:
        return PyramidDetector(settings)
    return ModelDetector(settings, are_photos=True)


class PyramidDetector:
    """Our detector knows people of a pedestrian's size best, so it also reads the photo smaller."""

    are_whole = False

    def __init__(self, settings: Settings) -> None:
        self._usual = ModelDetector(settings, are_photos=True)
        path = weights.locate(weights.DETECTOR[settings.detector.size], settings.models)
        self._network = OwnDetector(path, settings.device, mirror=True)
        self._threshold = settings.detector.weak_threshold or THRESHOLD
        self.hashes = self._usual.hashes

    def detect(self, frame: Frame) -> Detections:
        usual = self._usual.detect(frame, LEAST_VOTE)
        readings = [np.column_stack([usual.boxes_xyxy, usual.scores]), *self._smaller(frame.image)]
        found = fuse(readings)
        found = found[(found[:, 4] >= self._threshold) & usable(found[:, :4], frame.image)]
        visible_xyxy = within_reach(found[:, :4], frame.image, are_whole=False)
        strong = np.ones(len(found), dtype=bool)
        return Detections(visible_xyxy, found[:, 4], strong, family=usual.family)

    def _smaller(self, image: Image) -> list[Array]:
        full_size = np.array(image.shape[1::-1])
        readings = []
        for root_area in SIZES:
            size = np.ceil(full_size * root_area / np.sqrt(full_size.prod())).astype(int)
            image = shrink(image, size.tolist())
            found = self._network(image)
            found[:, :4] = boxes.clip(found[:, :4], *size) * np.tile(full_size / size, 2)
            readings.append(found[found[:, 4] >= LEAST_VOTE])
        return readings


def fuse(readings: list[Array]) -> Array:
    """Box voting. Each reading is (N, 5) boxes and scores, and has one vote on each person."""
    found = np.vstack(readings)
    sources = np.repeat(np.arange(len(readings)), [len(reading) for reading in readings])
    waiting = np.argsort(-found[:, 4], kind="stable")
    fused = []
    while len(waiting):
        same = boxes.iou(found[waiting[:1], :4], found[waiting, :4])[0] > SAME_PERSON
        same[0] = True
        _, best_of_each = np.unique(sources[waiting[same]], return_index=True)
        votes = found[waiting[same][np.sort(best_of_each)]]
        box = np.average(votes[:, :4], axis=0, weights=votes[:, 4] ** 2)
        fused.append([*box, votes[:READINGS_COUNTED, 4].sum() / READINGS_COUNTED])
        waiting = waiting[~same]
    return np.reshape(fused, (-1, 5))

"""Noticing that a camera is mounted sideways or upside down."""

import logging

import numpy as np

from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.records import Frame
from stream_app.core.resample import shrink
from stream_app.detection.detector import ModelDetector
from stream_app.tracking.observation import Observation
from stream_app.video.rotation import turned

log = logging.getLogger(__name__)

# Someone upright is at least this many times as tall as wide.
UPRIGHT = 1.3
SAMPLES = 4
SAMPLE_PIXELS = 1280 * 720


class Orientation:
    """A sink. If the run finds nobody upright, it looks at a few frames turned, and advises."""

    def __init__(self, settings: Settings, degrees: int) -> None:
        self._settings = settings
        self._degrees = degrees
        self._frames = 0
        self._upright = 0
        self._spacing = 1
        self._samples: list[Frame] = []

    def write(self, frame: Frame, observation: Observation) -> None:
        people = observation.result.people
        outlines = [person.mask.rect.shape for person in people if person.verified and person.mask]
        self._upright += any(height >= UPRIGHT * width for height, width in outlines)
        if self._frames % self._spacing == 0:
            self._sample(frame)
        self._frames += 1

    def close(self) -> None:
        # A stray detection in one frame of ten does not make the camera upright.
        if self._upright > self._frames / 10:
            return
        detector = ModelDetector(self._settings)
        counts = {degrees: self._count(detector, degrees) for degrees in (0, 90, 180, 270)}
        best = max(counts, key=counts.__getitem__)
        if counts[best] >= max(2 * counts[0], 2):
            log.warning(
                "Nobody stands upright, but people do once the picture is turned. Try --rotate %d.",
                (self._degrees + best) % 360,
            )

    def _sample(self, frame: Frame) -> None:
        """The samples stay evenly spread, however long the run."""
        scale = min(1, np.sqrt(SAMPLE_PIXELS / frame.image[..., 0].size))
        size = [max(1, round(side * scale)) for side in frame.image.shape[1::-1]]
        self._samples.append(Frame(frame.number, 0.0, shrink(frame.image, size)))
        if len(self._samples) > SAMPLES:
            self._samples = self._samples[::2]
            self._spacing *= 2

    def _count(self, detector: ModelDetector, degrees: int) -> int:
        count = 0
        for sample in self._samples:
            found = detector.detect(Frame(sample.number, 0.0, turned(sample.image, degrees)))
            width, height = boxes.sizes(found.boxes_xyxy).T
            count += int(np.count_nonzero(found.strong & (height >= UPRIGHT * width)))
        return count

"""`--anonymize`: a second, sensitive search of every frame, and a video that is fit to publish."""

import logging

import numpy as np

from stream_app.config import Settings
from stream_app.core.arrays import Array
from stream_app.core.records import Frame, FrameResult
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.jobs.recording import Recording
from stream_app.render.cover import Cover

log = logging.getLogger(__name__)

VIDEO = "publish/anonymized.mp4"
LEAST_SCORE = 0.3


class Search:
    """Our detector and DETR, far below their usual thresholds. `tracking` may be one of them."""

    def __init__(self, settings: Settings, tracking: Detector) -> None:
        self._detectors = []
        for name in ["fast", "detr"] if settings.anonymize.detr else ["fast"]:
            if isinstance(tracking, ModelDetector) and tracking.family == name:
                self._detectors.append(tracking)
            else:
                self._detectors.append(ModelDetector(settings.changed(f"detector.name={name}")))

    def __call__(self, frame: Frame) -> Array:
        return np.vstack([
            detector.detect(frame, LEAST_SCORE).boxes_xyxy
            for detector in self._detectors
        ])  # fmt: skip


class Anonymizer:
    """It takes causal results, since those still hold every rejected and unconfirmed detection."""

    def __init__(self, search: Search, recording: Recording, margin: float) -> None:
        self._search, self._recording, self._cover = search, recording, Cover(margin)
        self.blacked_out = 0

    def write(self, frame: Frame, result: FrameResult) -> None:
        try:
            suspects_xyxy = self._search(frame)
        except (RuntimeError, MemoryError) as error:
            log.warning("Frame %d is blacked out, since its search failed: %s", frame.number, error)
            suspects_xyxy = None
        self.blacked_out += suspects_xyxy is None or frame.damaged
        for covered in self._cover.add(frame, result, suspects_xyxy):
            self._recording.write(covered)

    def finish(self) -> None:
        for covered in self._cover.finish():
            self._recording.write(covered)

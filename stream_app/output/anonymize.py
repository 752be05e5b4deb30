"""`--anonymize`: a second, sensitive search of every frame, and a video that is fit to publish."""

import logging

import numpy as np

from stream_app.config import Settings
from stream_app.core.arrays import Array
from stream_app.core.records import Frame
from stream_app.detection.detector import Detector, ModelDetector
from stream_app.output.cover import Cover
from stream_app.output.folder import ResultsFolder
from stream_app.output.recording import Recording
from stream_app.temporal.observation import Observation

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
        found = [detector.detect(frame, LEAST_SCORE) for detector in self._detectors]
        return np.vstack([detections.boxes_xyxy for detections in found])


class Anonymizer:
    """A sink for causal results, which still hold every guess that the look-ahead withdraws."""

    def __init__(
        self, search: Search, recording: Recording, cover: Cover, output: ResultsFolder
    ) -> None:
        self._search = search
        self._recording = recording
        self._cover = cover
        self._output = output
        self._blacked_out = 0

    def write(self, frame: Frame, observation: Observation) -> None:
        try:
            suspects_xyxy = self._search(frame)
        except (RuntimeError, MemoryError) as error:
            log.warning("Frame %d is blacked out, since its search failed: %s", frame.number, error)
            suspects_xyxy = None
        self._blacked_out += suspects_xyxy is None or frame.damaged
        for covered in self._cover.add(frame, observation.result, suspects_xyxy):
            self._recording.write(covered)

    def close(self) -> None:
        for covered in self._cover.finish():
            self._recording.write(covered)
        self._output.record["counts"] = {"blacked_out_frames": self._blacked_out}

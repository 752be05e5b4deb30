"""The first half of a frame's work: all that it shows without the tracker's help."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from stream_app.core.arrays import Array
from stream_app.core.records import Detections, Frame
from stream_app.core.stopwatch import Stopwatch
from stream_app.detection.detector import Detector, usable, within_reach
from stream_app.solver.models import Models
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.tracking.appearance import describe
from stream_app.tracking.turns import Turns
from trackers import CameraEstimator, CameraMotion

IsIgnored = Callable[[Array], Array]
"""Says which of (N, 4) boxes may start no track."""


class Detected(NamedTuple):
    """The lists follow the detections."""

    frame: Frame
    detections: Detections
    camera: CameraMotion
    shapes: Sequence[ShapeEvidence] = ()
    appearances: Sequence[Array] = ()
    may_start: Array | None = None


class Finder:
    """The detector, the camera's motion and the shape evidence. Frames must come in order."""

    def __init__(
        self, models: Models, detector: Detector, is_ignored: IsIgnored | None, timed: Stopwatch
    ) -> None:
        self._detector = detector
        self._is_ignored = is_ignored
        self._timed = timed
        self._camera = CameraEstimator()
        self._turns = Turns(models.proposer, models.settings.shapes)

    def find(self, frame: Frame) -> Detected:
        image = frame.image
        with self._timed("detect"):
            found = self._detector.detect(frame)
            found = found.select(usable(found.boxes_xyxy, image))
            boxes_xyxy = within_reach(found.boxes_xyxy, image, found.are_whole)
        with self._timed("camera"):
            camera = self._camera.update(image, frame.time, boxes_xyxy)
        with self._timed("shapes"):
            proposer = self._turns.at(frame.number, frame.time)
            shapes = proposer.propose_all(image, boxes_xyxy, found.are_whole)
            appearances = list(map(describe, shapes))
        may_start = ~self._is_ignored(boxes_xyxy) if self._is_ignored else None
        found = replace(found, boxes_xyxy=boxes_xyxy)
        return Detected(frame, found, camera, shapes, appearances, may_start)

"""Noticing when the camera no longer shows the view that it began with."""

import math

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.records import Frame
from stream_app.core.resample import shrink
from stream_app.results.folder import ResultsFolder
from stream_app.results.record import CameraMove, RunRecord
from stream_app.tracking.observation import Observation

# The view has changed once a corner has moved by this share of the picture's diagonal.
MOVED_SHARE = 0.03
# The first view is remembered anew this often, since the light changes. While the camera is turned
# away, it is looked for this often.
REMEMBER_SECONDS = 10.0
LOOK_SECONDS = 0.5
LEAST_RESPONSE = 0.25
_SIZE = (256, 192)


class CameraWatch:
    """A sink for causal results. It keeps `camera_moves` in the record, from `start` on."""

    def __init__(self, output: ResultsFolder[RunRecord], start: float) -> None:
        self._output = output
        self._moves = [move for move in output.record.camera_moves or [] if move.start < start]
        output.record.camera_moves = self._moves
        self._drift = np.eye(3)
        self._view: Array | None = None
        self._shape: tuple[int, ...] = ()
        self._looked = -np.inf
        self._steady_time: float | None = None

    def is_turned_away(self, time: float) -> bool:
        return any(move.start <= time < (move.end or np.inf) for move in self._moves[-9:])

    def write(self, frame: Frame, observation: Observation) -> None:
        camera = observation.camera
        self._drift = np.vstack([camera.matrix, [0, 0, 1]]) @ self._drift
        if self.is_turned_away(frame.time):
            if frame.time - self._looked >= LOOK_SECONDS and self._shows_the_view(frame):
                self._moves[-1].end = round(frame.time, 3)
                self._output.save()
            return
        share = self._moved_share(frame.image)
        # Estimates add up their errors, and a passing lorry may pass for a pan.
        if (camera.cut or share > MOVED_SHARE) and not self._shows_the_view(frame):
            self._moves.append(CameraMove(start=round(self._steady_time or 0, 3)))
            self._output.save()
        elif share < MOVED_SHARE / 6:
            self._steady_time = frame.time
            if frame.time - self._looked >= REMEMBER_SECONDS:
                self._view = _detail(frame.image)
                self._shape = frame.image.shape
                self._looked = frame.time

    def close(self) -> None:
        pass

    def _moved_share(self, image: Image) -> float:
        height, width = image.shape[:2]
        corners = np.array([[0, 0, 1], [width, 0, 1], [0, height, 1], [width, height, 1]])
        shifts = np.linalg.norm(corners @ self._drift.T - corners, axis=1)
        return float(shifts.max() / np.hypot(width, height))

    def _shows_the_view(self, frame: Frame) -> bool:
        self._looked = frame.time
        if self._view is None or frame.image.shape != self._shape:
            return False
        shift, response = cv2.phaseCorrelate(self._view, _detail(frame.image))
        if response < LEAST_RESPONSE or math.hypot(*shift) > MOVED_SHARE / 3 * math.hypot(*_SIZE):
            return False
        self._drift = np.eye(3)
        self._steady_time = frame.time
        return True


def _detail(image: Image) -> Array:
    """Faded out towards the border, which would otherwise match itself."""
    grey = cv2.cvtColor(shrink(image, _SIZE), cv2.COLOR_BGR2GRAY).astype(np.float32)
    return (grey - grey.mean()) * cv2.createHanningWindow(_SIZE, cv2.CV_32F)

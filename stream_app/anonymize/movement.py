"""What moves before a fixed camera, outside the figures that are covered anyway."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, union
from stream_app.core.records import Frame
from stream_app.core.resample import reframe, shrink
from stream_app.formats.sightings import Sighting
from trackers import CameraMotion

WORKING_PIXELS = 640 * 360
# The background model's memory. What stands still for a tenth of it becomes background.
MEMORY_SECONDS = 30.0
# A pixel moves if it is this many deviations from the background, of at least this many levels.
DEVIATIONS = 5
LEAST_DEVIATION = 10
# Only what is at least this bright against the background can be a shadow on it.
SHADOW_BRIGHTNESS = 0.6
_MOVING = 255
# In working pixels. Thinner movement is noise, or the fringe of a figure.
_THINNEST = np.ones((3, 3), np.uint8)


class Movement(NamedTuple):
    """`pixels` are 255 where something moves, and cover `picture` at a smaller size."""

    pixels: Array
    picture: Rect

    def within(self, box_xyxy: Array) -> Mask | None:
        rect = Rect.around(box_xyxy).intersect(self.picture)
        if rect.empty:
            return None
        return Mask.from_array(reframe(self.pixels, self.picture, rect, rect.shape) > 0, *rect[:2])


class MovementFinder:
    def __init__(self) -> None:
        self._background: cv2.BackgroundSubtractorMOG2 | None = None
        self._time = 0.0

    def update(
        self, frame: Frame, camera: CameraMotion, figures: Sequence[Sighting]
    ) -> Movement | None:
        """None unless the camera has stood still since the frame before."""
        if camera.moved or camera.cut:
            self._background = None
        if camera.moved or frame.damaged:
            return None
        picture = Rect.of(frame.image)
        scale = min(1.0, np.sqrt(WORKING_PIXELS / frame.image[..., 0].size))
        size = [max(1, round(side * scale)) for side in picture.shape[::-1]]
        small = shrink(frame.image, size)
        step = frame.time - self._time
        self._time = frame.time
        if self._background is None:
            self._background = _background_model()
            self._background.apply(small)
            return None
        labels = self._background.apply(small, learningRate=min(step / MEMORY_SECONDS, 1))
        covered = union([figure.mask for figure in figures], picture)
        covered = cv2.dilate(shrink(covered.view(np.uint8), size), _THINNEST)
        moving = ((labels == _MOVING) & (covered == 0)).view(np.uint8) * np.uint8(255)
        return Movement(cv2.morphologyEx(moving, cv2.MORPH_OPEN, _THINNEST), picture)


def _background_model() -> cv2.BackgroundSubtractorMOG2:
    model = cv2.createBackgroundSubtractorMOG2(varThreshold=DEVIATIONS**2)
    model.setVarMin(LEAST_DEVIATION**2)
    model.setVarInit(LEAST_DEVIATION**2)
    model.setShadowThreshold(SHADOW_BRIGHTNESS)
    return model

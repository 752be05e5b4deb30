"""Whether a detection has ever moved, swayed or changed its shape."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.resample import crop, shrink
from stream_app.solver.shapes.evidence import ShapeEvidence

GRID = (48, 24)
# It has moved once this share of its pixels differ from the first frame by this many grey levels.
CHANGED_SHARE = 0.02
CHANGED_LEVELS = 14


@dataclass(frozen=True, eq=False)
class Stillness:
    """Where it was first seen, and the picture and its pixels there.

    On a moving camera everything changes, so nothing counts as still.
    """

    window_xyxy: Array
    grey: Array
    own: Array
    has_moved: bool = False

    @classmethod
    def of(cls, image: Image, shape: ShapeEvidence) -> "Stillness":
        likely = (shrink(shape.foreground, GRID[::-1]) > 0.5).view(np.uint8)
        own = cv2.dilate(likely, np.ones((3, 3), np.uint8)) > 0
        return cls(shape.window_xyxy, _grey(image, shape.window_xyxy), own)

    def after(self, image: Image) -> "Stillness":
        if self.has_moved:
            return self
        now = _grey(image, self.window_xyxy)
        # A change of light is no movement.
        gain = (self.grey.sum() + 1) / (now.sum() + 1)
        changed = np.abs(gain * now - self.grey)[self.own] > CHANGED_LEVELS
        return replace(self, has_moved=bool(changed.sum() >= CHANGED_SHARE * len(changed)))


def _grey(image: Image, window_xyxy: Array) -> Array:
    grey = cv2.cvtColor(crop(image, window_xyxy, GRID), cv2.COLOR_BGR2GRAY)
    return cv2.blur(grey, (3, 3)).astype(np.float32)

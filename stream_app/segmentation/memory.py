"""Carrying a cut's labels on with the shape they came from, until the network reads it again."""

from collections.abc import Sequence

import cv2
import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import reframe, warp
from stream_app.shapes.evidence import ShapeEvidence


class CutMemory:
    """Labels are held as soft maps over each window, so that their outline does not wear."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._maps: dict[object, Array] = {}
        self._carried: dict[object, Mask | None] = {}

    def recall(self, shapes: Sequence[ShapeEvidence], frame: Rect) -> list[Mask | None]:
        """The last frame's masks moved to this one, for the shapes that were carried."""
        self._maps = {
            shape.reading: warp(self._maps[shape.reading], shape.origins)
            for shape in shapes
            if shape.origins is not None and shape.reading in self._maps
        }
        self._carried = {s.reading: self._mask(s, frame) for s in shapes if s.reading in self._maps}
        return [self._carried.get(shape.reading) for shape in shapes]

    def _mask(self, shape: ShapeEvidence, frame: Rect) -> Mask | None:
        rect = Rect.around(shape.window_xyxy).intersect(frame)
        soft = reframe(self._maps[shape.reading], shape.window_xyxy, rect, rect.shape)
        return Mask.from_array(soft > 127, *rect[:2])

    def remember(self, shapes: Sequence[ShapeEvidence], masks: Sequence[Mask | None]) -> None:
        for shape, mask in zip(shapes, masks, strict=True):
            if (
                self._enabled
                and mask
                and shape.network
                and mask is not self._carried.get(shape.reading)
            ):
                pixels = cv2.copyMakeBorder(
                    mask.pixels * np.uint8(255), 2, 2, 2, 2, cv2.BORDER_CONSTANT
                )
                covers = mask.visible_box_xyxy + [-2, -2, 2, 2]
                self._maps[shape.reading] = reframe(
                    pixels, covers, shape.window_xyxy, shape.network.own.shape
                )

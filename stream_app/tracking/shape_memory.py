"""Carrying each person's shape over from the last frame, so that masks do not flicker."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.masks import Mask
from stream_app.core.resample import crop, reframe
from stream_app.shapes.evidence import ShapeEvidence
from stream_app.shapes.network_input import INPUT_SHAPE

_GREY_TOLERANCE = 12.0


class ShapeMemory:
    """Mixes `weight` of the last shape into the network's map, where the pictures agree."""

    def __init__(self, weight: float) -> None:
        self._weight = weight
        self._last: dict[int, tuple[Array, Array]] = {}
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
        self._flow.setFinestScale(1)
        self._grid = np.indices(INPUT_SHAPE, dtype=np.float32)[::-1].transpose(1, 2, 0)

    def recall(self, person: int, image: Image, shape: ShapeEvidence) -> ShapeEvidence:
        if person not in self._last or shape.network is None:
            return shape
        (old_grey, old_own), grey = self._last[person], _grey(image, shape)
        origins = self._grid + self._flow.calc(grey, old_grey, None)  # type: ignore[call-overload]

        def warp(values: Array) -> Array:
            return cv2.remap(
                values, origins, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
            )  # type: ignore[call-overload]

        error = cv2.blur(cv2.absdiff(grey, warp(old_grey)).astype(np.float32), (5, 5))
        trust = self._weight * np.exp(-np.square(error / _GREY_TOLERANCE))
        own = shape.network.own + trust * (warp(old_own) - shape.network.own)
        return replace(shape, network=replace(shape.network, own=own))

    def remember(
        self,
        image: Image,
        people: Sequence[int],
        shapes: Sequence[ShapeEvidence],
        masks: Sequence[Mask | None],
    ) -> None:
        """Keep this frame's shapes, and forget all others."""
        self._last = {}
        for person, shape, mask in zip(people, shapes, masks, strict=True):
            if self._weight and mask and shape.network:
                padded = np.pad(mask.pixels, 1).astype(np.float32)
                covers = mask.visible_box_xyxy + [-1, -1, 1, 1]
                cut = reframe(padded, covers, shape.window_xyxy, INPUT_SHAPE)
                self._last[person] = _grey(image, shape), (cut + shape.network.own) / 2


def _grey(image: Image, shape: ShapeEvidence) -> Array:
    return cv2.cvtColor(crop(image, shape.window_xyxy, INPUT_SHAPE), cv2.COLOR_BGR2GRAY)

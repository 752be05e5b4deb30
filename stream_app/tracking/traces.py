"""What still shows of someone who waits behind a fixed thing: a head above it, or feet below.

No detector finds that. A fixed camera does, as pixels that differ from the empty scene.
"""

from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.records import Frame
from stream_app.core.resample import crop
from stream_app.tracking.appearance import COLOUR_GRID, describe_colours
from trackers import CameraMotion

MAX_PIXELS = 960 * 540
REFRESH_SECONDS = 0.5
# Where less than this share of a box is known, the scene is too restless to tell.
LEAST_KNOWN = 0.8
CHANGED_LEVELS = 35
# Around a box, as a share of its height: limbs and shadow, and how far someone hidden may step.
MARGIN = 0.08
# Shares of the searched box. More than the second is a change of light, or a vehicle.
LEAST_SHARE = 0.025
MOST_SHARE = 0.6


class Trace(NamedTuple):
    centre_x: float
    appearance: Array


class _View(NamedTuple):
    """The scene as it last was without people. It is `known` where two refreshes agreed."""

    image: Image
    known: Array


class EmptyScene:
    def __init__(self) -> None:
        self._view: _View | None = None
        self._time = -np.inf
        self._scale = 1.0

    def update(self, frame: Frame, camera: CameraMotion, people_xyxy: Array) -> None:
        if camera.cut or camera.moved:
            self._view = None
            self._time = frame.time
        if frame.time - self._time < REFRESH_SECONDS:
            return
        self._time = frame.time
        self._scale = min(1.0, np.sqrt(MAX_PIXELS / frame.image[..., 0].size))
        size = [max(1, round(side * self._scale)) for side in frame.image.shape[1::-1]]
        image = cv2.resize(frame.image, size)
        before = self._view
        if before is None or before.image.shape != image.shape:
            self._view = _View(image, np.zeros(image.shape[:2], np.uint8))
            return
        view = _View(image, _alike(image, before.image).view(np.uint8))
        for box in _with_margin(people_xyxy) * self._scale:
            place = Rect.around(box).intersect(Rect.of(image)).slices
            view.image[place] = before.image[place]
            view.known[place] = before.known[place]
        self._view = view

    def trace(self, image: Image, whole_xyxy: Array, others_xyxy: Array) -> Trace | None:
        """What has changed at this box, outside the others' boxes."""
        if self._view is None:
            return None
        window = boxes.grow(whole_xyxy, np.array([MARGIN * boxes.sizes(whole_xyxy)[1], 0]))
        now = crop(image, window, COLOUR_GRID)
        known = crop(self._view.known, window * self._scale, COLOUR_GRID) > 0
        changed = known & ~_alike(now, crop(self._view.image, window * self._scale, COLOUR_GRID))
        if known.mean() < LEAST_KNOWN or changed.mean() > MOST_SHARE:
            return None
        cell = np.tile(boxes.sizes(window) / COLOUR_GRID[::-1], 2)
        for box in (_with_margin(others_xyxy) - np.tile(window[:2], 2)) / cell:
            changed[Rect.around(box).intersect(Rect.of(now)).slices] = False
        if changed.mean() < LEAST_SHARE:
            return None
        centre_x = window[0] + cell[0] * (np.nonzero(changed)[1].mean() + 0.5)
        colours = cv2.cvtColor(now, cv2.COLOR_BGR2YCrCb)
        return Trace(float(centre_x), describe_colours(colours, changed.astype(np.float32), window))


def _alike(first: Image, second: Image) -> Array:
    return (
        cv2.inRange(cv2.absdiff(first, second), np.zeros(3), np.full(3, float(CHANGED_LEVELS))) > 0
    )


def _with_margin(boxes_xyxy: Array) -> Array:
    return boxes.grow(boxes_xyxy, MARGIN * boxes.sizes(boxes_xyxy)[:, [1, 1]])

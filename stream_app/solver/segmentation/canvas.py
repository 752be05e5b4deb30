"""The working picture of one group of people: their windows, at a bounded size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import reframe, shrink, to_grid
from stream_app.inference.kernels import kernel

# An outline is enlarged from the cut's labels, as these log-odds, plus the evidence's, limited so.
LABEL_ODDS = 2.0
PRIOR_LIMIT = 1.9
# Enlarged from under this scale, an outline would show the working pixels as steps.
STEPPED_SCALE = 0.4


@dataclass(frozen=True, eq=False)
class Region:
    """The part of the canvas that one person may own: their window, and its pixels."""

    window_xyxy: Array
    rect: Rect

    def place(self, values: Array) -> Array:
        """A map over the person's window, resampled to `rect`."""
        return reframe(values, self.window_xyxy, self.rect, self.rect.shape, replicate=True)

    def sample(self, values: Array, places: Array) -> Array:
        """What `place` has at these flat indices, without the rest."""
        return _sample(values, self.window_xyxy, *self.rect[:3], places)


class Canvas:
    """Attributes:
    frame_rect: what it covers of the frame.
    person_size: the group's typical box, as the root of its area in frame pixels.
    scale: canvas pixels per frame pixel.
    """

    def __init__(self, frame: Image, boxes_xyxy: Sequence[Array], working_size: float) -> None:
        windows = boxes.windows(np.array(boxes_xyxy))
        lefts, tops, rights, bottoms = windows.T.tolist()
        hull_xyxy = min(lefts), min(tops), max(rights), max(bottoms)
        self.frame_rect = Rect.around(hull_xyxy).intersect(Rect.of(frame))
        areas = [_area_inside(box, frame) + 1 for box in boxes_xyxy]
        self.person_size = math.exp(sum(map(math.log, areas)) / (2 * len(areas)))
        # The second bound keeps a tiny person from holding a huge neighbour at full size.
        typical = max(self.person_size, math.sqrt(sum(areas) / len(areas)) / 1.5)
        self.scale = min(1, working_size / typical)
        size = [max(2, round(side * self.scale)) for side in self.frame_rect.shape[::-1]]
        self.image = np.ascontiguousarray(shrink(frame[self.frame_rect.slices], size))
        self.rect = Rect.of(self.image)
        self.regions = [
            Region(window, Rect.around(window).intersect(self.rect))
            for window in to_grid(windows, self.frame_rect, self.image.shape)
        ]

    @cached_property
    def lab(self) -> Image:
        """The picture in 8-bit CIELAB, slightly blurred."""
        return cv2.GaussianBlur(cv2.cvtColor(self.image, cv2.COLOR_BGR2Lab), (3, 3), 0.6)

    def in_frame(self, rect: Rect) -> Array:
        """The box of the frame that a rectangle of the canvas covers."""
        left, top, right, bottom = self.frame_rect
        across = (right - left) / self.rect.right
        down = (bottom - top) / self.rect.bottom
        x1, y1, x2, y2 = rect
        return np.array([left + across * x1, top + down * y1, left + across * x2, top + down * y2])

    def frame_mask(self, labels: Array, label: int, odds: Array) -> Mask | None:
        """One person's pixels at the frame's resolution. `odds` covers their region."""
        rect = self.regions[label - 1].rect
        owners = labels[rect.slices]
        covers = self.in_frame(rect)
        wanted = Rect.around(covers).intersect(self.frame_rect)
        if self.frame_rect.shape == self.rect.shape:
            return Mask.from_array(owners == label, *wanted[:2])
        levels = _outline_levels(np.ascontiguousarray(owners), label, odds)
        if self.scale < STEPPED_SCALE:
            levels = cv2.GaussianBlur(levels, (3, 3), 0.7)
        enlarged = reframe(levels, covers, wanted, wanted.shape, replicate=True)
        return Mask.from_array(enlarged > 127, *wanted[:2])


def _area_inside(box_xyxy: Array, frame: Image) -> float:
    left, top, right, bottom = box_xyxy.tolist()
    width = min(right, frame.shape[1]) - max(left, 0)
    height = min(bottom, frame.shape[0]) - max(top, 0)
    return max(width, 0) * max(height, 0)


@kernel
def _outline_levels(owners: Array, label: int, odds: Array) -> Array:
    """Bytes that pass 127 at the outline. Within one working pixel, `odds` say where that is.

    On another person's pixel they have no say, or both masks would grow into each other.
    """
    levels = np.zeros(owners.shape, dtype=np.uint8)
    gain = np.float32(127 / (LABEL_ODDS + PRIOR_LIMIT))
    for y in range(owners.shape[0]):
        for x in range(owners.shape[1]):
            prior = min(max(odds[y, x], np.float32(-PRIOR_LIMIT)), np.float32(PRIOR_LIMIT))
            if owners[y, x] == label:
                levels[y, x] = 128 + gain * (prior + np.float32(LABEL_ODDS))
            else:
                prior = prior if owners[y, x] == 0 else min(prior, np.float32(-1))
                levels[y, x] = 128 + gain * (prior - np.float32(LABEL_ODDS))
    return levels


@kernel
def _sample(
    values: Array, window_xyxy: Array, left: int, top: int, right: int, places: Array
) -> Array:
    rows, columns = values.shape
    x1, y1, x2, y2 = window_xyxy
    across = columns / (x2 - x1)
    down = rows / (y2 - y1)
    result = np.empty(len(places), dtype=np.float32)
    for entry, place in enumerate(places):
        y, x = divmod(np.uint32(place), np.uint32(right - left))
        row = min(max((top + y + 0.5 - y1) * down - 0.5, 0.0), rows - 1.001)
        column = min(max((left + x + 0.5 - x1) * across - 0.5, 0.0), columns - 1.001)
        i = int(row)
        j = int(column)
        upper = values[i, j] + (column - j) * (values[i, j + 1] - values[i, j])
        lower = values[i + 1, j] + (column - j) * (values[i + 1, j + 1] - values[i + 1, j])
        result[entry] = upper + (row - i) * (lower - upper)
    return result

"""The working picture of one group of people: their windows, at a bounded size."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import reframe, shrink, to_grid
from stream_app.inference.kernels import kernel
from stream_app.segmentation.superpixels import find_superpixels

SUPERPIXELS_ACROSS_A_PERSON = 16
MIN_STEP = 5.0
SHAPE_SHARE = 0.3
BLUR = 0.6


@dataclass(frozen=True, eq=False)
class Region:
    """The part of the canvas that one person may own.

    Attributes:
        window_xyxy: the person's window in canvas coordinates; `rect` is its pixels.
        superpixels: (K,) the canvas's superpixels that reach into `rect`.
        index: (height, width) each pixel's position in that list.
        sizes: (K,) how many of their pixels lie in `rect`.
    """

    window_xyxy: Array
    rect: Rect
    superpixels: Array
    index: Array
    sizes: Array

    def place(self, values: Array) -> Array:
        """A map over the person's window, resampled to `rect`."""
        return reframe(values, self.window_xyxy, self.rect, self.rect.shape, replicate=True)

    def extract(self, values: Array, shape: tuple[int, int]) -> Array:
        """The reverse of `place`."""
        return reframe(values, self.rect, self.window_xyxy, shape)

    def counts(self, labels: Array, label: int) -> Array:
        """(2, K): per superpixel, the pixels in `rect` that have this label, and label 0."""
        return _count(labels, self.rect.top, self.rect.left, self.index, label, len(self.sizes))


class Canvas:
    """Attributes:
    frame_rect: what it covers of the frame.
    person_size: the group's typical box, as the root of its area in frame pixels.
    lab: the picture in 8-bit CIELAB, slightly blurred.
    """

    def __init__(self, frame: Image, boxes_xyxy: Sequence[Array], working_size: float) -> None:
        all_xyxy = np.array(boxes_xyxy)
        windows = boxes.windows(all_xyxy)
        self.frame_rect = Rect.around(boxes.hull(windows)).intersect(Rect.of(frame))
        areas = boxes.areas(boxes.clip(all_xyxy, *frame.shape[1::-1])) + 1
        self.person_size = float(np.exp(np.log(areas).sum() / (2 * len(areas))))
        # The second bound keeps a tiny person from holding a huge neighbour at full size.
        typical = max(self.person_size, np.sqrt(areas.sum() / len(areas)) / 1.5)
        scale = min(1, working_size / typical)
        size = [max(2, round(side * scale)) for side in self.frame_rect.shape[::-1]]
        self.image = shrink(frame[self.frame_rect.slices], size)
        self.rect = Rect.of(self.image)
        self.lab = cv2.GaussianBlur(cv2.cvtColor(self.image, cv2.COLOR_BGR2Lab), (3, 3), 0.6)
        step = max(MIN_STEP, self.person_size * scale / SUPERPIXELS_ACROSS_A_PERSON)
        self.superpixels = find_superpixels(self.image, self.lab, step)
        scratch, self.regions = np.full(len(self.superpixels), -1, dtype=np.int32), []
        for window in to_grid(windows, np.array(self.frame_rect, dtype=float), self.image.shape):
            rect = Rect.around(window).intersect(self.rect)
            self.regions.append(
                Region(window, rect, *_localise(self.superpixels.index, *rect, scratch))
            )

    def frame_mask(self, labels: Array, label: int, chance: Array) -> Mask | None:
        """One person's pixels at the frame's resolution. `chance` covers their region."""
        left, top = self.frame_rect[:2]
        rect, (down, across) = (
            self.regions[label - 1].rect,
            np.divide(self.frame_rect.shape, labels.shape).tolist(),
        )
        own = labels[rect.slices] == label
        if down == across == 1:
            return Mask.from_array(own, left + rect.left, top + rect.top)
        # Within one working pixel, the blur and the shape say where the outline runs.
        blurred = cv2.GaussianBlur(own.astype(np.float32), (3, 3), BLUR)
        soft = cv2.addWeighted(
            blurred, 255 * (1 - SHAPE_SHARE), chance, 255 * SHAPE_SHARE, 0, dtype=cv2.CV_8U
        )
        covers = np.multiply(rect, (across, down, across, down)) + (left, top, left, top)
        wanted = Rect.around(covers).intersect(self.frame_rect)
        enlarged = reframe(soft, covers, wanted, wanted.shape, replicate=True)
        return Mask.from_array(enlarged > 127, *wanted[:2])


@kernel
def _localise(
    index: Array, left: int, top: int, right: int, bottom: int, places: Array
) -> tuple[Array, Array, Array]:
    """`places` is -1 for every superpixel, before and after."""
    local = np.empty((bottom - top, right - left), dtype=np.int32)
    most = min(len(places), local.size)
    members, sizes, count = np.empty(most, np.int32), np.zeros(most, np.float32), 0
    for y in range(top, bottom):
        for x in range(left, right):
            if places[index[y, x]] < 0:
                places[index[y, x]], members[count], count = count, index[y, x], count + 1
            local[y - top, x - left] = places[index[y, x]]
            sizes[places[index[y, x]]] += 1
    for member in members[:count]:
        places[member] = -1
    return members[:count], local, sizes[:count]


@kernel
def _count(labels: Array, top: int, left: int, index: Array, label: int, count: int) -> Array:
    counts = np.zeros((2, count), dtype=np.int32)
    for y in range(index.shape[0]):
        for x in range(index.shape[1]):
            found = labels[top + y, left + x]
            if found == label or found == 0:
                counts[int(found == 0), index[y, x]] += 1
    return counts.astype(np.float32)

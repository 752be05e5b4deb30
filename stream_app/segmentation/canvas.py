"""The working picture of one group of people: their windows, at a bounded size."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.resample import crop, reframe, to_grid
from stream_app.segmentation.superpixels import Superpixels, find_superpixels

SUPERPIXELS_ACROSS_A_PERSON = 16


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
        wanted = to_grid(np.array(self.rect, dtype=float), self.window_xyxy, values.shape)
        return crop(values, wanted, self.rect.shape, replicate=True)

    def extract(self, values: Array, shape: tuple[int, int]) -> Array:
        """The reverse of `place`."""
        return reframe(values, np.array(self.rect, dtype=float), self.window_xyxy, shape)

    def totals(self, values: Array) -> Array:
        """(K,) sums of a map over `rect`, per superpixel."""
        return np.bincount(self.index.ravel(), values.ravel(), len(self.sizes))


class Canvas:
    """Attributes:
    frame_rect: what it covers of the frame.
    person_size: the group's typical box, as the root of its area in frame pixels.
    """

    def __init__(self, frame: Image, boxes_xyxy: Sequence[Array], working_size: float) -> None:
        windows = boxes.windows(np.array(boxes_xyxy))
        self.frame_rect = Rect.around(boxes.hull(windows)).intersect(Rect.of(frame))
        sizes = np.sqrt(boxes.areas(boxes.clip(np.array(boxes_xyxy), *frame.shape[1::-1])) + 1)
        self.person_size = float(np.exp(np.log(sizes).mean()))
        # The second bound keeps a tiny person from holding a huge neighbour at full size.
        scale = min(
            1, working_size / self.person_size, 1.5 * working_size / np.sqrt(np.mean(sizes**2))
        )
        size = [max(2, round(side * scale)) for side in self.frame_rect.shape[::-1]]
        self.image = cv2.resize(frame[self.frame_rect.slices], size, interpolation=cv2.INTER_AREA)
        self.rect = Rect.of(self.image)
        self._step = max(4.0, self.person_size * scale / SUPERPIXELS_ACROSS_A_PERSON)
        self._windows = to_grid(windows, np.array(self.frame_rect, dtype=float), self.image.shape)

    @cached_property
    def lab(self) -> Array:
        """float32 CIELAB, with lightness from 0 to 100."""
        lab = cv2.cvtColor(self.image, cv2.COLOR_BGR2Lab).astype(np.float32)
        return lab * np.array([100 / 255, 1, 1], "f4") - np.array([0, 128, 128], "f4")

    @cached_property
    def superpixels(self) -> Superpixels:
        return find_superpixels(self.image, self.lab, self._step)

    @cached_property
    def regions(self) -> list[Region]:
        regions = []
        for window in self._windows:
            rect = Rect.around(window).intersect(self.rect)
            index = self.superpixels.index[rect.slices]
            sizes = np.bincount(index.ravel())
            local = (np.cumsum(sizes > 0) - 1)[index]
            regions.append(Region(window, rect, np.flatnonzero(sizes), local, sizes[sizes > 0]))
        return regions

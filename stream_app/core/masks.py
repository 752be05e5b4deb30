"""A binary mask stored as a tight crop plus its offset."""

from collections.abc import Sequence

import cv2
import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.resample import reframe


class Mask:
    """A non-empty set of pixels: `pixels` is a bool array that covers `rect` of the frame.

    They are kept as bits, since the look-ahead holds seconds of masks.
    """

    def __init__(self, pixels: Array, rect: Rect) -> None:
        self.rect = rect
        self.area = int(np.count_nonzero(pixels))
        self._bits = np.packbits(pixels, axis=1)

    @classmethod
    def from_array(cls, pixels: Array, left: int = 0, top: int = 0) -> "Mask | None":
        """Trim an array whose corner lies at (left, top); None if nothing is set."""
        pixels = np.ascontiguousarray(pixels, dtype=bool)
        x, y, width, height = cv2.boundingRect(pixels.view(np.uint8))
        if width == 0:
            return None
        rect = Rect(left + x, top + y, left + x + width, top + y + height)
        return cls(pixels[y : y + height, x : x + width], rect)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Mask)
            and self.rect == other.rect
            and np.array_equal(self._bits, other._bits)
        )

    def __hash__(self) -> int:
        return hash(self.rect)

    def __repr__(self) -> str:
        return f"Mask({self.area} pixels in {self.rect})"

    @property
    def pixels(self) -> Array:
        return np.unpackbits(self._bits, axis=1, count=self.rect.shape[1]).view(bool)

    @property
    def visible_box_xyxy(self) -> Array:
        return np.array(self.rect, dtype=float)

    def to_array(self, height: int, width: int) -> Array:
        """The mask as a bool array over a frame of this size."""
        return self.over(Rect(0, 0, width, height))

    def over(self, rect: Rect) -> Array:
        """The mask as a bool array that covers `rect`."""
        result = np.zeros(rect.shape, dtype=bool)
        shared = self.rect.intersect(rect)
        if not shared.empty:
            result[shared.within(rect)] = self.pixels[shared.within(self.rect)]
        return result

    def moved(self, across: int, down: int) -> "Mask":
        left, top, right, bottom = self.rect
        return Mask(self.pixels, Rect(left + across, top + down, right + across, bottom + down))

    def without(self, other: "Mask") -> "Mask | None":
        shared = self.rect.intersect(other.rect)
        if shared.empty:
            return self
        pixels = self.pixels
        part = pixels[shared.within(self.rect)]
        lost = part & other.pixels[shared.within(other.rect)]
        if not lost.any():
            return self
        part ^= lost
        return Mask.from_array(pixels, *self.rect[:2])

    def shared_area(self, other: "Mask") -> int:
        shared = self.rect.intersect(other.rect)
        return int(np.count_nonzero(self.over(shared) & other.over(shared)))

    def iou(self, other: "Mask | None") -> float:
        if other is None:
            return 0.0
        shared = self.shared_area(other)
        return shared / (self.area + other.area - shared)


def label_image(masks: Sequence[Mask | None], rect: Rect) -> Array:
    """int32 labels over `rect`: 0 for background, n for the nth mask. Later masks win."""
    labels = np.zeros(rect.shape, dtype=np.int32)
    for label, mask in enumerate(masks, start=1):
        if mask is not None and not (shared := mask.rect.intersect(rect)).empty:
            labels[shared.within(rect)][mask.pixels[shared.within(mask.rect)]] = label
    return labels


def union(masks: Sequence[Mask | None], rect: Rect) -> Array:
    """A bool array over `rect`, of the pixels that any mask has."""
    pixels = np.zeros(rect.shape, dtype=bool)
    for mask in masks:
        if mask is not None and not (shared := mask.rect.intersect(rect)).empty:
            pixels[shared.within(rect)] |= mask.pixels[shared.within(mask.rect)]
    return pixels


def coverage(masks: Sequence[Mask | None], window_xyxy: Array, shape: tuple[int, int]) -> Array:
    """The share of each cell, of a grid over the window, that the masks cover."""
    rect = Rect.around(window_xyxy)
    pixels = union(masks, rect).view(np.uint8) * np.uint8(255)
    return reframe(pixels, rect, window_xyxy, shape) / np.float32(255)

"""Boxes as float arrays of x1, y1, x2, y2. Pixel (0, 0) covers the square from 0 to 1."""

import math
from typing import NamedTuple, TypeAlias

import cv2
import numpy as np

from stream_app.core.arrays import Array

Corners: TypeAlias = Array | tuple[float, float, float, float]
"""One box."""

_OUTWARD = np.array([-1, -1, 1, 1])
_WIDTH = np.array([-1, 0, 1, 0])
_HEIGHT = np.array([0, -1, 0, 1])
# From a box to its window's margin at each side, by that side's own axis and by the other.
_OWN_MARGINS = np.column_stack([0.16 * _WIDTH, 0.07 * _HEIGHT] * 2)
_LEAST_MARGINS = np.column_stack([0.05 * _HEIGHT, 0.05 * _WIDTH] * 2)


def plain(box_xyxy: Corners) -> list[float]:
    """Python's own numbers, on which single sums are far quicker than on NumPy's."""
    return box_xyxy.tolist() if isinstance(box_xyxy, np.ndarray) else list(box_xyxy)


class Rect(NamedTuple):
    """A rectangle of whole pixels; `right` and `bottom` are exclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, box_xyxy: Corners) -> "Rect":
        """The smallest rectangle, of at least one pixel, that holds the box."""
        x1, y1, x2, y2 = plain(box_xyxy)
        left = math.floor(x1)
        top = math.floor(y1)
        right = math.ceil(x2)
        bottom = math.ceil(y2)
        return cls(left, top, max(right, left + 1), max(bottom, top + 1))

    @classmethod
    def of(cls, image: Array) -> "Rect":
        return cls(0, 0, image.shape[1], image.shape[0])

    @property
    def shape(self) -> tuple[int, int]:
        return self.bottom - self.top, self.right - self.left

    @property
    def empty(self) -> bool:
        return self.right <= self.left or self.bottom <= self.top

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def intersect(self, other: "Rect") -> "Rect":
        left = max(self.left, other.left)
        top = max(self.top, other.top)
        right = min(self.right, other.right)
        bottom = min(self.bottom, other.bottom)
        return Rect(left, top, max(right, left), max(bottom, top))

    def within(self, outer: "Rect") -> tuple[slice, slice]:
        """Where this rectangle lies in an array that covers `outer`."""
        return (
            slice(self.top - outer.top, self.bottom - outer.top),
            slice(self.left - outer.left, self.right - outer.left),
        )


def sizes(boxes_xyxy: Array) -> Array:
    """(..., 2) widths and heights."""
    return boxes_xyxy[..., 2:] - boxes_xyxy[..., :2]


def centres(boxes_xyxy: Array) -> Array:
    return (boxes_xyxy[..., 2:] + boxes_xyxy[..., :2]) / 2


def feet(whole_xyxy: Array) -> Array:
    """(..., 2) the middle of each whole box's lower edge."""
    return np.stack([centres(whole_xyxy)[..., 0], whole_xyxy[..., 3]], axis=-1)


def areas(boxes_xyxy: Array) -> Array:
    size = np.maximum(sizes(boxes_xyxy), 0)
    return size[..., 0] * size[..., 1]


def common(first_xyxy: Array, second_xyxy: Array) -> Array:
    """The boxes' intersection; reversed where they do not meet."""
    low = np.maximum(first_xyxy[..., :2], second_xyxy[..., :2])
    return np.concatenate([low, np.minimum(first_xyxy[..., 2:], second_xyxy[..., 2:])], axis=-1)


def intersections(first_xyxy: Array, second_xyxy: Array) -> Array:
    """(N, M) shared areas."""
    first = first_xyxy.T[:, :, None]
    second = second_xyxy.T[:, None]
    width, height = np.maximum(
        np.minimum(first[2:], second[2:]) - np.maximum(first[:2], second[:2]), 0
    )
    return width * height


def iou(first_xyxy: Array, second_xyxy: Array) -> Array:
    """(N, M) intersection over union."""
    shared = intersections(first_xyxy, second_xyxy)
    union = areas(first_xyxy)[:, None] + areas(second_xyxy)[None] - shared
    return shared / np.maximum(union, 1e-9)


def suppress(boxes_xyxy: Array, scores: Array, max_iou: float) -> Array:
    """Non-maximum suppression: the indices of the boxes that stay, best first. None scores 0."""
    boxes_xywh = np.hstack([boxes_xyxy[:, :2], sizes(boxes_xyxy)])
    return np.array(cv2.dnn.NMSBoxes(boxes_xywh.tolist(), scores.tolist(), 0, max_iou), dtype=int)


def hull(boxes_xyxy: Array) -> Array:
    """The one box around all of them."""
    return np.concatenate([boxes_xyxy[:, :2].min(axis=0), boxes_xyxy[:, 2:].max(axis=0)])


def clip(boxes_xyxy: Array, width: int, height: int) -> Array:
    return np.minimum(np.maximum(boxes_xyxy, 0), (width, height, width, height))


def grow(boxes_xyxy: Array, margin_xy: Array) -> Array:
    """Add a margin in pixels to each side."""
    return boxes_xyxy + np.concatenate([-margin_xy, margin_xy], axis=-1)


def from_xywh(boxes_xywh: Array) -> Array:
    return np.concatenate([boxes_xywh[..., :2], boxes_xywh[..., :2] + boxes_xywh[..., 2:]], axis=-1)


def from_centres(boxes_cxcywh: Array) -> Array:
    half = boxes_cxcywh[..., 2:] / 2
    return np.concatenate([boxes_cxcywh[..., :2] - half, boxes_cxcywh[..., :2] + half], axis=-1)


def ordered(corners: Array) -> Array:
    """Boxes from two opposite corners given in any order."""
    first = corners[..., :2]
    second = corners[..., 2:]
    return np.concatenate([np.minimum(first, second), np.maximum(first, second)], axis=-1)


def windows(boxes_xyxy: Array) -> Array:
    """Each box plus the band around it that its mask may reach into.

    A sliver of a person still gets a band that suits their longer side.
    """
    margins = np.maximum(boxes_xyxy @ _OWN_MARGINS, boxes_xyxy @ _LEAST_MARGINS)
    return boxes_xyxy + margins * _OUTWARD

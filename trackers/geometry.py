"""Boxes as float arrays of x1, y1, x2, y2. Leading axes broadcast."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def area(boxes: Array) -> Array:
    width = boxes[..., 2] - boxes[..., 0]
    height = boxes[..., 3] - boxes[..., 1]
    return np.maximum(width, 0) * np.maximum(height, 0)


def shared_area(first: Array, second: Array) -> Array:
    width = np.minimum(first[..., 2], second[..., 2]) - np.maximum(first[..., 0], second[..., 0])
    height = np.minimum(first[..., 3], second[..., 3]) - np.maximum(first[..., 1], second[..., 1])
    return np.maximum(width, 0) * np.maximum(height, 0)


def share_inside(boxes: Array, others: Array) -> Array:
    """The share of each box that lies in the other."""
    return shared_area(boxes, others) / np.maximum(area(boxes), 1e-9)


def overlap(first: Array, second: Array) -> Array:
    """Intersection over union."""
    shared = shared_area(first, second)
    return shared / np.maximum(area(first) + area(second) - shared, 1e-9)


def transformed(boxes: Array, matrix: Array) -> Array:
    """Boxes after a (2 or 3, 3) similarity transform. They move and scale, but stay upright."""
    centre = (boxes[..., :2] + boxes[..., 2:]) / 2 @ matrix[:2, :2].T + matrix[:2, 2]
    half = (boxes[..., 2:] - boxes[..., :2]) / 2 * np.hypot(matrix[0, 0], matrix[1, 0])
    return np.concatenate([centre - half, centre + half], axis=-1)


def centres(boxes: Array) -> Array:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def lengths(boxes: Array) -> Array:
    """A person's height or, if they lie, their width."""
    return np.maximum(boxes[..., 2] - boxes[..., 0], boxes[..., 3] - boxes[..., 1])

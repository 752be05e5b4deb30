"""One frame's detections, checked."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from trackers.geometry import Array


class Detections(NamedTuple):
    boxes_xyxy: Array
    strong: Array
    appearances: Array | None
    may_start: Array


def checked(
    boxes_xyxy: ArrayLike,
    strong: ArrayLike | None,
    appearances: ArrayLike | None,
    may_start: ArrayLike | None,
) -> Detections:
    boxes = np.asarray(boxes_xyxy, dtype=float)
    if boxes.size and boxes.shape[1:] != (4,):
        raise ValueError(f"boxes_xyxy must have shape (N, 4), not {boxes.shape}")
    boxes = boxes.reshape(-1, 4)
    if not (np.isfinite(boxes).all() and (boxes[:, 2:] > boxes[:, :2]).all()):
        raise ValueError("Every box must be finite, with x1 < x2 and y1 < y2")
    are_strong = np.ones(len(boxes), bool) if strong is None else np.asarray(strong, bool)
    starters = np.ones(len(boxes), bool) if may_start is None else np.asarray(may_start, bool)
    if appearances is None or not len(boxes):
        return Detections(boxes, are_strong, None, starters)
    looks = np.asarray(appearances, dtype=float)
    return Detections(boxes, are_strong, looks.reshape(len(boxes), -1, looks.shape[-1]), starters)

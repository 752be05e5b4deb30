"""One frame's detections, checked."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from trackers.geometry import Array


class Detections(NamedTuple):
    """`scores` are NaN where none were given."""

    boxes_xyxy: Array
    scores: Array
    strong: Array
    appearances: Array | None
    may_start: Array


def checked(
    boxes_xyxy: ArrayLike,
    scores: ArrayLike | None,
    strong: ArrayLike | None,
    appearances: ArrayLike | None,
    may_start: ArrayLike | None,
    strong_score: float,
) -> Detections:
    boxes = np.asarray(boxes_xyxy, dtype=float)
    if boxes.size and boxes.shape[1:] != (4,):
        raise ValueError(f"boxes_xyxy must have shape (N, 4), not {boxes.shape}")
    boxes = boxes.reshape(-1, 4)
    if not (np.isfinite(boxes).all() and (boxes[:, 2:] > boxes[:, :2]).all()):
        raise ValueError("Every box must be finite, with x1 < x2 and y1 < y2")
    count = len(boxes)
    values = np.full(count, np.nan)
    if scores is not None:
        values = np.asarray(scores, dtype=float)
        if values.shape != (count,) or not ((values >= 0) & (values <= 1)).all():
            raise ValueError("scores must hold one number from 0 to 1 for each box")
    are_strong = ~(values < strong_score) if strong is None else _flags("strong", strong, count)
    starters = np.ones(count, bool) if may_start is None else _flags("may_start", may_start, count)
    looks = None
    if appearances is not None and count:
        looks = np.asarray(appearances, dtype=float)
        looks = looks.reshape(count, -1, looks.shape[-1])
    return Detections(boxes, values, are_strong, looks, starters)


def _flags(name: str, given: ArrayLike, count: int) -> Array:
    flags = np.asarray(given)
    if flags.shape != (count,) or (flags.astype(bool) != flags).any():
        raise ValueError(f"{name} must hold True or False for each box. Give scores as `scores`")
    return flags.astype(bool)

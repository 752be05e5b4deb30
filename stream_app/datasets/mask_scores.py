"""How well one mask matches the true one."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Person

MIN_HEIGHT = 48
BOUNDARY_SHARE = 0.02


class MaskScore(NamedTuple):
    """Attributes:
    boundary_iou: IoU of the bands inside the two outlines (Cheng et al. 2021). The band is 2%
        of the true box's diagonal wide, so that small and large people are judged alike.
    accuracy: the share of the true box's pixels that are rightly this person's, or not theirs.
    """

    iou: float
    boundary_iou: float
    accuracy: float


def _band(pixels: Array, width: int) -> Array:
    square = np.ones((2 * width + 1,) * 2, dtype=np.uint8)
    inner = cv2.erode(
        pixels.astype(np.uint8), square, borderType=cv2.BORDER_CONSTANT, borderValue=0
    )
    return pixels & (inner == 0)


def _iou(first: Array, second: Array) -> float:
    return int(np.count_nonzero(first & second)) / max(int(np.count_nonzero(first | second)), 1)


def best_masks(truths: Sequence[Mask], people: Sequence[Person]) -> list[Mask | None]:
    """For each true mask, that of `people` with the highest IoU, if any touches it."""
    found = [person.mask for person in people if person.mask]
    return [max(filter(truth.iou, found), key=truth.iou, default=None) for truth in truths]


def score_mask(
    found: Mask | None, truth: Mask, ignore: Mask | None = None, scored: Rect | None = None
) -> MaskScore:
    """With `scored`, every measure is taken in that rectangle alone."""
    if found is None:
        return MaskScore(0.0, 0.0, 1 - truth.area / float(np.prod((scored or truth.rect).shape)))
    rect = scored or Rect.around(boxes.hull(np.array([found.rect, truth.rect])))
    ours = found.over(rect)
    theirs = truth.over(rect)
    counted = theirs | ~ignore.over(rect) if ignore else np.ones(rect.shape, dtype=bool)
    width = max(1, round(BOUNDARY_SHARE * np.hypot(*truth.rect.shape)))
    box = (scored or truth.rect).within(rect)
    return MaskScore(
        _iou(ours & counted, theirs),
        _iou(_band(ours, width) & counted, _band(theirs, width)),
        float((ours == theirs)[box][counted[box]].mean()),
    )

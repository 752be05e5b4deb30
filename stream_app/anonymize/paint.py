"""Painting a cover: flat, or with the picture's own colours made coarse."""

import cv2
import numpy as np

from stream_app.anonymize.outline import block_side
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect

GREY = 110
_ENLARGING = {"blur": cv2.INTER_CUBIC, "pixelate": cv2.INTER_NEAREST_EXACT}


def painted(image: Image, cover: Array, style: str) -> Image:
    result = image.copy()
    if style == "fill":
        cv2.copyTo(np.full_like(image, GREY), cover, result)
        return result
    counts = cv2.calcHist([cover], [0], None, [256], [0, 256]).ravel()
    for coarseness in (np.flatnonzero(counts[1:]) + 1).tolist():
        pixels = (cover == coarseness).view(np.uint8)
        rect = Rect.around(boxes.from_xywh(np.array(cv2.boundingRect(pixels))))
        colours = _coarse(image, rect, block_side(coarseness), style)
        cv2.copyTo(colours, pixels[rect.slices], result[rect.slices])
    return result


def _coarse(image: Image, rect: Rect, block: int, style: str) -> Image:
    """Only each block's mean is left. Blocks lie on the picture's grid, and so hold still."""
    cells = Rect.around(np.divide(rect, block) + [-2, -2, 2, 2])
    grid = Rect(*(side * block for side in cells))
    inside = grid.intersect(Rect.of(image))
    left, top, right, bottom = np.abs(np.subtract(grid, inside)).tolist()
    padded = cv2.copyMakeBorder(image[inside.slices], top, bottom, left, right, cv2.BORDER_REFLECT)
    means = cv2.resize(padded, cells.shape[::-1], interpolation=cv2.INTER_AREA)
    if style == "blur":
        # Merely enlarged, a few means may still look like a face.
        means = cv2.blur(means, (3, 3))
    enlarged = cv2.resize(means, grid.shape[::-1], interpolation=_ENLARGING[style])
    return enlarged[rect.within(grid)]

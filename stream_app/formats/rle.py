"""COCO's compressed run-length masks, through pycocotools."""

import warnings
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco_mask

from stream_app.core.masks import Mask


def encode(mask: Mask, height: int, width: int) -> dict[str, Any]:
    """Runs are counted in the mask's own columns, so the cost does not grow with the frame."""
    # Flat indices run down the columns of the mask's rectangle, with a blank row above and below.
    rows = mask.rect.shape[0] + 2
    pixels = cv2.copyMakeBorder(cv2.transpose(mask.pixels.view(np.uint8)), 0, 0, 1, 1, 0).ravel()
    column, row = np.divmod(np.flatnonzero(pixels[1:] != pixels[:-1]), rows)
    changes = (mask.rect.left + column) * height + mask.rect.top + row
    # A run that ends at the foot of one column may go on at the top of the next.
    joined = np.flatnonzero(changes[1:] == changes[:-1])
    changes = np.delete(changes, np.append(joined, joined + 1)) if len(joined) else changes
    runs = [int(changes[0]), *(changes[1:] - changes[:-1]).tolist()]
    if rest := height * width - int(changes[-1]):
        runs.append(rest)
    packed = coco_mask.frPyObjects({"size": [height, width], "counts": runs}, height, width)
    return {"size": [height, width], "counts": packed["counts"].decode("ascii")}


def decode(segmentation: Any, height: int, width: int) -> Mask | None:
    """A mask from polygons, or from plain or compressed run lengths."""
    if isinstance(segmentation, list):
        # pycocotools reads four numbers as a box, and fewer not at all.
        polygons = [polygon for polygon in segmentation if len(polygon) >= 6]
        if not polygons:
            return None
        segmentation = coco_mask.merge(coco_mask.frPyObjects(polygons, height, width))
    elif isinstance(segmentation["counts"], list):
        segmentation = coco_mask.frPyObjects(segmentation, height, width)
    with warnings.catch_warnings():
        # pycocotools 2.0.11 predates NumPy 2's `copy` keyword.
        warnings.simplefilter("ignore", DeprecationWarning)
        pixels = coco_mask.decode(segmentation)
    left, top, across, down = map(int, coco_mask.toBbox(segmentation))
    return (
        Mask.from_array(pixels[top : top + down, left : left + across], left, top)
        if across
        else None
    )

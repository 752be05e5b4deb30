"""COCO's compressed run-length masks, through pycocotools."""

import warnings
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask


def encode(mask: Mask, height: int, width: int) -> dict[str, Any]:
    """Runs are counted in the mask's own columns, so the cost does not grow with the frame."""
    strip = mask.over(Rect(mask.rect.left, 0, mask.rect.right, height)).T.ravel()
    changes = np.flatnonzero(np.diff(strip, prepend=False, append=False)) + mask.rect.left * height
    runs = np.trim_zeros(np.diff(changes, prepend=0, append=height * width), "b").tolist()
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

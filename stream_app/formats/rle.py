"""COCO's compressed run-length masks, through pycocotools."""

import warnings
from typing import Any

import numpy as np
from pycocotools import mask as coco_mask

from stream_app.core.masks import Mask


def encode(mask: Mask, height: int, width: int) -> dict[str, Any]:
    full = np.zeros((height, width), dtype=np.uint8, order="F")
    full[mask.rect.slices] = mask.pixels
    return {"size": [height, width], "counts": coco_mask.encode(full)["counts"].decode("ascii")}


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
        return Mask.from_array(coco_mask.decode(segmentation))

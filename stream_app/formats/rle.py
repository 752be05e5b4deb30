"""COCO's compressed run-length masks, through pycocotools."""

import re
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from pycocotools import mask as coco_mask

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask

_COUNTS = re.compile(r"[0-o]*[0-O]")


class _CodedMask(Mask):
    """Its pixels are worked out when first read, which an export of run lengths never does."""

    def __init__(self, coded: dict[str, Any], rect: Rect) -> None:
        self.coded = coded
        self.rect = rect
        self.area = int(coco_mask.area(coded))

    @cached_property
    def _bits(self) -> Array:  # type: ignore[override]
        """The cost grows with the mask, and not with the frame."""
        column, row = np.divmod(_runs(self.coded["counts"]).cumsum(), self.coded["size"][0])
        height, width = self.rect.shape
        changes = (column - self.rect.left) * height + row.clip(*self.rect[1::2]) - self.rect.top
        lengths = np.diff(changes.clip(0, height * width), prepend=0, append=height * width)
        pixels = np.repeat(np.arange(len(lengths), dtype=np.uint8) & 1, lengths)
        rows: Array = cv2.transpose(pixels.reshape(width, height))
        return np.packbits(rows, axis=1)


def _runs(counts: str) -> Array:
    """Each is written five bits to a character, and from the fourth on, less the last but one."""
    codes = np.frombuffer(counts.encode("ascii"), np.uint8).astype(np.int64) - 48
    ends = np.flatnonzero(codes < 32)
    lengths = np.diff(ends, prepend=-1)
    starts = ends + 1 - lengths
    places = np.arange(len(codes)) - np.repeat(starts, lengths)
    runs = np.add.reduceat((codes & 31) << 5 * places, starts)
    runs -= (codes[ends] >> 4) << 5 * lengths
    runs[1::2] = runs[1::2].cumsum()
    runs[2::2] = runs[2::2].cumsum()
    return runs


def encode(mask: Mask, height: int, width: int) -> dict[str, Any]:
    """Runs are counted in the mask's own columns, so the cost does not grow with the frame."""
    if isinstance(mask, _CodedMask) and mask.coded["size"] == [height, width]:
        return mask.coded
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
    counts = segmentation["counts"]
    text = counts.decode("ascii") if isinstance(counts, bytes) else counts
    if not _COUNTS.fullmatch(text):
        raise ValueError("not run lengths")
    coded: dict[str, Any] = {"size": list(segmentation["size"]), "counts": text}
    left, top, across, down = map(int, coco_mask.toBbox(coded).tolist())
    if left + across > coded["size"][1] or top + down > coded["size"][0]:
        raise ValueError("the runs pass the picture's end")
    return _CodedMask(coded, Rect(left, top, left + across, top + down)) if across else None

"""A box as a detections file lists it."""

import math
from dataclasses import dataclass

from stream_app.core.errors import InputError
from stream_app.core.records import Box


@dataclass(frozen=True)
class ListedBox:
    """Attributes:
    place: where the file has it, such as "dets.txt, line 3", for messages.
    frame: the frame's number, from 1, to be used if `image` is None or the source has no names.
    image: the name of its picture.
    """

    place: str
    frame: int
    image: str | None
    box_xyxy: Box
    score: float


def corners(place: str, x1: float, y1: float, x2: float, y2: float) -> Box:
    """An ordered box in pixels, from two opposite corners."""
    if not all(map(math.isfinite, (x1, y1, x2, y2))):
        raise InputError(f"{place}: the box is not finite. Mend or remove it.")
    # Centre and size in 0..1, read as corner and size, reach up to 2.
    if 0 < max(abs(x2 - x1), abs(y2 - y1)) <= 1 and max(abs(x1), abs(y1)) <= 1:
        raise InputError(f"{place}: the box is in 0..1. Multiply it by the frame's size.")
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)

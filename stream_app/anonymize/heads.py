"""Whether a shape leaves no doubt that the head is at its top."""

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.resample import reframe

# Rows of a shape that is read at 40 by 40: those of the crown, and those of the chest.
_GRID = 40
_CROWN = slice(1, 4)
_CHEST = slice(8, 20)
# Against the chest's width: a raised hand is narrower, and an umbrella or two hands are wider.
NARROWEST_CROWN = 0.2
WIDEST_CROWN = 0.95
# Head and neck take up this share of a whole child's height, or this many times the width of the
# chest, or of the crown.
LEAST_HEAD_SHARE = 0.22
HEAD_OVER_CHEST = 0.8
HEAD_OVER_CROWN = 1.8
# More is that of someone who sits or bends, or of a close-up whose "chest" is the face.
MOST_HEAD_SHARE = 0.42
# An upright head is within this share of the height from above the body's centre. A hand that
# reaches up and out is not.
MOST_LEAN = 0.1


def chin_of(own: Array, box_xyxy: Array) -> float | None:
    """The row above which the head lies, if that is sure. `own` covers the box's window."""
    width, height = boxes.sizes(box_xyxy).tolist()
    shape = reframe(own, boxes.windows(box_xyxy), box_xyxy, (_GRID, _GRID)) > 0.5
    cell = width / _GRID
    chest = cell * shape[_CHEST].sum(axis=1).max()
    columns = np.flatnonzero(shape[_CROWN].any(axis=0))
    if cell * len(columns) <= NARROWEST_CROWN * chest:
        return None
    if cell * abs(columns.mean() - np.nonzero(shape)[1].mean()) > MOST_LEAN * height:
        return None
    crown = cell * (np.ptp(columns) + 1)
    depth = max(LEAST_HEAD_SHARE * height, HEAD_OVER_CHEST * chest, HEAD_OVER_CROWN * crown)
    if crown > WIDEST_CROWN * chest or width > height or depth > MOST_HEAD_SHARE * height:
        return None
    return round(float(box_xyxy[1] + depth), 1)

"""Placing and scaling a person by their face. Every length here is in face widths."""

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array

BODY = np.array([-2.1, -0.9, 2.1, 4.9])
"""The clothing box about the face's centre: from the forehead to the hips."""
FACE_PIXELS = 24
WORKING_SIZE = FACE_PIXELS * float(np.sqrt(boxes.areas(BODY)))


def square(centre: Array, side: float) -> Array:
    return boxes.from_centres(np.array([*centre, side, side], dtype=float))


def body_box(face_xyxy: Array) -> Array:
    side = boxes.sizes(face_xyxy)[..., :1]
    return np.tile(boxes.centres(face_xyxy), 2) + side * BODY


def face_box(body_xyxy: Array) -> Array:
    """The reverse of `body_box`."""
    side = float(boxes.sizes(body_xyxy)[0] / boxes.sizes(BODY)[0])
    return square(body_xyxy[:2] - side * BODY[:2], side)

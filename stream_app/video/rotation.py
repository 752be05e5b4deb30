"""Turning the frames of a camera that is mounted sideways or upside down."""

from collections.abc import Generator
from dataclasses import replace

import cv2

from stream_app.core.ahead import each
from stream_app.core.arrays import Image
from stream_app.core.errors import InputError
from stream_app.core.records import Frame

_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}


def check_degrees(degrees: int) -> None:
    if degrees and degrees not in _TURNS:
        raise InputError(f"--rotate takes 90, 180 or 270 degrees clockwise, not {degrees}.")


def turned(image: Image, degrees: int) -> Image:
    """Clockwise."""
    return cv2.rotate(image, _TURNS[degrees]) if degrees else image


def rotated(frames: Generator[Frame, None, None], degrees: int) -> Generator[Frame, None, None]:
    if not degrees:
        return frames
    return each(lambda frame: replace(frame, image=turned(frame.image, degrees)), frames)

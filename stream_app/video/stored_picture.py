"""How a video's frames lie in its file, before they are made upright with square pixels."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from stream_app.video.decoding import display_matrix


@dataclass(frozen=True)
class StoredPicture:
    """Attributes:
    rotation: the degrees counterclockwise by which its tag says to turn it.
    mirrored: the tag also says to flip it top to bottom, before it is turned.
    """

    width: int
    height: int
    rotation: int = 0
    mirrored: bool = False

    @classmethod
    def of(cls, frame: Any) -> "StoredPicture":
        """FFmpeg takes a display matrix's angle from the x axis alone, so a mirror flips y."""
        mirrored = bool(np.linalg.det(display_matrix(frame)) < 0)
        return cls(frame.width, frame.height, frame.rotation, mirrored)

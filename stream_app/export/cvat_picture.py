"""Moving upright results onto the picture that CVAT shows.

CVAT turns a video's stored frames by the angle of their rotation tag. It ignores a mirror in that
tag, and the pixels' aspect. It applies an image's EXIF orientation in full, as we do. (Its
`VideoReader` and `ZipChunkWriter` in engine/media_extractors.py, and `rotate_image` in utils.py.)

Matrices are 3x3, for columns (x, y, 1). Pixel (0, 0) covers the square from 0 to 1.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Corners, Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Box, FrameResult, Person
from stream_app.video.stored_picture import StoredPicture

# Enough for any angle, and it makes the sine and cosine of a right one whole.
_DECIMALS = 12


@dataclass(frozen=True)
class CvatPicture:
    """Attributes:
    stored: None for frames that CVAT shows as we read them, such as images.
    rotate: the degrees clockwise by which the run turned each frame after reading it.
    """

    stored: StoredPicture | None
    rotate: int

    def fits(self, result: FrameResult) -> bool:
        """Whether the result lies on CVAT's picture as it is."""
        return self._mapping(result.width, result.height).is_identity

    def moved(self, result: FrameResult) -> FrameResult:
        mapping = self._mapping(result.width, result.height)
        if mapping.is_identity:
            return result
        people = tuple(map(mapping.person, result.people))
        return replace(result, width=mapping.width, height=mapping.height, people=people)

    def _mapping(self, width: int, height: int) -> "_Mapping":
        as_read = (height, width) if self.rotate % 180 else (width, height)
        stored = self.stored or StoredPicture(*as_read)
        # Between these two steps, the picture is a unit square around the origin.
        centred = _shift(-0.5, -0.5) @ _scale(1 / width, 1 / height)
        unturned = _turn(self.rotate - 90 * round(stored.rotation / 90))
        unmirrored = _scale(1, -1 if stored.mirrored else 1)
        sized = _scale(stored.width, stored.height)
        turn = _turn(stored.rotation)
        shown_width, shown_height = (abs(turn[:2, :2]) @ [stored.width, stored.height]).astype(int)
        # CVAT turns about a point half a pixel off the centre, so a turned picture lies a pixel
        # further right or down.
        turned = _shift(0.5, 0.5) @ turn @ _shift(-0.5, -0.5)
        placed = _shift(shown_width / 2, shown_height / 2)
        matrix = placed @ turned @ sized @ unmirrored @ unturned @ centred
        return _Mapping(matrix, int(shown_width), int(shown_height))


class _Mapping:
    """`matrix` leads onto a picture of this `width` and `height`."""

    def __init__(self, matrix: Array, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.is_identity = np.allclose(matrix, np.eye(3))
        self._matrix = matrix
        self._inverse = np.linalg.inv(matrix).round(_DECIMALS)

    def person(self, person: Person) -> Person:
        mask = self._mask(person.mask) if person.mask else None
        return replace(person, box_xyxy=self._box(person.box_xyxy), mask=mask)

    def _box(self, box_xyxy: Corners) -> Box:
        x1, y1, x2, y2 = box_xyxy
        xs, ys, _ = (self._matrix @ [[x1, x2, x1, x2], [y1, y1, y2, y2], [1, 1, 1, 1]]).tolist()
        return min(xs), min(ys), max(xs), max(ys)

    def _mask(self, mask: Mask) -> Mask | None:
        """Each pixel takes the owner of the point at its centre, so masks still never overlap."""
        around = Rect.around(self._box(mask.rect))
        rect = around.intersect(Rect(0, 0, self.width, self.height))
        if rect.empty:
            return None
        xs = np.arange(rect.left, rect.right) + 0.5
        ys = np.arange(rect.top, rect.bottom)[:, None] + 0.5
        columns = _pixel_index(self._inverse[0], xs, ys) - mask.rect.left
        rows = _pixel_index(self._inverse[1], xs, ys) - mask.rect.top
        # All that lies outside the mask's rectangle reads an empty border.
        bordered = np.pad(mask.pixels, 1)
        rows = np.clip(rows + 1, 0, bordered.shape[0] - 1)
        columns = np.clip(columns + 1, 0, bordered.shape[1] - 1)
        return Mask.from_array(bordered[rows, columns], rect.left, rect.top)


def _pixel_index(matrix_row: Array, xs: Array, ys: Array) -> Array:
    across, down, offset = matrix_row
    return np.floor((across * xs + offset) + down * ys).astype(np.int32)


def _shift(across: float, down: float) -> Array:
    return np.array([[1, 0, across], [0, 1, down], [0, 0, 1]])


def _scale(across: float, down: float) -> Array:
    return np.diag([across, down, 1])


def _turn(degrees: float) -> Array:
    """Counterclockwise on the screen, where y points down."""
    cosine = round(math.cos(math.radians(degrees)), _DECIMALS)
    sine = round(math.sin(math.radians(degrees)), _DECIMALS)
    return np.array([[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]])

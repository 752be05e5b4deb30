"""A mask as one polygon, with few enough points to edit.

Its pieces and holes are joined, there and back, by lines of no width. Readers differ in which
pixels a polygon holds, so each format is judged as its own readers fill it.
"""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from pycocotools import mask as coco_mask
from scipy.spatial.distance import cdist

from stream_app.core.arrays import Array
from stream_app.core.masks import Mask

# A little over the 0.97 that is promised, since readers round in their own ways.
LEAST_IOU = 0.975
# Douglas-Peucker's tolerance starts at about what a clean outline bears: this many times the
# mask's area over its perimeter. It then shrinks in steps.
FIRST_TOLERANCE = 0.15
TOLERANCE_STEP = 0.8
LEAST_TOLERANCE = 0.3
# Of a mask in pieces, at most this many small ones are left out.
MOST_DROPPED = 4


def through_pixels(mask: Mask) -> Array:
    """(N, 2) pixels, for readers that also fill the outline itself, as OpenCV does."""
    pixels = mask.pixels.view(np.uint8)
    contours = _contours(pixels)

    def iou(points: Array) -> float:
        filled = np.zeros_like(pixels)
        cv2.fillPoly(filled, [points], [1])
        return np.count_nonzero(filled & pixels) / np.count_nonzero(filled | pixels)

    for points in map(_joined, _ever_closer(contours, mask.area)):
        if iou(points) >= LEAST_IOU:
            return points + mask.rect[:2]
    # The line to a far piece is filled too, and may hold more pixels than that piece.
    largest = sorted(contours, key=cv2.contourArea, reverse=True)
    counts = range(len(largest), max(len(largest) - MOST_DROPPED - 1, 0), -1)
    return max((_joined(largest[:count]) for count in counts), key=iou) + mask.rect[:2]


def around_pixels(mask: Mask) -> Array:
    """(N, 2) points, for readers that fill the pixels whose centre lies inside, as COCO's do."""
    pixels = mask.pixels.view(np.uint8)
    coded = coco_mask.encode(np.asfortranarray(pixels))
    for contours in _ever_closer(_contours(pixels), mask.area):
        points = _joined([_widened(contour) for contour in contours])
        filled = coco_mask.frPyObjects([points.ravel().tolist()], *pixels.shape)
        if coco_mask.iou(filled, [coded], [False]).item() >= LEAST_IOU:
            return np.round(points + mask.rect[:2], 1)
    # At twice the size, the outline runs between the centres and the edges of the pixels.
    doubled = cv2.resize(pixels, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    return (_joined(_contours(doubled)) + 0.5) / 2 + mask.rect[:2]


def _contours(pixels: Array) -> list[Array]:
    """(N, 2) each, through the outermost pixels, which lie on their left as seen."""
    contours, _ = cv2.findContours(pixels, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    return [contour[:, 0] for contour in contours]


def _ever_closer(contours: Sequence[Array], area: int) -> Iterator[list[Array]]:
    perimeter = sum(cv2.arcLength(contour, True) for contour in contours)
    tolerance = FIRST_TOLERANCE * area / max(perimeter, 1)
    while tolerance >= LEAST_TOLERANCE:
        simple = [cv2.approxPolyDP(contour, tolerance, True)[:, 0] for contour in contours]
        # A speck that has shrunk to a line is not worth the way there.
        yield [contour for contour in simple if len(contour) >= 3] or simple
        tolerance *= TOLERANCE_STEP


def _widened(contour: Array) -> Array:
    """From the pixels' centres out to their edges."""
    closed = np.concatenate([contour[-1:], contour, contour[:1]])
    along = closed[2:] - closed[:-2]
    outward = along[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*along.T), 1)[:, None]
    return np.round(contour + 0.5 + outward / 2, 1)


def _joined(contours: Sequence[Array]) -> Array:
    path, *others = sorted(contours, key=len, reverse=True)
    for other in others:
        entry, leave = divmod(int(cdist(other, path, "sqeuclidean").argmin()), len(path))
        loop = np.roll(other, -entry, axis=0)
        path = np.vstack([path[: leave + 1], loop, loop[:1], path[leave:]])
    return path if len(path) >= 3 else np.resize(path, (3, 2))

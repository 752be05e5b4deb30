"""Ultralytics' segmentation labels: a class and one polygon in 0..1 per line."""

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from stream_app.core.arrays import Array
from stream_app.core.masks import Mask
from stream_app.core.records import FrameResult

DATA = """\
# Neighbouring frames are nearly alike, so point `val` at another video's images.
train: images
val: images
names:
  0: person
"""


def polygon(mask: Mask) -> Array:
    """(N, 2) pixels along every piece and hole, joined there and back by lines of no width."""
    contours, _ = cv2.findContours(
        mask.pixels.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=mask.rect[:2]
    )
    path, *others = sorted((contour[:, 0] for contour in contours), key=len, reverse=True)
    for other in others:
        entry, leave = divmod(int(cdist(other, path, "sqeuclidean").argmin()), len(path))
        loop = np.roll(other, -entry, axis=0)
        path = np.vstack([path[: leave + 1], loop, loop[:1], path[leave:]])
    return path if len(path) >= 3 else np.resize(path, (3, 2))


def labels(result: FrameResult) -> str:
    # Readers round or truncate. A quarter of a pixel in, both give the pixel meant.
    outlines = (
        (polygon(person.mask) + 0.25) / (result.width, result.height)
        for person in result.people
        if person.mask
    )
    lines = (("0" + " %.6f" * p.size + "\n") % tuple(p.ravel().tolist()) for p in outlines)
    return "".join(lines)

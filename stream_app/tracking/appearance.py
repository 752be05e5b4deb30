"""Describing a person to the tracker, from their visible pixels only."""

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import crop, reframe
from stream_app.shapes.evidence import ShapeEvidence

_SHAPE = (48, 24)
_LEVELS = (8, 6, 6)
# Clothes fill a narrow range of chroma, so its bins are narrow.
_CENTRES = [
    np.linspace(10, 230, 8) ** 1.3 / 230**0.3,
    *[128 + np.array([-24, -10, -3, 3, 10, 24])] * 2,
]
_SOFT_BINS = [
    np.stack([np.interp(np.arange(256), centres, row) for row in np.eye(len(centres))], axis=1)
    for centres in _CENTRES
]
# The network's features tell people apart less well than colour, and count for less.
_FEATURE_LENGTH = 0.55
DIMENSIONS = int(np.prod(_LEVELS))


def describe(image: Image, shape: ShapeEvidence) -> Array:
    """(parts, dimensions): colours of the upper and lower body, and the network's features.

    A colour part is the root of a histogram, so the cosine of two is their Bhattacharyya
    coefficient. Its length falls with the share of the part that is visible.
    """
    pixels: Array = cv2.cvtColor(crop(image, shape.box_xyxy, _SHAPE), cv2.COLOR_BGR2YCrCb).reshape(
        -1, 3
    )
    own = reframe(shape.foreground, shape.window_xyxy, shape.box_xyxy, _SHAPE)
    own = np.maximum(2 * own - 1, 0)
    width, height = boxes.sizes(shape.box_xyxy)
    # A squat box holds the top of someone whose legs are hidden.
    depth = (np.arange(_SHAPE[0]) + 0.5) / _SHAPE[0] * min(1, height / (1.7 * width))
    lower = np.clip((depth - 0.45) / 0.1, 0, 1)[:, None]
    light, red, blue = (bins[pixels[:, channel]] for channel, bins in enumerate(_SOFT_BINS))
    chroma = (red[:, :, None] * blue[:, None]).reshape(len(pixels), -1)
    parts = np.zeros((3 if shape.network else 2, DIMENSIONS))
    for part, weights in enumerate((own * (1 - lower), own * lower)):
        histogram = (light * weights.reshape(-1, 1)).T @ chroma
        seen = min(1, weights.mean() * width / height / 0.06)
        parts[part] = np.sqrt(histogram.ravel() / max(histogram.sum(), 1e-9)) * seen
    if shape.network:
        features = shape.network.features
        length = _FEATURE_LENGTH * np.linalg.norm(parts[:2], axis=1).max()
        parts[2, : len(features)] = features * length / (np.linalg.norm(features) + 1e-9)
    return parts

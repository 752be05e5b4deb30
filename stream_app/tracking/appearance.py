"""Describing a person to the tracker, from their visible pixels only."""

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.resample import reframe
from stream_app.inference.kernels import kernel
from stream_app.solver.shapes.evidence import ShapeEvidence

COLOUR_GRID = (48, 24)
_LEVELS = (8, 6, 6)
# Clothes fill a narrow range of chroma, so its bins are narrow.
_CENTRES = [
    np.linspace(10, 230, 8) ** 1.3 / 230**0.3,
    *[128 + np.array([-24, -10, -3, 3, 10, 24])] * 2,
]
_PLACES = np.array(
    [np.interp(np.arange(256), centres, np.arange(len(centres))) for centres in _CENTRES]
)
# The network's features tell people apart less well than colour, and count for less.
_FEATURE_LENGTH = 0.55
DIMENSIONS = int(np.prod(_LEVELS))


def describe(shape: ShapeEvidence) -> Array:
    """(parts, dimensions): colours of the upper and lower body, and the network's features.

    A colour part is the root of a histogram, so the cosine of two is their Bhattacharyya
    coefficient. Its length falls with the share of the part that is visible.
    """
    pixels = reframe(shape.thumbnail, shape.window_xyxy, shape.box_xyxy, COLOUR_GRID)
    own = reframe(shape.foreground, shape.window_xyxy, shape.box_xyxy, COLOUR_GRID)
    colours = describe_colours(pixels, own, shape.box_xyxy)
    if not shape.network:
        return colours
    features = shape.network.features
    length = _FEATURE_LENGTH * np.linalg.norm(colours, axis=1).max()
    parts = np.vstack([colours, np.zeros(DIMENSIONS)])
    parts[2, : len(features)] = features * length / (np.linalg.norm(features) + 1e-9)
    return parts


def describe_colours(pixels: Array, own: Array, box_xyxy: Array) -> Array:
    """The first two parts, from YCrCb pixels over the box and how likely each is the person's."""
    width, height = boxes.sizes(box_xyxy).tolist()
    # A squat box holds the top of someone whose legs are hidden.
    histograms = _histograms(pixels, own, min(1.0, height / (1.7 * width)), _PLACES)
    totals = histograms.sum(axis=1, keepdims=True)
    seen = np.minimum(1, totals / own.size * width / height / 0.06)
    return np.sqrt(histograms / np.maximum(totals, 1e-9)) * seen


@kernel
def _histograms(pixels: Array, own: Array, reach: float, places: Array) -> Array:
    """Of the upper and the lower part. A pixel is shared among the eight bins around it."""
    result = np.zeros((2, DIMENSIONS))
    for y in range(own.shape[0]):
        lower = min(max(((y + 0.5) / own.shape[0] * reach - 0.45) / 0.1, 0.0), 1.0)
        for x in range(own.shape[1]):
            if own[y, x] > 0.5:
                for corner in range(8):
                    code = 0
                    weight = 2.0 * own[y, x] - 1
                    for channel in range(3):
                        place = places[channel, pixels[y, x, channel]]
                        level = min(int(place), _LEVELS[channel] - 2) + (corner >> channel & 1)
                        code = code * _LEVELS[channel] + level
                        weight *= 1 - abs(place - level)
                    result[0, code] += weight * (1 - lower)
                    result[1, code] += weight * lower
    return result

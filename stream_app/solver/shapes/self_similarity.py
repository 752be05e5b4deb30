"""Colour histograms of small patches, and how alike two of them are."""

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import crop
from stream_app.inference.kernels import kernel

CROP_SHAPE = (64, 40)
PATCH_GRID = (31, 19)
"""Patches of 4x4 pixels at a step of 2."""

BINS = 8
# Clothes differ far less in chroma than in lightness, so chroma is stretched.
_STRETCHED = np.array([np.clip((np.arange(256) - 128) * gain + 128, 0, 255) for gain in (1, 3, 3)])
BIN_POSITIONS = (_STRETCHED * (BINS - 1) / 255).astype(np.float32)
"""(3, 256): where each value of Y, Cr and Cb lies among the bins."""


def thumbnail(image: Image, box_xyxy: Array) -> Image:
    """The box's window at CROP_SHAPE, in YCrCb."""
    pixels = crop(image, boxes.windows(box_xyxy), CROP_SHAPE, replicate=True)
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2YCrCb)


@kernel
def patch_histograms(colours: Image) -> Array:
    """(31, 19, 24) from a thumbnail: eight bins for each of Y, Cr and Cb.

    Each value is shared between its two nearest bins: 16 pixels are too few for hard binning.
    """
    rows, columns = PATCH_GRID
    cells = np.zeros((rows + 1, columns + 1, 3 * BINS), dtype=np.float32)
    for y in range(colours.shape[0]):
        for x in range(colours.shape[1]):
            for channel in range(3):
                position = BIN_POSITIONS[channel, colours[y, x, channel]]
                low = min(int(position), BINS - 2)
                high_share = position - np.float32(low)
                cells[y // 2, x // 2, channel * BINS + low] += np.float32(1) - high_share
                cells[y // 2, x // 2, channel * BINS + low + 1] += high_share
    patches = np.empty((rows, columns, 3 * BINS), dtype=np.float32)
    for y in range(rows):
        for x in range(columns):
            for column in range(3 * BINS):
                upper = cells[y, x, column] + cells[y, x + 1, column]
                lower = cells[y + 1, x, column] + cells[y + 1, x + 1, column]
                patches[y, x, column] = (upper + lower) * np.float32(1 / 48)
    return patches


@kernel
def similarity(patches: Array, pairs: Array) -> Array:
    """(F,) the inverse chi-square distance, at most 1, of (F, 2) patches by flat index."""
    histograms = patches.reshape(-1, 3 * BINS)
    result = np.empty(len(pairs), dtype=np.float32)
    for pair in range(len(pairs)):
        first = pairs[pair, 0]
        second = pairs[pair, 1]
        distance = np.float32(0)
        for column in range(histograms.shape[1]):
            a = histograms[first, column]
            b = histograms[second, column]
            distance += (a - b) * (a - b) / (a + b + np.float32(1e-6))
        result[pair] = 1 / (1 + 5 * distance)
    return result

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

_BINS = 8
# Each value is shared between its two nearest bins: 16 pixels are too few for hard binning.
_SOFT_BINS = np.maximum(
    1 - np.abs(np.linspace(0, _BINS - 1, 256)[:, None] - np.arange(_BINS)), 0
).astype(np.float32)
# Clothes differ far less in chroma than in lightness, so chroma is stretched.
_STRETCH = np.stack(
    [np.clip((np.arange(256) - 128) * gain + 128, 0, 255) for gain in (1, 3, 3)], axis=-1
).astype(np.uint8)[None]


def patch_histograms(image: Image, box_xyxy: Array) -> Array:
    """(31, 19, 24) over the box's window: eight bins for each of Y, Cr and Cb."""
    pixels = crop(image, boxes.windows(box_xyxy), CROP_SHAPE, replicate=True)
    colours = cv2.LUT(cv2.cvtColor(pixels, cv2.COLOR_BGR2YCrCb), _STRETCH)
    votes = _SOFT_BINS.take(colours, axis=0).reshape(*CROP_SHAPE, -1)
    cells = votes[::2] + votes[1::2]
    cells = cells[:, ::2] + cells[:, 1::2]
    return (cells[:-1, :-1] + cells[1:, :-1] + cells[:-1, 1:] + cells[1:, 1:]) / 48


def similarity(patches: Array, first: Array, second: Array) -> Array:
    """The inverse chi-square distance, at most 1, of patches by flat index. Indices broadcast."""
    first, second = np.broadcast_arrays(first, second)
    flat = patches.reshape(-1, patches.shape[-1])
    indices = (values.astype(np.intp).ravel() for values in (first, second))
    return _similarity(flat, *indices).reshape(first.shape)


@kernel
def _similarity(histograms: Array, first: Array, second: Array) -> Array:
    result = np.empty(len(first), dtype=np.float32)
    for pair in range(len(first)):
        a, b, total = histograms[first[pair]], histograms[second[pair]], np.float32(0)
        for column in range(len(a)):
            total += (a[column] - b[column]) ** 2 / (a[column] + b[column] + np.float32(1e-6))
        result[pair] = 1 / (1 + 5 * total)
    return result

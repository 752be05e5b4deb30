"""Superpixels of a canvas, with their colour histograms and adjacency."""

from dataclasses import dataclass

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.kernels import kernel

COARSE_LEVELS = 6
# One superpixel's width counts as much as this difference in CIELAB.
COMPACTNESS = 12.0
LIGHTNESS_SCALE = 100 / 255
"""OpenCV's 8-bit lightness, times this, is on the scale of its two colour axes."""


@dataclass(frozen=True, eq=False)
class Superpixels:
    """Attributes:
    index: (height, width) each pixel's superpixel, from 0.
    sizes: (S,) pixel counts.
    rows: (S,) mean pixel row.
    histograms: (S, bins) RGB histograms that sum to 1, over the bins that occur.
    edges: (E, 2) superpixels that touch.
    likeness: (E,) exp(-x / mean x), x the chi-square distance of their histograms.
    """

    index: Array
    sizes: Array
    rows: Array
    histograms: Array
    edges: Array
    likeness: Array

    def __len__(self) -> int:
        return len(self.sizes)


def find_superpixels(image: Image, lab: Array, step: float) -> Superpixels:
    """SLIC superpixels about `step` pixels wide. `lab` is the image in 8-bit CIELAB."""
    index, count = _slic(lab, float(step))
    sizes, rows, histograms = _describe(image, index, count)
    edges = _touching(index, count)
    return Superpixels(index, sizes, rows, histograms, edges, _likeness(histograms, edges))


@kernel
def _slic(lab: Array, step: float) -> tuple[Array, int]:
    """k-means in colour and position, where a pixel chooses among its four nearest seeds.

    The seeds settle on a quarter of the pixels. Superpixels are not forced to be connected.
    """
    height, width = lab.shape[:2]
    down, across = max(2, round(height / step)), max(2, round(width / step))
    spatial, light = np.float32(COMPACTNESS / step), np.float32(LIGHTNESS_SCALE)
    seeds = np.empty((down * across, 5), dtype=np.float32)
    for seed in range(len(seeds)):
        y = int((seed // across + 0.5) * height / down)
        x = int((seed % across + 0.5) * width / across)
        seeds[seed] = (
            light * lab[y, x, 0],
            np.float32(lab[y, x, 1]),
            np.float32(lab[y, x, 2]),
            spatial * np.float32(y),
            spatial * np.float32(x),
        )
    lefts = np.empty(width, dtype=np.int32)
    for x in range(width):
        lefts[x] = min(max(int((x + 0.5) * across / width - 0.5), 0), across - 2)
    index = np.empty((height, width), dtype=np.int32)
    sums = np.zeros((len(seeds), 6), dtype=np.float32)
    for stride in (2, 1):
        sums[:] = 0
        for y in range(0, height, stride):
            top = min(max(int((y + 0.5) * down / height - 0.5), 0), down - 2) * across
            for x in range(0, width, stride):
                pixel = (
                    light * np.float32(lab[y, x, 0]), np.float32(lab[y, x, 1]),
                    np.float32(lab[y, x, 2]), spatial * np.float32(y), spatial * np.float32(x),
                )  # fmt: skip
                best, least = 0, np.float32(np.inf)
                for corner in range(4):
                    seed = top + lefts[x] + (corner >> 1) * across + (corner & 1)
                    distance = np.float32(0)
                    for axis in range(5):
                        gap = pixel[axis] - seeds[seed, axis]
                        distance += gap * gap
                    best, least = (seed if distance < least else best), min(distance, least)
                index[y, x] = best
                sums[best, 5] += 1
                if stride > 1:
                    for axis in range(5):
                        sums[best, axis] += pixel[axis]
        for seed in range(len(seeds)):
            if stride > 1 and sums[seed, 5]:
                for axis in range(5):
                    seeds[seed, axis] = sums[seed, axis] / sums[seed, 5]
    numbers = np.cumsum(sums[:, 5] > 0)
    for y in range(height):
        for x in range(width):
            index[y, x] = numbers[index[y, x]] - 1
    return index, numbers[-1]


@kernel
def _describe(image: Image, index: Array, count: int) -> tuple[Array, Array, Array]:
    bins, columns = np.empty(index.shape, np.uint8), np.full(COARSE_LEVELS**3, -1, np.int32)
    used = 0
    for y in range(index.shape[0]):
        for x in range(index.shape[1]):
            code = 0
            for channel in range(3):
                code = code * COARSE_LEVELS + (np.int64(image[y, x, channel]) * COARSE_LEVELS >> 8)  # type: ignore[assignment]
            if columns[code] < 0:
                columns[code], used = used, used + 1
            bins[y, x] = columns[code]
    sizes, rows = np.zeros(count, np.float32), np.zeros(count, np.float32)
    histograms = np.zeros((count, used), dtype=np.float32)
    for y in range(index.shape[0]):
        for x in range(index.shape[1]):
            histograms[index[y, x], bins[y, x]] += 1
            rows[index[y, x]] += y + 0.5
    for superpixel in range(count):
        sizes[superpixel] = histograms[superpixel].sum()
        histograms[superpixel] /= sizes[superpixel]
    return sizes, rows / sizes, histograms


@kernel
def _touching(index: Array, count: int) -> Array:
    # A superpixel stays within a cell of its seed, so at most 12 later ones can touch it.
    later, filled = np.empty((count, 12), dtype=np.int32), np.zeros(count, dtype=np.int32)
    height, width = index.shape
    for y in range(height):
        for x in range(width):
            own = index[y, x]
            for other in (index[y, min(x + 1, width - 1)], index[min(y + 1, height - 1), x]):
                if other != own:
                    low, high, slot = min(own, other), max(own, other), 0
                    while slot < filled[low] and later[low, slot] != high:
                        slot += 1
                    if slot == filled[low] and slot < later.shape[1]:
                        later[low, slot], filled[low] = high, slot + 1
    edges, edge = np.empty((filled.sum(), 2), dtype=np.int32), 0
    for low in range(count):
        for slot in range(filled[low]):
            edges[edge, 0], edges[edge, 1], edge = low, later[low, slot], edge + 1
    return edges


@kernel
def _likeness(histograms: Array, edges: Array) -> Array:
    distances = np.zeros(len(edges), dtype=np.float32)
    for edge in range(len(edges)):
        first, second, total = histograms[edges[edge, 0]], histograms[edges[edge, 1]], np.float32(0)
        for column in range(len(first)):
            gap = first[column] - second[column]
            total += gap * gap / (first[column] + second[column] + np.float32(1e-6))
        distances[edge] = total
    return np.exp(-distances / np.float32(distances.sum() / max(len(edges), 1) + 1e-6))

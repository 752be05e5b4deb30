"""Superpixels of a canvas, with their colour histograms and adjacency."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.kernels import inline_kernel, kernel
from stream_app.solver.segmentation.canvas import Canvas

ACROSS_A_PERSON = 16
MIN_STEP = 5.0
# Beside the network, superpixels this wide do as well, and cost less.
MIN_STEP_WITH_NETWORK = 6.5
COARSE_LEVELS = 6
# One superpixel's width counts as much as this difference in CIELAB.
COMPACTNESS = 12.0
LIGHTNESS_SCALE = 100 / 255
"""OpenCV's 8-bit lightness, times this, is on the scale of its two colour axes."""


class Members(NamedTuple):
    """The superpixels that reach into one person's region.

    Attributes:
        superpixels: (K,) their numbers on the canvas.
        positions: (height, width) each pixel's position in that list.
        sizes: (K,) how many of their pixels lie in the region.
    """

    superpixels: Array
    positions: Array
    sizes: Array


@dataclass(frozen=True, eq=False)
class Superpixels:
    """Attributes:
    index: (height, width) each pixel's superpixel, from 0.
    sizes: (S,) pixel counts.
    rows: (S,) mean pixel row.
    histograms: (S, bins) RGB histograms that sum to 1, over the bins that occur.
    edges: (E, 2) superpixels that touch, the lower first and in its order.
    likeness: (E,) exp(-x / mean x), x the chi-square distance of their histograms.
    members: of each region.
    """

    index: Array
    sizes: Array
    rows: Array
    histograms: Array
    edges: Array
    likeness: Array
    members: list[Members]

    def __len__(self) -> int:
        return len(self.sizes)


class _Summary(NamedTuple):
    sizes: Array
    rows: Array
    histograms: Array


def find_superpixels(canvas: Canvas, with_network: bool = False) -> Superpixels:
    least = MIN_STEP_WITH_NETWORK if with_network else MIN_STEP
    step = max(least, canvas.person_size * canvas.scale / ACROSS_A_PERSON)
    index, count = _slic(canvas.lab, float(step))
    sizes, rows, histograms = _summarise(canvas.image, index, count)
    edges = _touching(index, count)
    members = [_members(index, count, *region.rect) for region in canvas.regions]
    return Superpixels(index, sizes, rows, histograms, edges, _likeness(histograms, edges), members)


@kernel
def _slic(lab: Array, step: float) -> tuple[Array, int]:
    """k-means in colour and position, where a pixel chooses among its four nearest seeds.

    The seeds move once, to the mean of a quarter of their pixels. Superpixels are not forced to
    be connected.
    """
    height, width = lab.shape[:2]
    down = max(2, round(height / step))
    across = max(2, round(width / step))
    spatial = np.float32(COMPACTNESS / step)
    seeds = np.empty((down * across, 5), dtype=np.float32)
    for seed in range(len(seeds)):
        y = int((seed // across + 0.5) * height / down)
        x = int((seed % across + 0.5) * width / across)
        point = _point(lab, y, x, spatial)
        for axis in range(5):
            seeds[seed, axis] = point[axis]
    lefts = np.empty(width, dtype=np.int32)
    for x in range(width):
        lefts[x] = min(int((x + 0.5) * across / width - 0.5), across - 2)

    sums = np.zeros((len(seeds), 5), dtype=np.float32)
    counts = np.zeros(len(seeds), dtype=np.int32)
    for y in range(0, height, 2):
        row = min(int((y + 0.5) * down / height - 0.5), down - 2) * across
        for x in range(0, width, 2):
            point = _point(lab, y, x, spatial)
            seed = _nearest(point, seeds, row + lefts[x], across)
            counts[seed] += 1
            for axis in range(5):
                sums[seed, axis] += point[axis]
    for seed in range(len(seeds)):
        if counts[seed]:
            for axis in range(5):
                seeds[seed, axis] = sums[seed, axis] / counts[seed]

    index = np.empty((height, width), dtype=np.int32)
    counts[:] = 0
    for y in range(height):
        row = min(int((y + 0.5) * down / height - 0.5), down - 2) * across
        for x in range(width):
            seed = _nearest(_point(lab, y, x, spatial), seeds, row + lefts[x], across)
            index[y, x] = seed
            counts[seed] = 1
    numbers = np.empty(len(seeds), dtype=np.int32)
    used = 0
    for seed in range(len(seeds)):
        numbers[seed] = used
        used += counts[seed]
    for y in range(height):
        for x in range(width):
            index[y, x] = numbers[index[y, x]]
    return index, used


@inline_kernel
def _point(lab: Array, y: int, x: int, spatial: np.float32) -> tuple[np.float32, ...]:
    lightness = np.float32(LIGHTNESS_SCALE) * np.float32(lab[y, x, 0])
    a = np.float32(lab[y, x, 1])
    b = np.float32(lab[y, x, 2])
    return lightness, a, b, spatial * np.float32(y), spatial * np.float32(x)


@inline_kernel
def _nearest(point: tuple[np.float32, ...], seeds: Array, first: int, across: int) -> int:
    """Among the square of four seeds whose upper left is `first`."""
    best = first
    least = np.float32(np.inf)
    for corner in range(4):
        seed = first + (corner >> 1) * across + (corner & 1)
        distance = np.float32(0)
        for axis in range(5):
            gap = point[axis] - seeds[seed, axis]
            distance += gap * gap
        best = seed if distance < least else best
        least = min(distance, least)
    return best


@kernel
def _summarise(image: Image, index: Array, count: int) -> _Summary:
    bins = np.empty(index.shape, np.uint8)
    columns = np.full(COARSE_LEVELS**3, -1, np.int32)
    used = 0
    for y in range(index.shape[0]):
        for x in range(index.shape[1]):
            code = 0
            for channel in range(3):
                code = code * COARSE_LEVELS + (int(image[y, x, channel]) * COARSE_LEVELS >> 8)
            if columns[code] < 0:
                columns[code] = used
                used += 1
            bins[y, x] = columns[code]
    sizes = np.zeros(count, np.float32)
    rows = np.zeros(count, np.float32)
    histograms = np.zeros((count, used), dtype=np.float32)
    for y in range(index.shape[0]):
        for x in range(index.shape[1]):
            histograms[index[y, x], bins[y, x]] += 1
            sizes[index[y, x]] += 1
            rows[index[y, x]] += np.float32(y + 0.5)
    for superpixel in range(count):
        share = np.float32(1) / sizes[superpixel]
        rows[superpixel] *= share
        for column in range(used):
            histograms[superpixel, column] *= share
    return _Summary(sizes, rows, histograms)


@kernel
def _touching(index: Array, count: int) -> Array:
    # A superpixel stays within a cell of its seed, so at most 12 later ones can touch it.
    later = np.empty((count, 12), dtype=np.int32)
    filled = np.zeros(count, dtype=np.int32)
    height, width = index.shape
    for y in range(height):
        for x in range(width):
            own = index[y, x]
            for other in (index[y, min(x + 1, width - 1)], index[min(y + 1, height - 1), x]):
                if other == own:
                    continue
                low = min(own, other)
                high = max(own, other)
                slot = 0
                while slot < filled[low] and later[low, slot] != high:
                    slot += 1
                if slot == filled[low] and slot < later.shape[1]:
                    later[low, slot] = high
                    filled[low] += 1
    edges = np.empty((filled.sum(), 2), dtype=np.int32)
    edge = 0
    for low in range(count):
        for slot in range(filled[low]):
            edges[edge, 0] = low
            edges[edge, 1] = later[low, slot]
            edge += 1
    return edges


@kernel
def _likeness(histograms: Array, edges: Array) -> Array:
    distances = np.zeros(len(edges), dtype=np.float32)
    for edge in range(len(edges)):
        first = edges[edge, 0]
        second = edges[edge, 1]
        total = np.float32(0)
        for column in range(histograms.shape[1]):
            a = histograms[first, column]
            b = histograms[second, column]
            total += (a - b) * (a - b) / (a + b + np.float32(1e-6))
        distances[edge] = total
    return np.exp(-distances / np.float32(distances.sum() / max(len(edges), 1) + 1e-6))


@kernel
def _members(index: Array, count: int, left: int, top: int, right: int, bottom: int) -> Members:
    """Of one region of the canvas's `index`."""
    sizes = np.zeros(count, dtype=np.float32)
    for y in range(top, bottom):
        for superpixel in index[y, left:right]:
            sizes[superpixel] += 1
    present = np.empty(count, dtype=np.int32)
    places = np.empty(count, dtype=np.int32)
    found = 0
    for superpixel in range(count):
        if sizes[superpixel]:
            present[found] = superpixel
            places[superpixel] = found
            sizes[found] = sizes[superpixel]
            found += 1
    positions = np.empty((bottom - top, right - left), dtype=np.int32)
    for y in range(bottom - top):
        row = index[top + y, left:right]
        for x in range(right - left):
            positions[y, x] = places[row[x]]
    return Members(present[:found], positions, sizes[:found])


@kernel
def label_counts(members: Members, labels: Array, label: int) -> Array:
    """(2, K): how many of each member's pixels in the region have this label, and label 0."""
    index = members.positions
    counts = np.zeros((2, len(members.sizes)), dtype=np.float32)
    for y in range(index.shape[0]):
        for x in range(index.shape[1]):
            found = labels[y, x]
            if found == label or found == 0:
                counts[int(found == 0), index[y, x]] += 1
    return counts

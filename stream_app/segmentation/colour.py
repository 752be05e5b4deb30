"""Localized colour models: upper and lower parts of a person, and of the background near them."""

from dataclasses import dataclass

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.segmentation.canvas import Canvas, Region
from stream_app.segmentation.superpixels import colour_bins

LEVELS = 16
TURNS = 2
# Parts are numbered: person upper, person lower, background upper, background lower.
_PARTS = 4
# Spreads each count into neighbouring bins, so that a new shade of a known colour is no surprise.
_BLUR = np.exp(-np.square(np.subtract.outer(np.arange(LEVELS), np.arange(LEVELS)) / 0.6) / 2)
_BLUR = (_BLUR / _BLUR.sum(axis=0)).astype(np.float32)
_PIXEL_FLOOR, _SUPERPIXEL_FLOOR = 5e-4, 0.01


@dataclass(frozen=True, eq=False)
class Costs:
    """Unary costs per label: the background over the canvas, then each person over their region."""

    pixels: list[Array]
    superpixels: list[Array]


class ColourModel:
    """Fits histograms to a labelling, and prices every pixel and superpixel by them."""

    def __init__(self, canvas: Canvas, localized: bool) -> None:
        self._canvas = canvas
        self._bins = colour_bins(canvas.image, LEVELS)
        self._finders = [PartFinder(canvas, r) if localized else None for r in canvas.regions]

    def costs(self, labels: Array) -> Costs:
        """pixel: -log h(colour). superpixel: -log of its histogram's intersection with h."""
        superpixels = self._canvas.superpixels
        pixels = [np.zeros(labels.shape, dtype=np.float32)]
        regions = [np.zeros(len(superpixels), dtype=np.float32)]
        pixel_votes, region_votes = np.zeros_like(pixels[0]), np.zeros_like(regions[0])
        people = zip(self._canvas.regions, self._finders, strict=True)
        for label, (region, finder) in enumerate(people, start=1):
            inside, bins = labels[region.rect.slices], self._bins[region.rect.slices]
            sides = inside == label, inside == 0
            counts = np.array([region.totals(side) for side in sides], dtype=np.float32)
            lower = finder.lower_parts(counts) if finder else np.zeros(counts.shape, dtype=int)
            histograms = superpixels.histograms[region.superpixels]
            fits = _intersections(histograms, counts, lower).reshape(2, 2, -1)
            own_fit, ground_fit = np.take_along_axis(fits, lower[:, None], axis=1)[:, 0]
            own, ground = (
                _likelihoods(lower[side][region.index] * LEVELS**3 + bins, sides[side])
                for side in range(2)
            )
            pixels.append(own)
            regions.append(own_fit)
            # Where regions overlap, their ideas of the background are averaged.
            pixels[0][region.rect.slices] += ground
            pixel_votes[region.rect.slices] += 1
            regions[0][region.superpixels] += ground_fit
            region_votes[region.superpixels] += 1
        pixels[0] /= np.maximum(pixel_votes, 1)
        regions[0] /= np.maximum(region_votes, 1)
        return Costs(
            [-np.log(values + _PIXEL_FLOOR) for values in pixels],
            [-np.log(values + _SUPERPIXEL_FLOOR) for values in regions],
        )


def _likelihoods(part_bins: Array, members: Array) -> Array:
    """Each pixel's value in its part's histogram, which is fitted to the `members`."""
    counts = np.bincount(part_bins[members], minlength=2 * LEVELS**3).astype(np.float32)
    cube = _BLUR @ counts.reshape(-1, LEVELS, LEVELS) @ _BLUR.T
    parts = (_BLUR @ cube.reshape(2, LEVELS, -1)).reshape(2, -1)
    parts += 0.1 * parts[::-1]  # A sleeve hangs beside the trousers.
    return (parts / (parts.sum(axis=1, keepdims=True) + 1e-6)).ravel().take(part_bins)


def _intersections(histograms: Array, counts: Array, lower: Array) -> Array:
    """(4, K) intersections of each superpixel's histogram with each part's."""
    members = np.stack([counts * (1 - lower), counts * lower], axis=1).reshape(_PARTS, -1)
    parts = members.astype(np.float32) @ histograms
    parts /= parts.sum(axis=1, keepdims=True) + 1e-6
    return np.minimum(parts[:, None], histograms).sum(axis=2)


class PartFinder:
    """Cuts one person and their background into upper and lower parts, along changes of colour."""

    def __init__(self, canvas: Canvas, region: Region) -> None:
        superpixels = canvas.superpixels
        local = np.full(len(superpixels), -1)
        local[region.superpixels] = self._nodes = np.arange(len(region.sizes), dtype=np.int32)
        edges = local[superpixels.edges]
        inside = (edges >= 0).all(axis=1)
        self._graph = Graph.from_edges(len(region.sizes), edges[inside])
        self._weights = 0.5 * superpixels.likeness[inside]
        self._histograms = superpixels.histograms[region.superpixels]
        self._sizes = region.sizes
        top, bottom = region.window_xyxy[1::2]
        self._depth = (superpixels.rows[region.superpixels] - top) / (bottom - top)

    def lower_parts(self, counts: Array) -> Array:
        """(2, K): 1 where a superpixel counts as lower, for the person and for the background.

        `counts` is (2, K): its pixels now labelled as this person, and as background. The four
        parts compete in one multi-label problem, on shape, height and colour.
        """
        shape = np.repeat(-np.log(counts / self._sizes + 0.02), 2, axis=0)
        waists = np.array([0.5, 0.6])
        lower = (self._depth > waists[:, None]).astype(int)
        for _ in range(TURNS):
            below = 10 * (self._depth - waists[:, None])
            height = np.logaddexp(0, np.stack([below, -below], axis=1)).reshape(_PARTS, -1)
            colour = -np.log(_intersections(self._histograms, counts, lower) + _SUPERPIXEL_FLOOR)
            costs = (shape + height + colour).astype(np.float32)
            parts = minimise(
                self._graph, self._weights, [LabelCosts(self._nodes, c) for c in costs], 1
            )
            for side in range(2):
                mine = parts // 2 == side
                if len(depths := np.sort(self._depth[mine])):
                    upper = int(np.count_nonzero(parts == 2 * side))
                    waists[side] = depths[min(max(upper, len(depths) // 5), len(depths) * 4 // 5)]
                # What lies on the other side is judged by the part at its own height.
                lower[side] = np.where(mine, parts % 2, self._depth > waists[side])
        return lower

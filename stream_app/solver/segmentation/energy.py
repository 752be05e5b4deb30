"""The dual-level CRF: pixels and superpixels in one Potts energy.

    unary: -log p(label) + appearance * colour cost
    pixel to its 4 neighbours: l1 * exp(-d / mean d), d the squared colour distance
    pixel to its superpixel: l2 * size / mean size
    touching superpixels: l3 * exp(-x / mean x), x the chi-square distance of their histograms

An edge to a pixel whose label is fixed is part of the other end's unary cost.
"""

from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.inference.kernels import kernel
from stream_app.solver.segmentation.band import OPEN, Band
from stream_app.solver.segmentation.superpixels import Superpixels
from stream_app.solver.segmentation.weights import CutWeights

PROBABILITY_FLOOR = 1e-6


class _Potts(NamedTuple):
    """One kind of edge: (E, 2) nodes, their strengths, and (T,) what fixed pixels cost an entry."""

    edges: Array
    strengths: Array
    fixed_costs: Array


_NO_EDGES = _Potts(np.empty((0, 2), np.int32), np.empty(0, np.float32), np.zeros(1, np.float32))


class Crf:
    def __init__(self, image: Image, band: Band, superpixels: Superpixels | None) -> None:
        """Without `superpixels`, only the pixels are joined."""
        self._band = band
        self._weights: CutWeights | None = None
        self._pixels = _pixel_edges(
            image, band.fixed, band.node_map, band.pixels, band.nodes, band.labels
        )
        self._links = self._between = _NO_EDGES
        if superpixels:
            self._links = _links(band.nodes, band.parents, band.fixed_counts, superpixels.sizes)
            between = len(band.pixels) + superpixels.edges
            self._between = _Potts(between, superpixels.likeness, _NO_EDGES.fixed_costs)
        edges = np.concatenate([self._pixels.edges, self._links.edges, self._between.edges])
        self._graph = Graph.from_edges(band.spans[0].whole.stop, edges)

    def cut(self, probabilities: Array, colour_costs: Array | None, weights: CutWeights) -> Array:
        """(P,) the open pixels' labels: 0 for background, n for the nth person."""
        band = self._band
        # Steps mostly share their weights.
        if weights is not self._weights:
            self._weigh(weights)
        costs = self._fixed_costs - np.log(probabilities + PROBABILITY_FLOOR)
        if colour_costs is not None:
            costs += weights.appearance * colour_costs
        labels = [LabelCosts(band.nodes[span.whole], costs[span.whole]) for span in band.spans]
        return minimise(self._graph, self._strengths, labels, max_sweeps=1)[: len(band.pixels)]

    def _weigh(self, weights: CutWeights) -> None:
        pixels, links = self._pixels, self._links
        self._weights = weights
        self._strengths = np.concatenate(
            [
                weights.pixel_edge * pixels.strengths,
                weights.link_edge * links.strengths,
                weights.superpixel_edge * self._between.strengths,
            ]
        )
        self._fixed_costs = weights.pixel_edge * pixels.fixed_costs
        self._fixed_costs += weights.link_edge * links.fixed_costs


@kernel
def _mean_distance(image: Image) -> float:
    height, width = image.shape[:2]
    values = image.ravel()
    row = 3 * width
    total = 0
    for y in range(height):
        own = values[y * row : (y + 1) * row]
        below = values[(y + 1) * row : (y + 2) * row]
        for place in range(row - 3):
            gap = np.int32(own[place]) - np.int32(own[place + 3])
            total += int(gap * gap)
        for place in range(len(below)):
            gap = np.int32(own[place]) - np.int32(below[place])
            total += int(gap * gap)
    return total / (2 * height * width - height - width) + 1e-6


@kernel
def _links(nodes: Array, parents: Array, fixed_counts: Array, sizes: Array) -> _Potts:
    """From each open pixel to its superpixel. `sizes` are the superpixels'."""
    count = 0
    while count < len(parents) and parents[count] >= 0:
        count += 1
    mean_size = np.float32(0)
    for size in sizes:
        mean_size += size / np.float32(len(sizes))
    edges = np.empty((count, 2), dtype=np.int32)
    strengths = np.empty(count, dtype=np.float32)
    for node in range(count):
        edges[node, 0] = node
        edges[node, 1] = parents[node]
        strengths[node] = sizes[parents[node] - count] / mean_size
    fixed_totals = np.zeros(len(sizes), dtype=np.float32)
    for entry in range(len(nodes)):
        if nodes[entry] >= count:
            fixed_totals[nodes[entry] - count] += fixed_counts[entry]
    fixed_costs = np.zeros(len(nodes), dtype=np.float32)
    for entry in range(len(nodes)):
        if nodes[entry] >= count:
            superpixel = nodes[entry] - count
            fixed_otherwise = fixed_totals[superpixel] - fixed_counts[entry]
            fixed_costs[entry] = sizes[superpixel] / mean_size * fixed_otherwise
    return _Potts(edges, strengths, fixed_costs)


@kernel
def _pixel_edges(
    image: Image,
    fixed: Array,
    node_map: Array,
    pixels: Array,
    nodes: Array,
    labels: Array,
) -> _Potts:
    height, width = fixed.shape
    contrast = np.float32(_mean_distance(image))
    edges = np.empty((2 * len(pixels), 2), dtype=np.int32)
    strengths = np.empty(2 * len(pixels), dtype=np.float32)
    # Per open pixel and side: the fixed label there, and the strength of the edge to it.
    side_labels = np.zeros((len(pixels), 4), dtype=np.int32)
    side_strengths = np.zeros((len(pixels), 4), dtype=np.float32)
    count = 0
    for node in range(len(pixels)):
        y, x = divmod(pixels[node], width)
        for side, (row, column) in enumerate(((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x))):
            if not (0 <= row < height and 0 <= column < width) or 0 <= node_map[row, column] < node:
                continue
            distance = np.float32(0)
            for channel in range(3):
                gap = np.float32(image[y, x, channel]) - np.float32(image[row, column, channel])
                distance += gap * gap
            strength = np.exp(-distance / contrast)
            if fixed[row, column] == OPEN:
                edges[count, 0] = node
                edges[count, 1] = node_map[row, column]
                strengths[count] = strength
                count += 1
            else:
                side_labels[node, side] = fixed[row, column]
                side_strengths[node, side] = strength
    fixed_costs = np.zeros(len(nodes), dtype=np.float32)
    for entry, node in enumerate(nodes):
        if node < len(pixels):
            for side in range(4):
                differs = side_labels[node, side] != labels[entry]
                fixed_costs[entry] += np.float32(differs) * side_strengths[node, side]
    return _Potts(edges[:count], strengths[:count], fixed_costs)

"""The dual-level CRF: pixels and superpixels in one Potts energy.

    unary: -log p(label) + appearance * colour cost
    pixel to its 4 neighbours: l1 * exp(-d / mean d), d the squared colour distance
    pixel to its superpixel: l2 * size / mean size
    touching superpixels: l3 * exp(-x / mean x), x the chi-square distance of their histograms

An edge to a pixel whose label is fixed is part of the other end's unary cost.
"""

from typing import NamedTuple

import cv2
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


class Crf:
    def __init__(self, image: Image, band: Band, superpixels: Superpixels | None) -> None:
        """Without `superpixels`, only the pixels are joined."""
        self._band = band
        contrast = np.float32(_mean_distance(image))
        maps = band.fixed, band.node_map
        self._kinds = [_pixel_edges(image, contrast, *maps, band.pixels, band.nodes, band.labels)]
        self._weights: CutWeights | None = None
        if superpixels:
            between = len(band.pixels) + superpixels.edges
            self._kinds.append(_links(band, superpixels))
            self._kinds.append(_Potts(between, superpixels.likeness, np.zeros(1, np.float32)))
        edges = np.concatenate([kind.edges for kind in self._kinds])
        self._graph = Graph.from_edges(band.spans[0].whole.stop, edges)

    def cut(self, probabilities: Array, colour_costs: Array | None, weights: CutWeights) -> Array:
        """(P,) the open pixels' labels: 0 for background, n for the nth person."""
        band = self._band
        # Steps mostly share their weights.
        if weights != self._weights:
            self._weigh(weights)
        costs = self._fixed_costs - np.log(probabilities + PROBABILITY_FLOOR)
        if colour_costs is not None:
            costs += weights.appearance * colour_costs
        labels = [LabelCosts(band.nodes[span.whole], costs[span.whole]) for span in band.spans]
        return minimise(self._graph, self._strengths, labels, max_sweeps=1)[: len(band.pixels)]

    def _weigh(self, weights: CutWeights) -> None:
        factors = weights.pixel_edge, weights.link_edge, weights.superpixel_edge
        weighted = list(zip(factors, self._kinds, strict=False))
        self._weights = weights
        self._strengths = np.concatenate([factor * kind.strengths for factor, kind in weighted])
        self._fixed_costs = sum(factor * kind.fixed_costs for factor, kind in weighted)


def _mean_distance(image: Image) -> float:
    pairs = (image[1:], image[:-1]), (image[:, 1:], image[:, :-1])
    count = sum(first.size for first, _ in pairs) / 3
    return sum(cv2.norm(first, second, cv2.NORM_L2SQR) for first, second in pairs) / count + 1e-6


def _links(band: Band, superpixels: Superpixels) -> _Potts:
    count = len(band.pixels)
    edges = np.empty((count, 2), dtype=np.int32)
    edges[:, 0] = band.nodes[:count]
    edges[:, 1] = band.parents[:count]
    relative = np.zeros(count + len(superpixels), dtype=np.float32)
    relative[count:] = superpixels.sizes * (len(superpixels) / band.fixed.size)
    fixed_totals = np.bincount(band.nodes, band.fixed_counts).astype(np.float32)
    fixed_otherwise = fixed_totals.take(band.nodes) - band.fixed_counts
    return _Potts(edges, relative.take(edges[:, 1]), relative.take(band.nodes) * fixed_otherwise)


@kernel
def _pixel_edges(
    image: Image,
    contrast: np.float32,
    fixed: Array,
    node_map: Array,
    pixels: Array,
    nodes: Array,
    labels: Array,
) -> _Potts:
    height, width = fixed.shape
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

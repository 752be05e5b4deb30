"""The dual-level CRF: pixels and superpixels in one Potts energy."""

from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.inference.kernels import kernel
from stream_app.segmentation.band import Band
from stream_app.segmentation.canvas import Canvas
from stream_app.segmentation.weights import CutWeights

_FLOOR = 1e-6


@dataclass(frozen=True, eq=False)
class Costs:
    """Unary costs, in the band's two flat layouts."""

    pixels: Array
    superpixels: Array


def label_probabilities(band: Band, odds: Array) -> Array:
    """(P + C,) from the claims' log-odds: p(0) = prod(1 - q); p(n) = (1 - p(0)) q_n / sum(q)."""
    return _share_out(1 / (1 + np.exp(-odds)), band.nodes, len(band.pixels))


@kernel
def _share_out(priors: Array, nodes: Array, count: int) -> Array:
    result, totals = np.ones(count + len(nodes), np.float32), np.full(count, _FLOOR, np.float32)
    for claim in range(len(nodes)):
        result[nodes[claim]] *= 1 - priors[claim]
        totals[nodes[claim]] += priors[claim]
    for claim in range(len(nodes)):
        result[count + claim] = (1 - result[nodes[claim]]) * priors[claim] / totals[nodes[claim]]
    return result


class Crf:
    """Nodes are the open pixels, the superpixels, and one anchor per label.

    An anchor can take only its own label. It stands for all the pixels fixed to that label.
    """

    def __init__(self, canvas: Canvas, band: Band, use_superpixels: bool) -> None:
        self._band, superpixels, regions = band, canvas.superpixels, canvas.regions
        count, anchors = len(band.pixels), len(band.pixels) + len(superpixels)
        members = np.concatenate([np.arange(len(superpixels)), *(r.superpixels for r in regions)])
        self._sizes = superpixels.sizes.take(members)
        # pixel to its 4 neighbours: l1 * exp(-d / mean d), d the squared colour distance
        neighbours, distances = _pixel_edges(
            canvas.image, band.pixels, band.node_map, band.fixed, anchors
        )
        edges, self._strengths = [neighbours], [np.exp(distances / -_mean_distance(canvas.image))]
        if use_superpixels:
            # pixel to its superpixel: l2 * size / mean size
            relative = self._sizes * (len(superpixels) / band.fixed.size)
            own, held = band.superpixel_of[:count], np.flatnonzero(band.fixed_counts)
            starts = [span.start for span in band.superpixel_spans]
            links = np.empty((count + len(held), 2), dtype=np.int32)
            links[:count, 0], links[count:, 0] = (
                np.arange(count),
                anchors + np.searchsorted(starts, held, "right"),
            )
            links[:count, 1], links[count:, 1] = count + own, count + members[held]
            # touching superpixels: l3 * exp(-x / mean x)
            edges += [links, count + superpixels.edges]
            link_strengths = np.concatenate(
                [relative.take(own), (relative * band.fixed_counts)[held]]
            )
            self._strengths += [link_strengths, superpixels.likeness]
        self._graph = Graph.from_edges(anchors + len(regions) + 1, np.concatenate(edges))
        pixel_nodes = np.concatenate([np.arange(count), band.nodes])
        claims = [slice(count + span.start, count + span.stop) for span in band.spans]
        self._spans = list(
            zip(
                [slice(count), *claims],
                [slice(len(superpixels)), *band.superpixel_spans],
                strict=True,
            )
        )
        self._nodes = [
            np.concatenate(
                [pixel_nodes[pixels], count + members[groups], [anchors + label]], dtype=np.int32
            )
            for label, (pixels, groups) in enumerate(self._spans)
        ]

    def cut(self, probabilities: Array, colour: Costs | None, weights: CutWeights) -> Array:
        """(height, width) pixel labels: 0 for background, n for the nth person.

        Shape costs a pixel -log p(label), and a superpixel -log of its pixels' mean p(label).
        """
        band = self._band
        totals = band.fixed_counts.copy()
        _add_at(totals, band.superpixel_of, probabilities)
        pixels, superpixels = (
            -np.log(probabilities + _FLOOR),
            -np.log(totals / self._sizes + _FLOOR),
        )
        if colour:
            pixels += weights.appearance * colour.pixels
            superpixels += weights.appearance * colour.superpixels
        free = np.zeros(1, dtype=np.float32)
        labels = [
            LabelCosts(nodes, np.concatenate([pixels[own], superpixels[groups], free]))
            for nodes, (own, groups) in zip(self._nodes, self._spans, strict=True)
        ]
        factors = weights.pixel_edge, weights.link_edge, weights.superpixel_edge
        potts = np.concatenate([f * s for f, s in zip(factors, self._strengths, strict=False)])
        return band.filled(minimise(self._graph, potts, labels, max_sweeps=1)[: len(band.pixels)])


def _mean_distance(image: Image) -> float:
    pairs = (image[1:], image[:-1]), (image[:, 1:], image[:, :-1])
    count = sum(first.size for first, _ in pairs) / 3
    return sum(cv2.norm(first, second, cv2.NORM_L2SQR) for first, second in pairs) / count + 1e-6


@kernel
def _add_at(totals: Array, places: Array, values: Array) -> None:
    for index in range(len(places)):
        totals[places[index]] += values[index]


@kernel
def _pixel_edges(
    image: Image, pixels: Array, node_map: Array, fixed: Array, anchors: int
) -> tuple[Array, Array]:
    height, width = fixed.shape
    edges, distances = (
        np.empty((4 * len(pixels), 2), np.int32),
        np.empty(4 * len(pixels), np.float32),
    )
    count = 0
    for node in range(len(pixels)):
        y, x = divmod(pixels[node], width)
        for row, column in ((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)):
            if 0 <= row < height and 0 <= column < width and not 0 <= node_map[row, column] < node:
                other, distance = node_map[row, column], 0
                for channel in range(3):
                    gap = np.int32(image[y, x, channel]) - np.int32(image[row, column, channel])
                    distance += gap * gap  # type: ignore[assignment]
                edges[count, 0], edges[count, 1] = (
                    node,
                    other if other >= 0 else anchors + fixed[row, column],
                )
                distances[count], count = distance, count + 1
    return edges[:count], distances[:count]

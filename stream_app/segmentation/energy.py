"""The dual-level CRF: pixels and superpixels in one Potts energy."""

from collections.abc import Sequence

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.segmentation.canvas import Canvas
from stream_app.segmentation.colour import Costs
from stream_app.segmentation.superpixels import contrast
from stream_app.segmentation.weights import CutWeights

_FLOOR = 1e-6


def label_probabilities(canvas: Canvas, priors: Sequence[Array]) -> list[Array]:
    """p(0) = prod(1 - q_n) over the canvas, then p(n) = (1 - p(0)) q_n / sum(q) per region."""
    nobody = np.ones(canvas.rect.shape, dtype=np.float32)
    total = np.full(canvas.rect.shape, _FLOOR, dtype=np.float32)
    for region, prior in zip(canvas.regions, priors, strict=True):
        nobody[region.rect.slices] *= 1 - prior
        total[region.rect.slices] += prior
    share = (1 - nobody) / total
    people = zip(canvas.regions, priors, strict=True)
    return [nobody, *(share[region.rect.slices] * prior for region, prior in people)]


def shape_costs(canvas: Canvas, priors: Sequence[Array]) -> Costs:
    """pixel: -log p(label). superpixel: -log of its pixels' mean p(label)."""
    superpixels, pixels = canvas.superpixels, label_probabilities(canvas, priors)
    means = [np.bincount(superpixels.index.ravel(), pixels[0].ravel()) / superpixels.sizes]
    for region, probability in zip(canvas.regions, pixels[1:], strict=True):
        means.append(region.totals(probability) / superpixels.sizes[region.superpixels])
    return Costs([-np.log(p + _FLOOR) for p in pixels], [-np.log(p + _FLOOR) for p in means])


class Crf:
    """Nodes are the canvas's pixels in reading order, then its superpixels."""

    def __init__(self, canvas: Canvas, use_superpixels: bool) -> None:
        self._shape, self._use_superpixels = canvas.rect.shape, use_superpixels
        count, superpixels = canvas.image[..., 0].size, canvas.superpixels
        pixels = np.arange(count, dtype=np.int32).reshape(self._shape)
        colours = canvas.image.astype(np.float32)
        steps = [np.diff(colours, axis=axis).reshape(-1, 3) for axis in (1, 0)]
        # pixel to its 4 neighbours: l1 * exp(-d / mean d), d the squared colour distance
        self._strengths = [contrast(np.square(np.concatenate(steps)) @ np.ones(3, np.float32))]
        first = [pixels[:, :-1].ravel(), pixels[:-1].ravel()]
        second = [pixels[:, 1:].ravel(), pixels[1:].ravel()]
        self._nodes = [pixels.ravel(), *(pixels[r.rect.slices].ravel() for r in canvas.regions)]
        if use_superpixels:
            # pixel to its superpixel: l2 * size / mean size
            relative_sizes = (superpixels.sizes / superpixels.sizes.mean()).astype(np.float32)
            # touching superpixels: l3 * exp(-x / mean x)
            self._strengths += [relative_sizes[superpixels.index.ravel()], superpixels.likeness]
            first += [pixels.ravel(), count + superpixels.edges[:, 0]]
            second += [count + superpixels.index.ravel(), count + superpixels.edges[:, 1]]
            reach = [np.arange(len(superpixels)), *(r.superpixels for r in canvas.regions)]
            self._nodes = [
                np.concatenate([nodes, count + extra], dtype=np.int32)
                for nodes, extra in zip(self._nodes, reach, strict=True)
            ]
        edges = np.column_stack([np.concatenate(first), np.concatenate(second)])
        self._graph = Graph.from_edges(len(self._nodes[0]), edges)

    def cut(self, shape: Costs, colour: Costs | None, weights: CutWeights) -> Array:
        """(height, width) pixel labels: 0 for background, n for the nth person."""
        labels = []
        for label, nodes in enumerate(self._nodes):
            costs = self._flatten(shape, label)
            if colour:
                costs += weights.appearance * self._flatten(colour, label)
            labels.append(LabelCosts(nodes, costs))
        factors = weights.pixel_edge, weights.link_edge, weights.superpixel_edge
        potts = np.concatenate([f * s for f, s in zip(factors, self._strengths, strict=False)])
        solution = minimise(self._graph, potts, labels, max_sweeps=2)
        return solution[: self._shape[0] * self._shape[1]].reshape(self._shape)

    def _flatten(self, costs: Costs, label: int) -> Array:
        extra = [costs.superpixels[label]] if self._use_superpixels else []
        return np.concatenate([costs.pixels[label].ravel(), *extra], dtype=np.float32)

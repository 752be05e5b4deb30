"""The terms of the garment MRF, whose energy over 8 neighbours is

E = COLOUR * -log mixture(colour) + PRIOR * -log prior + (1 - COLOUR - PRIOR) * smoothness
"""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise

COLOUR = 0.2
PRIOR = 0.45
_WORST_COLOUR = 22.0
_COMPONENTS = 4
_ITERATIONS = 8
# A component is fitted to at least the first, and a mixture to at most the second.
_LEAST_PIXELS = 12
_MOST_PIXELS = 400
_LEAST_VARIANCE = 20

Mixture = Callable[[Array], Array]
"""Gives the costs of (..., 3) colours."""


class Grid:
    """A picture's 8-neighbour edges: exp(-d / 2 mean d) over their length."""

    def __init__(self, image: Image) -> None:
        nodes = np.arange(image[..., 0].size).reshape(image.shape[:2])
        colours = image.reshape(-1, 3)
        pairs = [
            (nodes[:, :-1], nodes[:, 1:], 1),
            (nodes[:-1], nodes[1:], 1),
            (nodes[:-1, :-1], nodes[1:, 1:], 2**0.5),
            (nodes[:-1, 1:], nodes[1:, :-1], 2**0.5),
        ]
        self._edges = np.vstack([np.column_stack([a.ravel(), b.ravel()]) for a, b, _ in pairs])
        lengths = np.concatenate([np.full(a.size, length) for a, _, length in pairs])
        gaps = np.square(colours[self._edges[:, 0]] - colours[self._edges[:, 1]].astype(float)).sum(
            axis=1
        )
        self._weights = (1 - COLOUR - PRIOR) * np.exp(-gaps / (2 * gaps.mean() + 1e-6)) / lengths
        self._graph = Graph.from_edges(nodes.size, self._edges)
        self.nodes = nodes

    def solve(self, labels: Sequence[LabelCosts]) -> Array:
        return minimise(self._graph, self._weights, labels, max_sweeps=1)

    def energy(self, costs: Array) -> float:
        """The lowest that a cut finds, for (labels, height, width) costs."""
        flat = costs.reshape(len(costs), -1).astype(np.float32)
        chosen = self.solve([LabelCosts(self.nodes.ravel(), row) for row in flat])
        apart = chosen[self._edges[:, 0]] != chosen[self._edges[:, 1]]
        return float(flat[chosen, self.nodes.ravel()].sum() + self._weights @ apart)


def fit_mixture(colours: Array) -> Mixture:
    """-log of a Gaussian mixture's density. With too few pixels, all colours are alike.

    As in GrabCut, each component is one cluster of k-means. Importing scikit-learn for its EM
    would take longer than all the fitting of a photo.
    """
    if len(colours) < _LEAST_PIXELS:
        return lambda colours: np.full(colours.shape[:-1], np.log(256.0**3), dtype=np.float32)
    sample = colours[:: len(colours) // _MOST_PIXELS + 1].astype(np.float32)
    clusters = _clusters(sample, min(_COMPONENTS, len(sample) // _LEAST_PIXELS))
    means = np.array([cluster.mean(axis=0) for cluster in clusters])
    covariances = [np.cov(c.T, bias=True) + _LEAST_VARIANCE * np.eye(3) for c in clusters]
    whitening = np.linalg.cholesky(np.linalg.inv(covariances))
    shares = np.array([len(cluster) / len(sample) for cluster in clusters])
    peaks = shares * np.linalg.det(whitening) / (2 * np.pi) ** 1.5

    def costs(colours: Array) -> Array:
        deviations = (colours.reshape(1, -1, 3) - means[:, None]) @ whitening
        density = peaks @ np.exp(-np.square(deviations).sum(axis=2) / 2)
        values = -np.log(np.maximum(density, np.exp(-_WORST_COLOUR)))
        return values.reshape(colours.shape[:-1]).astype(np.float32)

    return costs


def _clusters(sample: Array, count: int) -> list[Array]:
    """They start from equal slices of brightness, so the result depends on no seed."""
    ranks = sample.sum(axis=1).argsort(kind="stable").argsort()
    start = (ranks * count // len(sample)).astype(np.int32)[:, None]
    stop = cv2.TERM_CRITERIA_MAX_ITER, _ITERATIONS, 0
    labels = cv2.kmeans(sample, count, start, stop, 1, cv2.KMEANS_USE_INITIAL_LABELS)[1].ravel()
    return [sample[labels == label] for label in np.unique(labels)]

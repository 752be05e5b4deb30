"""From each person's own prior q to a probability for each label of each node.

    p(0) = prod(1 - q)
    p(n) = (1 - p(0)) * w_n / sum(w)
    w_n = q_n * prod over n's neighbours m of (1 - q_m)^(exclusion + depth * P(m is in front of n))

The paper has w_n = q_n. With `exclusion`, the surer of two people gains, and with `depth` the one
in front. A superpixel's probability is the mean of its pixels'.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.odds import probability_map
from stream_app.inference.kernels import kernel
from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.segmentation.band import Band
from stream_app.solver.segmentation.superpixels import Superpixels
from stream_app.solver.segmentation.weights import CutWeights

ODDS_LIMIT = 12.0
_TINY = 1e-30


class _Contest(NamedTuple):
    """Two people's entries for the pixels that either may own."""

    front: Array
    behind: Array
    confidence: float


class ShapePrior:
    def __init__(self, band: Band, superpixels: Superpixels, edges: Sequence[Edge]) -> None:
        self._band = band
        self._contests = [_contest(band, edge) for edge in edges]
        self._sizes = np.concatenate([np.ones(len(band.pixels), np.float32), superpixels.sizes])

    def probabilities(self, odds: Array, weights: CutWeights) -> Array:
        """(T,) from the log-odds of q at people's pixel entries."""
        band = self._band
        own = probability_map(np.minimum(np.maximum(odds, -ODDS_LIMIT), ODDS_LIMIT))
        shares = own.copy() if self._contests else own
        for front, behind, confidence in self._contests:
            shares[behind] *= (1 - own[front]) ** (weights.exclusion + weights.depth * confidence)
            doubt = 1 - confidence
            shares[front] *= (1 - own[behind]) ** (weights.exclusion + weights.depth * doubt)
        return _share_out(own, shares, band.nodes, band.parents, band.fixed_counts, self._sizes)


def _contest(band: Band, edge: Edge) -> _Contest:
    front = band.spans[edge.front + 1].pixels
    behind = band.spans[edge.behind + 1].pixels
    _, in_front, in_behind = np.intersect1d(
        band.nodes[front], band.nodes[behind], assume_unique=True, return_indices=True
    )
    return _Contest(front.start + in_front, behind.start + in_behind, edge.confidence)


@kernel
def _share_out(
    own: Array, shares: Array, nodes: Array, parents: Array, fixed_counts: Array, sizes: Array
) -> Array:
    """`sizes` has each node's pixel count. The background's entries, one per node, come first."""
    nobody = np.ones(len(sizes), dtype=np.float32)
    totals = np.zeros(len(sizes), dtype=np.float32)
    for entry in range(len(sizes), len(nodes)):
        nobody[nodes[entry]] *= np.float32(1) - own[entry]
        totals[nodes[entry]] += shares[entry] + np.float32(_TINY)
    result = fixed_counts.copy()
    # A superpixel's entry follows those of its pixels.
    for entry in range(len(nodes)):
        node = nodes[entry]
        if parents[entry] < 0:
            result[entry] /= sizes[node]
            continue
        if entry < len(sizes):
            result[entry] = nobody[node]
        else:
            share = (shares[entry] + np.float32(_TINY)) / totals[node]
            result[entry] = (np.float32(1) - nobody[node]) * share
        result[parents[entry]] += result[entry]
    return result

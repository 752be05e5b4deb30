"""The layout MRF: choosing candidate shapes that agree with the cut and with each other."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.resample import to_grid
from stream_app.inference.belief_propagation import gibbs_shares, propagate
from stream_app.inference.kernels import kernel
from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.shapes.evidence import ShapeEvidence

GIBBS_SWEEPS = 3
HALF = 128
"""A candidate, whose values reach 255, is thresholded here to a binary shape."""
_OVERLAP_GRID = (32, 16)


class Penalties(NamedTuple):
    """The paper's b1, b2 and b3."""

    conflict: float
    blank: float
    blocked_share: float


def pair_terms(front: Array, behind: Array) -> Array:
    """(M, M, 3) conflict, blank and blocked share, from (M, cells) binary shapes in the overlap."""
    cells = front.shape[1]
    conflict = front @ behind.T / cells
    front_share = front.sum(axis=1)[:, None] / cells
    behind_share = behind.sum(axis=1) / cells
    blank = 1 - front_share - behind_share + conflict
    return np.stack([conflict, blank, behind_share / (front_share + behind_share + 1e-6)], axis=-1)


class Layout:
    """One variable per person of a group, whose states are the forest's candidates.

    The network's map is not among them. It is in the prior already, and agrees so well with the
    cut that it would be chosen every time.

    `samples` is the number of Gibbs chains; with 0, the best layout alone is taken.
    """

    def __init__(
        self, shapes: Sequence[ShapeEvidence], edges: Sequence[Edge], samples: int, seed: int
    ) -> None:
        self._samples = samples
        pairs, terms = [], []
        for front, behind, confidence in edges:
            overlap = boxes.common(shapes[front].box_xyxy, shapes[behind].box_xyxy)
            if boxes.areas(overlap) > 0:
                binary = _inside(shapes[front], overlap), _inside(shapes[behind], overlap)
                pairs.append((front, behind))
                terms.append(confidence * pair_terms(*binary))
        self._pairs = np.array(pairs, dtype=np.int64)
        self._terms = np.array(terms, dtype=float)
        if pairs:
            self._draws = np.random.default_rng(seed).random((len(shapes), GIBBS_SWEEPS, samples))

    def shares(self, agreements: Array, sharpness: float, penalties: Penalties) -> Array:
        """(N, M): how often the sampled layouts choose each candidate of each person.

        unary = agreement ^ sharpness
        pairwise = exp(-b1 * conflict - b2 * blank - b3 * blocked_share) ^ confidence
        """
        unary = agreements**sharpness
        if len(self._pairs):
            beliefs = propagate(unary, self._pairs, np.exp(-self._terms @ penalties))
            if self._samples:
                return gibbs_shares(beliefs, self._pairs, self._draws)
            unary = beliefs.unary
        if self._samples:
            return unary / unary.sum(axis=1, keepdims=True)
        return np.eye(unary.shape[1])[unary.argmax(axis=1)]


def _inside(shape: ShapeEvidence, overlap_xyxy: Array) -> Array:
    """(M, cells) the person's binary shapes on a grid over the overlap."""
    candidates = shape.forest_shapes
    left, top, right, bottom = to_grid(overlap_xyxy, shape.window_xyxy, candidates.shape[1:])
    rows = _steps(top, bottom, _OVERLAP_GRID[0])
    columns = _steps(left, right, _OVERLAP_GRID[1])
    values = candidates.take(rows, axis=1).take(columns, axis=2)
    return (values >= HALF).reshape(len(candidates), -1).astype(np.float32)


def _steps(first: float, last: float, count: int) -> Array:
    return (first + np.arange(count) * ((last - first) / (count - 1))).astype(int)


@kernel
def agreement(candidates: Array, labels: Array, label: int, window_xyxy: Array) -> Array:
    """(M,) Jaccard index of each binary shape and the pixels of `label` in the window."""
    count, rows, columns = candidates.shape
    left, top, right, bottom = window_xyxy
    own = np.zeros(rows * columns, dtype=np.uint8)
    xs = np.floor(left + (np.arange(columns) + 0.5) * (right - left) / columns).astype(np.int64)
    for row in range(rows):
        y = int(np.floor(top + (row + 0.5) * (bottom - top) / rows))
        if 0 <= y < labels.shape[0]:
            for column in range(columns):
                if 0 <= xs[column] < labels.shape[1]:
                    own[row * columns + column] = labels[y, xs[column]] == label
    flat = candidates.reshape(count, -1)
    result = np.empty(count)
    for candidate in range(count):
        shared = np.int32(0)
        either = np.int32(0)
        for cell in range(len(own)):
            inside = np.uint8(flat[candidate, cell] >= HALF)
            shared = np.int32(shared + (inside & own[cell]))
            either = np.int32(either + (inside | own[cell]))
        result[candidate] = (shared + 1) / (either + 1)
    return result


@kernel
def mean_shape(candidates: Array, shares: Array) -> Array:
    """(64, 40) from 0 to 1: the candidates, averaged by their (M,) shares."""
    flat = candidates.reshape(len(candidates), -1)
    result = np.zeros(flat.shape[1], dtype=np.float32)
    for candidate in range(len(flat)):
        weight = np.float32(shares[candidate] / 255)
        for cell in range(len(result)):
            result[cell] += weight * np.float32(flat[candidate, cell])
    return result.reshape(candidates.shape[1:])

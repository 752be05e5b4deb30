"""The layout MRF: choosing candidate shapes that agree with the cut and with each other."""

from collections.abc import Sequence

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.resample import to_grid
from stream_app.inference.belief_propagation import gibbs_shares, propagate
from stream_app.occlusion.graph import Edge
from stream_app.shapes.evidence import ShapeEvidence

_OVERLAP_GRID = (32, 16)


def pair_terms(front: Array, behind: Array) -> Array:
    """(3, M, M) conflict, blank and blocked share, from (M, cells) binary shapes in the overlap."""
    conflict = front @ behind.T / front.shape[1]
    front_share, behind_share = front.mean(axis=1)[:, None], behind.mean(axis=1)[None]
    blank = 1 - front_share - behind_share + conflict
    return np.stack([conflict, blank, behind_share / (front_share + behind_share + 1e-6)])


class Layout:
    """One variable per person of a group, whose states are their candidates."""

    def __init__(self, shapes: Sequence[ShapeEvidence], edges: Sequence[Edge]) -> None:
        self._shapes = shapes
        self._binary = [(shape.candidates >= 0.5).astype(np.float32) for shape in shapes]
        self._terms = {}
        for front, behind, confidence in edges:
            overlap = boxes.common(shapes[front].box_xyxy, shapes[behind].box_xyxy)
            if boxes.areas(overlap) > 0:
                terms = pair_terms(self._inside(front, overlap), self._inside(behind, overlap))
                self._terms[front, behind] = confidence * terms.astype(float)

    def _inside(self, person: int, overlap_xyxy: Array) -> Array:
        binary = self._binary[person]
        box = to_grid(overlap_xyxy, self._shapes[person].window_xyxy, binary.shape[1:])
        rows = np.linspace(box[1], box[3], _OVERLAP_GRID[0]).astype(int)
        columns = np.linspace(box[0], box[2], _OVERLAP_GRID[1]).astype(int)
        return binary[:, rows[:, None], columns].reshape(len(binary), -1)

    def agreement(self, person: int, segmentation: Array) -> Array:
        """(M,) Jaccard index of each candidate and a segmentation on the candidates' grid."""
        binary = self._binary[person].reshape(len(self._binary[person]), -1)
        shared = binary @ segmentation.ravel()
        return (shared + 1) / (binary.sum(axis=1) + segmentation.sum() - shared + 1)

    def priors(
        self,
        agreements: Sequence[Array],
        sharpness: float,
        penalties: tuple[float, float, float],
        samples: int,
        rng: np.random.Generator,
    ) -> list[Array]:
        """Each person's next shape prior: the mean of sampled layouts, or else the best one.

        unary = Jaccard ^ sharpness
        pairwise = exp(-b1 * conflict - b2 * blank - b3 * blocked_share) ^ confidence
        """
        unary = [
            (agreement / agreement.max()).astype(float) ** sharpness for agreement in agreements
        ]
        pairwise = {
            pair: np.exp(-np.tensordot(penalties, terms, axes=1))
            for pair, terms in self._terms.items()
        }
        beliefs = propagate(unary, pairwise)
        if not samples:
            return [s.candidates[n] for s, n in zip(self._shapes, beliefs.optimum(), strict=True)]
        return [
            np.tensordot(shares.astype(np.float32), shape.candidates, axes=1)
            for shape, shares in zip(self._shapes, gibbs_shares(beliefs, rng, samples), strict=True)
        ]

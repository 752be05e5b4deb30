"""What a person's neighbours say about their pixels.

The network also marks, in each window, the pixels that show another person. Those are most often
the blocker's, so the depth order says whom they speak for:

    log odds(q_n) += sum over n's neighbours m of other_m * (neighbour + blocker * P(n blocks m))
"""

from collections.abc import Sequence

import numpy as np

from stream_app.core.arrays import Array
from stream_app.solver.occlusion.graph import Edge
from stream_app.solver.segmentation.band import Band
from stream_app.solver.segmentation.canvas import Canvas, Region
from stream_app.solver.segmentation.weights import CutWeights
from stream_app.solver.shapes.evidence import ShapeEvidence


class NeighbourEvidence:
    """Without the network there is none."""

    def __init__(
        self, canvas: Canvas, band: Band, shapes: Sequence[ShapeEvidence], edges: Sequence[Edge]
    ) -> None:
        self._from_all = np.zeros(len(band.nodes), dtype=np.float32)
        self._from_blocked = np.zeros(len(band.nodes), dtype=np.float32)
        for front, behind, confidence in edges:
            sides = (front, behind, confidence), (behind, front, 1 - confidence)
            for person, neighbour, blocks in sides:
                if maps := shapes[neighbour].network:
                    window_xyxy = canvas.regions[neighbour].window_xyxy
                    view = Region(window_xyxy, canvas.regions[person].rect)
                    other = view.sample(_without_border(maps.other), band.places[person])
                    entries = band.spans[person + 1].pixels
                    self._from_all[entries] += other
                    self._from_blocked[entries] += blocks * other

    def odds(self, weights: CutWeights) -> Array:
        """(T,) log-odds to add to each person's own prior."""
        return weights.neighbour * self._from_all + weights.blocker * self._from_blocked


def _without_border(values: Array) -> Array:
    """Sampling repeats a map's border beyond its window, of which the network knows nothing."""
    inner = np.zeros_like(values)
    inner[1:-1, 1:-1] = values[1:-1, 1:-1]
    return inner

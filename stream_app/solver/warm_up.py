"""Work of the solver's first frame that an idle process can do beforehand."""

import cv2
import numpy as np

from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.inference.belief_propagation import gibbs_shares, propagate
from stream_app.solver.occlusion.layout import agreement, mean_shape
from stream_app.solver.segmentation.colour import BINS
from stream_app.solver.segmentation.fine_cut import Coarse, fine_mask
from stream_app.solver.segmentation.flip import vote
from stream_app.solver.segmentation.weights import CutWeights


def start_libraries() -> None:
    """Numba and OpenCV build their tables at the first call."""
    image = np.zeros((4, 4, 3), dtype=np.uint8)
    mean_shape(image, np.ones(4))
    cv2.cvtColor(image, cv2.COLOR_BGR2Lab)


def compile_late_kernels() -> None:
    """For the time in which another process compiles the solver's first ones.

    Each is called with arrays of the types that it gets in a run, and so lands in the cache.
    """
    edges = np.array([[0, 1]])
    costs = np.array([[0, 1], [1, 0]], dtype=np.float32)
    choices = [LabelCosts(np.arange(2), row) for row in costs]
    minimise(Graph.from_edges(2, edges), np.full(1, 2.0), choices)

    image = np.zeros((4, 4, 3), dtype=np.uint8)
    labels = np.eye(4, dtype=np.int32)
    box_xyxy = np.array([0.0, 0, 4, 4])
    agreement(image, labels, 1, box_xyxy)
    mean_shape(image, np.ones(4))
    gibbs_shares(propagate(np.ones((2, 2)), edges, np.ones((1, 2, 2))), edges, np.ones((2, 1, 1)))
    vote(image, labels, labels, np.ones(2, dtype=bool), 1.0, 2)

    histograms = np.zeros((4, BINS), dtype=np.float32)
    odds = labels.astype(np.float32)
    fine_mask(image, Coarse(box_xyxy, labels, 1, odds, histograms, np.zeros(2)), 1.0, CutWeights())

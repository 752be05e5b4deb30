"""Training the blocking forest on pairs whose order is known."""

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier

from stream_app.core.arrays import Array
from stream_app.inference.forest import Forest
from stream_app.solver.occlusion.blocking import CUE_COLUMNS, BlockingModel

TREES = 25


def fit(features: Array, seed: int) -> BlockingModel:
    """`features` is (pairs, 2, F). Every feature, position included, is offered at every node."""
    samples = features.reshape(-1, features.shape[-1])
    truth = np.tile([False, True], len(features))
    forests = {}
    for cues, columns in CUE_COLUMNS.items():
        # Position alone cannot decide half of the pairs, and small leaves would learn their noise.
        leaf = 30 if cues == "position" else 8
        estimator = ExtraTreesClassifier(
            TREES, criterion="entropy", max_features=None, min_samples_leaf=leaf, random_state=seed
        )
        forests[cues] = Forest.from_sklearn(estimator.fit(samples[:, columns], truth))
    return BlockingModel(forests)

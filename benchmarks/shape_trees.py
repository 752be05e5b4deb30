"""The shipped kind of shape forest against the paper's, on the same features and examples.

    python benchmarks/shape_trees.py TRAIN.json TUNE.json

The paper's node keeps the split whose halves are most consistent, where a set's consistency is
its lowest Jaccard index. It leaves open how halves combine; here they are weighted by size.
"""

import sys
from itertools import islice
from pathlib import Path

import numpy as np
from numba import njit

from stream_app.core.arrays import Array
from stream_app.datasets.material import gather, read_scenes
from stream_app.training import shape_forest

EXAMPLES, HELD_OUT, THRESHOLDS, CONSISTENT = 1500, 500, 20, 0.9


@njit
def running_consistency(jaccard: Array, members: Array) -> Array:
    lowest, result = 1.0, np.ones(len(members))
    for count in range(len(members)):
        for earlier in range(count):
            lowest = min(lowest, jaccard[members[count], members[earlier]])
        result[count] = lowest
    return result


def paper_tree(
    features: Array, masks: Array, jaccard: Array, queries: Array, rng: np.random.Generator
) -> Array:
    """Grow one tree, and return the mean mask of the leaf that each query reaches."""
    answers = np.zeros((len(queries), masks.shape[1]), dtype=np.float32)
    nodes = [(rng.integers(len(masks), size=len(masks)), np.arange(len(queries)))]
    while nodes:
        members, arriving = nodes.pop()
        best, split = running_consistency(jaccard, members)[-1], None
        tried = rng.choice(features.shape[1], int(np.sqrt(features.shape[1])), replace=False)
        for feature in tried if best < CONSISTENT and len(arriving) else ():
            ordered = members[np.argsort(features[members, feature])]
            values = features[ordered, feature]
            thresholds = rng.uniform(values[0], values[-1], THRESHOLDS)
            sizes = np.searchsorted(values, thresholds, side="right")
            if sizes.max() < len(members):
                left = running_consistency(jaccard, ordered)[sizes - 1] * sizes
                others = len(members) - sizes
                right = running_consistency(jaccard, ordered[::-1].copy())[others - 1] * others
                if (scores := (left + right) / len(members)).max() > best + 1e-9:
                    best, split = scores.max(), (feature, thresholds[scores.argmax()])
        if split is None:
            answers[arriving] = masks[members].mean(axis=0)
        else:
            low, asked_low = (
                features[members, split[0]] <= split[1],
                queries[arriving, split[0]] <= split[1],
            )
            nodes += [(members[low], arriving[asked_low]), (members[~low], arriving[~asked_low])]
    return answers


def main(train: Path, tune: Path) -> None:
    rng = np.random.default_rng(0)
    drawn = [
        list(islice(shape_forest.examples(gather(read_scenes([path]), rng), rng), count))
        for path, count in ((train, EXAMPLES), (tune, HELD_OUT))
    ]
    masks, truth = (np.array([example.mask for example in examples]) for examples in drawn)
    pairs = shape_forest.patch_pairs(masks, rng)
    features, queries = (
        np.array([example.features(pairs) for example in examples]) for examples in drawn
    )
    flat = masks.reshape(len(masks), -1).astype(np.float32)
    shared = flat @ flat.T
    jaccard = shared / (np.add.outer(flat.sum(axis=1), flat.sum(axis=1)) - shared + 1e-6)
    ours = shape_forest.fit(features, masks, pairs, 0)
    forests = {
        "scikit-learn": np.array([ours.candidates(query) for query in queries]) / 255,
        "paper": np.stack(
            [paper_tree(features, flat, jaccard, queries, rng) for _ in range(shape_forest.TREES)],
            1,
        ),
    }
    target = truth.reshape(len(truth), 1, -1)
    for name, candidates in forests.items():
        candidates = candidates.reshape(len(truth), shape_forest.TREES, -1)
        for what, shapes in (
            ("mean", candidates.mean(axis=1, keepdims=True)),
            ("best", candidates),
        ):
            iou = ((shapes >= 0.5) & target).sum(axis=2) / ((shapes >= 0.5) | target).sum(axis=2)
            print(f"{name}: IoU of the {what} candidate {iou.max(axis=1).mean():.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

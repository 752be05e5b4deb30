"""Decision forests as plain arrays, so that a model file is data and never code."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import checked_kernel


@dataclass(frozen=True, eq=False)
class Forest:
    """All trees' nodes in one table.

    Attributes:
        roots: (trees,) where each tree starts.
        children: (nodes, 2) where to go if feature <= threshold, and otherwise; -1 in a leaf.
        values: (nodes,) a classifier's probability of the positive class.
    """

    roots: Array
    children: Array
    features: Array
    thresholds: Array
    values: Array

    @classmethod
    def from_sklearn(cls, estimator: Any) -> "Forest":
        trees = [member.tree_ for member in estimator.estimators_]
        roots = np.cumsum([0] + [tree.node_count for tree in trees[:-1]])
        children = []
        for root, tree in zip(roots, trees, strict=True):
            local = np.column_stack([tree.children_left, tree.children_right])
            children.append(np.where(local < 0, -1, local + root))
        exact = np.concatenate([tree.threshold for tree in trees])
        # Features are float32, so rounding a threshold down never changes a decision.
        rounded = exact.astype(np.float32)
        rounded = np.where(rounded > exact, np.nextafter(rounded, -np.float32(np.inf)), rounded)
        values = np.concatenate([tree.value[:, 0, -1] for tree in trees])
        return cls(
            roots.astype(np.int32),
            np.concatenate(children).astype(np.int32),
            np.concatenate([tree.feature for tree in trees]).astype(np.int32),
            rounded,
            (values * hasattr(estimator, "classes_")).astype(np.float32),
        )

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array], prefix: str = "") -> "Forest":
        return cls(*(arrays[prefix + field.name] for field in fields(cls)))

    def to_arrays(self, prefix: str = "") -> dict[str, Array]:
        return {prefix + field.name: getattr(self, field.name) for field in fields(self)}

    def leaves(self, samples: Array) -> Array:
        """(samples, trees) node indices, for (samples, features) input."""
        samples = np.ascontiguousarray(samples, dtype=np.float32)
        return _descend(samples, self.roots, self.children, self.features, self.thresholds)

    def probability(self, samples: Array) -> Array:
        return self.values.take(self.leaves(samples)).sum(axis=1, dtype=float) / len(self.roots)


@checked_kernel
def _descend(
    samples: Array, roots: Array, children: Array, features: Array, thresholds: Array
) -> Array:
    """All trees go down a level together, so that they wait for memory together."""
    nodes = np.empty((len(samples), len(roots)), dtype=np.int32)
    for sample in range(len(samples)):
        for tree in range(len(roots)):
            nodes[sample, tree] = roots[tree]
        has_moved = True
        while has_moved:
            has_moved = False
            for tree in range(len(roots)):
                node = nodes[sample, tree]
                if children[node, 0] >= 0:
                    is_above = samples[sample, features[node]] > thresholds[node]
                    nodes[sample, tree] = children[node, int(is_above)]
                    has_moved = True
    return nodes

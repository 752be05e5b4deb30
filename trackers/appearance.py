"""Comparing and remembering appearance.

An appearance is a (parts, dimensions) array. A part's direction describes it, and its length,
from 0 to 1, says how well it was seen, so that hidden legs count for nothing.
"""

import numpy as np

from trackers.geometry import Array


def compare(first: Array, second: Array) -> tuple[Array, Array]:
    """(N, M) cosine similarity over the parts seen in both, and how much was seen (0 to 1)."""
    seen = np.linalg.norm(first, axis=2) @ np.linalg.norm(second, axis=2).T
    products = first.reshape(len(first), -1) @ second.reshape(len(second), -1).T
    return products / np.maximum(seen, 1e-9), seen / first.shape[1]


def blend(model: Array | None, seen: Array, rate: float) -> Array:
    """Move a model towards a new appearance. A part moves less the less of it was seen."""
    if model is None:
        return seen.copy()
    old, new = (np.linalg.norm(parts, axis=1, keepdims=True) for parts in (model, seen))
    mixed = (1 - rate) * old * model + rate * new * seen
    length = np.maximum(old, (1 - rate) * old + rate * new)
    return mixed * (length / np.maximum(np.linalg.norm(mixed, axis=1, keepdims=True), 1e-9))

"""Comparing and remembering appearance.

An appearance is a (parts, dimensions) array. A part's direction describes it, and its length,
from 0 to 1, says how well it was seen, so that hidden legs count for nothing.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from trackers.geometry import Array
from trackers.stored import Stored

_TINY = 1e-9


def compare(first: Array, second: Array) -> tuple[Array, Array]:
    """(N, M) cosine similarity over the parts seen in both, and how much was seen (0 to 1)."""
    seen = _lengths(first)[..., 0] @ _lengths(second)[..., 0].T
    products = first.reshape(len(first), -1) @ second.reshape(len(second), -1).T
    return products / np.maximum(seen, _TINY), seen / first.shape[1]


@dataclass(frozen=True)
class MeanAppearance:
    """A weighted sum of appearances, in which the older ones fade.

    Attributes:
        lengths: (parts, 1) how well each part was seen at best.
        weight: of all that was added, without fading.
    """

    total: Stored
    lengths: Stored
    weight: float

    @classmethod
    def of(cls, appearance: Array, weight: float) -> "MeanAppearance":
        """Even a first sight that is wholly covered is better than none."""
        lengths = _lengths(appearance)
        return cls(max(weight, 1e-3) * appearance, lengths, weight)

    @cached_property
    def parts(self) -> Array:
        norms = _lengths(self.total)
        return self.total * (self.lengths / np.maximum(norms, _TINY))


def joined(
    earlier: MeanAppearance | None, later: MeanAppearance | None, fading: float = 0.0
) -> MeanAppearance | None:
    """The earlier one's share falls by the factor exp(-fading)."""
    if earlier is None or later is None:
        return earlier or later
    if not later.weight:
        return earlier
    return MeanAppearance(
        math.exp(-fading) * earlier.total + later.total,
        np.maximum(earlier.lengths, later.lengths),
        earlier.weight + later.weight,
    )


def stacked(means: list[MeanAppearance | None], shape: tuple[int, ...]) -> Array:
    """(N, parts, dimensions), in which an unknown appearance is not seen at all."""
    return np.array([np.zeros(shape) if mean is None else mean.parts for mean in means])


def _lengths(parts: Array) -> Array:
    return np.sqrt(np.vecdot(parts, parts))[..., None]

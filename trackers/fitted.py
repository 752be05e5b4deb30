"""The fitted models, stored as plain arrays."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from trackers.geometry import Array

SHIPPED = Path(__file__).with_name("linker.npz")


@dataclass(frozen=True, eq=False)
class Linear:
    """Features are held between `low` and `high`, the range that it was fitted on."""

    low: Array
    high: Array
    weights: Array
    bias: Array

    def __call__(self, features: Array) -> Array:
        return np.minimum(np.maximum(features, self.low), self.high) @ self.weights + self.bias

    def of_one(self, features: list[float]) -> float:
        """The same for one row, in plain numbers, on which so few sums are far quicker."""
        terms = zip(features, self._terms, strict=True)
        total = sum(
            weight * (low if value < low else high if value > high else value)
            for value, (low, high, weight) in terms
        )
        return float(total + self.bias)

    @cached_property
    def _terms(self) -> list[list[float]]:
        return np.column_stack([self.low, self.high, self.weights]).tolist()

    @property
    def width(self) -> int:
        return len(self.low)


@dataclass(frozen=True, eq=False)
class LinkerModels:
    """Attributes:
    person, link: give log-odds. Each reads more leading features than the one before, since a
        tracklet may have no checks, no appearance or no identity.
    box: gives the corrections of a whole box.
    """

    person: tuple[Linear, ...]
    link: tuple[Linear, ...]
    box: tuple[Linear, ...]

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> "LinkerModels":
        def group(name: str) -> tuple[Linear, ...]:
            count = sum(key.startswith(f"{name}.") and key.endswith(".low") for key in arrays)
            return tuple(
                Linear(*(arrays[f"{name}.{n}.{part.name}"] for part in fields(Linear)))
                for n in range(count)
            )

        return cls(*(group(part.name) for part in fields(cls)))

    def to_arrays(self) -> dict[str, Array]:
        return {
            f"{name}.{number}.{part.name}": getattr(model, part.name)
            for name, group in vars(self).items()
            for number, model in enumerate(group)
            for part in fields(model)
        }

    def person_odds(self, features: list[float]) -> float:
        model = next(model for model in self.person if model.width == len(features))
        return model.of_one(features)

    def link_odds(self, features: Array) -> Array:
        """(P,) each by the widest model whose features it has."""
        odds = np.zeros(len(features))
        is_left = np.ones(len(features), dtype=bool)
        for model in sorted(self.link, key=lambda model: -model.width):
            own = features[:, : model.width]
            has_them = is_left & ~np.isnan(own).any(axis=1)
            odds[has_them] = model(own[has_them])
            is_left &= ~has_them
        return odds


@cache
def shipped() -> LinkerModels:
    with np.load(SHIPPED, allow_pickle=False) as archive:
        return LinkerModels.from_arrays(dict(archive))

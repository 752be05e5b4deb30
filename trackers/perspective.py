"""The height that people have at each place in a view, learned as they pass."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from trackers.geometry import Array
from trackers.stored import Stored

# A view is remembered for about this many seconds, so that a moved camera is learned anew.
MEMORY_SECONDS = 60.0
# Until people's feet have spread over this share of their height, they give no slope.
LEAST_SPREAD = 0.05


class HeightLine(NamedTuple):
    """On flat ground, height = slope * the row of the feet + offset."""

    slope: float
    offset: float

    def shortfall(self, box_xyxy: Array) -> float:
        """By what share of its height a box is shorter than people are at its feet: -1 to 1."""
        height = box_xyxy[3] - box_xyxy[1]
        return min(max((self.slope * box_xyxy[3] + self.offset) / height - 1, -1.0), 1.0)


@dataclass
class Perspective:
    """`sums` are the products of (1, row of the feet, height) with each other."""

    sums: Stored = field(default_factory=lambda: np.zeros((3, 3)))

    def add(self, whole_xyxy: Array, step: float) -> None:
        """Take (N, 4) boxes of which nothing is hidden."""
        feet = whole_xyxy[:, 3]
        heights = feet - whole_xyxy[:, 1]
        # Errors grow with a person's size.
        terms = np.array([np.ones(len(feet)), feet, heights]) / heights
        self.sums = math.exp(-step / MEMORY_SECONDS) * self.sums + terms @ terms.T

    @property
    def line(self) -> HeightLine | None:
        if self.sums[2, 2] < 1:
            return None
        (_, feet, height), (_, feet_squared, product), _ = (self.sums / self.sums[0, 0]).tolist()
        variance = feet_squared - feet**2 + (LEAST_SPREAD * height) ** 2
        slope = max((product - feet * height) / variance, 0.0)
        return HeightLine(slope, height - slope * feet)

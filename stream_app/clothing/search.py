"""Branch and bound over a grid of shapes."""

import heapq
from collections.abc import Callable
from itertools import count, product
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array

TOLERANCE = 0.005
MAX_CUTS = 40
Region = tuple[tuple[int, int], ...]


class Optimum(NamedTuple):
    point: tuple[int, ...]
    energy: float
    cuts: int


def exhaustive(costs: Array, energy: Callable[[Array], float]) -> Optimum:
    """`costs` is (*grid, labels, height, width), and `energy` cuts with one shape's costs."""
    points = list(product(*map(range, costs.shape[:-3])))
    value, point = min((energy(costs[point]), point) for point in points)
    return Optimum(point, value, len(points))


def branch_and_bound(
    costs: Array, energy: Callable[[Array], float], max_cuts: int = MAX_CUTS
) -> Optimum:
    """A region's bound is the cut with its pixelwise lowest costs, that is its highest prior.

    Each step dives from the lowest bound to one shape, so there is an answer at any time. It
    ends when no region can gain TOLERANCE, or after about `max_cuts` cuts.
    """
    grid = costs.shape[:-3]
    cuts = count()

    def bounded(region: Region) -> tuple[float, int, Region]:
        inside = costs[tuple(slice(*ends) for ends in region)]
        return energy(inside.min(axis=tuple(range(len(grid))))), next(cuts) + 1, region

    waiting: list[tuple[float, int, Region]] = [(-np.inf, 0, tuple((0, side) for side in grid))]
    best = (0,) * len(grid)
    lowest = np.inf
    used = 0
    while waiting and used < max_cuts:
        bound, _, region = heapq.heappop(waiting)
        while bound < lowest * (1 - TOLERANCE):
            widths = [end - start for start, end in region]
            if max(widths) == 1:
                best = tuple(start for start, _ in region)
                lowest = bound
                break
            axis = int(np.argmax(widths))
            (start, end) = region[axis]
            middle = sum(region[axis]) // 2
            halves = [
                bounded((*region[:axis], half, *region[axis + 1 :]))
                for half in ((start, middle), (middle, end))
            ]
            used = halves[1][1]
            heapq.heappush(waiting, max(halves))
            bound, _, region = min(halves)
    return Optimum(best, lowest, used)

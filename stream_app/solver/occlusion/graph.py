"""The object graph: who overlaps whom."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from stream_app.core import boxes
from stream_app.core.arrays import Array

MIN_OVERLAP = 0.1


class Edge(NamedTuple):
    """Two people by index, and the probability (0.5 to 1) that they stand in this order."""

    front: int
    behind: int
    confidence: float

    @classmethod
    def between(cls, first: int, second: int, first_in_front: float) -> "Edge":
        if first_in_front >= 0.5:
            return cls(first, second, first_in_front)
        return cls(second, first, 1 - first_in_front)


def overlapping_pairs(boxes_xyxy: Array, least: float = MIN_OVERLAP) -> list[tuple[int, int]]:
    """Pairs (i < j) whose boxes overlap, by at least this share of the smaller one."""
    areas = boxes.areas(boxes_xyxy)
    shared = boxes.intersections(boxes_xyxy, boxes_xyxy)
    linked = (shared > 0) & (shared >= least * np.minimum.outer(areas, areas))
    return [(i, j) for i, j in np.argwhere(linked).tolist() if i < j]


def among(edges: Iterable[Edge], members: Iterable[int]) -> list[Edge]:
    """The edges between `members`, renumbered by position in that list."""
    place = {member: position for position, member in enumerate(members)}
    return [
        Edge(place[front], place[behind], confidence)
        for front, behind, confidence in edges
        if front in place and behind in place
    ]


def neighbours(edges: Iterable[Edge], people: set[int]) -> set[int]:
    """Those outside `people` who share an edge with one of them."""
    touching = (edge[:2] for edge in edges if edge.front in people or edge.behind in people)
    return {person for pair in touching for person in pair} - people


def groups(members: Iterable[int], edges: Iterable[Edge]) -> list[list[int]]:
    """The connected components among `members`. Each is a separate segmentation problem."""
    components = DisjointSet(members)
    for front, behind, _ in edges:
        if front in components and behind in components:
            components.merge(front, behind)
    return sorted(sorted(component) for component in components.subsets())

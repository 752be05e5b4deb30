"""One owner per pixel, and each person's visible share, for any verdicts on the detections."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.masks import Mask, coverage
from stream_app.core.resample import box_map, to_grid
from stream_app.solver.occlusion import graph
from stream_app.solver.occlusion.graph import Edge
from trackers.occlusion import feet_lead

# A stride swings a mask's edges about the steady whole box, by these shares of its size.
STRIDE_SWING = (0.15, 0.04)
LEAST_EXPECTED = 0.15


class Owned(NamedTuple):
    mask: Mask | None
    visible: float


@dataclass(frozen=True, eq=False)
class Ownership:
    """A picture's cuts, kept so that a verdict can change without the picture.

    Attributes:
        together: each person's mask from the cut with everyone.
        apart: their mask from a cut without their doubtful neighbours.
        doubtful: those who were rejected, or whose track may yet prove a false start.
        boxes_xyxy: whole boxes where they are known, and otherwise visible ones.
        mean_shape: of all people, over a box's window.
    """

    together: Sequence[Mask | None]
    apart: Sequence[Mask | None]
    doubtful: set[int]
    edges: Sequence[Edge]
    boxes_xyxy: Array
    mean_shape: Array

    def resolve(self, verified: Sequence[bool]) -> list[Owned]:
        """A rejected detection blocks nobody, and keeps only the pixels that are left over."""
        rejected = {person for person, passed in enumerate(verified) if not passed}
        masks = list(self.together)
        for person in graph.neighbours(self.edges, rejected):
            masks[person] = self.apart[person]
        # Masks from a cut without the doubtful may reach over those of them who were verified.
        ranks = [passed * (1 + (person in self.doubtful)) for person, passed in enumerate(verified)]
        return self.owned(settle(masks, ranks, self.edges, self.boxes_xyxy), verified)

    def owned(self, masks: Sequence[Mask | None], verified: Sequence[bool]) -> list[Owned]:
        blockers: list[list[Mask | None]] = [[] for _ in masks]
        for front, behind, _ in self.edges:
            if verified[front]:
                blockers[behind].append(masks[front])
        return [
            Owned(mask, visible_share(mask, box, in_front, self.mean_shape))
            for mask, box, in_front in zip(masks, self.boxes_xyxy, blockers, strict=True)
        ]


def settle(
    masks: Sequence[Mask | None], ranks: Sequence[int], edges: Sequence[Edge], boxes_xyxy: Array
) -> list[Mask | None]:
    """Give a pixel that several masks have to the highest rank, then to whoever is in front."""
    fronts = {frozenset(edge[:2]): edge.front for edge in edges}

    def first_wins(first: int, second: int) -> bool:
        if ranks[first] != ranks[second]:
            return ranks[first] > ranks[second]
        if (front := fronts.get(frozenset((first, second)))) is not None:
            return front == first
        return feet_lead(boxes_xyxy[first], boxes_xyxy[second]) >= 0

    settled = list(masks)
    rects = np.array([mask.rect if mask else (0, 0, 0, 0) for mask in masks]).reshape(-1, 4)
    for pair in graph.overlapping_pairs(rects, least=0):
        winner, loser = pair if first_wins(*pair) else pair[::-1]
        if (won := settled[winner]) and (lost := settled[loser]):
            settled[loser] = lost.without(won)
    return settled


def visible_share(
    mask: Mask | None, whole_box_xyxy: Array, blockers: Sequence[Mask | None], mean_shape: Array
) -> float:
    """The mask's area over the area expected without occlusion.

    What is missing is the mean shape, placed on the whole box, wherever a blocker's mask lies
    or the person's own mask falls clearly short of that box.
    """
    if mask is None:
        return 0.0
    window = boxes.windows(whole_box_xyxy)
    grid = mean_shape.shape[0], mean_shape.shape[1]
    reach = boxes.grow(mask.visible_box_xyxy, boxes.sizes(whole_box_xyxy) * STRIDE_SWING)
    hidden = 1 - box_map(to_grid(reach, window, grid), grid)
    if any(blockers):
        hidden = np.maximum(hidden, coverage(blockers, window, grid))
    expected = mean_shape * (mean_shape > LEAST_EXPECTED)
    missing = np.vdot(hidden, expected) / expected.size * boxes.areas(window)
    return float(mask.area / (mask.area + missing))

"""Weak detections that nobody's track explains. Those that keep coming back are someone."""

from dataclasses import dataclass

import numpy as np

from trackers.association import assign
from trackers.geometry import Array, overlap, transformed

SAME_THING = 0.4
# A chain must have been detected in this share of its frames, and at least this often.
STEADY_SHARE = 0.8
LEAST_HITS = 3


@dataclass(eq=False)
class _Chain:
    box_xyxy: Array
    first_time: float
    hits: int = 1
    frames: int = 1


class FaintChains:
    """Links weak boxes from frame to frame by their overlap alone."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._chains: list[_Chain] = []

    def update(self, boxes_xyxy: Array, time: float, camera: Array | None) -> list[int]:
        """The indices of the boxes that have now been steady for long enough."""
        if not (self._chains or len(boxes_xyxy)):
            return []
        chains_xyxy = np.array([chain.box_xyxy for chain in self._chains]).reshape(-1, 4)
        if camera is not None:
            chains_xyxy = transformed(chains_xyxy, camera)
        links = assign(overlap(chains_xyxy[:, None], boxes_xyxy) - SAME_THING)
        steady, kept = [], []
        for row, chain in enumerate(self._chains):
            chain.frames += 1
            chain.hits += row in links
            chain.box_xyxy = boxes_xyxy[links[row]] if row in links else chains_xyxy[row]
            old_enough = time - chain.first_time >= self._seconds and chain.hits >= LEAST_HITS
            if row in links and old_enough and chain.hits >= STEADY_SHARE * chain.frames:
                steady.append(links[row])
            elif chain.hits + 1 >= STEADY_SHARE * chain.frames:
                kept.append(chain)
        fresh = sorted(set(range(len(boxes_xyxy))) - set(links.values()))
        self._chains = kept + [_Chain(boxes_xyxy[index], time) for index in fresh]
        return steady

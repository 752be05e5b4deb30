"""Where a path crosses a line."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.measures.site import LONGEST_DOUBT, Places, SiteLine


class Crossing(NamedTuple):
    time: float
    line: str
    direction: str
    hidden: bool
    speed: float


@dataclass
class LineCounter:
    """Finds one path's moves from clearly one side to clearly the other, between the line's ends.

    Attributes:
        net: the cuts to the right less those to the left, since they were last clear of the line.
        pending: the cut that took them from the side that they were clearly on.
    """

    line: SiteLine
    was_clear: bool = False
    net: int = 0
    pending: Crossing | None = None

    def add(self, places: Places) -> list[Crossing]:
        """Each piece of the path starts with the last point of the one before."""
        signs, shares = _cuts(places.feet, self.line.points)
        if self.was_clear and not self.net and not signs.any():
            return []
        clear = places.distances(self.line.shape) > places.bands
        self.was_clear |= bool(clear[0])
        found = []
        becomes_clear = clear[1:] & ~clear[:-1]
        becomes_clear[:1] = clear[1:2]
        for step in np.flatnonzero(becomes_clear | (signs != 0)).tolist():
            if not self.net and signs[step]:
                self.pending = self._cut(places, step, signs[step], shares[step])
            self.net += signs[step]
            if not clear[step + 1]:
                continue
            if self.was_clear and self.net and self.pending:
                earliest = float(places.times[step + 1]) - LONGEST_DOUBT
                found.append(self.pending._replace(time=max(self.pending.time, earliest)))
            self.was_clear = True
            self.net = 0
        return found

    def _cut(self, places: Places, step: int, sign: int, share: float) -> Crossing:
        before, after = places.times[step : step + 2]
        return Crossing(
            time=float(before + share * (after - before)),
            line=self.line.name,
            direction=self.line.directions[int(sign < 0)],
            hidden=bool(places.hidden[step + round(share)]),
            speed=float(places.speeds[step]),
        )


def _cuts(feet: Array, points: Array) -> tuple[Array, Array]:
    """For each step: 1 if it cuts the line to its right or -1 to its left, and how far along."""
    signs = np.zeros(len(feet) - 1, dtype=int)
    shares = np.zeros(len(feet) - 1)
    for start, end in pairwise(points):
        along = end - start
        # The picture's y points down, so this is the right hand of someone who walks the line.
        sides = (feet - start) @ [-along[1], along[0]]
        steps = np.flatnonzero((sides[:-1] > 0) != (sides[1:] > 0))
        share = sides[steps] / (sides[steps] - sides[steps + 1])
        places = feet[steps] + share[:, None] * (feet[steps + 1] - feet[steps])
        progress = (places - start) @ along
        within = (progress >= 0) & (progress < along @ along)
        signs[steps[within]] += np.where(sides[steps[within] + 1] > 0, 1, -1)
        shares[steps[within]] = share[within]
    return signs, shares

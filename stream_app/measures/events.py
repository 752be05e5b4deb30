"""Where a path crosses a line, and when it stays in a zone."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from stream_app.core.arrays import Array
from stream_app.measures.paths import Path
from stream_app.measures.scene_file import Line, Region

# Someone is clearly to one side of a line, or of a zone's edge, at this share of their height.
DEAD_BAND = 0.1


class Crossing(NamedTuple):
    time: float
    line: str
    direction: str
    hidden: bool


class Visit(NamedTuple):
    zone: str
    enter: float
    leave: float


def crossings(path: Path, name: str, line: Line) -> Iterator[Crossing]:
    """One for each move from clearly one side to clearly the other, between the line's ends."""
    signs, shares = _cuts(path.feet, np.array(line.points))
    cutting = np.flatnonzero(signs)
    if not len(cutting):
        return
    distances = shapely.distance(shapely.points(path.feet), line.shape)
    clear = np.flatnonzero(distances > DEAD_BAND * path.heights)
    # The steps that lie between the same two clear points belong to one move.
    moves = np.searchsorted(clear, cutting, side="right")
    for move in np.unique(moves[(moves > 0) & (moves < len(clear))]):
        steps = cutting[moves == move]
        if net := np.sign(signs[steps].sum()):
            step = steps[np.sign(signs[steps]) == net][-1]
            time = path.times[step] + shares[step] * (path.times[step + 1] - path.times[step])
            hidden = path.hidden[step + round(shares[step])]
            yield Crossing(float(time), name, line.directions[int(net < 0)], bool(hidden))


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


def visits(path: Path, name: str, zone: Region) -> Iterator[Visit]:
    """A visit goes clearly inside, and lasts until the last exit before being clearly outside."""
    inside = zone.holds(path.feet)
    if not inside.any():
        return
    distances = shapely.distance(shapely.points(path.feet), zone.shape.exterior)
    # A zone that reaches the picture's edge, or is thin, may leave nobody room to go far in.
    band = DEAD_BAND * path.heights
    clear = distances > np.where(inside, np.minimum(band, zone.depth / 2), band)
    runs = np.split(np.arange(len(inside)), np.flatnonzero(np.diff(inside)) + 1)
    enter = None
    leave = 0.0
    for run in runs:
        if inside[run[0]]:
            if enter is None and (clear[run].any() or len(runs) == 1):
                enter = float(path.times[run[0]])
            leave = float(path.times[min(run[-1] + 1, len(inside) - 1)])
        elif enter is not None and clear[run].any():
            yield Visit(name, enter, leave)
            enter = None
    if enter is not None:
        yield Visit(name, enter, leave)

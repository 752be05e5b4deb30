"""What happens along one path. A stored run gives the path whole, and a live one in pieces."""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from stream_app.core.arrays import Array
from stream_app.measures.crossings import Crossing, LineCounter
from stream_app.measures.paths import RATE, Path
from stream_app.measures.site import NOISE_SHARE, Places, Site
from stream_app.measures.visits import Visit, ZoneCounter

# Slower than this, in metres a second, someone stands. People walk at five times as much.
STANDING_SPEED = 0.25
# An adult's, in metres. Without a ground plane, it is the scale.
USUAL_HEIGHT = 1.7
# A run's record rounds times to the millisecond. Those that differ by less are of one frame.
TIME_SLACK = 2e-3
# The tracker may take this long to find someone who is there: its `steady_seconds`. A path that
# starts or ends as near to the footage's start or end is cut off by it.
FINDING_SECONDS = 0.5 + TIME_SLACK


class Pace(NamedTuple):
    """Speeds in a zone, or at a line's crossings. Each is the mean of `weight` of them."""

    name: str
    times: Array
    speeds: Array
    weight: int = 1


@dataclass
class Events:
    """`paces` need a ground plane."""

    crossings: list[Crossing] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    paces: list[Pace] = field(default_factory=list)

    def extend(self, other: "Events") -> None:
        self.crossings += other.crossings
        self.visits += other.visits
        self.paces += other.paces


class PathCounter:
    """Finds the same events wherever the path is divided into pieces.

    `first_piece` is its start, which must still be added. `seconds_before` is how much
    unbroken footage there is before it.
    """

    def __init__(self, site: Site, first_piece: Path, seconds_before: float) -> None:
        self._site = site
        cut_start = seconds_before <= FINDING_SECONDS
        first_time = float(first_piece.times[0])
        self._lines = [LineCounter(line) for line in site.lines]
        self._zones = [ZoneCounter(zone, first_time, cut_start) for zone in site.zones]
        self._seconds_before = seconds_before
        self._has_begun = False

    @property
    def open_visits(self) -> list[Visit]:
        return [zone.current for zone in self._zones if zone.current]

    def copy(self) -> Self:
        twin = copy(self)
        twin._lines = [copy(line) for line in self._lines]
        twin._zones = [copy(zone) for zone in self._zones]
        return twin

    def add(self, piece: Path) -> Events:
        """Each piece starts with the last point of the one before."""
        speeds = speeds_of(piece, self._site)
        events = Events()
        if not self._has_begun and len(speeds):
            way_in = self._last_step(piece.select(slice(1, None, -1)), self._seconds_before)
            events.extend(self._cross(way_in.reversed()))
        self._has_begun = True
        places = self._site.places(piece, speeds)
        events.extend(self._cross(places))
        for zone in self._zones:
            inside = zone.holds(places)
            events.visits += zone.add(places, inside)
            if self._site.ground and (steps := inside[:-1]).any():
                in_zone = speeds[steps].astype(np.float32)
                events.paces.append(Pace(zone.zone.name, piece.times[:-1][steps], in_zone))
        return events

    def finish(self, last_piece: Path, seconds_after: float) -> Events:
        """What ends with the piece added last, after which the footage has `seconds_after`."""
        events = Events()
        if len(last_piece.times) > 1:
            events.extend(self._cross(self._last_step(last_piece, seconds_after)))
        cut_end = seconds_after <= FINDING_SECONDS
        for zone in self._zones:
            events.visits += zone.finish(float(last_piece.times[-1]), cut_end)
        return events

    def _last_step(self, piece: Path, seconds_after: float) -> Places:
        """In no time, from its end to where they leave the picture if the footage goes on."""
        step = piece.select(np.array([-1, -1]))
        speeds = speeds_of(piece.select(slice(-2, None)), self._site)
        border = self._site.border
        if seconds_after > TIME_SLACK:
            step.feet[1] = border.way_out(piece)
        elif not border.outward(piece.boxes_xyxy[-1].reshape(2, 2)).any():
            # Where the footage cuts them off in mid picture, half of the move was not seen.
            return self._site.places(step, speeds)
        places = self._site.places(step, speeds)
        # The full band is for the many chances that jitter has along a path. Its end has one.
        return places._replace(bands=NOISE_SHARE * places.bands)

    def _cross(self, places: Places) -> Events:
        crossings = [crossing for line in self._lines for crossing in line.add(places)]
        paces = []
        if self._site.ground:
            paces = [Pace(c.line, np.array([c.time]), np.array([c.speed])) for c in crossings]
        return Events(crossings, [], paces)


def speeds_of(path: Path, site: Site) -> Array:
    """Of each step, and 0 while they stand, so that swaying adds no distance."""
    if site.ground:
        steps = np.diff(site.ground.to_metres(path.steady_feet), axis=0)
    else:
        steps = np.diff(path.steady_feet, axis=0) * USUAL_HEIGHT / path.heights[1:, None]
    speeds = np.linalg.norm(steps, axis=1) * RATE
    return np.where(speeds < STANDING_SPEED, 0, speeds)

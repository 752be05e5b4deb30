"""When a path stays in a zone."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import shapely

from stream_app.core.arrays import Array
from stream_app.measures.site import LONGEST_DOUBT, NOISE_SHARE, Places, SiteZone

# Times are tenths of a second, whose differences are not exact.
_ROUNDING = 1e-3


class Visit(NamedTuple):
    """With `cut_start` or `cut_end`, that time is the footage's, and no entry or exit."""

    zone: str
    enter: float
    leave: float
    cut_start: bool = False
    cut_end: bool = False

    @property
    def is_whole(self) -> bool:
        return not (self.cut_start or self.cut_end)


class _Spell(NamedTuple):
    """Whether a condition holds, and since when that has been so."""

    holds: bool = False
    since: float = -math.inf

    def starts(self, times: Array, holds: Array) -> Array:
        """The same `since` for each of the points that follow."""
        changes = holds != np.append(self.holds, holds[:-1])
        return np.maximum.accumulate(np.where(changes, times, self.since))


@dataclass
class ZoneCounter:
    """Finds one path's visits: from clearly inside to clearly outside, by distance or by time.

    Attributes:
        first_time: the path's.
        cut_start: whether the footage begins there too.
        current: the visit that goes on, whose `leave` is not known yet.
    """

    zone: SiteZone
    first_time: float
    cut_start: bool
    current: Visit | None = None
    _inside: _Spell = field(default_factory=_Spell)
    _away: _Spell = field(default_factory=_Spell)

    def add(self, places: Places, inside: Array) -> list[Visit]:
        """The visits that end in this piece, which starts with the last point of the one before."""
        if not (self.current or inside.any()):
            return []
        times = places.times
        distances = places.distances(self.zone.outline)
        # Someone who lingers within the noise stands on the zone's edge, and has not left.
        away = ~inside & (distances > NOISE_SHARE * places.bands)
        side_since = self._inside.starts(times, inside)
        away_since = self._away.starts(times, away)
        self._inside = _Spell(inside[-1], side_since[-1])
        self._away = _Spell(away[-1], away_since[-1])

        # A thin zone leaves nobody room to go far in.
        is_deep = distances > np.minimum(places.bands, self.zone.depth / 2)
        earliest = times - LONGEST_DOUBT
        clearly_inside = inside & (is_deep | (side_since < earliest + _ROUNDING))
        clearly_outside = away & ((distances > places.bands) | (away_since < earliest + _ROUNDING))
        clear = np.flatnonzero(clearly_inside | clearly_outside)
        changes = clear[np.diff(inside[clear], prepend=self.current is not None)]
        ended = []
        for time in np.maximum(side_since, earliest)[changes].round(3).tolist():
            if self.current:
                ended.append(self.current._replace(leave=time))
            self.current = None if self.current else self._begun(time)
        return ended

    def holds(self, places: Places) -> Array:
        """(N,) bool"""
        return shapely.intersects_xy(self.zone.shape, *places.feet.T)

    def finish(self, last_time: float, cut_end: bool) -> list[Visit]:
        """The visit that ends with the path. `cut_end` says that the footage ends there too."""
        if not self.current and self._inside == (True, self.first_time):
            # They were never outside.
            self.current = self._begun(self.first_time)
        if not self.current:
            return []
        leave = last_time
        if not (cut_end or self._inside.holds):
            leave = max(float(self._inside.since), last_time - LONGEST_DOUBT)
        return [self.current._replace(leave=leave, cut_end=cut_end)]

    def _begun(self, time: float) -> Visit:
        cut_start = self.cut_start and time == self.first_time
        return Visit(self.zone.name, time, math.inf, cut_start)

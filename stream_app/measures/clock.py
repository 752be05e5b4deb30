"""A study's time of day: round intervals, and its seconds in ISO 8601."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError

MAX_INTERVALS = 100_000
# No zone changes its offset twice within this many seconds, nor by more.
_DAY = 86_400.0
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class ZoneFrom(NamedTuple):
    """From these seconds of the study on, times are shown in `zone`. None is the computer's."""

    seconds: float
    zone: tzinfo | None


def zone_of(moment: datetime, is_computers: bool = False) -> tzinfo | None:
    """A mere offset says nothing of daylight saving, so the computer's zone serves if it agrees.

    UTC is what a file says that knows no local time, and stays UTC unless it `is_computers`.
    """
    if moment.tzinfo is None or isinstance(moment.tzinfo, ZoneInfo):
        return moment.tzinfo
    agrees = moment.astimezone().utcoffset() == moment.utcoffset()
    return None if agrees and (is_computers or moment.utcoffset()) else moment.tzinfo


class Clock:
    """`start` is the time of day at time 0, if it is known. Without an offset, it is local."""

    def __init__(self, start: datetime | None = None, zones: Sequence[ZoneFrom] = ()) -> None:
        self.start = start
        self._zones = list(zones) or [ZoneFrom(0, zone_of(start) if start else None)]
        # Times are shown in milliseconds, so the intervals are laid out in them too.
        self._milliseconds = round(1000 * start.timestamp()) if start else 0

    def edges(self, start: float, end: float, interval: float) -> Array:
        """The bounds of the intervals that hold these times. With a start, they are round times."""
        if (end - start) / interval > MAX_INTERVALS:
            raise InputError(
                f"That gives over {MAX_INTERVALS} intervals. Give a longer --interval."
            )
        reach = 2 * interval
        found = []
        for first, last in pairwise(self._changes(min(start, end) - reach, end + reach)):
            phase = self._phase((first + last) / 2)
            numbers = np.arange(
                math.ceil((first + phase) / interval), math.floor((last + phase) / interval) + 1
            )
            found.append(numbers * interval - phase)
        edges = np.unique(np.concatenate(found).round(6))
        before, after = np.searchsorted(edges, [start, end], side="right")
        return edges[max(before - 1, 0) : after + 1]

    def iso(self, seconds: float) -> str:
        assert self.start
        moment = self._local(seconds)
        shown = moment if self.start.tzinfo else moment.replace(tzinfo=None)
        return shown.isoformat(timespec="milliseconds")

    def _local(self, seconds: float) -> datetime:
        place = bisect_right(self._zones, seconds, key=lambda zone: zone.seconds)
        instant = _EPOCH + timedelta(milliseconds=self._milliseconds + round(1000 * seconds))
        return instant.astimezone(self._zones[max(place - 1, 0)].zone)

    def _offset(self, seconds: float) -> float:
        return (self._local(seconds).utcoffset() or timedelta()).total_seconds()

    def _phase(self, seconds: float) -> float:
        """Added to times near these, it gives the wall clock's since the first day's midnight."""
        if self.start is None:
            return 0.0
        first = self._local(0).replace(tzinfo=None)
        midnight = first.replace(hour=0, minute=0, second=0, microsecond=0)
        return (first - midnight).total_seconds() + self._offset(seconds) - self._offset(0)

    def _changes(self, start: float, end: float) -> Iterator[float]:
        """`start`, each time between at which the offset from UTC changes, and `end`."""
        yield start
        days = [*np.arange(start, end, _DAY).tolist(), end] if self.start else []
        for early, late in pairwise(days):
            if (offset := self._offset(early)) != self._offset(late):
                steps = range(math.floor(1000 * early), math.ceil(1000 * late) + 1)
                place = bisect_right(steps, False, key=lambda n: self._offset(n / 1000) != offset)
                yield steps[place] / 1000
        yield end

"""A study's time of day: round intervals, and its seconds in ISO 8601."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError

MAX_INTERVALS = 100_000


@dataclass(frozen=True)
class Clock:
    """`start` is the time of day at time 0, if it is known."""

    start: datetime | None = None

    def edges(self, start: float, end: float, interval: float) -> Array:
        """The bounds of the intervals that hold these times. With a start, they are round times."""
        phase = 0.0
        if self.start:
            midnight = self.start.replace(hour=0, minute=0, second=0, microsecond=0)
            phase = (self.start - midnight).total_seconds() % interval
        first, last = (math.floor((time + phase) / interval) for time in (start, end))
        if last - first > MAX_INTERVALS:
            raise InputError(
                f"That gives over {MAX_INTERVALS} intervals. Give a longer --interval."
            )
        return np.arange(first, last + 2) * interval - phase

    def iso(self, seconds: float) -> str:
        assert self.start
        moment = self.start + timedelta(seconds=round(seconds, 3))
        return moment.isoformat(timespec="milliseconds")

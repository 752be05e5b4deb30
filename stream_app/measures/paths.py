"""A person's path: where their feet stand, smoothed over seconds."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array

RATE = 10
"""Points of a path in a second."""
# Nobody knows the way of someone who is missing for longer.
LONGEST_GAP = 2.0
# Deviations in seconds. The first evens out box jitter, and the second a whole stride.
PLACE_SMOOTHING = 0.25
SPEED_SMOOTHING = 0.7


class Samples(NamedTuple):
    """One person's results in order of time, with (N, 4) whole boxes."""

    times: Array
    boxes_xyxy: Array
    hidden: Array

    @classmethod
    def from_rows(cls, rows: Array) -> "Samples":
        """Each row starts with the time, the box and whether they are hidden."""
        return cls(rows[:, 0], rows[:, 1:5], rows[:, 5])

    def select(self, chosen: Array | slice) -> "Samples":
        return Samples(self.times[chosen], self.boxes_xyxy[chosen], self.hidden[chosen])


class Path(NamedTuple):
    """An unbroken stretch, RATE times a second. `feet` and `steady_feet` are (N, 2) pixels."""

    times: Array
    feet: Array
    steady_feet: Array
    heights: Array
    hidden: Array


def paths_of(samples: Samples) -> Iterator[Path]:
    """Feet are the middle of the whole box's lower edge, whether they show or not."""
    breaks = np.flatnonzero(np.diff(samples.times) > LONGEST_GAP) + 1
    for first, end in zip([0, *breaks], [*breaks, len(samples.times)], strict=True):
        times, whole_xyxy, hidden = samples.select(slice(first, end))
        ticks = np.arange(round(times[0] * RATE), round(times[-1] * RATE) + 1) / RATE
        columns = *boxes.feet(whole_xyxy).T, boxes.sizes(whole_xyxy)[:, 1]
        x, y, heights = (np.interp(ticks, times, column) for column in columns)
        yield Path(
            ticks,
            np.column_stack([smoothed(x, PLACE_SMOOTHING), smoothed(y, PLACE_SMOOTHING)]),
            np.column_stack([smoothed(x, SPEED_SMOOTHING), smoothed(y, SPEED_SMOOTHING)]),
            heights,
            np.interp(ticks, times, hidden.astype(float)) > 0.5,
        )


def smoothed(values: Array, seconds: float) -> Array:
    """A line fitted around each point under Gaussian weights. A mean would shorten the ends."""
    if len(values) < 3:
        return values
    reach = int(np.ceil(3 * seconds * RATE))
    offsets = np.arange(reach, -reach - 1, -1)
    weights = np.exp(-0.5 * (offsets / (seconds * RATE)) ** 2)

    def moment(series: Array, power: int) -> Array:
        return np.convolve(series, weights * offsets**power)[reach:-reach]

    ones = np.ones(len(values))
    mass, first, second = (moment(ones, power) for power in range(3))
    return (second * moment(values, 0) - first * moment(values, 1)) / (mass * second - first**2)

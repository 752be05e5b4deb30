"""A person's path: where their feet stand, smoothed over seconds."""

from collections.abc import Iterator
from itertools import pairwise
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
# A Gaussian's weights are next to nothing beyond this many deviations.
_DEVIATIONS = 3
SMOOTHING_REACH = _DEVIATIONS * SPEED_SMOOTHING + 1 / RATE
"""No point of a path depends on one that is more seconds away."""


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

    def unbroken(self) -> Iterator["Samples"]:
        """The parts between gaps that are not walked across."""
        breaks = np.flatnonzero(np.diff(self.times) > LONGEST_GAP) + 1
        for first, end in pairwise([0, *breaks, len(self.times)]):
            yield self.select(slice(first, end))


class Path(NamedTuple):
    """An unbroken walk, RATE times a second.

    `feet` and `steady_feet` are (N, 2) pixels. The (N, 4) whole boxes are not smoothed.
    """

    times: Array
    feet: Array
    steady_feet: Array
    boxes_xyxy: Array
    hidden: Array

    @property
    def heights(self) -> Array:
        return boxes.sizes(self.boxes_xyxy)[:, 1]

    def select(self, chosen: Array | slice) -> "Path":
        return Path(*(column[chosen] for column in self))


def paths_of(samples: Samples) -> Iterator[Path]:
    """Feet are the middle of the whole box's lower edge, whether they show or not."""
    for times, sampled_xyxy, hidden in samples.unbroken():
        ticks = np.arange(round(times[0] * RATE), round(times[-1] * RATE) + 1) / RATE
        whole_xyxy = np.column_stack([np.interp(ticks, times, side) for side in sampled_xyxy.T])
        x, y = boxes.feet(whole_xyxy).T
        yield Path(
            ticks,
            np.column_stack([smoothed(x, PLACE_SMOOTHING), smoothed(y, PLACE_SMOOTHING)]),
            np.column_stack([smoothed(x, SPEED_SMOOTHING), smoothed(y, SPEED_SMOOTHING)]),
            whole_xyxy,
            np.interp(ticks, times, hidden.astype(float)) > 0.5,
        )


def smoothed(values: Array, seconds: float) -> Array:
    """A line fitted around each point under Gaussian weights. A mean would shorten the ends."""
    if len(values) < 3:
        return values
    reach = int(np.ceil(_DEVIATIONS * seconds * RATE))
    offsets = np.arange(reach, -reach - 1, -1)
    weights = np.exp(-0.5 * (offsets / (seconds * RATE)) ** 2)

    def moment(series: Array, power: int) -> Array:
        return np.convolve(series, weights * offsets**power)[reach:-reach]

    ones = np.ones(len(values))
    mass, first, second = (moment(ones, power) for power in range(3))
    return (second * moment(values, 0) - first * moment(values, 1)) / (mass * second - first**2)

"""A person's measured boxes over the last moments, and the smooth course through them."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from trackers.geometry import Array
from trackers.samples import DOUBT, Sample, Shift
from trackers.stored import Stored

# Samples further than this many seconds from a moment say nothing of it.
WINDOW_SECONDS = 1.0
# How far in seconds a place and a size are smoothed. A stride changes the size.
PLACE_SECONDS = 0.3
SIZE_SECONDS = 0.6
# The squared ratio of a box's error to a likely speed, and to a likely rate of growth.
SPEED_DOUBT = 0.002
GROWTH_DOUBT = 0.1
# The weight of an edge that is hidden, and so was not measured.
CUT_WEIGHT = 0.05

TIME = 0
FRAME = 1
BOX = slice(2, 6)
SHOWN_BOX = slice(6, 10)
WEIGHTS = slice(10, 14)
CLEAR = 14
SHORTFALL = 15
TURNOVER = 16
_COLUMNS = 17


class Fit(NamedTuple):
    """A whole box, and its centre's velocity in pixels a second."""

    box_xyxy: Array
    velocity: Array

    def after(self, seconds: float) -> Array:
        return self.box_xyxy + np.tile(self.velocity * seconds, 2)


@dataclass
class Course:
    """A row for each sample. `BOX` follows the camera, and `SHOWN_BOX` stays as it was shown."""

    rows: Stored = field(default_factory=lambda: np.empty((0, _COLUMNS)))

    def add(
        self, time: float, frame: int, sample: Sample, shortfall: float, turnover: float
    ) -> None:
        """It takes the place of an earlier sample of that frame."""
        weights = np.where(sample.cut, CUT_WEIGHT, 1) / DOUBT[sample.kind]
        box = sample.measured_xyxy.tolist()
        row = [time, frame, *box, *box, *weights.tolist(), sample.clear, shortfall, turnover]
        is_again = len(self.rows) and self.rows[-1, FRAME] == frame
        self.rows = np.vstack([self.rows[:-1] if is_again else self.rows, row])

    def follow(self, shift: Shift) -> None:
        self.rows[:, BOX] = shift.of_boxes(self.rows[:, BOX])

    def forget_before(self, frame: int) -> None:
        """Keeps what a fit needs at the last sample up to that frame, and after."""
        last = max(self.place_of(frame + 1) - 1, 0)
        self.rows = self.rows[self._window(self.rows[last, TIME]).start :]

    def place_of(self, frame: int) -> int:
        """That of the first row from this frame on."""
        return int(np.searchsorted(self.rows[:, FRAME], frame))

    def near(self, time: float) -> Array:
        return self.rows[self._window(time)]

    def fit(self, time: float, box: slice = BOX) -> Fit:
        """At the time of one of its samples. A hidden edge is placed from the opposite one."""
        rows = self.near(time)
        offsets = rows[:, :1] - time
        low, high = rows[:, box][:, :2], rows[:, box][:, 2:]
        low_weights, high_weights = rows[:, WEIGHTS][:, :2], rows[:, WEIGHTS][:, 2:]
        both = np.minimum(low_weights, high_weights)
        size, growth = _line(offsets, high - low, both, SIZE_SECONDS, GROWTH_DOUBT)
        half = (size + growth * offsets) / 2
        either = low_weights + high_weights
        middles = (low_weights * (low + half) + high_weights * (high - half)) / either
        centre, velocity = _line(offsets, middles, either / 2, PLACE_SECONDS, SPEED_DOUBT)
        half = np.maximum(size, (high - low).min(axis=0)) / 2
        return Fit(np.concatenate([centre - half, centre + half]), velocity)

    def _window(self, time: float) -> slice:
        bounds = time - WINDOW_SECONDS - 1e-6, time + WINDOW_SECONDS + 1e-6
        return slice(*np.searchsorted(self.rows[:, TIME], bounds).tolist())


def _line(
    offsets: Array, values: Array, weights: Array, seconds: float, slope_doubt: float
) -> tuple[Array, Array]:
    """Each column's value and slope at offset 0, by a ridge regression around it."""
    weights = weights / np.square(1 + np.square(offsets / seconds))
    total = weights.sum(axis=0)
    mean_offset = (weights * offsets).sum(axis=0) / total
    mean_value = (weights * values).sum(axis=0) / total
    levers = weights * (offsets - mean_offset)
    slope = (levers * values).sum(axis=0) / ((levers * offsets).sum(axis=0) + slope_doubt)
    return mean_value - slope * mean_offset, slope

"""Dividing a dataset into training and validation by stretches of time."""

from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array

VALIDATION_SHARE = 0.2
# The footage is cut into periods of about this length, and the end of each is for validation.
PERIOD_SECONDS = 300.0
# Training frames stay this far from any validation frame, or this share of a short clip.
GAP_SECONDS = 5.0
GAP_SHARE = 0.15


class Splits(NamedTuple):
    """(N,) bool each. The frames of a gap are in neither."""

    train: Array
    val: Array


def split_by_time(times: Array, has_people: Array) -> Splits:
    """Shares count the frames that show people, so that neither part is without any.

    Photos all have one time, and are divided in their order. A single frame is in both parts.
    """
    if len(times) < 2:
        return Splits(*np.ones((2, len(times)), dtype=bool))
    counted = np.flatnonzero(has_people) if has_people.sum() >= 2 else np.arange(len(times))
    seconds = times[counted[-1]] - times[counted[0]]
    periods = int(np.clip(round(seconds / PERIOD_SECONDS), 1, max(1, len(counted) // 10)))
    gap = min(GAP_SECONDS, GAP_SHARE * seconds)
    val = np.zeros(len(times), dtype=bool)
    near = val.copy()
    for period in np.array_split(counted, periods):
        first = period[-max(1, round(VALIDATION_SHARE * len(period)))]
        last = period[-1]
        val[first : last + 1] = True
        near |= (times > times[first] - gap) & (times < times[last] + gap)
    return Splits(~(val | near), val)

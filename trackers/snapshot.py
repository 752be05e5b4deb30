"""A tracker's people as plain data, from which another tracker can go on."""

from dataclasses import fields
from typing import Any

import numpy as np

from trackers.motion import BoxFilter
from trackers.settings import TrackerSettings
from trackers.state import TrackState

_NUMBERS = [
    f.name for f in fields(TrackState) if f.name not in ("motion", "appearance", "in_front_of")
]


def to_data(track: TrackState) -> dict[str, Any]:
    """A time that has never been is left out, as JSON has no infinity."""
    numbers = {name: np.asarray(getattr(track, name)).item() for name in _NUMBERS}
    return {
        "numbers": {name: value for name, value in numbers.items() if np.isfinite(value)},
        "state": track.motion.state.tolist(),
        "covariance": track.motion.covariance.tolist(),
        "appearance": None if track.appearance is None else track.appearance.round(4).tolist(),
        "in_front_of": list(track.in_front_of.items()),
    }


def from_data(data: dict[str, Any], settings: TrackerSettings) -> TrackState:
    motion = BoxFilter(np.array([0.0, 0, 1, 1]), np.zeros(4), settings)
    motion.state = np.array(data["state"])
    motion.covariance = np.array(data["covariance"])
    appearance = None if data["appearance"] is None else np.array(data["appearance"])
    order = dict(data["in_front_of"])
    return TrackState(motion=motion, appearance=appearance, in_front_of=order, **data["numbers"])

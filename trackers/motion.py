"""A constant-velocity Kalman filter on a whole box, in seconds."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType

import numpy as np

from trackers.geometry import Array
from trackers.settings import TrackerSettings
from trackers.stored import Stored

# The state is centre x, centre y, width, height, and the speeds of x, y and height.
TO_EDGES = np.array([[1, 0, -0.5, 0], [0, 1, 0, -0.5], [1, 0, 0.5, 0], [0, 1, 0, 0.5]])
FROM_EDGES = np.linalg.inv(TO_EDGES)
_OBSERVE = np.hstack([TO_EDGES, np.zeros((4, 3))])
_MOVING = [0, 1, 3]
_SPEEDS = [4, 5, 6]
# People move mostly across the picture, and their stride changes a box's width most.
_ACCELERATION_SHAPE = np.array([1, 0.15, 0.3])
_NOISE_SHAPE = np.array([1, 0.8, 2.2, 1.5])
_FIRST_SPEED = np.array([0.8, 0.2, 0.1])
# The deviation of a hidden edge, in heights; and the share of that for one that was first guessed.
_CUT_NOISE = 0.5
_FIRST_CUT = 0.3
_OUTLIER = 2.5
# In heights a second.
_BRISK = 1.5
_MAX_PACE = 8


@cache
def _kalman() -> ModuleType:
    """It takes a quarter of a second to load, which a process that only links is spared."""
    return import_module("filterpy.kalman")


@lru_cache(maxsize=64)
def _dynamics(seconds: float, pace: float, settings: TrackerSettings) -> tuple[Array, Array]:
    """The transition, and the process noise for a size of 1. Steps mostly repeat.

    Someone at `pace` times a brisk walk turns and stops as a walker does in footage that fast.
    """
    transition = np.eye(7)
    transition[_MOVING, _SPEEDS] = seconds
    drift = np.array([settings.shake] * 2 + [settings.size_drift] * 2 + [0] * 3)
    process = np.diag(drift**2 * seconds * pace)
    power = np.square(_ACCELERATION_SHAPE * settings.acceleration) * pace**3
    process[_MOVING, _MOVING] += power * seconds**3 / 3
    process[_MOVING, _SPEEDS] = process[_SPEEDS, _MOVING] = power * seconds**2 / 2
    process[_SPEEDS, _SPEEDS] = power * seconds
    return transition, process


@dataclass
class BoxFilter:
    """Noise scales with the person's size, so near and far people behave alike.

    `cut` is (4,) bool per edge: something hides that side, so the detection says little there.
    """

    state: Stored
    covariance: Stored
    box_noise: float

    @classmethod
    def at(cls, box_xyxy: Array, cut: Array, settings: TrackerSettings) -> "BoxFilter":
        state = np.concatenate([FROM_EDGES @ box_xyxy, np.zeros(3)])
        made = cls(state, np.zeros((7, 7)), settings.box_noise)
        made.covariance[_SPEEDS, _SPEEDS] = np.square(_FIRST_SPEED * made.size)
        made.covariance[:4, :4] = FROM_EDGES @ made._edge_noise(cut * _FIRST_CUT) @ FROM_EDGES.T
        return made

    @property
    def box_xyxy(self) -> Array:
        return TO_EDGES @ self.state[:4]

    @property
    def height(self) -> float:
        return float(self.state[3])

    @property
    def size(self) -> float:
        """The height or, of someone who lies, the width."""
        return float(max(self.state[2], self.state[3]))

    @property
    def velocity(self) -> Array:
        return self.state[4:6]

    @property
    def speed(self) -> float:
        """In their own sizes a second."""
        return math.hypot(*self.velocity) / self.size

    @property
    def noise(self) -> Array:
        """(4,) variances of a detection's centre and size."""
        return np.square(_NOISE_SHAPE * (self.box_noise * self.size + 0.3))

    def _edge_noise(self, cut: Array) -> Array:
        return TO_EDGES * self.noise @ TO_EDGES.T + np.diag((cut * _CUT_NOISE * self.size) ** 2)

    def predict(self, seconds: float, settings: TrackerSettings, camera: Array | None) -> None:
        """Advance in time, then follow the camera's (2, 3) similarity transform."""
        pace = min(max(round(self.speed / _BRISK), 1), _MAX_PACE)
        transition, process = _dynamics(round(seconds, 6), pace, settings)
        # A box keeps its proportions as it grows.
        transition = transition.copy()
        transition[2, 6] = seconds * self.state[2] / self.height
        process = process * self.size**2
        self.state, self.covariance = _kalman().predict(
            self.state, self.covariance, transition, process
        )
        if camera is not None:
            warp = np.eye(7) * np.hypot(camera[0, 0], camera[1, 0])
            warp[:2, :2] = warp[4:6, 4:6] = camera[:, :2]
            self.state = warp @ self.state
            self.covariance = warp @ self.covariance @ warp.T
            self.state[:2] += camera[:, 2]
        self._keep_positive()

    def update(self, box_xyxy: Array, cut: Array, doubt: float = 1.0) -> None:
        """`doubt` multiplies the detection's variance."""
        seen = np.where(cut, self.box_xyxy, box_xyxy)
        noise = self._edge_noise(cut) * doubt
        # One edge far off is more likely a neighbour's, merged into the box, than a sudden move.
        errors = seen - self.box_xyxy
        shared = np.clip(0, *np.sort(errors.reshape(2, 2), axis=0))
        expected = np.diag(_OBSERVE @ self.covariance @ _OBSERVE.T + noise)
        outlying = np.square((errors - np.tile(shared, 2)) / _OUTLIER)
        noise += np.diag(np.maximum(outlying - expected, 0))
        self.state, self.covariance = _kalman().update(
            self.state, self.covariance, seen, noise, _OBSERVE
        )
        if cut[1] or cut[3]:
            self._stop_growing(top_is_cut=cut[1], bottom_is_cut=cut[3])
        self._keep_positive()

    def update_across(self, centre_x: float, doubt: float) -> None:
        """Take a place across the picture alone. With nothing to check them, other speeds end."""
        noise = self.noise[0] * doubt
        self.state, self.covariance = _kalman().update(
            self.state, self.covariance, centre_x, noise, np.eye(1, 7)
        )
        self.state[5:] = 0
        self.covariance[5:] = 0
        self.covariance[:, 5:] = 0

    def _stop_growing(self, top_is_cut: bool, bottom_is_cut: bool) -> None:
        """Nothing would check a hidden edge's speed, so it moves with the one that shows."""
        self.state[5] += self.state[6] / 2 * (int(top_is_cut) - int(bottom_is_cut))
        self.state[6] = 0
        if top_is_cut and bottom_is_cut:
            self.state[5] = 0

    def _keep_positive(self) -> None:
        self.state[2:4] = np.maximum(self.state[2:4], 1)

"""Probabilities and their log-odds."""

import math

import numpy as np

from stream_app.core.arrays import Array


def log_odds(probability: float, limit: float) -> float:
    """The probability is first kept `limit` away from 0 and 1."""
    clipped = min(max(probability, limit), 1 - limit)
    return math.log(clipped / (1 - clipped))


def probability_of(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def log_odds_map(probabilities: Array, limit: float) -> Array:
    clipped = np.minimum(np.maximum(probabilities, limit), 1 - limit)
    return np.log(clipped / (1 - clipped))


def probability_map(odds: Array) -> Array:
    """Several times faster than SciPy's `expit`. The log-odds must be bounded."""
    return 1 / (1 + np.exp(-odds))

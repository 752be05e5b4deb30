"""How far a person can get."""

import numpy as np

from trackers.geometry import Array, centres, lengths

# In a person's lengths a second: 10 m/s, a sprinter's or a quick cyclist's.
TOP_SPEED = 6.0
# A box's centre may be off by this share of its length, when half of the person is hidden.
PLACE_ERROR = 0.4


def is_within_reach(from_xyxy: Array, to_xyxy: Array, seconds: Array | float) -> Array:
    """Leading axes broadcast. The larger of two boxes is the likelier to be whole."""
    distance = np.linalg.norm(centres(to_xyxy) - centres(from_xyxy), axis=-1)
    length = np.maximum(lengths(from_xyxy), lengths(to_xyxy))
    return distance <= (PLACE_ERROR + TOP_SPEED * seconds) * length

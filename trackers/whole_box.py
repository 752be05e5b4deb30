"""From a smoothed box to the whole box that people would draw, by a fitted correction."""

import numpy as np

from trackers.fitted import LinkerModels
from trackers.geometry import Array
from trackers.perspective import HeightLine

SHORTFALL = 1
IF_CUT = slice(3, 5)
"""Places among the features."""


def box_features(box_xyxy: Array, cut: Array, heights: HeightLine | None) -> Array:
    """Its proportions, its hidden sides, and how it falls short of people's height at its place.

    Lower feet would be those of someone taller still, so a shortfall moves them less.
    """
    left, top, right, bottom = box_xyxy.tolist()
    shortfall = heights.shortfall(box_xyxy) if heights else 0.0
    at_feet = shortfall * max(1 - heights.slope, 0) if heights else 0.0
    aspect = (right - left) / (bottom - top)
    is_top_cut, is_bottom_cut = float(cut[1]), float(cut[3])
    return np.array([aspect, shortfall, at_feet, is_top_cut * shortfall, is_bottom_cut * at_feet])


def box_errors(box_xyxy: Array, true_xyxy: Array) -> Array:
    """What `corrected` should add to the top, the bottom and the width, in heights."""
    left, top, right, bottom = true_xyxy - box_xyxy
    return np.array([top, bottom, right - left]) / (box_xyxy[3] - box_xyxy[1])


def corrected(
    box_xyxy: Array, cut: Array, heights: HeightLine | None, models: LinkerModels
) -> Array:
    features = box_features(box_xyxy, cut, heights)
    top, bottom, width = models.box[0](features) * (box_xyxy[3] - box_xyxy[1])
    return box_xyxy + (-width / 2, top, width / 2, bottom)

"""A person's shape of the frame before, moved by optical flow, as part of this frame's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.masks import Mask, coverage
from stream_app.core.resample import shrink, warp
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.shapes.self_similarity import CROP_SHAPE

# Where the moved picture differs from this one by this many grey levels, the flow is not trusted.
GREY_TOLERANCE = 12.0
LONGEST_STEP = 0.25
"""Seconds between frames, beyond which the last shape says little about a walker's legs."""
_GRID = np.indices(CROP_SHAPE, dtype=np.float32)[::-1].transpose(1, 2, 0).copy()


class PreviousShape(NamedTuple):
    """Over the person's window then, at CROP_SHAPE: their probability, and the picture in grey."""

    own: Array
    grey: Array
    time: float

    @classmethod
    def of(
        cls, shape: ShapeEvidence, neighbours: Sequence[Mask | None], time: float
    ) -> "PreviousShape":
        """What the cut gave to their `neighbours` is left out, so that owners do not flicker."""
        own = shrink(shape.foreground, CROP_SHAPE[::-1])
        if any(neighbours):
            own = own * (1 - coverage(neighbours, shape.window_xyxy, CROP_SHAPE))
        return cls(own, _grey(shape), time)


def with_previous(shape: ShapeEvidence, previous: PreviousShape, share: float) -> ShapeEvidence:
    """own += share * agreement * (moved - own), agreement = exp(-(grey error / tolerance)^2)"""
    assert shape.network
    grey = _grey(shape)
    origins = _GRID + _flow(grey, previous.grey)
    error = cv2.blur(cv2.absdiff(grey, warp(previous.grey, origins)), (3, 3))
    agreement = np.exp(-np.square(error / np.float32(GREY_TOLERANCE)))
    own = shape.network.own
    change = agreement * (warp(previous.own, origins) - shrink(own, CROP_SHAPE[::-1]))
    blended = own + np.float32(share) * shrink(change, own.shape[::-1])
    return replace(shape, network=replace(shape.network, own=blended))


def _grey(shape: ShapeEvidence) -> Array:
    return np.ascontiguousarray(shape.thumbnail[..., 0])


def _flow(now: Array, before: Array) -> Array:
    """(height, width, 2) from each pixel to where it was."""
    flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    flow.setFinestScale(1)
    flow.setGradientDescentIterations(8)
    return flow.calc(now, before, None)  # type: ignore[call-overload]

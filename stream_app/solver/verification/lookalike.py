"""The lookalike network, which tells people from what a detector takes for them.

A dog on its hind legs or a signal post has a person's outline, so no mask gives it away.
"""

from typing import Any, NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import crop
from stream_app.inference.runtime import FixedRequest, compile_model

INPUT_SHAPE = (128, 128)
# The window is this many times the box, and its shorter side at least this share of its longer.
CONTEXT = 1.15
LEAST_ASPECT = 0.6
# What a track shows changes slowly, so the network's answer holds for this long.
LOOK_SECONDS = 0.4


class Look(NamedTuple):
    """The network's log-odds that a box holds a person, and when it said so."""

    odds: float
    time: float


def lookalike_window(visible_xyxy: Array) -> Array:
    size = boxes.sizes(visible_xyxy)
    size = CONTEXT * np.maximum(size, LEAST_ASPECT * size.max())
    return boxes.from_centres(np.concatenate([boxes.centres(visible_xyxy), size]))


class LookalikeNetwork:
    """Only one thread may call it at a time."""

    def __init__(self, model: Any, device: str) -> None:
        self._request = FixedRequest(compile_model(model, device, shared=True))

    def look(self, image: Image, box_xyxy: Array, time: float, last: Look | None = None) -> Look:
        if last and 0 < time - last.time < LOOK_SECONDS:
            return last
        self._request.input[0] = crop(
            image, lookalike_window(box_xyxy), INPUT_SHAPE, replicate=True
        )
        return Look(self._request.run()[0].item(), time)

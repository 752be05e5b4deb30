"""A picture with its true people, for training and evaluation."""

from dataclasses import dataclass

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask


@dataclass(frozen=True, eq=False)
class Scene:
    """Attributes:
    masks: each person's visible pixels.
    ignore: pixels that count neither way, such as crowds.
    silhouettes: each person's shape without occlusion. Known for composites only, whose
        people are listed from back to front.
    time: in seconds, in a sequence.
    ids: each person's identity in that sequence, from 1, if it is known.
    given_xyxy: the boxes to segment from, if they are not the masks' own.
    scored: where each person is scored, if not everywhere.
    is_model_labelled: whether the masks are a network's, and so less exact.
    """

    image: Image
    masks: list[Mask]
    ignore: Mask | None = None
    silhouettes: list[Mask] | None = None
    time: float | None = None
    name: str = ""
    given_xyxy: Array | None = None
    scored: list[Rect] | None = None
    is_model_labelled: bool = False
    ids: list[int] | None = None

    @property
    def boxes_xyxy(self) -> Array:
        return self.visible_boxes_xyxy if self.given_xyxy is None else self.given_xyxy

    @property
    def visible_boxes_xyxy(self) -> Array:
        return np.array([mask.rect for mask in self.masks], dtype=float).reshape(-1, 4)

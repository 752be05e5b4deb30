"""One person's labels from the garment MRF, and their masks at the frame's resolution."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.garments import GARMENTS, NAMES, PART_COUNT, SKIN
from stream_app.core.masks import Mask
from stream_app.core.resample import reframe

# A label's share of a vote. The rest is the prior's, which places an outline within a working
# pixel, and decides where the cut gave the person no garment.
LABEL_SHARE = 0.7
BLUR = 0.8


@dataclass(frozen=True, eq=False)
class PartMap:
    """`votes` is (parts, height, width), sums to 1 at each pixel, and covers `covers_xyxy`."""

    votes: Array
    covers_xyxy: Array

    @classmethod
    def of(cls, parts: Array, prior_costs: Array, covers_xyxy: Array) -> "PartMap":
        """`parts` has the label of each pixel."""
        won = (parts == np.arange(PART_COUNT)[:, None, None]).astype(np.float32)
        blurred = np.array([cv2.GaussianBlur(plane, (5, 5), BLUR) for plane in won])
        return cls(LABEL_SHARE * blurred + (1 - LABEL_SHARE) * np.exp(-prior_costs), covers_xyxy)

    def clothing(self, within: Mask) -> Mask | None:
        return self._mask(GARMENTS, within)

    def skin(self, within: Mask | Rect, taken: Sequence[Mask | None]) -> Mask | None:
        skin = self._mask([SKIN], within)
        for mask in filter(None, taken):
            skin = skin and skin.without(mask)
        return skin

    def _mask(self, parts: list[int], within: Mask | Rect) -> Mask | None:
        """The pixels where these parts together have most of the vote."""
        bounds = within.rect if isinstance(within, Mask) else within
        rect = Rect.around(self.covers_xyxy).intersect(bounds)
        if rect.empty:
            return None
        pixels = self._enlarged(self.votes[parts].sum(axis=0), rect) > 127
        if isinstance(within, Mask):
            pixels &= within.over(rect)
        return Mask.from_array(pixels, *rect[:2])

    def garments(self, clothing: Mask) -> dict[str, Mask]:
        """By name. They divide the clothing exactly."""
        votes = self.votes[GARMENTS] / self.votes[GARMENTS].sum(axis=0)
        left = clothing.pixels
        enlarged = [self._enlarged(vote, clothing.rect) for vote in votes]
        best = np.maximum.reduce(enlarged)
        garments = {}
        for part, vote in zip(GARMENTS, enlarged, strict=True):
            won = left & (vote == best)
            left ^= won
            if mask := Mask.from_array(won, *clothing.rect[:2]):
                garments[NAMES[part]] = mask
        return garments

    def _enlarged(self, vote: Array, rect: Rect) -> Array:
        """As bytes, which keeps a large photo's maps small."""
        levels = cv2.convertScaleAbs(vote, alpha=255)
        return reframe(levels, self.covers_xyxy, rect, rect.shape, replicate=True)

"""The user's regions to cover, on pictures whose size may change."""

import logging
import math
from collections.abc import Collection

import numpy as np

from stream_app.anonymize.outline import add_region
from stream_app.core.arrays import Array
from stream_app.measures.scene_file import CoveredRegion

log = logging.getLogger(__name__)

# Sizes are rounded to even numbers, so one view's proportions differ by up to this share.
SAME_PROPORTIONS = 0.01


class Regions:
    """Their points are pixels of the first picture."""

    def __init__(self, regions: Collection[CoveredRegion]) -> None:
        self._regions = regions
        self._size: tuple[int, ...] | None = None
        self._has_warned = False

    def added_to(self, cover: Array, start: float, end: float) -> Array | None:
        """The cover of a frame that is shown from `start` until `end`, with its regions.

        None if their place is not known: a picture of other proportions may be cut, or squeezed.
        """
        size = cover.shape[::-1]
        self._size = self._size or size
        scale = np.divide(size, self._size)
        due = [region for region in self._regions if region.applies_between(start, end)]
        if due and not math.isclose(scale[0], scale[1], rel_tol=SAME_PROPORTIONS):
            self._warn(size)
            return None
        whole = cover.copy()
        for region in due:
            add_region(whole, region, scale)
        return whole

    def _warn(self, size: tuple[int, ...]) -> None:
        if not self._has_warned:
            log.warning(
                "At %dx%d the regions to cover have no known place, so those frames are black.",
                *size,
            )
        self._has_warned = True

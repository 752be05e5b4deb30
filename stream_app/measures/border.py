"""The picture's border, beyond which lines, zones and people go on unseen."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import shapely

from stream_app.core.arrays import Array
from stream_app.measures.paths import LONGEST_GAP, RATE, Path

# A click that is meant for the edge misses it by up to this many pixels of the screen.
CLICK_PIXELS = 8.0
# The same share of the diagonal, for a large picture that is shown at 640x480.
CLICK_SHARE = 0.01
# Further out than any box, in pixels.
_FAR = 1e6


@dataclass(frozen=True)
class Border:
    """Shapes go on at right angles to the edge, since how far out someone is, is only a guess."""

    width: int
    height: int

    @property
    def margin(self) -> float:
        """What lies within this many pixels of the edge reaches it."""
        return max(CLICK_PIXELS, CLICK_SHARE * math.hypot(self.width, self.height))

    def outward(self, points: Array) -> Array:
        """(N, 2) for x and y: -1 or 1 if a point reaches the low or the high edge, or else 0."""
        is_high = points >= np.subtract((self.width, self.height), self.margin)
        is_low = points <= self.margin
        return is_high.astype(int) - is_low

    def extended_line(self, points: Array) -> Array:
        """The (N, 2) points, with one more beyond each end that runs into the edge."""
        if (points[0] == points[-1]).all():
            return points
        return np.vstack([*self._beyond_end(points[::-1]), points, *self._beyond_end(points)])

    def extended_zone(self, points: Array) -> Any:
        """The polygon, with all that lies beyond those of its sides that run along the edge."""
        parts = [shapely.Polygon(points)]
        for start, end in pairwise([*points, points[0]]):
            side = np.array([start, end])
            outward = self.outward(side)
            for normal in np.diag(outward[0] * (outward[0] == outward[1])):
                parts.append(shapely.MultiPoint([*side, *(side + _FAR * normal)]).convex_hull)
            # In a corner of the picture, it also goes on between the two edges.
            parts.append(shapely.MultiPoint([start, start + _FAR * outward[0]]).envelope)
        return shapely.union_all([part for part in parts if part.area])

    def heights_in_view(self, path: Path) -> Array:
        top, bottom = path.boxes_xyxy[:, 1::2].clip(0, self.height).T
        return bottom - top

    def way_out(self, path: Path) -> Array:
        """The place where someone leaves the picture after their path, or else its last place.

        A large person is lost before their feet are out. They leave if the edge cuts their box,
        and their pace takes their feet over it within the time that a path may be walked across.
        """
        place = path.feet[-1]
        if len(path.times) < 2:
            return place
        velocity = (path.steady_feet[-1] - path.steady_feet[-2]) * RATE
        ahead = place + velocity * LONGEST_GAP
        low_corner, high_corner = self.outward(path.boxes_xyxy[-1].reshape(2, 2))
        size = np.array([self.width, self.height])
        # One pixel further, so that they also pass a line on the edge itself.
        place = np.where((low_corner < 0) & (ahead < 0), np.minimum(place, -1), place)
        return np.where((high_corner > 0) & (ahead > size), np.maximum(place, size + 1), place)

    def _beyond_end(self, points: Array) -> list[Array]:
        end = points[-1]
        before = points[(points != end).any(axis=1)][-1]
        outward = self.outward(end)
        heading = end - before
        comes_from_inside = self.outward(before) != outward
        is_steep = heading * outward > np.abs(heading[::-1])
        normal = outward * (comes_from_inside | is_steep)
        return [end + _FAR * normal] if normal.any() else []

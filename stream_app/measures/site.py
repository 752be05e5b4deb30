"""A scene's lines and zones on a picture of a known size, and how far from them someone is."""

from typing import Any, NamedTuple

import numpy as np
import shapely

from stream_app.core.arrays import Array
from stream_app.measures.border import Border
from stream_app.measures.paths import Path
from stream_app.measures.scene_file import SceneFile

# Someone is clearly to one side of a line, or of a zone's edge, at this share of their height.
# It is four times the tracker's `box_noise`.
DEAD_BAND = 0.1
# The share of the band that is that noise itself.
NOISE_SHARE = 0.25
# An event is dated at most this many seconds before it became clear, so that a live run can close
# its intervals. Even a slow walker is through the dead band by then.
LONGEST_DOUBT = 2.0


class SiteLine(NamedTuple):
    name: str
    directions: tuple[str, str]
    points: Array
    shape: Any


class SiteZone(NamedTuple):
    """`depth` is how far inside the drawn zone anyone can be."""

    name: str
    shape: Any
    outline: Any
    depth: float


class Places(NamedTuple):
    """Points of a path, as lines and zones see them.

    Attributes:
        bands: the dead band's width at each, in pixels.
        outermost: (N, 2) feet at the picture's edge may be further out, and are moved by one band.
        speeds: (N - 1,) of the steps between them.
    """

    times: Array
    feet: Array
    outermost: Array
    bands: Array
    hidden: Array
    speeds: Array

    def reversed(self) -> "Places":
        return Places(*(column[::-1] for column in self))

    def distances(self, shape: Any) -> Array:
        """A shape near the edge leaves no room for the band: to be at the edge is to be clear."""
        points = shapely.points([self.feet, self.outermost])
        return shapely.distance(points, shape).max(axis=0)


class Site:
    """Shapes that reach the picture's edge go on beyond it."""

    def __init__(self, scene: SceneFile, size: tuple[int, int]) -> None:
        self.border = Border(*size)
        self.ground = scene.ground.plane if scene.ground else None
        self.lines = []
        for name, line in scene.lines.items():
            points = self.border.extended_line(np.array(line.points))
            self.lines.append(SiteLine(name, line.directions, points, shapely.LineString(points)))
        self.zones = []
        for name, zone in scene.zones.items():
            shape = self.border.extended_zone(np.array(zone.points))
            shapely.prepare(shape)
            self.zones.append(SiteZone(name, shape, shape.boundary, zone.depth))

    def places(self, path: Path, speeds: Array) -> Places:
        # The part of a whole box that is out of view is a guess, and may grow without end.
        bands = DEAD_BAND * self.border.heights_in_view(path)
        outermost = path.feet + bands[:, None] * self.border.outward(path.feet)
        return Places(path.times, path.feet, outermost, bands, path.hidden, speeds)

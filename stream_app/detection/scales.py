"""Choosing the scales at which a picture is read.

Every picture is read at the base scale, and at half of it for large people. A photo is also read
closer, for small people. A video is only probed closer now and then: where that finds small people
whom the other readings miss, that region is read closer in every frame.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.records import Frame, Reading
from stream_app.detection.readings import Network, fuse, read_at

WIDE = 0.5
MAX_SCALE = 2.0
# Enlarging shows nothing new beyond this, and a closer reading must gain at least the second.
MAX_CLOSER_SCALE = 1.25
LEAST_GAIN = 1.3
# A probe costs at most as much as six base readings, a quarter of the frames between two.
PROBE_FRAMES = 24
PROBES_REMEMBERED = 4
# Someone whom the other readings miss calls for a closer one if their longer side is under this
# many pixels at the base scale.
SMALL = 44
# The region reaches this many of their sizes past them, in whole steps of the closer scale.
REGION_MARGIN = 1.5
REGION_STEP = 64
FOUND_IOU = 0.5


class Scales:
    """Results depend on the frames given so far and on nothing else, so they repeat exactly.

    Args:
        network, closer_network: read at the base scale and wider, and closer.
        short_side: the base scale gives any picture the area of a 4:3 one with this short side.
        closer: a factor on that scale, for small people; with 1 there is no closer reading.
        sure: the score from which a person counts as found.
        everywhere: whether to read all of every picture closer, as for photos.
    """

    def __init__(
        self,
        network: Network,
        closer_network: Network,
        short_side: int,
        closer: float,
        sure: float,
        everywhere: bool,
    ) -> None:
        self._network = network
        self._closer_network = closer_network
        self._short_side = short_side
        self._closer = closer
        self._sure = sure
        self._everywhere = everywhere
        self._wanted: deque[Array] = deque(maxlen=PROBES_REMEMBERED)
        self._frames = 0
        self._time = -np.inf
        self._shape: tuple[int, ...] = ()

    def anew(self) -> "Scales":
        networks = self._network, self._closer_network
        return Scales(*networks, self._short_side, self._closer, self._sure, self._everywhere)

    def __call__(self, frame: Frame, made: Sequence[Reading] = ()) -> list[Reading]:
        """`made` are readings of this frame that exist already, and are not made again."""
        image = frame.image
        picture = Rect.of(image)

        def read(network: Network, scale: float, region: Rect, mirrored: bool = False) -> Reading:
            for reading in made:
                is_alike = reading.network == network.name and reading.scale == scale
                if is_alike and reading.region == region:
                    return reading
            return read_at(network, image, scale, region, mirrored)

        base = min(self._short_side * float(np.sqrt(4 / 3 / image[..., 0].size)), MAX_SCALE)
        # Mirrored, the wide reading's mistakes differ more from the base one's, at no cost.
        readings = [
            read(self._network, base, picture),
            read(self._network, WIDE * base, picture, mirrored=True),
        ]
        closer = min(self._closer * base, MAX_CLOSER_SCALE)
        if closer < LEAST_GAIN * base:
            return readings
        if self._everywhere:
            return [*readings, read(self._closer_network, closer, picture)]

        probe = None
        if self._is_probe_due(frame):
            probe = read(self._closer_network, closer, picture)
            self._wanted.append(self._missed(probe, readings))
        if (region := self._region(image, closer)) is None:
            return readings
        if probe:
            # It too answers only for the region, or people elsewhere would flash.
            return [*readings, replace(probe, region=region)]
        return [*readings, read(self._closer_network, closer, region)]

    def _is_probe_due(self, frame: Frame) -> bool:
        """Other footage begins where time does not go on, or the size changes."""
        if frame.time <= self._time or frame.image.shape != self._shape:
            self._wanted.clear()
            self._frames = 0
        self._time = frame.time
        self._shape = frame.image.shape
        self._frames += 1
        return (self._frames - 1) % PROBE_FRAMES == 0

    def _missed(self, probe: Reading, readings: Sequence[Reading]) -> Array:
        """The boxes of sure, small people whom the other readings are not sure of."""
        is_small = _sizes(probe.boxes_xyxy) * readings[0].scale < SMALL
        small_xyxy = probe.boxes_xyxy[is_small & (probe.scores >= self._sure)]
        found = fuse(readings, probe.region)
        sure_xyxy = found[found[:, 4] >= self._sure, :4]
        return small_xyxy[boxes.iou(small_xyxy, sure_xyxy).max(axis=1, initial=0) < FOUND_IOU]

    def _region(self, image: Image, closer: float) -> Rect | None:
        wanted_xyxy = np.vstack([np.empty((0, 4)), *self._wanted])
        if not len(wanted_xyxy):
            return None
        margins = REGION_MARGIN * np.column_stack([_sizes(wanted_xyxy)] * 2)
        step = REGION_STEP / closer
        steps = Rect.around(boxes.hull(boxes.grow(wanted_xyxy, margins)) / step)
        return Rect.around(np.multiply(steps, step)).intersect(Rect.of(image))


def _sizes(boxes_xyxy: Array) -> Array:
    return boxes.sizes(boxes_xyxy).max(axis=1)

"""Reading a picture at the scales that its people need.

A picture is read at the base scale. Now and then it is also probed at a closer one. Where
that finds small people whom the base scale misses, that region is read closer in every frame.
While everyone is large, the frames between two probes are read at a wider scale, which is quicker.
A coarse video whose people are mostly large is not probed: its small ones are its far background,
with too few pixels to keep an id.
Someone larger than the network can span has the picture read once more, much smaller.
"""

from collections import deque
from collections.abc import Callable

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.records import Frame
from stream_app.core.resample import shrink

Read = Callable[[Image], Array]
"""(N, 5) boxes and scores in a picture, at its own size."""

MAX_SCALE = 2.0
# Enlarging shows nothing new beyond this, and a closer look must gain at least the second.
MAX_CLOSER_SCALE = 1.25
LEAST_GAIN = 1.3
# A picture is coarse if the base scale keeps this much of it.
COARSE_SCALE = 0.6
# A probe costs at most as much as six base readings, a quarter of the frames between two.
PROBE_FRAMES = 24
PROBES_REMEMBERED = 4
# Sizes are a box's longer side, in pixels at the base scale. Under the first, a person whom the
# base scale misses calls for a closer look. Under the second, the closer look answers for them.
SMALL = 44
CLOSER_LIMIT = 80
# From this size, people are found as well at three quarters of the scale.
WIDER_LIMIT = 100
# The region reaches this many of their sizes past them, in whole steps of the closer scale.
REGION_MARGIN = 1.5
REGION_STEP = 64
# A faint box of the first size hints at someone too large, who then is at least the second.
LARGE_HINT = 250
LARGE = 200
COARSE_SIDE = 128
SAME_PERSON = 0.5
# The least time between two closer readings of `EveryScale`.
CLOSER_SECONDS = 0.15
# Read that small, any street has faint boxes as large as a house.
LEAST_COARSE_SCORE = 0.5


class Scales:
    """Results depend on the frames given so far and on nothing else, so they repeat exactly.

    Args:
        short_side: the base scale gives any picture the area of a 4:3 one with this short side.
        closer, wider: factors on that scale, for small people and for large; 1 never changes it.
        sure: the score from which a person counts as found.
        background: whether to look for the far background of a coarse picture too.
    """

    def __init__(
        self,
        read: Read,
        short_side: int,
        closer: float,
        wider: float,
        sure: float,
        background: bool = True,
    ) -> None:
        self._background = background
        self._read = read
        self._short_side = short_side
        self._closer = closer
        self._wider = wider
        self._sure = sure
        self._all_large = False
        self._wanted: deque[Array] = deque(maxlen=PROBES_REMEMBERED)
        self._frames = 0
        self._time = -np.inf
        self._shape: tuple[int, ...] = ()

    def __call__(self, frame: Frame) -> Array:
        image = frame.image
        # Time stands still from one photo to the next, and each is probed.
        if frame.time <= self._time or image.shape != self._shape:
            self._wanted.clear()
            self._frames = 0
        self._time = frame.time
        self._shape = image.shape

        scale = _scale(image, self._short_side)
        is_probe = self._frames % PROBE_FRAMES == 0
        used = scale * self._wider if self._all_large and not is_probe else scale
        found = _read_at(self._read, image, Rect.of(image), used)
        if _sizes(found).max(initial=0) * used >= LARGE_HINT:
            coarse = _read_at(self._read, image, Rect.of(image), _scale(image, COARSE_SIDE))
            found = _with_large(found, coarse[_sizes(coarse) * used >= LARGE])
        closer = min(self._closer * scale, MAX_CLOSER_SCALE)
        if is_probe and self._is_near_view(found, scale):
            self._wanted.clear()
        elif closer >= LEAST_GAIN * scale:
            found = self._with_small(image, found, scale, closer, is_probe)
        sizes = _sizes(found[found[:, 4] >= self._sure]) * scale
        all_large = len(sizes) > 0 and sizes.min() >= WIDER_LIMIT
        self._all_large = all_large and (is_probe or self._all_large)
        self._frames += 1
        return found

    def _is_near_view(self, found: Array, scale: float) -> bool:
        sizes = _sizes(found[found[:, 4] >= self._sure]) * scale
        if self._background or scale < COARSE_SCALE or not len(sizes):
            return False
        return bool(np.median(sizes) >= CLOSER_LIMIT)

    def _with_small(
        self, image: Image, found: Array, scale: float, closer: float, is_probe: bool
    ) -> Array:
        region = self._region(image, closer)
        if is_probe:
            small = _read_at(self._read, image, Rect.of(image), closer)
            self._wanted.append(self._missed(small, found, scale))
            region = self._region(image, closer)
        elif region:
            small = _read_at(self._read, image, region, closer)
        else:
            return found
        small = small[_sizes(small) * scale < CLOSER_LIMIT]
        # Outside the region, a probe only improves on boxes, or people there would flash.
        known = boxes.iou(small[:, :4], found[:, :4]).max(axis=1, initial=0) > SAME_PERSON
        kept = known & is_probe
        if region:
            kept |= _lie_within(small, region, image)
        return _better_of(found, small[kept])

    def _missed(self, small: Array, found: Array, scale: float) -> Array:
        """The boxes of sure, small people whom the base scale is not sure of."""
        small = small[(small[:, 4] >= self._sure) & (_sizes(small) * scale < SMALL), :4]
        sure_xyxy = found[found[:, 4] >= self._sure, :4]
        return small[boxes.iou(small, sure_xyxy).max(axis=1, initial=0) < SAME_PERSON]

    def _region(self, image: Image, closer: float) -> Rect | None:
        wanted_xyxy = np.vstack([np.empty((0, 4)), *self._wanted])
        if not len(wanted_xyxy):
            return None
        margins = REGION_MARGIN * np.column_stack([_sizes(wanted_xyxy)] * 2)
        step = REGION_STEP / closer
        steps = Rect.around(boxes.hull(boxes.grow(wanted_xyxy, margins)) / step)
        return Rect.around(np.multiply(steps, step)).intersect(Rect.of(image))


class EveryScale:
    """Reads the whole picture at the base scale, much smaller, and closer, whatever it shows.

    Small people move few pixels between frames, so the closer reading passes some frames over.
    """

    def __init__(self, read: Read, short_side: int, closer: float) -> None:
        self._read = read
        self._short_side = short_side
        self._closer = closer
        self._closer_time = -np.inf

    def __call__(self, frame: Frame) -> Array:
        image = frame.image
        whole = Rect.of(image)
        scale = _scale(image, self._short_side)
        coarse = _read_at(self._read, image, whole, _scale(image, COARSE_SIDE))
        large = coarse[(_sizes(coarse) * scale >= LARGE) & (coarse[:, 4] >= LEAST_COARSE_SCORE)]
        found = [_read_at(self._read, image, whole, scale), large]
        closer = min(self._closer * scale, MAX_CLOSER_SCALE)
        is_due = not 0 < frame.time - self._closer_time < CLOSER_SECONDS
        if is_due and closer >= LEAST_GAIN * scale:
            self._closer_time = frame.time
            small = _read_at(self._read, image, whole, closer)
            found.append(small[_sizes(small) * scale < WIDER_LIMIT])
        return np.vstack(found)


def _read_at(read: Read, image: Image, rect: Rect, scale: float) -> Array:
    size = [max(1, round(side * scale)) for side in rect.shape[::-1]]
    found = read(shrink(image[rect.slices], size))
    back = np.tile(np.divide(rect.shape[::-1], size), 2)
    return np.column_stack([found[:, :4] * back + rect[:2] * 2, found[:, 4]])


def _scale(image: Image, short_side: int) -> float:
    return min(short_side * float(np.sqrt(4 / 3 / image[..., 0].size)), MAX_SCALE)


def _sizes(found: Array) -> Array:
    return boxes.sizes(found[:, :4]).max(axis=1)


def _lie_within(found: Array, region: Rect, image: Image) -> Array:
    """(N,) bool. A box at the region's edge may be part of someone, unless the picture ends."""
    inward = np.where(np.equal(region, Rect.of(image)), -np.inf, 2)
    depths = (found[:, :4] - region) * [1, 1, -1, -1]
    return (depths - inward).min(axis=1) >= 0


def _better_of(first: Array, second: Array) -> Array:
    """Both readings' boxes. Of two that show one person, the better scored stays."""
    same = boxes.iou(first[:, :4], second[:, :4]) > SAME_PERSON
    first_wins = first[:, 4:] >= second[:, 4]
    kept = first[~(same & ~first_wins).any(axis=1)], second[~(same & first_wins).any(axis=0)]
    return np.vstack(kept)


def _with_large(found: Array, large: Array) -> Array:
    """A part of a large person is about as wide as they are. Someone behind them is narrower."""
    inside = boxes.intersections(large[:, :4], found[:, :4]) > 0.8 * boxes.areas(found[:, :4])
    wide = boxes.sizes(found[:, :4])[:, 0] > 0.6 * boxes.sizes(large[:, :4])[:, :1]
    are_parts = (inside & wide & (large[:, 4:] > found[:, 4])).any(axis=0)
    return _better_of(found[~are_parts], large)

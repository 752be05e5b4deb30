"""One person's recent sightings, and the figures that they give for any moment near them."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from stream_app.anonymize.outline import HEAD_DEPTH
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Box, as_box
from stream_app.formats.sightings import Sighting
from trackers.ends import End

HOLD_SECONDS = 0.25
# A velocity is taken over at least this long, or one jittery box would send a cover flying.
VELOCITY_SECONDS = 0.2
# The evidence from which a tracklet is covered.
CONVINCING = 0.5
# A box is cut by the picture's side if it is within this share of a head's size from it.
AT_SIDE = 0.1
SLACK = 1e-4


class Moment(NamedTuple):
    """A frame's time, and the (3, 3) transform from the newest frame's pixels to its own."""

    time: float
    from_newest: Array


@dataclass(eq=False)
class Tracklet:
    """`followed_xyxy` are the sightings' boxes, where their places now are in the newest frame."""

    times: list[float] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    followed_xyxy: Array = field(default_factory=lambda: np.empty((0, 4)))
    support: float = 0.0
    has_appeared: bool = False
    last_frame: int = 0

    def add(self, time: float, frame: int, sighting: Sighting, evidence: float) -> None:
        self.last_frame = frame
        self.times.append(time)
        self.sightings.append(sighting)
        self.followed_xyxy = np.vstack([self.followed_xyxy, sighting.box_xyxy])
        if self.support < CONVINCING:
            self.support = max(0, self.support + evidence)

    def forget_before(self, time: float) -> None:
        count = bisect_left(self.times, time)
        del self.times[:count]
        del self.sightings[:count]
        self.followed_xyxy = self.followed_xyxy[count:]

    def shift_to(self, moment: Moment, index: int) -> Array:
        """Whole pixels from that sighting to where the tracklet is at `moment`.

        That is on the line between two sightings, or beyond them at the mean velocity.
        """
        time, from_newest = moment
        centres = boxes.centres(self.followed_xyxy)
        first = self.times[0]
        last = self.times[-1]
        beyond = time - min(max(time, first), last)
        centre = [
            np.interp(time, self.times, axis) for axis in centres.T
        ] + beyond * self._velocity()
        sighted = boxes.centres(np.array(self.sightings[index].box_xyxy))
        return np.round(from_newest[:2] @ [*centre, 1] - sighted).astype(int)

    def end(self) -> End:
        seconds = min(self.times[-1] - self.times[0], 1.0)
        return End(
            self.times[-1], self.last_frame, self.followed_xyxy[-1], self._velocity(), seconds
        )

    def _velocity(self) -> Array:
        first, last = boxes.centres(self.followed_xyxy[[0, -1]])
        return (last - first) / max(self.times[-1] - self.times[0], VELOCITY_SECONDS)

    def figures_at(self, moment: Moment, width: int) -> list[Sighting]:
        """The sighting of that moment, or else the nearest on either side, carried there."""
        time = moment.time
        after = bisect_left(self.times, time)
        if self.times[after : after + 1] == [time]:
            figures = [self.sightings[after]]
        else:
            sides = range(len(self.times))[max(after - 1, 0) : after + 1]
            near = [n for n in sides if abs(self.times[n] - time) <= HOLD_SECONDS + SLACK]
            figures = [moved(self.sightings[n], self.shift_to(moment, n)) for n in near]
        # One odd shape must not flash the whole body, nor one good shape lay it bare.
        chins = [sighting.chin for sighting in self.sightings if sighting.chin is not None]
        chin = max(chins) if len(chins) > len(self.sightings) / 2 else None
        figures = [replace(figure, chin=chin) for figure in figures]
        return figures + [
            head for figure in figures for head in self._heads_at_sides(figure, width)
        ]

    def _heads_at_sides(self, figure: Sighting, width: int) -> Iterator[Sighting]:
        """Of someone who is cut by the picture's side, a face may show that their mask lacks.

        It is as high as they are in the frames where more of them is in view.
        """
        left, _, right, bottom = figure.box_xyxy
        top = min(sighting.box_xyxy[1] for sighting in self.sightings)
        side = HEAD_DEPTH * (bottom - top)
        places: list[Box] = []
        if left < AT_SIDE * side and right > 0:
            places.append((0, top, min(right, side), top + side))
        if right > width - AT_SIDE * side and left < width:
            places.append((max(left, width - side), top, width, top + side))
        for rect in map(Rect.around, places):
            yield Sighting(figure.box_xyxy, figure.score, Mask(np.ones(rect.shape, bool), rect))


def moved(sighting: Sighting, shift: Array) -> Sighting:
    """The sighting, carried into a frame where it was not seen."""
    box_xyxy = as_box(sighting.box_xyxy + np.tile(shift, 2))
    mask = sighting.mask.moved(*shift.tolist())
    chin = None if sighting.chin is None else sighting.chin + float(shift[1])
    return replace(sighting, box_xyxy=box_xyxy, mask=mask, chin=chin, is_seen=False)

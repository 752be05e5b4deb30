"""The net under the search: what the pixels themselves say of people whom no detector finds.

Before a fixed camera, whatever moves next to where someone appears or vanishes is covered. Someone
who was seen, and whose pixels have not changed since, stays covered.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from stream_app.anonymize.movement import Movement, MovementFinder
from stream_app.anonymize.staying import Staying
from stream_app.anonymize.steady import MAX_FRAMES_HELD, Steadied
from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.records import Box
from stream_app.formats.sightings import Sighting

# How long a place is watched before someone appears there, and after its last movement.
WATCH_SECONDS = 0.8
# Traffic beside it must not keep a place watched for ever.
LONGEST_WATCH_SECONDS = 5.0
# "Next to" is within this share of the person's height, plus what grows with the time between.
# That is half a walker's pace: more takes in shadows and screens, and no more people.
REACH = 0.15
REACH_PER_SECOND = 0.4


class _Held(NamedTuple):
    steadied: Steadied
    movement: Movement | None


@dataclass
class _Watch:
    """Where someone vanished and when, and when something last moved there."""

    box_xyxy: Box
    since: float
    last_movement: float


class Net:
    """Frames come out `WATCH_SECONDS` after they go in, with further figures."""

    def __init__(self) -> None:
        self._finder = MovementFinder()
        self._staying = Staying()
        self._held: deque[_Held] = deque()
        self._watches: list[_Watch] = []

    def add(self, steadied: Steadied) -> Iterator[Steadied]:
        frame = steadied.frame
        staying, gone = self._staying.update(frame, steadied.camera, steadied.figures)
        steadied = replace(
            steadied, figures=steadied.figures + staying, vanishing=steadied.vanishing + gone
        )
        movement = self._finder.update(frame, steadied.camera, steadied.figures)
        self._held.append(_Held(steadied, movement))
        while self._held and (
            frame.time - self._held[0].steadied.frame.time > WATCH_SECONDS
            or len(self._held) > MAX_FRAMES_HELD
        ):
            yield self._next()

    def finish(self) -> Iterator[Steadied]:
        while self._held:
            yield self._next()

    def _next(self) -> Steadied:
        steadied, movement = self._held.popleft()
        time = steadied.frame.time
        self._watches += [_Watch(box, time, time) for box in steadied.vanishing]
        if movement is None:
            self._watches.clear()
            return steadied
        caught = [
            *self._before_appearances(movement, time),
            *self._after_vanishings(movement, time),
        ]
        return replace(steadied, figures=steadied.figures + caught)

    def _before_appearances(self, movement: Movement, time: float) -> Iterator[Sighting]:
        for later, _ in self._held:
            for box_xyxy in later.appearing:
                yield from _moving_near(movement, box_xyxy, later.frame.time - time)

    def _after_vanishings(self, movement: Movement, time: float) -> Iterator[Sighting]:
        self._watches = [
            watch
            for watch in self._watches
            if time - watch.last_movement <= WATCH_SECONDS
            and time - watch.since <= LONGEST_WATCH_SECONDS
        ]
        for watch in self._watches:
            for figure in _moving_near(movement, watch.box_xyxy, time - watch.since):
                watch.last_movement = time
                yield figure


def _moving_near(movement: Movement, box_xyxy: Box, seconds: float) -> Sequence[Sighting]:
    """What moves within reach of someone who is in that box `seconds` earlier or later."""
    corners: Array = np.array(box_xyxy)
    height = boxes.sizes(corners).max()
    reach = height * (REACH + REACH_PER_SECOND * min(seconds, WATCH_SECONDS))
    mask = movement.within(boxes.grow(corners, np.full(2, reach)))
    return [Sighting(box_xyxy, 1.0, mask)] if mask else []

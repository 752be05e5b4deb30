"""Making covers steady: sightings are linked into tracklets, and carried over the frames without.

A tracklet that is once convincing is covered from a moment before that until a moment after its
last sighting, however faint. So no cover lasts only a frame or two, and none has such a gap.
Tracklets move with the camera.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from stream_app.anonymize.outline import HEAD_DEPTH
from stream_app.anonymize.tracklet import (
    CONVINCING,
    HOLD_SECONDS,
    SLACK,
    VELOCITY_SECONDS,
    Moment,
    Tracklet,
)
from stream_app.core.masks import Mask, union
from stream_app.core.records import Box, Frame
from stream_app.formats.sightings import SearchedFrame, Sighting
from trackers import CameraEstimator, CameraMotion, fitted
from trackers.association import assign
from trackers.ends import End
from trackers.geometry import transformed
from trackers.links import odds_by_motion

MAX_FRAMES_HELD = 20
# Sightings are linked from this probability. A wrong link only covers a little more.
LINK_PROBABILITY = 0.2
# How far a frame looks back, and ahead.
WINDOW_SECONDS = HOLD_SECONDS + VELOCITY_SECONDS
# Scores count for a tracklet above this, and against it below. It convinces once they
# add up to CONVINCING, each weighed by the share of HOLD_SECONDS that its frame lasts.
NEUTRAL_SCORE = 0.3
# Under this share of the picture, someone is found in few frames and costs little to cover, so
# their sightings weigh more.
SMALL_AREA = 0.02
# A sighting repeats the results if their masks hold these shares of its own, and of its head.
REPEATED = 0.8
REPEATED_HEAD = 0.9
# A sighting lies on other people if their masks hold this share of its own.
ON_ANOTHER = 0.5


@dataclass(frozen=True)
class Steadied:
    """Attributes:
    camera: its motion since the frame before.
    appearing, vanishing: the boxes of those who are sighted here for the first or the last time.
    """

    frame: Frame
    camera: CameraMotion
    figures: list[Sighting]
    appearing: list[Box]
    vanishing: list[Box]


class _Waiting(NamedTuple):
    frame: Frame
    camera: CameraMotion
    moment: Moment


def _evidence(sighting: Sighting, step: float, pixels: int) -> float:
    """`step` is the time since the last frame. If it is long, all count, as in a photo."""
    if sighting.is_result or step > HOLD_SECONDS:
        return CONVINCING
    smallness = max(1, SMALL_AREA * pixels / sighting.mask.area)
    return min(1, smallness * step / HOLD_SECONDS) * (sighting.score - NEUTRAL_SCORE)


def without_repeats(searched: SearchedFrame) -> SearchedFrame:
    """Without further sightings of what the results cover, which would start stray tracklets."""
    if not searched.sightings:
        return searched
    known = [sighting.mask for sighting in searched.sightings if sighting.is_result]

    def is_repeat(mask: Mask) -> bool:
        pixels = mask.pixels
        shared = union(known, mask.rect) & pixels
        head = slice(0, 1 + round(HEAD_DEPTH * len(pixels)))
        has_head = shared[head].sum() >= REPEATED_HEAD * pixels[head].sum()
        return bool(has_head and np.count_nonzero(shared) >= REPEATED * mask.area)

    kept = tuple(s for s in searched.sightings if s.is_result or not is_repeat(s.mask))
    return replace(searched, sightings=kept)


class Steadier:
    """Frames come out `WINDOW_SECONDS` after they go in."""

    def __init__(self, fps: float) -> None:
        self._camera = CameraEstimator()
        self._waiting: deque[_Waiting] = deque()
        self._tracklets: list[Tracklet] = []
        self._usual_step = 1 / fps
        self._time: float | None = None
        self._frames = 0

    def add(self, frame: Frame, searched: SearchedFrame) -> Iterator[Steadied]:
        camera = self._follow_camera(frame, searched)
        newest = Moment(searched.time, np.eye(3))
        self._link(searched)
        self._waiting.append(_Waiting(frame, camera, newest))
        while self._waiting and (
            searched.time - self._waiting[0].moment.time >= WINDOW_SECONDS - SLACK
            or len(self._waiting) > MAX_FRAMES_HELD
        ):
            yield self._next()

    def finish(self) -> Iterator[Steadied]:
        while self._waiting:
            yield self._next()

    def _follow_camera(self, frame: Frame, searched: SearchedFrame) -> CameraMotion:
        sure_xyxy = [sighting.box_xyxy for sighting in searched.sightings or () if sighting.is_seen]
        camera = self._camera.update(frame.image, searched.time, sure_xyxy)
        if camera.moved:
            back = np.linalg.inv(np.vstack([camera.matrix, [0, 0, 1]]))
            for waiting in self._waiting:
                waiting.moment.from_newest[:] = waiting.moment.from_newest @ back
            for tracklet in self._tracklets:
                tracklet.followed_xyxy = transformed(tracklet.followed_xyxy, camera.matrix)
        return camera

    def _link(self, searched: SearchedFrame) -> None:
        time = searched.time
        sightings = searched.sightings or ()
        # Over a longer gap, neither side's cover would reach the middle.
        recent = [t for t in self._tracklets if time - t.times[-1] <= 2 * HOLD_SECONDS + SLACK]
        self._frames += 1
        tails = [tracklet.end() for tracklet in recent]
        heads = [End(time, self._frames, np.array(s.box_xyxy), np.zeros(2)) for s in sightings]
        links = assign(odds_by_motion(tails, heads, fitted.shipped()).T - logit(LINK_PROBABILITY))
        step = self._usual_step if self._time is None else time - self._time
        self._time = time
        for index, sighting in enumerate(sightings):
            tracklet = recent[links[index]] if index in links else self._new_tracklet()
            tracklet.add(
                time,
                self._frames,
                sighting,
                _evidence(sighting, step, searched.width * searched.height),
            )

    def _new_tracklet(self) -> Tracklet:
        self._tracklets.append(Tracklet())
        return self._tracklets[-1]

    def _next(self) -> Steadied:
        frame, camera, moment = self._waiting.popleft()
        for tracklet in self._tracklets:
            tracklet.forget_before(moment.time - WINDOW_SECONDS - SLACK)
        self._tracklets = [tracklet for tracklet in self._tracklets if tracklet.times]
        width = frame.image.shape[1]
        figures = {
            tracklet: tracklet.figures_at(moment, width)
            for tracklet in self._tracklets
            if tracklet.support >= CONVINCING
        }
        appearing = []
        vanishing = []
        for tracklet in figures:
            is_first = not tracklet.has_appeared and tracklet.times[0] <= moment.time
            is_last = tracklet.times[-1] == moment.time
            tracklet.has_appeared |= is_first
            if is_first and _stands_apart(tracklet, 0, figures):
                appearing.append(tracklet.sightings[0].box_xyxy)
            if is_last and _stands_apart(tracklet, -1, figures):
                vanishing.append(tracklet.sightings[-1].box_xyxy)
        return Steadied(frame, camera, list(chain(*figures.values())), appearing, vanishing)


def _stands_apart(tracklet: Tracklet, index: int, figures: dict[Tracklet, list[Sighting]]) -> bool:
    """A tracklet that begins or ends on top of a longer one is mostly a copy of that."""
    mask = tracklet.sightings[index].mask
    span = tracklet.times[-1] - tracklet.times[0]
    others = [
        figure.mask
        for other in figures
        if other.times[-1] - other.times[0] > span
        for figure in figures[other]
    ]
    return int(np.count_nonzero(union(others, mask.rect) & mask.pixels)) < ON_ANOTHER * mask.area

"""Keeping covered whoever was seen and has stayed put, though the search no longer finds them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.anonymize.tracklet import HOLD_SECONDS, moved
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.masks import Mask, coverage
from stream_app.core.records import Box, Frame
from stream_app.core.resample import crop
from stream_app.formats.sightings import Sighting
from trackers import CameraMotion
from trackers.geometry import transformed

GRID = (32, 20)
# They are still there while this share of their cells is within this many levels of what it was.
# A mask holds some background, which stays when they go.
SAME_SHARE = 0.75
SAME_LEVELS = 20
# With less of them in view than this, behind other figures, nothing says that they have gone.
LEAST_IN_VIEW = 0.25
# A sighting with this IoU is of the same person.
SEEN_AGAIN = 0.4
# What was taken for a person for less time than this would stay covered for as long as it stands.
LEAST_SEEN_SECONDS = 0.3


@dataclass(frozen=True, eq=False)
class _LastSeen:
    """`colours` and `own` lie on GRID over the sighting's box. `box_xyxy` follows the camera.

    They were seen from `since` to `time`.
    """

    sighting: Sighting
    since: float
    time: float
    colours: Image
    own: Array
    box_xyxy: Array

    def is_there(self, image: Image, in_front: Sequence[Mask]) -> bool:
        in_view = self.own & (coverage(in_front, self.box_xyxy, GRID) < 0.5)
        if in_view.sum() <= LEAST_IN_VIEW * self.own.sum():
            return True
        change = cv2.absdiff(crop(image, self.box_xyxy, GRID), self.colours).max(axis=2)
        return bool(np.mean(change[in_view] <= SAME_LEVELS) >= SAME_SHARE)

    def figure(self) -> Sighting:
        shift = boxes.centres(self.box_xyxy - self.sighting.box_xyxy)
        return moved(self.sighting, np.round(shift).astype(int))


class Stays(NamedTuple):
    """The figures of those who stay, and the boxes of those who had stayed and are now gone."""

    figures: list[Sighting]
    gone: list[Box]


class Staying:
    def __init__(self) -> None:
        self._last_seen: list[_LastSeen] = []

    def update(self, frame: Frame, camera: CameraMotion, figures: Sequence[Sighting]) -> Stays:
        if camera.cut:
            self._last_seen = []
        if frame.damaged:
            return Stays([], [])
        seen = [figure for figure in figures if figure.is_seen]
        seen_xyxy = np.reshape([figure.box_xyxy for figure in seen], (-1, 4))
        in_front = [figure.mask for figure in seen]
        since = np.full(len(seen), frame.time)
        kept = []
        stays = Stays([], [])
        for earlier in self._last_seen:
            last = replace(earlier, box_xyxy=transformed(earlier.box_xyxy, camera.matrix))
            again = boxes.iou(last.box_xyxy[None], seen_xyxy)[0] >= SEEN_AGAIN
            is_recent = frame.time - last.time <= HOLD_SECONDS
            if again.any():
                since[again] = np.minimum(since[again], last.since)
            elif last.time - last.since < LEAST_SEEN_SECONDS:
                kept += [last] if is_recent else []
            # Only someone who has been seen to stay is waited for behind others.
            elif last.is_there(frame.image, () if is_recent else in_front):
                kept.append(last)
                stays.figures.append(last.figure())
            elif not is_recent:
                stays.gone.append(last.figure().box_xyxy)
        self._last_seen = kept + [_noted(*each, frame) for each in zip(seen, since, strict=True)]
        return stays


def _noted(sighting: Sighting, since: float, frame: Frame) -> _LastSeen:
    box_xyxy = np.array(sighting.box_xyxy)
    shares = coverage([sighting.mask], box_xyxy, GRID)
    colours = crop(frame.image, box_xyxy, GRID)
    return _LastSeen(sighting, since, frame.time, colours, shares >= shares.max() / 2, box_xyxy)

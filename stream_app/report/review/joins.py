"""Tracks that start soon after a like one ended nearby."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.formats.thumbnails import Thumbnail
from stream_app.report.review.lives import Life
from stream_app.report.thumbnails import picture_of
from stream_app.tracking.appearance import COLOUR_GRID, describe_colours
from trackers.appearance import compare

LONGEST_GAP = 6.0
# In heights: how far from its end a track may go on at once, for each second more, and at most.
REACH = 0.6
PACE = 0.8
LONGEST_REACH = 3.0
HEIGHT_RATIO = 1.5
# Nine in ten of one person's stretches have colours this alike, on the tuning sequences.
ALIKE = 0.65
# A track tends to break where the person is half hidden, so one picture is not enough.
PICTURES_COMPARED = 4
# The rows and columns of a thumbnail that nearly always show the person.
_BODY = slice(20, 108), slice(30, 50)


class Join(NamedTuple):
    """`distance` is a share of how far one person may have gone in the gap."""

    earlier: Life
    later: Life
    distance: float


def nearby_joins(people: Sequence[Life]) -> list[Join]:
    """The nearest first."""
    ended = sorted(people, key=lambda life: life.last_time)
    ends = [life.last_time for life in ended]
    joins = []
    for later in people:
        start = later.first_time
        recent = ended[bisect_left(ends, start - LONGEST_GAP) : bisect_left(ends, start)]
        if recent:
            distances = _distances(recent, later).tolist()
            joins += [Join(e, later, d) for e, d in zip(recent, distances, strict=True) if d <= 1]
    return sorted(joins, key=lambda join: join.distance)


def likeness(earlier: Sequence[Thumbnail], later: Sequence[Thumbnail]) -> float:
    """Of the one's last colours and the other's first. Without pictures, they may be alike."""
    if not (earlier and later):
        return ALIKE
    ends = earlier[-PICTURES_COMPARED:], later[:PICTURES_COMPARED]
    first, second = (np.mean(list(map(_colours, end)), axis=0)[None] for end in ends)
    return compare(first, second)[0].item()


def _distances(ended: Sequence[Life], later: Life) -> Array:
    last_xyxy = np.array([life.last_box_xyxy for life in ended])
    first_xyxy = np.array(later.first_box_xyxy)
    gaps = later.first_time - np.array([life.last_time for life in ended])
    last_heights = boxes.sizes(last_xyxy)[:, 1]
    taller = np.maximum(last_heights, boxes.sizes(first_xyxy)[1])
    shorter = np.minimum(last_heights, boxes.sizes(first_xyxy)[1])
    reaches = taller * np.minimum(REACH + PACE * gaps, LONGEST_REACH)
    apart = np.linalg.norm(boxes.feet(last_xyxy) - boxes.feet(first_xyxy), axis=1)
    return np.where(taller < HEIGHT_RATIO * shorter, apart / reaches, np.inf)


def _colours(thumbnail: Thumbnail) -> Array:
    body = picture_of(thumbnail)[_BODY]
    pixels = cv2.cvtColor(cv2.resize(body, COLOUR_GRID[::-1]), cv2.COLOR_BGR2YCrCb)
    box_xyxy = np.array([0, 0, *body.shape[1::-1]], dtype=float)
    return describe_colours(pixels, np.ones(COLOUR_GRID, np.float32), box_xyxy)

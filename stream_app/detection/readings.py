"""Reading part of a picture at one scale, and fusing several readings into one list of people."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.records import Reading
from stream_app.core.resample import shrink

# Boxes of two readings that overlap by this IoU show one person.
SAME_PERSON = 0.6
# Sizes are a box's longer side, in the pixels that the network reads. On COCO's tuning photos its
# recall rises from the first of these to the second.
SMALLEST = 32
AMPLE = 128
# It falls to nothing between the largest people that the network was trained on and this many
# times their size.
TOO_LARGE = 1.5
# So that a size which no reading is good at is still answered for, by all alike.
LEAST_COMPETENCE = 0.01
# A box this many pixels from the edge of a region may be only a part of someone.
EDGE_PIXELS = 2


class Network(NamedTuple):
    """Attributes:
    name: the same for networks that give the same answers.
    read: gives (N, 5) boxes and scores in a picture, at its own size.
    largest: the size up to which it finds people well.
    """

    name: str
    read: Callable[[Image], Array]
    largest: float


def read_at(
    network: Network, image: Image, scale: float, region: Rect, mirrored: bool = False
) -> Reading:
    height, width = region.shape
    size = [max(1, round(side * scale)) for side in (width, height)]
    shown = shrink(image[region.slices], size)
    found = network.read(cv2.flip(shown, 1) if mirrored else shown)
    visible_xyxy = boxes.clip(found[:, :4], *size) * np.tile(np.divide((width, height), size), 2)
    if mirrored:
        visible_xyxy[:, [0, 2]] = width - visible_xyxy[:, [2, 0]]
    visible_xyxy += np.tile(region[:2], 2)
    return Reading(visible_xyxy, found[:, 4], network.name, scale, region, network.largest)


def competence(reading: Reading, boxes_xyxy: Array, picture: Rect) -> Array:
    """(N,) from 0 to 1: how well this reading would find someone in each box."""
    sizes = np.maximum(boxes.sizes(boxes_xyxy).max(axis=1) * reading.scale, 1)
    steps = SMALLEST, AMPLE, reading.largest, TOO_LARGE * reading.largest
    by_size = np.interp(np.log(sizes), np.log(steps), (LEAST_COMPETENCE, 1, 1, LEAST_COMPETENCE))
    if reading.region == picture:
        return by_size
    margins = np.where(np.equal(reading.region, picture), -np.inf, EDGE_PIXELS)
    depths = (boxes_xyxy - reading.region) * [1, 1, -1, -1]
    return by_size * (depths >= margins).all(axis=1)


def fuse(readings: Sequence[Reading], picture: Rect) -> Array:
    """(N, 5) boxes and scores. Each reading votes on each person, also by not finding them:

        score = sum of competence * the reading's score / sum of competence

    So the pieces that a close reading makes of a large person are outvoted by a wider one.
    The first reading must be of the whole picture.
    """
    found_xyxy = np.vstack([reading.boxes_xyxy for reading in readings])
    scores = np.concatenate([reading.scores for reading in readings])
    sources = np.repeat(np.arange(len(readings)), [len(reading.scores) for reading in readings])
    weights = np.column_stack([competence(reading, found_xyxy, picture) for reading in readings])
    weights /= weights.max(axis=1, keepdims=True)
    own_weights = weights[np.arange(len(sources)), sources] * (boxes.areas(found_xyxy) > 0)

    people = boxes.suppress(found_xyxy, scores * own_weights, SAME_PERSON)
    if not len(people):
        return np.empty((0, 5))
    overlaps = boxes.iou(found_xyxy[people], found_xyxy)
    shows = (overlaps > SAME_PERSON) & (overlaps == overlaps.max(axis=0)) & (own_weights > 0)
    votes = np.column_stack(
        [(shows * scores)[:, sources == n].max(axis=1, initial=0) for n in range(len(readings))]
    )
    shares = shows * own_weights * scores**2
    fused_xyxy = shares @ found_xyxy / shares.sum(axis=1, keepdims=True)
    return np.column_stack([fused_xyxy, np.average(votes, axis=1, weights=weights[people])])

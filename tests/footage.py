"""Footage with known masks and order, made of people cut from the bundled clip."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.config import load_settings
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Frame
from stream_app.solver.models import Models
from stream_app.solver.shapes.evidence import likeliest_masks
from tests.factories import clip_boxes, clip_frames

ZOOM = 2
HEIGHT = 168


class Shot(NamedTuple):
    """The masks are listed from back to front."""

    frame: Frame
    masks: list


@cache
def cut_outs():
    """Colours and opacity of the first frame's people, whose masks are model-labelled."""
    image = cv2.resize(
        clip_frames()[0].image, None, fx=ZOOM, fy=ZOOM, interpolation=cv2.INTER_CUBIC
    )
    # The network's alone, so that the footage stays the same when the solver changes.
    shapes = Models(load_settings("accurate")).proposer.propose_all(image, ZOOM * clip_boxes(1))
    masks = likeliest_masks(shapes, Rect.of(image))
    return [_at_height(image[mask.rect.slices], mask.pixels) for mask in masks]


def _at_height(colours, opacity):
    """All are equally tall, and lose the rim of pavement that would outline them on grass."""
    size = round(HEIGHT * opacity.shape[1] / len(opacity)), HEIGHT
    inner = cv2.erode(cv2.resize(opacity * np.uint8(255), size), np.ones((3, 3), np.uint8))
    return cv2.resize(colours, size), inner > 127


def lawn(size=(360, 280)):
    return cv2.resize(clip_frames()[0].image[380:570, 60:300], size)


def paste(image, cut_out, centre, foot):
    """Draws the person, and returns where."""
    colours, opacity = cut_out
    shift = np.float32([[1, 0, round(centre - opacity.shape[1] / 2)], [0, 1, foot - len(opacity)]])
    size = image.shape[1::-1]
    inside = cv2.warpAffine(opacity.view(np.uint8), shift, size) > 0
    image[inside] = cv2.warpAffine(colours, shift, size)[inside]
    return inside


@cache
def passing(fps, swapped=False, count=6):
    """One person walks into another's way. Their feet are level, so only the picture tells."""
    behind, front = cut_outs()[:2][:: -1 if swapped else 1]
    shots = []
    for number in range(count):
        image = lawn()
        far = paste(image, behind, 200 + number, 240)
        near = paste(image, front, 224 - number, 240)
        masks = [Mask.from_array(far & ~near), Mask.from_array(near)]
        shots.append(Shot(Frame(number + 1, number / fps, image), masks))
    return shots

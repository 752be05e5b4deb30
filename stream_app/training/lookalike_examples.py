"""The lookalike network's examples: crops of people, of decoys, and of other listed things."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.resample import crop
from stream_app.datasets.augment import degrade, relight, spoil
from stream_app.datasets.photos import Photo
from stream_app.formats.images import read_image
from stream_app.solver.verification.lookalike import INPUT_SHAPE, lookalike_window

PER_PHOTO = 3
MIN_SIDE = 24
# A thing with more of its box than this on people may be worn or carried by them.
MOST_ON_PEOPLE = 0.2
# Crops are kept with this margin on each side, as a share of their window, to be moved within it.
MARGIN = 0.125
KEPT_SHAPE = (160, 160)
# The deviation of each side of a window, as a share of it.
JITTER = 0.045
DEGRADED_SHARE = 0.5


class Crops(NamedTuple):
    """As JPEG, of which tens of thousands fit in memory."""

    people: list[Array]
    lookalikes: list[Array]


class Examples(NamedTuple):
    images: Array
    are_people: Array


def gather(photos: Sequence[Photo], rng: np.random.Generator) -> Crops:
    crops = Crops([], [])
    for photo in photos:
        listed_xyxy = np.vstack([photo.people_xyxy, photo.doubtful_xyxy])
        on_people = boxes.intersections(photo.things_xyxy, listed_xyxy).sum(axis=1)
        things_xyxy = photo.things_xyxy[
            on_people <= MOST_ON_PEOPLE * boxes.areas(photo.things_xyxy)
        ]
        lookalikes_xyxy = np.vstack([photo.decoys_xyxy, _some(things_xyxy, rng)])
        people_xyxy = _some(photo.people_xyxy, rng)
        if len(people_xyxy) or len(lookalikes_xyxy):
            image = read_image(photo.path)
            crops.people.extend(_kept(image, box) for box in people_xyxy)
            crops.lookalikes.extend(_kept(image, box) for box in lookalikes_xyxy)
    if not (crops.people and crops.lookalikes):
        raise InputError(
            "The lookalike network needs people, and pictures of things that the detector takes "
            "for people. Give more pictures."
        )
    return crops


def examples(crops: Crops, count: int, rng: np.random.Generator) -> Iterator[Examples]:
    """Endless batches of `count`, of which half are people."""
    are_people = np.arange(count) % 2 == 0
    kinds = [crops.people if is_person else crops.lookalikes for is_person in are_people]
    while True:
        images = [_view(kind[rng.integers(len(kind))], rng) for kind in kinds]
        yield Examples(np.stack(images), are_people)


def _some(boxes_xyxy: Array, rng: np.random.Generator) -> Array:
    return rng.permutation(boxes_xyxy[boxes.sizes(boxes_xyxy).max(axis=1) >= MIN_SIDE])[:PER_PHOTO]


def _kept(image: Image, box_xyxy: Array) -> Array:
    window_xyxy = lookalike_window(box_xyxy)
    wider_xyxy = boxes.grow(window_xyxy, MARGIN * boxes.sizes(window_xyxy))
    return cv2.imencode(".jpg", crop(image, wider_xyxy, KEPT_SHAPE, replicate=True))[1]


def _view(packed: Array, rng: np.random.Generator) -> Image:
    image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    shares = np.array([0, 0, 1, 1]) + MARGIN + rng.normal(0, JITTER, 4)
    window_xyxy = shares * KEPT_SHAPE[0] / (1 + 2 * MARGIN)
    image = relight(crop(image, window_xyxy, INPUT_SHAPE, replicate=True), rng, 0.7)
    if rng.random() < DEGRADED_SHARE:
        # Twice its height, so that it is shrunk down to the smallest people who are detected.
        image = degrade(image, 2 * INPUT_SHAPE[0], rng)
    image = spoil(image, rng)
    return cv2.flip(image, 1) if rng.random() < 0.5 else image

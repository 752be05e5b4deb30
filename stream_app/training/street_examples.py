"""Pictures for the detector: tiles of real photos, with crowds and obstacles pasted over them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import crop, to_grid
from stream_app.datasets.augment import relight, spoil
from stream_app.datasets.material import Material
from stream_app.datasets.pasted_crowds import paste_crowd
from stream_app.datasets.photos import Photo
from stream_app.formats.images import read_image

# Heights in pixels: the least that a tile is centred on, and the least that counts.
LEAST_AIM = 28
MIN_HEIGHT = 14
MAX_ZOOM = 2.2
MIN_VISIBLE = 0.22
# The most that a tile is centred on, in its heights. A detector finds nobody larger than it has
# seen, so some people must fill the picture, and some exceed it.
MOST_AIM = 1.4
# How often a picture is one tile, two side by side, two stacked, or four. A photo is not shrunk to
# much less than its tile, so large people come from the first and small ones from the last.
LAYOUT_SHARES = (0.4, 0.15, 0.05, 0.4)
# How often a tile is a close-up, and the least of its height that the person then takes.
CLOSE_UP_SHARE = 0.15
CLOSE_UP_AIM = 0.8
PASTED_SHARE = 0.25
# A photo on its side shows what a fallen person looks like.
TURNED_SHARE = 0.06
# How often a tile is centred on a decoy, in a photo that has one.
DECOY_SHARE = 0.6


@dataclass(frozen=True, eq=False)
class Example:
    """People's visible boxes, and boxes that count neither way."""

    image: Image
    people_xyxy: Array
    doubtful_xyxy: Array


def examples(
    photos: Sequence[Photo], material: Material, shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[Example]:
    chances = np.cumsum([_interest(photo) for photo in photos])
    while True:
        pasting = rng.random() < PASTED_SHARE
        image = np.zeros((*shape, 3), np.uint8)
        people, doubtful = [], []
        for rect in _tile_rects(shape, rng):
            photo = photos[np.searchsorted(chances, rng.random() * chances[-1])]
            anywhere = rng.random() < (0.6 if pasting else 0.12)
            tile = _tile(photo, rect.shape, anywhere, rng)
            image[rect.slices] = tile.image
            people.append(tile.people_xyxy + rect[:2] * 2)
            doubtful.append(tile.doubtful_xyxy + rect[:2] * 2)
        example = Example(image, np.vstack(people), np.vstack(doubtful))
        if pasting:
            example = _with_crowd(example, material, rng)
        small = boxes.sizes(example.people_xyxy).max(axis=1) < MIN_HEIGHT
        yield Example(
            spoil(relight(example.image, rng, 0.7), rng),
            example.people_xyxy[~small],
            np.vstack([example.doubtful_xyxy, example.people_xyxy[small]]),
        )


def _interest(photo: Photo) -> float:
    """A photo is drawn more often the more people and decoys it has."""
    count = len(photo.people_xyxy) + 2 * len(photo.decoys_xyxy)
    return photo.weight * (min(count, 12) + 0.6) ** 0.5


def _uprightness(boxes_xyxy: Array) -> Array:
    width, height = boxes.sizes(boxes_xyxy).T
    return np.clip(height / (2 * width + 1e-6), 0.5, 1) ** 2


def _tile_rects(shape: tuple[int, int], rng: np.random.Generator) -> list[Rect]:
    height, width = shape
    x = int(width * rng.uniform(0.35, 0.65))
    y = int(height * rng.uniform(0.35, 0.65))
    layouts = [
        [Rect(0, 0, width, height)],
        [Rect(0, 0, x, height), Rect(x, 0, width, height)],
        [Rect(0, 0, width, y), Rect(0, y, width, height)],
        [Rect(0, 0, x, y), Rect(x, 0, width, y), Rect(0, y, x, height), Rect(x, y, width, height)],
    ]
    return layouts[rng.choice(len(layouts), p=LAYOUT_SHARES)]


def _tile(
    photo: Photo, shape: tuple[int, int], anywhere: bool, rng: np.random.Generator
) -> Example:
    """Part of the photo: around one of its people or decoys, unless `anywhere`."""
    whole = Example(read_image(photo.path), photo.people_xyxy, photo.doubtful_xyxy)
    if len(photo.people_xyxy) <= 2 and rng.random() < TURNED_SHARE:
        whole = _transposed(whole)
        aims_xyxy = whole.people_xyxy
    elif len(photo.decoys_xyxy) and rng.random() < DECOY_SHARE:
        aims_xyxy = photo.decoys_xyxy
    else:
        aims_xyxy = np.empty((0, 4)) if anywhere else photo.people_xyxy
    window = _window(whole.image, aims_xyxy, shape, rng)
    people = to_grid(whole.people_xyxy, window, shape)
    shown = boxes.clip(people, *shape[::-1])
    kept = boxes.areas(shown) >= 0.3 * boxes.areas(people) + 1
    doubtful = boxes.clip(to_grid(whole.doubtful_xyxy, window, shape), *shape[::-1])
    doubtful = np.vstack([doubtful, shown[~kept]])
    pixels = crop(whole.image, window, shape)
    tile = Example(pixels, shown[kept], doubtful[boxes.areas(doubtful) > 0])
    return _mirrored(tile) if rng.random() < 0.5 else tile


def _window(
    image: Image, aims_xyxy: Array, shape: tuple[int, int], rng: np.random.Generator
) -> Array:
    size = np.array(shape[::-1])
    extent = np.array(image.shape[1::-1])
    if not len(aims_xyxy):
        zoom = np.exp(rng.uniform(-0.9, 0.6))
        centre = rng.random(2) * extent
    else:
        chances = _uprightness(aims_xyxy) * np.sqrt(boxes.sizes(aims_xyxy)[:, 1] + 1)
        box = aims_xyxy[rng.choice(len(chances), p=chances / chances.sum())]
        least = CLOSE_UP_AIM * size[1] if rng.random() < CLOSE_UP_SHARE else LEAST_AIM
        height = np.exp(rng.uniform(np.log(least), np.log(MOST_AIM * size[1])))
        zoom = min(height / max(boxes.sizes(box).max(), 1), MAX_ZOOM)
        centre = boxes.centres(box) + rng.uniform(-1, 1, 2) * [0.4, 0.25] * size / zoom
    zoom = max(zoom, 0.9 * (size / extent).max())
    span = size / zoom * np.array([np.exp(rng.normal(0.03, 0.08)), 1])
    spare = extent - span
    corner = np.clip(centre - span / 2, np.minimum(spare, 0), np.maximum(spare, 0))
    return np.concatenate([corner, corner + span])


def _mirrored(example: Example) -> Example:
    width = example.image.shape[1]

    def mirror(boxes_xyxy: Array) -> Array:
        return boxes_xyxy[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [width, 0, width, 0]

    image = cv2.flip(example.image, 1)
    return Example(image, mirror(example.people_xyxy), mirror(example.doubtful_xyxy))


def _transposed(example: Example) -> Example:
    swap = [1, 0, 3, 2]
    image = cv2.transpose(example.image)
    return Example(image, example.people_xyxy[:, swap], example.doubtful_xyxy[:, swap])


def _with_crowd(example: Example, material: Material, rng: np.random.Generator) -> Example:
    crowd = paste_crowd(example.image, material, rng)
    people = []
    doubtful = list(example.doubtful_xyxy)
    for box in example.people_xyxy:
        rect = Rect.around(box).intersect(Rect.of(example.image))
        rest = Mask.from_array(crowd.owners[rect.slices] == 0, *rect[:2])
        if rest and rest.area > 0.55 * boxes.areas(box):
            people.append(boxes.common(rest.visible_box_xyxy, box))
        elif rest:
            doubtful.append(rest.visible_box_xyxy)
    for label, whole_area in crowd.whole_areas.items():
        if mask := Mask.from_array(crowd.owners == label):
            counts = mask.area >= MIN_VISIBLE * whole_area
            (people if counts else doubtful).append(mask.visible_box_xyxy)
    return Example(crowd.image, np.reshape(people, (-1, 4)), np.reshape(doubtful, (-1, 4)))

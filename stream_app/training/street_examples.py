"""Pictures for the detector: tiles of real photos, with crowds and obstacles pasted over them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Frame
from stream_app.core.resample import crop, to_grid
from stream_app.core.scenes import Scene
from stream_app.detection.detector import Detector
from stream_app.formats import ccp, coco
from stream_app.formats.images import read_image
from stream_app.training.augment import relight, spoil
from stream_app.training.material import Material

HEIGHTS = 24, 380
MIN_HEIGHT = 14
MIN_VISIBLE = 0.22
MAX_ZOOM = 2.2
# These bound memory at about 6 GB, whatever the dataset's size.
MAX_PHOTOS, PHOTO_SIDE = 6000, 640
TEACHER_SURE = 0.985


@dataclass(frozen=True, eq=False)
class Photo:
    """People's visible boxes, and boxes that count neither way."""

    image: Image
    people_xyxy: Array
    doubtful_xyxy: Array


@dataclass(eq=False)
class Example:
    """`people` rows hold the visible box, then the whole box or NaN where that is unknown."""

    image: Image
    people: Array = field(default_factory=lambda: np.empty((0, 8)))
    doubtful_xyxy: Array = field(default_factory=lambda: np.empty((0, 4)))


def read_photos(paths: Iterable[Path], teacher: Detector) -> list[Photo]:
    photos = (photo for path in paths for photo in _photos(path, teacher))
    return [_shrunk(photo) for photo in islice(photos, MAX_PHOTOS)]


def _photos(path: Path, teacher: Detector) -> Iterator[Photo]:
    """CCP lists one person per photo, and sets without masks seldom mark crowds."""
    if path.is_dir():
        for scene in ccp.read_scenes(path, "train"):
            yield _taught(Photo(scene.image, scene.visible_boxes_xyxy, np.empty((0, 4))), teacher)
        return
    for entry in coco.read_dataset(path):
        listed = entry.visible_boxes_xyxy(), entry.visible_boxes_xyxy(crowds=True)
        photo = Photo(read_image(entry.path), *listed)
        has_masks = any(annotation.get("segmentation") for annotation in entry.annotations)
        yield photo if has_masks else _taught(photo, teacher)


def _taught(photo: Photo, teacher: Detector) -> Photo:
    """Add the unlisted people whom the teacher finds, or doubt about them."""
    found = teacher.detect(Frame(1, 0.0, photo.image))
    overlap = boxes.iou(found.boxes_xyxy, photo.people_xyxy).max(axis=1, initial=0)
    sure = (overlap < 0.2) & (found.scores >= TEACHER_SURE)
    return Photo(
        photo.image,
        np.vstack([photo.people_xyxy, found.boxes_xyxy[sure]]),
        np.vstack([photo.doubtful_xyxy, found.boxes_xyxy[~sure & (overlap < 0.3)]]),
    )


def _shrunk(photo: Photo) -> Photo:
    scale = min(1.0, PHOTO_SIDE / max(photo.image.shape))
    image = cv2.resize(photo.image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return Photo(image, photo.people_xyxy * scale, photo.doubtful_xyxy * scale)


def examples(
    photos: Sequence[Photo], material: Material, shape: tuple[int, int], rng: np.random.Generator
) -> Iterator[Example]:
    # A photo is drawn more often the more upright people it has.
    upright = [np.count_nonzero(_uprightness(photo.people_xyxy) > 0.9) for photo in photos]
    chances = np.cumsum(np.sqrt(np.minimum(upright, 12) + 0.4))
    while True:
        example, pasting = Example(np.zeros((*shape, 3), np.uint8)), rng.random() < 0.45
        for tile in _tiles(shape, rng):
            photo = photos[np.searchsorted(chances, rng.random() * chances[-1])]
            _fill(example, tile, photo, rng.random() < (0.6 if pasting else 0.12), rng)
        if pasting:
            _paste_crowd(example, material, rng)
        small = example.people[:, 3] - example.people[:, 1] < MIN_HEIGHT
        doubtful = np.vstack([example.doubtful_xyxy, example.people[small, :4]])
        yield Example(
            spoil(relight(example.image, rng, 0.7), rng), example.people[~small], doubtful
        )


def _uprightness(boxes_xyxy: Array) -> Array:
    width, height = boxes.sizes(boxes_xyxy).T
    return np.clip(height / (2 * width + 1e-6), 0.3, 1) ** 2


def _tiles(shape: tuple[int, int], rng: np.random.Generator) -> list[Rect]:
    height, width = shape
    x, y = (int(side * rng.uniform(0.35, 0.65)) for side in (width, height))
    return [
        [Rect(0, 0, width, height)],
        [Rect(0, 0, x, height), Rect(x, 0, width, height)],
        [Rect(0, 0, width, y), Rect(0, y, width, height)],
    ][rng.choice(3, p=[0.4, 0.35, 0.25])]


def _fill(
    example: Example, tile: Rect, photo: Photo, anywhere: bool, rng: np.random.Generator
) -> None:
    """Show part of the photo in the tile: around one of its people, unless `anywhere`."""
    size, extent = np.array(tile.shape[::-1]), np.array(photo.image.shape[1::-1])
    if anywhere or not len(photo.people_xyxy):
        zoom, centre = np.exp(rng.uniform(-0.9, 0.6)), rng.random(2) * extent
    else:
        chances = _uprightness(photo.people_xyxy) * np.sqrt(boxes.sizes(photo.people_xyxy)[:, 1])
        box = photo.people_xyxy[rng.choice(len(chances), p=chances / chances.sum())]
        height = np.exp(rng.uniform(np.log(1.5 * HEIGHTS[0]), np.log(1.2 * size[1])))
        zoom = min(height / max(boxes.sizes(box).max(), 1), MAX_ZOOM)
        centre = boxes.centres(box) + rng.uniform(-1, 1, 2) * [0.4, 0.25] * size / zoom
    zoom = max(zoom, 0.9 * (size / extent).max())
    span = size / zoom * np.array([np.exp(rng.normal(0.03, 0.08)), 1])
    spare = extent - span
    corner = np.clip(centre - span / 2, np.minimum(spare, 0), np.maximum(spare, 0))
    window = np.concatenate([corner, corner + span])
    pixels = crop(photo.image, window, tile.shape)
    people, doubtful = (
        to_grid(b, window, tile.shape) for b in (photo.people_xyxy, photo.doubtful_xyxy)
    )
    if rng.random() < 0.5:
        pixels = cv2.flip(pixels, 1)
        people, doubtful = (
            b[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [size[0], 0, size[0], 0]
            for b in (people, doubtful)
        )
    example.image[tile.slices] = pixels
    shown = boxes.clip(people, *size)
    kept = boxes.areas(shown) >= 0.3 * boxes.areas(people) + 1
    doubtful = np.vstack([boxes.clip(doubtful, *size), shown[~kept]])
    offset = np.tile(tile[:2], 2)
    width, height = boxes.sizes(people).T
    # Someone with a standing person's proportions is almost always whole.
    whole = np.where(((height > 2.2 * width) & (height < 4 * width))[:, None], people, np.nan)
    rows = np.hstack([shown + offset, whole + offset])[kept]
    example.people = np.vstack([example.people, rows])
    example.doubtful_xyxy = np.vstack(
        [example.doubtful_xyxy, doubtful[boxes.areas(doubtful) > 0] + offset]
    )


def _paste_crowd(example: Example, material: Material, rng: np.random.Generator) -> None:
    """People on a ground plane, and obstacles pasted alike, so that a seam means nothing."""
    frame = Rect.of(example.image)
    height = np.exp(rng.uniform(np.log(1.4 * HEIGHTS[0]), np.log(HEIGHTS[1])))
    camera_height = rng.choice([rng.uniform(0.6, 1.1), rng.uniform(1.1, 5)], p=[0.7, 0.3])
    foot = height + (frame.bottom - height) * rng.random() + rng.normal(0, 0.08) * height
    count = int(rng.integers(2, 5 + 4 * (height < 130)))
    places, x = [], 0.0
    for index in range(count):
        beside = index and rng.random() < 0.55
        step = rng.choice([-1, 1]) * rng.uniform(0.08, 0.35) * height
        x = x + step if beside else rng.uniform(0, frame.right)
        drop = np.clip(rng.normal(0, 0.17), -0.5, 0.5) * camera_height
        stature = height * rng.normal(1, 0.06) * (1 + drop / camera_height)
        places.append((foot + drop * height, x, stature, rng.random() > 0.2))
    owner, wholes = np.zeros(frame.shape, np.uint8), {}
    for label, (bottom, centre, stature, is_person) in enumerate(sorted(places), start=1):
        if is_person:
            cutout = material.cutouts[rng.integers(len(material.cutouts))]
        else:
            cutout, stature = _obstacle(material, stature, rng)
        box = cutout.masks[0].visible_box_xyxy
        width = stature * np.divide(*boxes.sizes(box)) * np.exp(rng.normal(0, 0.08))
        whole = np.array([centre - width / 2, bottom - stature, centre + width / 2, bottom])
        area = _paste(example.image, owner, label, cutout, whole, rng)
        if is_person:
            wholes[label] = whole, area

    people, doubtful = [], list(example.doubtful_xyxy)
    for row in example.people:
        rect = Rect.around(row[:4]).intersect(frame)
        rest = Mask.from_array(owner[rect.slices] == 0, *rect[:2])
        if rest and rest.area > 0.55 * boxes.areas(row[:4]):
            people.append([*boxes.common(rest.visible_box_xyxy, row[:4]), *row[4:]])
        elif rest:
            doubtful.append(rest.visible_box_xyxy)
    for label, (whole, area) in wholes.items():
        if mask := Mask.from_array(owner == label):
            if mask.area >= MIN_VISIBLE * area:
                people.append([*mask.visible_box_xyxy, *whole])
            else:
                doubtful.append(mask.visible_box_xyxy)
    example.people = np.reshape(people, (-1, 8))
    example.doubtful_xyxy = np.reshape(doubtful, (-1, 4))


def _obstacle(material: Material, stature: float, rng: np.random.Generator) -> tuple[Scene, float]:
    """A pole, a low wall or a blob, cut from a picture without people, and its height."""
    image = material.backdrops[rng.integers(len(material.backdrops))]
    kind = rng.integers(3)
    width, height, share = [(int(rng.integers(6, 20)), 240, 1.5), (170, 110, 0.45), (70, 180, 0.9)][
        kind
    ]
    pixels = np.ones((height, width), np.uint8)
    if kind == 2:
        corners = (rng.random((9, 2)) * [width, height]).astype(np.int32)
        cv2.fillConvexPoly(pixels := np.zeros_like(pixels), cv2.convexHull(corners), 1)
    mask = Mask(pixels > 0, Rect(8, 8, 8 + width, 8 + height))
    return Scene(image, [mask]), stature * share * rng.uniform(0.7, 1.3)


def _paste(
    image: Image, owner: Array, label: int, cutout: Scene, box_xyxy: Array, rng: np.random.Generator
) -> float:
    """Draw the cut-out in the box, and return the area it would have if all of it showed."""
    mask = cutout.masks[0]
    area = float(mask.pixels.mean() * boxes.areas(box_xyxy))
    rect = Rect.around(box_xyxy + [-2, -2, 2, 2]).intersect(Rect.of(image))
    if rect.empty:
        return area
    colours = cutout.image[mask.rect.slices]
    opacity: Array = mask.pixels.astype(np.float32)
    if rng.random() < 0.5:
        colours, opacity = cv2.flip(colours, 1), cv2.flip(opacity, 1)
    window = to_grid(np.array(rect, dtype=float), box_xyxy, opacity.shape)
    colours = relight(crop(colours, window, rect.shape, replicate=True), rng, 0.7)
    # Fashion photos are brighter than passers-by, who are often little more than a dark shape.
    colours = cv2.convertScaleAbs(colours, alpha=min(1, rng.uniform(0.4, 1.6)))
    opacity = cv2.GaussianBlur(crop(opacity, window, rect.shape), (3, 3), rng.uniform(0.3, 0.9))
    image[rect.slices] = cv2.blendLinear(colours, image[rect.slices], opacity, 1 - opacity)
    owner[rect.slices][opacity >= 0.5] = label
    return area

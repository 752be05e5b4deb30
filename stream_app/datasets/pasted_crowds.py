"""Cut-out people on a ground plane, pasted over a picture for the detector to learn from."""

from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import crop, to_grid
from stream_app.core.scenes import Scene
from stream_app.datasets.augment import relight
from stream_app.datasets.material import Material

HEIGHTS = 34, 380
PERSON_SHARE = 0.8
"""The rest are obstacles, pasted alike, so that a seam means nothing."""
FALLEN_SHARE = 0.14


class Crowd(NamedTuple):
    """`owners` labels what was pasted, from 1. People's labels have their unoccluded area."""

    image: Image
    owners: Array
    whole_areas: dict[int, float]


class _Place(NamedTuple):
    foot: float
    centre: float
    stature: float


class _Obstacle(NamedTuple):
    """Its size on a backdrop, and its height in statures."""

    width: int
    height: int
    statures: float


_POLE = _Obstacle(12, 240, 1.5)
_WALL = _Obstacle(170, 110, 0.45)
_BLOB = _Obstacle(70, 180, 0.9)


def paste_crowd(picture: Image, material: Material, rng: np.random.Generator) -> Crowd:
    crowd = Crowd(picture.copy(), np.zeros(picture.shape[:2], np.uint8), {})
    for label, place in enumerate(sorted(_places(Rect.of(picture), rng)), start=1):
        is_person = rng.random() < PERSON_SHARE
        if is_person:
            cutout = material.cutouts[rng.integers(len(material.cutouts))]
            height = place.stature
            if rng.random() < FALLEN_SHARE:
                cutout, height = _fallen(cutout, height, rng)
        else:
            cutout, height = _obstacle(material, place.stature, rng)
        mask = cutout.masks[0]
        width = height * np.divide(*mask.rect.shape[::-1]) * np.exp(rng.normal(0, 0.08))
        left = place.centre - width / 2
        box = np.array([left, place.foot - height, left + width, place.foot])
        _paste(crowd, label, cutout, box, rng)
        if is_person:
            crowd.whole_areas[label] = float(mask.pixels.mean() * boxes.areas(box))
    return crowd


def _places(frame: Rect, rng: np.random.Generator) -> list[_Place]:
    height = np.exp(rng.uniform(*np.log(HEIGHTS)))
    camera_height = rng.choice([rng.uniform(0.6, 1.1), rng.uniform(1.1, 5)], p=[0.7, 0.3])
    foot = height + (frame.bottom - height) * rng.random() + rng.normal(0, 0.08) * height
    places: list[_Place] = []
    for _ in range(rng.integers(2, 9 if height < 130 else 5)):
        centre = rng.uniform(0, frame.right)
        if places and rng.random() < 0.6:
            centre = places[-1].centre + rng.choice([-1, 1]) * rng.uniform(0.08, 0.35) * height
        drop = np.clip(rng.normal(0, 0.15), -0.5, 0.5) * camera_height
        stature = height * rng.normal(1, 0.06) * (1 + drop / camera_height)
        places.append(_Place(foot + drop * height, centre, stature))
    return places


def _fallen(cutout: Scene, stature: float, rng: np.random.Generator) -> tuple[Scene, float]:
    """The person leaning or lying, and their height then."""
    mask = cutout.masks[0]
    side = max(cutout.image.shape)
    centre = boxes.centres(mask.visible_box_xyxy)
    turn = cv2.getRotationMatrix2D(centre.tolist(), rng.choice([-1, 1]) * rng.uniform(20, 115), 1)
    turn[:, 2] += side / 2 - centre
    pixels = mask.over(Rect.of(cutout.image)).view(np.uint8)
    turned = Mask.from_array(cv2.warpAffine(pixels, turn, (side, side))) or mask
    image = cv2.warpAffine(cutout.image, turn, (side, side))
    return Scene(image, [turned]), stature * turned.rect.shape[0] / mask.rect.shape[0]


def _obstacle(material: Material, stature: float, rng: np.random.Generator) -> tuple[Scene, float]:
    """A pole, a low wall or a blob, cut from a picture without people, and its height."""
    image = material.backdrops[rng.integers(len(material.backdrops))]
    kind = (_POLE, _WALL, _BLOB)[rng.integers(3)]
    width = int(kind.width * rng.uniform(0.55, 1.4))
    pixels = np.ones((kind.height, width), np.uint8)
    if kind is _BLOB:
        corners = (rng.random((9, 2)) * [width, kind.height]).astype(np.int32)
        pixels[:] = 0
        cv2.fillConvexPoly(pixels, cv2.convexHull(corners), 1)
    mask = Mask(pixels > 0, Rect(8, 8, 8 + width, 8 + kind.height))
    return Scene(image, [mask]), stature * kind.statures * rng.uniform(0.7, 1.3)


def _paste(
    crowd: Crowd, label: int, cutout: Scene, box_xyxy: Array, rng: np.random.Generator
) -> None:
    mask = cutout.masks[0]
    rect = Rect.around(box_xyxy + [-2, -2, 2, 2]).intersect(Rect.of(crowd.image))
    if rect.empty:
        return
    colours = cutout.image[mask.rect.slices]
    opacity: Array = mask.pixels.astype(np.float32)
    if rng.random() < 0.5:
        colours = cv2.flip(colours, 1)
        opacity = cv2.flip(opacity, 1)
    window = to_grid(np.array(rect, dtype=float), box_xyxy, opacity.shape)
    colours = relight(crop(colours, window, rect.shape, replicate=True), rng, 0.7)
    # Fashion photos are brighter than passers-by, who are often little more than a dark shape.
    colours = cv2.convertScaleAbs(colours, alpha=min(1, rng.uniform(0.4, 1.6)))
    opacity = cv2.GaussianBlur(crop(opacity, window, rect.shape), (3, 3), rng.uniform(0.3, 0.9))
    behind = crowd.image[rect.slices]
    crowd.image[rect.slices] = cv2.blendLinear(colours, behind, opacity, 1 - opacity)
    crowd.owners[rect.slices][opacity >= 0.5] = label

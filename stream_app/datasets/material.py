"""Turning datasets into what training draws from: portraits, cut-outs and backdrops."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Image
from stream_app.core.boxes import Rect
from stream_app.core.errors import InputError
from stream_app.core.masks import Mask, label_image
from stream_app.core.scenes import Scene
from stream_app.formats import ccp, coco

MIN_HEIGHT = 36
PORTRAIT_SIDE = 200
# These bound memory at about 7 GB, whatever the dataset's size.
MAX_PORTRAITS = 40_000
MAX_BACKDROPS = 3_000
# A true mask is drawn this much more often than a model-labelled one.
TRUE_MASK_WEIGHT = 6.0


@dataclass
class Material:
    """Attributes:
    portraits: one scene per person, cropped around them. That person's mask comes first.
    cutouts: the portraits of upright people who seem complete and untouched.
    backdrops: pieces of pictures with nobody in them.
    """

    portraits: list[Scene] = field(default_factory=list)
    cutouts: list[Scene] = field(default_factory=list)
    backdrops: list[Image] = field(default_factory=list)

    @cached_property
    def interests(self) -> list[float]:
        """How often training should draw each portrait."""
        return [_interest(portrait) for portrait in self.portraits]


def _interest(portrait: Scene) -> float:
    """Upright people and people who touch are what the product meets most."""
    height, width = portrait.masks[0].rect.shape
    all_xyxy = portrait.visible_boxes_xyxy
    touched = (boxes.iou(all_xyxy[:1], all_xyxy[1:]) > 0.08).any()
    interest = (2.0 if height > 1.7 * width else 1.0) * (1.5 if touched else 1.0)
    return interest * (1 if portrait.is_model_labelled else TRUE_MASK_WEIGHT)


def read_scenes(paths: Iterable[Path], ccp_split: str = "train") -> Iterator[Scene]:
    """Scenes from COCO annotation files and CCP folders."""
    for path in paths:
        yield from ccp.read_scenes(path, ccp_split) if path.is_dir() else coco.read_scenes(path)


def gather(scenes: Iterable[Scene], rng: np.random.Generator) -> Material:
    material = Material()
    for scene in scenes:
        if len(material.portraits) >= MAX_PORTRAITS:
            break
        for index, mask in enumerate(scene.masks):
            if mask.rect.shape[0] >= MIN_HEIGHT and (portrait := _portrait(scene, index)):
                material.portraits.append(portrait)
                if _is_complete(scene, index):
                    material.cutouts.append(portrait)
        if len(material.backdrops) < MAX_BACKDROPS:
            material.backdrops.extend(find_backdrops(scene, rng))
    if len(material.cutouts) < 2 or not material.backdrops:
        raise InputError(
            "The data needs masks of at least two upright, unoccluded people over 100 pixels "
            "tall, and some background without people."
        )
    return material


def _portrait(scene: Scene, index: int) -> Scene | None:
    box = scene.masks[index].visible_box_xyxy
    size = boxes.sizes(box)
    margin = np.maximum(size * [0.5, 0.25], size[::-1] * [0.35, 0.15])
    rect = Rect.around(boxes.grow(box, margin)).intersect(Rect.of(scene.image))
    scale = min(1.0, PORTRAIT_SIDE / size.max())
    new_size = [max(1, round(side * scale)) for side in rect.shape[::-1]]

    def shrink(mask: Mask | None) -> Mask | None:
        if mask is None or mask.rect.intersect(rect).empty:
            return None
        pixels = mask.over(rect).astype(np.float32)
        return Mask.from_array(cv2.resize(pixels, new_size, interpolation=cv2.INTER_AREA) >= 0.5)

    if (own := shrink(scene.masks[index])) is None:
        return None
    others = (shrink(mask) for other, mask in enumerate(scene.masks) if other != index)
    image = cv2.resize(scene.image[rect.slices], new_size, interpolation=cv2.INTER_AREA)
    masks = [own, *filter(None, others)]
    return Scene(image, masks, shrink(scene.ignore), is_model_labelled=scene.is_model_labelled)


def _is_complete(scene: Scene, index: int) -> bool:
    mask = scene.masks[index]
    height, width = mask.rect.shape
    around = Rect.around(boxes.grow(mask.visible_box_xyxy, np.array([2, 2])))
    if height < 100 or height < 1.9 * width or around.intersect(Rect.of(scene.image)) != around:
        return False
    rim = cv2.dilate(mask.over(around).astype(np.uint8), np.ones((5, 5), np.uint8)) > 0
    others = label_image([m for m in (*scene.masks, scene.ignore) if m is not mask], around)
    in_one_piece = mask.pixels.any(axis=1).all()
    return bool(in_one_piece and np.count_nonzero(others[rim]) < 0.01 * mask.area)


def find_backdrops(scene: Scene, rng: np.random.Generator) -> list[Image]:
    occupied = label_image([*scene.masks, scene.ignore], Rect.of(scene.image))
    height, width = occupied.shape
    for share in np.linspace(0.9, 0.3, 25):
        side = max(1, int(min(height, width) * share))
        top = rng.integers(height - side + 1)
        left = rng.integers(width - side + 1)
        rect = Rect(int(left), int(top), int(left + side), int(top + side))
        if not occupied[rect.slices].any():
            return [cv2.resize(scene.image[rect.slices], (256, 256), interpolation=cv2.INTER_AREA)]
    return []

"""Scenes of cut-out people who block each other, so that depth order is known."""

from typing import Literal

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, label_image
from stream_app.core.resample import crop
from stream_app.core.scenes import Scene
from stream_app.datasets.augment import relight
from stream_app.datasets.material import Material

Framing = Literal["street", "level", "cropped", "crowd"]
"""Where the feet are: on a ground plane, level with each other, or below the frame. A crowd is
on a ground plane too, but deeper, with children, and cut off at any height."""

FRAMINGS: tuple[Framing, ...] = ("street", "street", "level", "cropped", "crowd", "crowd")
MIN_VISIBLE = 0.15


def composite(
    material: Material,
    rng: np.random.Generator,
    framing: Framing | None = None,
    count: int | None = None,
) -> Scene:
    """Two to four people over a backdrop, every one of them pasted in the same way."""
    framing = framing or FRAMINGS[rng.integers(len(FRAMINGS))]
    count = count or int(rng.choice([2, 2, 2, 3, 3, 4]))
    height = rng.uniform(130, 200)
    lowest = {"cropped": (0.8, 1.1), "crowd": (0.75, 1.75)}.get(framing, (1.75, 1.75))
    bottom = height * rng.uniform(*lowest)
    backdrop = material.backdrops[rng.integers(len(material.backdrops))]
    image = cv2.resize(backdrop, (int(1.7 * height), int(bottom)))
    anchor = np.array([0.85 * height, 1.35 * height, height])
    places = [anchor, *(_place_beside(anchor, framing, rng) for _ in range(count - 1))]
    cutouts = [material.cutouts[index] for index in rng.integers(len(material.cutouts), size=count)]
    layers = [
        _layer(cutouts[index], places[index], Rect.of(image), rng)
        for index in _back_to_front(places, framing, rng)
    ]
    return _stack(image, layers, rng)


def crowd_portrait(material: Material, rng: np.random.Generator) -> Scene:
    """A cut-out person left in their real surroundings, with others before and behind them.

    They are pasted back over themselves, so their seam against the others is like any other.
    """
    lonely = material.cutouts[rng.integers(len(material.cutouts))]
    own = lonely.masks[0]
    frame = Rect.of(lonely.image)
    anchor = np.array([(own.rect.left + own.rect.right) / 2, own.rect.bottom, own.rect.shape[0]])
    framing: Framing = rng.choice(["street", "level", "crowd"], p=[0.5, 0.3, 0.2])
    places = [anchor, *(_place_beside(anchor, framing, rng) for _ in range(rng.integers(1, 3)))]
    layers = [(lonely.image, own.over(frame).astype(np.float32))]
    for place in places[1:]:
        cutout = material.cutouts[rng.integers(len(material.cutouts))]
        layers.append(_layer(cutout, place, frame, rng))
    ordered = [layers[index] for index in _back_to_front(places, framing, rng)]
    return _stack(lonely.image, ordered, rng, [*lonely.masks[1:], lonely.ignore])


def _place_beside(anchor: Array, framing: Framing, rng: np.random.Generator) -> Array:
    """Centre x, foot y and height of someone who overlaps the person at `anchor`."""
    x, foot, height = anchor
    x += rng.choice([-1, 1]) * rng.uniform(0.04, 0.32) * height
    stature = rng.normal(1, 0.06)
    if framing == "level":
        return np.array([x, foot + rng.normal(0, 0.01) * height, height * stature])
    if framing == "cropped":
        return np.array([x, foot + rng.normal(0, 0.04) * height, height * stature])
    # On a ground plane, size grows with the feet's distance below the horizon.
    camera_height = rng.choice([rng.uniform(0.6, 1.1), rng.uniform(1.1, 4)], p=[0.7, 0.3])
    drop = np.clip(rng.normal(0, 0.11 * np.sqrt(camera_height)), -0.33, 0.33)
    if framing == "crowd":
        drop = rng.uniform(-0.65 * min(camera_height, 1), 0.5)
        stature *= rng.choice([1, rng.uniform(0.55, 0.8)], p=[0.75, 0.25])
    return np.array([x, foot + drop * height, height * stature * (1 + drop / camera_height)])


def _back_to_front(places: list[Array], framing: Framing, rng: np.random.Generator) -> Array:
    if framing in ("level", "cropped"):
        return rng.permutation(len(places))
    # A stride moves the lowest foot, so nearly level feet say little.
    feet = np.array([place[1] / places[0][2] for place in places])
    return np.argsort(feet + rng.normal(0, 0.015, len(places)))


def _layer(
    cutout: Scene, place: Array, frame: Rect, rng: np.random.Generator
) -> tuple[Image, Array]:
    """A cut-out's colours and opacity over the whole frame."""
    box = cutout.masks[0].visible_box_xyxy
    scale = boxes.sizes(box)[1] / place[2]
    corner = np.array([boxes.centres(box)[0], box[3]]) - place[:2] * scale
    window = np.concatenate([corner, corner + np.array(frame[2:]) * scale])
    opacity = cutout.masks[0].over(Rect.of(cutout.image)).astype(np.float32)
    colours = crop(relight(cutout.image, rng, 0.5), window, frame.shape)
    return colours, crop(opacity, window, frame.shape)


def _stack(
    image: Image,
    layers: list[tuple[Image, Array]],
    rng: np.random.Generator,
    ignored: list[Mask | None] | None = None,
) -> Scene:
    softness = rng.uniform(0.4, 1.0)
    owner = np.zeros(image.shape[:2], dtype=np.int32)
    for label, (colours, opacity) in enumerate(layers, start=1):
        feathered = cv2.GaussianBlur(opacity, (5, 5), softness).clip(0, 1)
        image = cv2.blendLinear(colours, image, feathered, 1 - feathered)
        owner[opacity >= 0.5] = label
    masks = []
    silhouettes = []
    ignored = list(ignored or [])
    ignored = [Mask.from_array((label_image(ignored, Rect.of(image)) > 0) & (owner == 0))]
    for label, (_, opacity) in enumerate(layers, start=1):
        mask = Mask.from_array(owner == label)
        silhouette = Mask.from_array(opacity >= 0.5)
        if mask and silhouette and mask.area >= MIN_VISIBLE * silhouette.area:
            masks.append(mask)
            silhouettes.append(silhouette)
        else:
            ignored.append(mask)
    ignore = Mask.from_array(label_image(ignored, Rect.of(image)) > 0)
    return Scene(image, masks, ignore, silhouettes)

"""Labelled portraits, and group photos composited from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from stream_app.clothing.faces import FaceFinder
from stream_app.clothing.geometry import body_box, square
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.errors import InputError
from stream_app.core.garments import ACCESSORY, GARMENTS
from stream_app.core.masks import Mask
from stream_app.core.records import Frame
from stream_app.core.resample import crop, crop_labels, to_grid
from stream_app.core.scenes import Scene
from stream_app.datasets.augment import relight
from stream_app.formats import ccp

SCORED_SHARE = 0.45
"""Clothing is scored in this upper share of a person's true box."""
FACE = 26
FACE_ERROR = 0.12
"""A face finder's error, in face widths."""


def scored_box(parts: Array) -> Array:
    left, top, across, down = cv2.boundingRect(parts)
    return np.array([left, top, left + across, top + SCORED_SHARE * down])


@dataclass(frozen=True, eq=False)
class Portrait:
    """One person. `parts` has the labels of `core.garments`. The face is a model's finding."""

    image: Image
    parts: Array
    face_xyxy: Array
    eyes: Array | None

    @property
    def scored_xyxy(self) -> Array:
        return scored_box(self.parts)


@dataclass(frozen=True, eq=False)
class Group:
    """People are listed from back to front. `owners` counts them from 1.

    `clothes` are their garments without occlusion.
    """

    image: Image
    owners: Array
    parts: Array
    faces_xyxy: Array
    scored_xyxy: Array
    clothes: list[Array]

    def clothing(self, person: int) -> Array:
        return (self.owners == person + 1) & np.isin(self.parts, GARMENTS)

    def scene(self) -> Scene:
        """Without those who show no clothing where it is scored."""
        frame = Rect.of(self.image)
        kept = []
        masks = []
        scored = []
        for person, box in enumerate(self.scored_xyxy):
            rect = Rect.around(box).intersect(frame)
            if not rect.empty and (
                mask := Mask.from_array(self.clothing(person)[rect.slices], *rect[:2])
            ):
                kept.append(person)
                masks.append(mask)
                scored.append(rect)
        ignore = Mask.from_array(self.parts == ACCESSORY)
        return Scene(
            self.image, masks, ignore, given_xyxy=body_box(self.faces_xyxy[kept]), scored=scored
        )


def main_face(image: Image, parts: Array, finder: FaceFinder) -> Portrait | None:
    """The portrait with the face that lies on the labelled person's head."""
    top, height = cv2.boundingRect(parts)[1::2]
    for face in sorted(finder(Frame(1, 0.0, image)), key=lambda face: -face.score):
        inside = parts[Rect.around(face.box_xyxy).intersect(Rect.of(parts)).slices]
        if inside.size and (inside > 0).mean() > 0.5 and face.box_xyxy[1] < top + 0.2 * height:
            return Portrait(image, parts, face.box_xyxy, face.eyes)
    return None


def read_portraits(folder: Path, split: str, finder: FaceFinder) -> list[Portrait]:
    found = (main_face(image, parts, finder) for image, parts in ccp.read_garments(folder, split))
    portraits = [portrait for portrait in found if portrait]
    if len(portraits) < 2:
        raise InputError(f"{folder} has under two {split} photos with a face. Give all of CCP.")
    return portraits


def groups(
    portraits: Sequence[Portrait], rng: np.random.Generator, counts: Sequence[int], error: float
) -> Iterator[Group]:
    """People shoulder to shoulder, in the surroundings of one of them, all pasted alike.

    `error` is how far, in face widths, each face is moved and scaled, as a detector would.
    """
    while True:
        count = int(rng.choice(counts))
        chosen = [portraits[n] for n in rng.choice(len(portraits), count, count > len(portraits))]
        xs = np.cumsum(rng.uniform(1.5, 3.6, count))
        ys = rng.normal(0, 0.55, count).clip(-1.2, 1.2)
        sides = np.exp(rng.normal(0, 0.07, count))
        centres = FACE * np.column_stack([xs - xs[0] + 3.8, ys + 3.0])
        shape = round(10.6 * FACE), round(centres[-1, 0] + 3.8 * FACE)
        faces = np.array([square(c, FACE * side) for c, side in zip(centres, sides, strict=True)])
        # Shorter people tend to stand in front.
        order = np.argsort(ys + rng.normal(0, 0.7, count))
        layers = [_layer(chosen[n], faces[n], shape, rng) for n in order]
        image, owners, parts = layers[rng.integers(count)][0], *np.zeros((2, *shape), np.uint8)
        for owner, (colours, labels, _) in enumerate(layers, start=1):
            opacity = cv2.GaussianBlur((labels > 0).astype(np.float32), (3, 3), 0.6).clip(0, 1)
            image = cv2.blendLinear(colours, image, opacity, 1 - opacity)
            owners[labels > 0] = owner
            parts[labels > 0] = labels[labels > 0]
        moved = [
            square(
                boxes.centres(face) + rng.normal(0, error * FACE, 2),
                boxes.sizes(face)[0] * np.exp(rng.normal(0, error)),
            )
            for face in faces[order]
        ]
        scored = np.array([layer[2] for layer in layers])
        clothes = [np.isin(layer[1], GARMENTS) for layer in layers]
        yield Group(image, owners, parts, np.array(moved), scored, clothes)


def _layer(
    portrait: Portrait, face_xyxy: Array, shape: tuple[int, int], rng: np.random.Generator
) -> tuple[Image, Array, Array]:
    """Colours, labels and scored box, with the portrait's face at this place."""
    scale = boxes.sizes(portrait.face_xyxy)[0] / boxes.sizes(face_xyxy)[0]
    corner = portrait.face_xyxy[:2] - face_xyxy[:2] * scale
    window = np.concatenate([corner, corner + np.array(shape[::-1]) * scale])
    colours = relight(crop(portrait.image, window, shape, replicate=True), rng, 0.35)
    labels = crop_labels(portrait.parts, window, shape)
    return colours, labels, to_grid(portrait.scored_xyxy, window, shape)

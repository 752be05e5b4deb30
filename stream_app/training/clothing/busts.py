"""People from the head to the hips, with a label per pixel, for training the clothing network."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from stream_app.clothing.geometry import FACE_PIXELS
from stream_app.clothing.heads import face_from_mask
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.garments import NEIGHBOUR, SHIRT, TIE, UNLABELLED
from stream_app.core.masks import Mask, union
from stream_app.core.resample import crop, crop_labels, to_grid
from stream_app.core.scenes import Scene

# What is kept around the face's centre, in face widths: the clothing window, and room to move it.
SURROUNDINGS = np.array([-4.0, -2.5, 4.0, 7.0])
SHAPE = (round(9.5 * FACE_PIXELS), 8 * FACE_PIXELS)
FACE_XYXY = (np.array([-0.5, -0.5, 0.5, 0.5]) - np.tile(SURROUNDINGS[:2], 2)) * FACE_PIXELS
# Under this face width, in pixels, not even the teacher can tell garments apart.
LEAST_FACE = 13
# CCP is street fashion, in which shirts and ties are far rarer, beside dresses and knitwear, than
# in life. Whatever is learned from it has their odds raised by these factors.
GAINS = {SHIRT: 3.0, TIE: 4.0}


@dataclass(frozen=True, eq=False)
class Bust:
    """Attributes:
    image: of SHAPE, with the face at FACE_XYXY.
    parts: of SHAPE, with the labels of `core.garments`.
    neighbours_xyxy: the faces of the other people.
    has_true_mask: False if a network drew the person's outline.
    has_true_parts: False if the teacher labelled the person's pixels, or has yet to.
    """

    image: Image
    parts: Array
    neighbours_xyxy: Array
    has_true_mask: bool = True
    has_true_parts: bool = True


def labelled_bust(image: Image, parts: Array, mask: Mask) -> Bust:
    """Of a photo's one labelled person."""
    return _bust(image, parts, face_from_mask(mask), np.empty((0, 4)))


def unlabelled_busts(scene: Scene) -> Iterator[Bust]:
    """Of everyone who is large enough. Only whose each pixel is, is known."""
    frame = Rect.of(scene.image)
    faces_xyxy = np.reshape([face_from_mask(mask) for mask in scene.masks], (-1, 4))
    everyone = union([*scene.masks, scene.ignore], frame) * np.uint8(NEIGHBOUR)
    for person in np.flatnonzero(boxes.sizes(faces_xyxy)[:, 0] >= LEAST_FACE):
        parts = np.where(scene.masks[person].over(frame), np.uint8(UNLABELLED), everyone)
        bust = _bust(scene.image, parts, faces_xyxy[person], np.delete(faces_xyxy, person, axis=0))
        yield replace(bust, has_true_mask=not scene.is_model_labelled, has_true_parts=False)


def _bust(image: Image, parts: Array, face_xyxy: Array, neighbours_xyxy: Array) -> Bust:
    side = boxes.sizes(face_xyxy)[0]
    window = np.tile(boxes.centres(face_xyxy), 2) + side * SURROUNDINGS
    labels = crop_labels(parts, window, SHAPE)
    return Bust(crop(image, window, SHAPE), labels, to_grid(neighbours_xyxy, window, SHAPE))

"""Finding faces, with YuNet or with scikit-image's cascade."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np
from skimage import data
from skimage.feature import Cascade

from stream_app.clothing.geometry import square
from stream_app.config import Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.records import Frame
from stream_app.core.resample import crop, shrink
from stream_app.detection.detector import ModelDetector
from stream_app.weights import file_hash

MIN_FACE = 12
_SAME_FACE = 0.15
# The side of YuNet's square, over that of the cascade's.
_FROM_CASCADE = 0.93
_LEAST_SKIN = 0.3
# The cascade's own window, in pixels.
_SMALLEST = 24
# A head is searched in a crop of this side, in which its face should be about 40 pixels.
_HEAD_CROP = 112
_HEAD_MARGIN = 0.9
_HEAD_FACES = (26, 60)
_PICTURE_SIDE = 640


@dataclass(frozen=True, eq=False)
class Face:
    """`box_xyxy` is a square. `eyes` is (2, 2), the left one in the picture first, if known."""

    box_xyxy: Array
    score: float
    eyes: Array | None = None


class FaceFinder(Protocol):
    """Finds the faces of a whole picture."""

    hashes: dict[str, str]

    def __call__(self, frame: Frame) -> list[Face]: ...


def _distinct(faces: list[Face]) -> list[Face]:
    """Earlier faces win. The rest are given from left to right."""
    kept: list[Face] = []
    for face in faces:
        others = np.array([other.box_xyxy for other in kept]).reshape(-1, 4)
        overlap = boxes.iou(face.box_xyxy[None], others).max(initial=0)
        if overlap < _SAME_FACE and boxes.sizes(face.box_xyxy)[0] >= MIN_FACE:
            kept.append(face)
    return sorted(kept, key=lambda face: face.box_xyxy[0])


def _scaled(image: Image, long_side: int) -> tuple[Image, float]:
    scale = min(1.0, long_side / max(image.shape))
    return shrink(image, [max(1, round(side * scale)) for side in image.shape[1::-1]]), scale


class YuNet:
    def __init__(self, path: Path) -> None:
        self.hashes = {"faces": file_hash(path)}
        # Loading prints a warning about OpenCV's own engine.
        level = cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_ERROR)
        try:
            weights = np.fromfile(path, np.uint8)
            nothing = np.empty(0, np.uint8)
            self._model = cv2.FaceDetectorYN.create("onnx", weights, nothing, (64, 64), 0.75)
            self._model.detect(np.zeros((64, 64, 3), dtype=np.uint8))
        except cv2.error as error:
            raise InputError(f"{path} is not YuNet's ONNX file. Check --face-model.") from error
        finally:
            cv2.utils.logging.setLogLevel(level)

    def __call__(self, frame: Frame) -> list[Face]:
        faces = []
        # It knows faces up to about 300 pixels, so a large photo is also read small.
        for long_side in (1280, 400) if max(frame.image.shape) > 640 else (640,):
            small, scale = _scaled(frame.image, long_side)
            self._model.setInputSize(small.shape[1::-1])
            rows = self._model.detect(small)[1]
            for row in [] if rows is None else rows.astype(float):
                box = boxes.from_xywh(row[:4]) / scale
                eyes = row[4:8].reshape(2, 2) / scale
                side = float(np.sqrt(boxes.areas(box)))
                faces.append(Face(square(boxes.centres(box), side), row[14], eyes))
        return _distinct(sorted(faces, key=lambda face: -face.score))

    def near(self, frame: Frame, expected_xyxy: Array) -> Array:
        """(N, 4) squares. One reading of the whole picture costs less than one of each head."""
        return np.reshape([face.box_xyxy for face in self(frame)], (-1, 4))


class FaceCascade:
    """It misses turned heads and sunglasses, and finds faces in foliage."""

    def __init__(self) -> None:
        self._cascade = Cascade(data.lbp_frontal_face_cascade_filename())
        self.hashes: dict[str, str] = {}

    def anywhere(self, image: Image) -> Array:
        """(N, 4) squares."""
        small, scale = _scaled(image, _PICTURE_SIDE)
        return self._search(small, _SMALLEST, min(small.shape[:2]) // 2, votes=3) / scale

    def near(self, frame: Frame, expected_xyxy: Array) -> Array:
        """(N, 4) squares of about the place and size of the expected ones."""
        found = [self._around(frame.image, expected) for expected in expected_xyxy]
        return np.vstack([np.empty((0, 4)), *found])

    def _around(self, image: Image, expected_xyxy: Array) -> Array:
        window = boxes.grow(expected_xyxy, _HEAD_MARGIN * boxes.sizes(expected_xyxy))
        found = self._search(crop(image, window, (_HEAD_CROP, _HEAD_CROP)), *_HEAD_FACES, votes=2)
        return np.tile(window[:2], 2) + found * boxes.sizes(window)[0] / _HEAD_CROP

    def _search(self, image: Image, least: int, most: int, votes: int) -> Array:
        if most <= least:
            return np.empty((0, 4))
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        hits = self._cascade.detect_multi_scale(grey, 1.15, 1, (least,) * 2, (most,) * 2, votes)
        found = [
            square(np.add((hit["c"], hit["r"]), hit["width"] / 2), _FROM_CASCADE * hit["width"])
            for hit in hits
        ]
        return np.reshape(found, (-1, 4))


class CheckedCascade:
    """The cascade's faces that show skin and lie at the top of a detected person."""

    def __init__(self, settings: Settings) -> None:
        self._cascade = FaceCascade()
        self._detector = ModelDetector(settings, are_photos=True)
        self.hashes = self._detector.hashes

    def __call__(self, frame: Frame) -> list[Face]:
        people = self._detector.detect(frame)
        faces = []
        for face in self._cascade.anywhere(frame.image):
            inside = boxes.intersections(face[None], people.boxes_xyxy)[0] > 0.8 * boxes.areas(face)
            high = face[1] - people.boxes_xyxy[:, 1] < 1.5 * boxes.sizes(face)[1]
            if (inside & high).any() and _skin_share(frame.image, face) >= _LEAST_SKIN:
                faces.append(Face(face, float(people.scores[inside & high].max())))
        return _distinct(faces)


def _skin_share(image: Image, face_xyxy: Array) -> float:
    """Skin of every tone lies in one range of chroma (Chai and Ngan 1999). Grey photos pass."""
    colours = cv2.cvtColor(crop(image, face_xyxy, (16, 16)), cv2.COLOR_BGR2YCrCb)[5:, 3:13]
    if np.abs(colours[..., 1:] - 128.0).max() < 3:
        return float(colours[..., 0].std() > 15)
    return float(
        cv2.inRange(colours, np.array([40, 133, 77]), np.array([255, 180, 130])).mean() / 255
    )

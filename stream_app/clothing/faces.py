"""Finding faces: with YuNet, or with a cascade that our person detector checks and completes."""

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
from stream_app.scene.models import Models
from stream_app.scene.shapes.evidence import ShapeEvidence
from stream_app.weights import file_hash

MIN_FACE = 12
_SAME_FACE = 0.15
# Side and downward shift that give YuNet's square, from the cascade's and from a head's width.
_FROM_CASCADE = (0.93, 0.0)
_FROM_HEAD = (0.72, 0.68)
_LEAST_SKIN = 0.3
# A sure person's hat, glasses and beard may leave this little.
_LEAST_HEAD_SKIN = 0.15
_HEAD_CROP = 112


@dataclass(frozen=True, eq=False)
class Face:
    """`box_xyxy` is a square. `eyes` is (2, 2), the left one in the picture first, if known."""

    box_xyxy: Array
    score: float
    eyes: Array | None = None


class FaceFinder(Protocol):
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


class CascadeFaces:
    """The cascade misses turned heads and sunglasses. There, a head that shows skin stands in."""

    def __init__(self, settings: Settings) -> None:
        self._cascade = Cascade(data.lbp_frontal_face_cascade_filename())
        self._detector = ModelDetector(settings, are_photos=True)
        best = "network=true", "size=large", "height=160", "mirror=true"
        self._proposer = Models(settings.changed(*(f"shapes.{each}" for each in best))).proposer
        self.hashes = self._detector.hashes

    def __call__(self, frame: Frame) -> list[Face]:
        image = frame.image
        people = self._detector.detect(frame)
        shapes = self._proposer.propose_all(image, people.boxes_xyxy)
        confirmed, guessed = [], []
        for shape, score, strong in zip(shapes, people.scores, people.strong, strict=True):
            if (head := head_of(shape)) is not None:
                if (face := self._near(image, head)) is not None:
                    confirmed.append(Face(face, float(score)))
                elif strong and _skin_share(image, head) >= _LEAST_HEAD_SKIN:
                    guessed.append(Face(head, float(score)))
        # People who stand close may share one box, so the whole picture is searched too.
        small, scale = _scaled(image, 480)
        for face in self._search(small, 24, min(small.shape[:2]) // 2, 5) / scale:
            inside = boxes.intersections(face[None], people.boxes_xyxy)[0] > 0.8 * boxes.areas(face)
            high = face[1] - people.boxes_xyxy[:, 1] < 1.5 * boxes.sizes(face)[1]
            if (inside & high).any() and _skin_share(image, face) >= _LEAST_SKIN:
                confirmed.append(Face(face, float(people.scores[inside & high].max())))
        return _distinct(confirmed + guessed)

    def _near(self, image: Image, head_xyxy: Array) -> Array | None:
        window = boxes.grow(head_xyxy, 0.9 * boxes.sizes(head_xyxy))
        found = self._search(crop(image, window, (_HEAD_CROP,) * 2), 26, 60, 2)
        if not len(found):
            return None
        nearest = np.linalg.norm(boxes.centres(found) - _HEAD_CROP / 2, axis=1).argmin()
        return np.tile(window[:2], 2) + found[nearest] * boxes.sizes(window)[0] / _HEAD_CROP

    def _search(self, image: Image, least: int, most: int, votes: int) -> Array:
        if most <= least:
            return np.empty((0, 4))
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        hits = self._cascade.detect_multi_scale(grey, 1.15, 1, (least,) * 2, (most,) * 2, votes)
        side, shift = _FROM_CASCADE
        found = [
            square(
                np.add((h["c"], h["r"]), h["width"] * np.array([0.5, 0.5 + shift])),
                side * h["width"],
            )
            for h in hits
        ]
        return np.array(found).reshape(-1, 4)


def find_faces_with(settings: Settings, face_model: Path | None) -> FaceFinder:
    return YuNet(face_model) if face_model else CascadeFaces(settings)


def head_of(shape: ShapeEvidence) -> Array | None:
    """Where a face would be, from the top of a person's shape."""
    own = shape.foreground > 0.5
    window = shape.window_xyxy
    if not own.any():
        return None
    across, down = boxes.sizes(window) / own.shape[::-1]
    top = int(own.any(axis=1).argmax())
    widths = np.maximum.accumulate(own[top:].sum(axis=1)) * across
    widths = widths.clip(0.06 * boxes.sizes(window)[1], 0.55 * widths[-1])
    # A head is near its full width at this depth, and the shoulders have not begun.
    deep = np.arange(len(widths)) * down >= 0.5 * widths
    if not deep.any():
        return None
    depth = int(deep.argmax())
    (side, shift) = _FROM_HEAD
    x = np.nonzero(own[top : top + depth + 1])[1].mean() + 0.5
    centre = window[:2] + (x * across, top * down + shift * widths[depth])
    return square(centre, side * widths[depth])


def _skin_share(image: Image, face_xyxy: Array) -> float:
    """Skin of every tone lies in one range of chroma (Chai and Ngan 1999). Grey photos pass."""
    colours = cv2.cvtColor(crop(image, face_xyxy, (16, 16)), cv2.COLOR_BGR2YCrCb)[5:, 3:13]
    if np.abs(colours[..., 1:] - 128.0).max() < 3:
        return float(colours[..., 0].std() > 15)
    return float(
        cv2.inRange(colours, np.array([40, 133, 77]), np.array([255, 180, 130])).mean() / 255
    )

"""Choosing a detector, and turning its raw boxes into a frame's detections."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import numpy as np

from stream_app.config import DetectorSettings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.records import Detections, Frame
from stream_app.detection.cache import cached
from stream_app.detection.detr import Detr
from stream_app.detection.onnx import OnnxDetector
from stream_app.weights import file_hash

# Strong and weak. DETR's scores run far higher than the others'.
DETR_THRESHOLDS, OTHER_THRESHOLDS = (0.99, 0.85), (0.45, 0.15)
DUPLICATE_OVERLAP = 0.7
MIN_SIDE = 2.0


class Detector(Protocol):
    """`hashes` names what produced the boxes, for the run's record."""

    are_whole: bool
    hashes: dict[str, str]

    def detect(self, frame: Frame) -> Detections: ...


def usable(boxes_xyxy: Array, image: Image) -> Array:
    """(N,) bool: the boxes that have a few pixels inside the picture. NaN never has."""
    return boxes.sizes(boxes.clip(boxes_xyxy, *image.shape[1::-1])).min(axis=1) >= MIN_SIDE


def within_reach(boxes_xyxy: Array, image: Image, are_whole: bool) -> Array:
    """Visible boxes end at the picture's edge. Whole ones may pass it, but not absurdly far."""
    size = np.array(image.shape[1::-1] * 2)
    return boxes_xyxy.clip(-size, 2 * size) if are_whole else boxes_xyxy.clip(0, size)


class ModelDetector:
    """`settings.name` is "detr", a folder with DETR's weights, or an ONNX file."""

    are_whole = False

    def __init__(self, settings: DetectorSettings, device: str) -> None:
        path = Path(settings.name)
        model: Detr | OnnxDetector
        if settings.name.lower() == "detr":
            model = Detr(None, settings.short_side, device)
        elif path.is_dir():
            model = Detr(path, settings.short_side, device)
        elif path.suffix.lower() == ".onnx":
            model = OnnxDetector(path, settings, device)
        else:
            raise InputError(
                f"Unknown detector '{settings.name}'. Give 'detr', a folder with its weights, "
                "or an .onnx file."
            )
        digest = file_hash(model.path)
        self.hashes = {"detector": digest}
        self._calibrated = model.calibrated
        self._find: Callable[[Image], Array] = model
        if settings.cache:
            key = f"{digest} {model.family} {settings.person_class} {settings.short_side}"
            self._find = cached(model, settings.cache, key)
        strong, weak = DETR_THRESHOLDS if model.family == "detr" else OTHER_THRESHOLDS
        self._strong = strong if settings.threshold is None else settings.threshold
        self._weak = weak if settings.weak_threshold is None else settings.weak_threshold
        for name, value in (("threshold", self._strong), ("weak_threshold", self._weak)):
            if not 0 < value <= 1:
                raise InputError(f"Setting 'detector.{name}' must be above 0 and at most 1.")

    def detect(self, frame: Frame) -> Detections:
        found = self._find(frame.image)
        found = found[
            (found[:, 4] >= min(self._weak, self._strong)) & usable(found[:, :4], frame.image)
        ]
        found = found[np.argsort(-found[:, 4], kind="stable")]
        visible_xyxy = within_reach(found[:, :4].astype(float), frame.image, are_whole=False)
        unique = ~np.triu(boxes.iou(visible_xyxy, visible_xyxy) > DUPLICATE_OVERLAP, 1).any(axis=0)
        scores = found[unique, 4].astype(float)
        return Detections(
            visible_xyxy[unique], scores, scores >= self._strong, False, self._calibrated
        )

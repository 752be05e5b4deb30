"""Choosing a detector, and turning its raw boxes into a frame's detections."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from stream_app import weights
from stream_app.config import DetectorSettings, Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.records import Detections, Frame
from stream_app.detection.cache import cached
from stream_app.detection.detr import Detr
from stream_app.detection.onnx import OnnxDetector
from stream_app.detection.own import OwnDetector
from stream_app.detection.scales import EveryScale, Scales


class Thresholds(NamedTuple):
    """A strong detection starts a track at once. A weak one continues it, or counts in a photo."""

    strong: float
    weak: float


# DETR's scores run far higher than the others'.
THRESHOLDS = {"detr": Thresholds(0.99, 0.85), "fast": Thresholds(0.72, 0.5)}
OTHER_THRESHOLDS = Thresholds(0.45, 0.15)
DUPLICATE_OVERLAP = 0.7
MIN_SIDE = 2.0
# Our detector has seen few people lie, and scores them low. A box this many times as wide as tall
# needs only this share of the weak threshold.
LYING = 2.0
LYING_SHARE = 0.75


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
    """`settings.detector.name` is "fast", "detr", a folder with DETR's weights, or an ONNX file.

    With `every_scale`, ours does not choose its scale from the footage, but reads at all.
    """

    are_whole = False

    def __init__(
        self, settings: Settings, are_photos: bool = False, every_scale: bool = False
    ) -> None:
        own = settings.detector
        model = _load(settings)
        digest = weights.file_hash(model.path)
        self.hashes = {"detector": digest}
        self.family = model.family
        usual = THRESHOLDS.get(model.family, OTHER_THRESHOLDS)
        self._strong = usual.strong if own.threshold is None else own.threshold
        self._weak = usual.weak if own.weak_threshold is None else own.weak_threshold
        for name, value in (("threshold", self._strong), ("weak_threshold", self._weak)):
            if not 0 < value <= 1:
                raise InputError(f"Setting 'detector.{name}' must be above 0 and at most 1.")
        read: Callable[[Image], Array] = model
        if own.cache:
            key = f"{digest} {model.family} {own.person_class} {_short_side(own)} {own.mirror}"
            read = cached(model, own.cache, key)
        self._find: Callable[[Frame], Array] = lambda frame: read(frame.image)
        if own.is_fast and every_scale:
            self._find = EveryScale(read, _short_side(own), own.closer)
        elif own.is_fast:
            sure = (self._strong + self._weak) / 2
            self._find = Scales(
                read, _short_side(own), own.closer, own.wider, sure, own.background or are_photos
            )

    def detect(self, frame: Frame, least_score: float | None = None) -> Detections:
        """`least_score` replaces the weak threshold."""
        found = self._find(frame)
        least = least_score or min(self._weak, self._strong)
        width, height = boxes.sizes(found[:, :4]).T
        lies = (width > LYING * height) & (self.family == "fast")
        passes = found[:, 4] >= least * np.where(lies, LYING_SHARE, 1)
        found = found[passes & usable(found[:, :4], frame.image)]
        found = found[np.argsort(-found[:, 4], kind="stable")]
        visible_xyxy = within_reach(found[:, :4].astype(float), frame.image, are_whole=False)
        unique = ~np.triu(boxes.iou(visible_xyxy, visible_xyxy) > DUPLICATE_OVERLAP, 1).any(axis=0)
        scores = found[unique, 4].astype(float)
        return Detections(visible_xyxy[unique], scores, scores >= self._strong, False, self.family)


def _short_side(settings: DetectorSettings) -> int:
    return settings.short_side or (384 if settings.is_fast else 480)


def _load(settings: Settings) -> OwnDetector | Detr | OnnxDetector:
    own = settings.detector
    device = settings.device
    path = Path(own.name)
    if own.is_fast:
        path = weights.locate(weights.DETECTOR[own.size], settings.models)
        return OwnDetector(path, device, own.mirror)
    if own.name.lower() == "detr":
        return Detr(None, _short_side(own), device)
    if path.is_dir():
        return Detr(path, _short_side(own), device)
    if path.suffix.lower() == ".onnx":
        return OnnxDetector(path, own, device)
    raise InputError(
        f"Unknown detector '{own.name}'. Give 'fast', 'detr', a folder with DETR's weights, "
        "or an .onnx file."
    )

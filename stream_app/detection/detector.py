"""Choosing a detector, and turning its raw boxes into a frame's detections."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple, Protocol, Self

import numpy as np

from stream_app import migration, weights
from stream_app.config import DetectorSettings, Settings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.errors import InputError
from stream_app.core.records import Detections, Frame, Reading
from stream_app.detection import own
from stream_app.detection.cache import cached
from stream_app.detection.detr import Detr
from stream_app.detection.onnx import OnnxDetector
from stream_app.detection.own import OwnDetector
from stream_app.detection.readings import Network, fuse
from stream_app.detection.scales import Scales


class Thresholds(NamedTuple):
    """A `strong` detection starts a track at once, and a `weak` one continues it.

    In a photo, the verifier is asked about those from `faint`.
    """

    strong: float
    weak: float
    faint: float


# Ours are chosen on the tuning sequences and COCO's tuning photos.
THRESHOLDS = {
    own.FAMILY: Thresholds(0.65, 0.4, 0.15),
    migration.OLD_DETECTOR_FAMILY: Thresholds(0.72, 0.5, 0.5),
    "detr": Thresholds(0.99, 0.85, 0.85),
}
OTHER_THRESHOLDS = Thresholds(0.45, 0.15, 0.15)
DUPLICATE_OVERLAP = 0.7
MIN_SIDE = 2.0


class Detector(Protocol):
    """`hashes` names what produced the boxes, for the run's record."""

    are_whole: bool
    hashes: dict[str, str]

    def detect(self, frame: Frame) -> Detections: ...

    def anew(self) -> Self:
        """One with the same models that has seen no frame. The two take turns in one thread."""


def usable(boxes_xyxy: Array, image: Image) -> Array:
    """(N,) bool: the boxes that have a few pixels inside the picture. NaN never has."""
    return boxes.sizes(boxes.clip(boxes_xyxy, *image.shape[1::-1])).min(axis=1) >= MIN_SIDE


def within_reach(boxes_xyxy: Array, image: Image, are_whole: bool) -> Array:
    """Visible boxes end at the picture's edge. Whole ones may pass it, but not absurdly far."""
    size = np.array(image.shape[1::-1] * 2)
    return boxes_xyxy.clip(-size, 2 * size) if are_whole else boxes_xyxy.clip(0, size)


class ModelDetector:
    """`settings.detector.name` is "fast", "detr", a folder with DETR's weights, or an ONNX file."""

    are_whole = False

    def __init__(self, settings: Settings, are_photos: bool = False) -> None:
        chosen = settings.detector
        self.hashes: dict[str, str] = {}
        self._settings = chosen
        self._scales = None
        # Without the networks, the verifier cannot sort faint detections.
        takes_faint = are_photos and settings.shapes.network
        if not chosen.is_fast:
            model = _load_other(settings)
            self.family = model.family
            self._strong, self._weak = _thresholds(chosen, model.family, takes_faint)
            self._read = self._network("detector", model).read
            return

        def load(path: Path) -> OwnDetector:
            return OwnDetector(path, settings.device, chosen.mirror, shared=not are_photos)

        paths = own.choose(chosen.size, are_photos, settings.models)
        detector = load(paths.main)
        self.family = detector.family
        self._strong, self._weak = _thresholds(chosen, detector.family, takes_faint)
        main = closer = self._network("detector", detector)
        if paths.closer != paths.main:
            closer = self._network("closer_detector", load(paths.closer))
        sure = (self._strong + self._weak) / 2
        self._scales = Scales(main, closer, _short_side(chosen), chosen.closer, sure, are_photos)

    def anew(self) -> Self:
        fresh = copy(self)
        fresh._scales = self._scales and self._scales.anew()
        return fresh

    def _network(self, role: str, model: OwnDetector | Detr | OnnxDetector) -> Network:
        chosen = self._settings
        digest = self.hashes[role] = weights.file_hash(model.path)
        options = f"{chosen.person_class} {_short_side(chosen)} {chosen.mirror}"
        name = f"{digest} {model.family} {options}"
        read = cached(model, chosen.cache, name) if chosen.cache else model
        largest = model.largest_person if isinstance(model, OwnDetector) else np.inf
        return Network(name, read, largest)

    def detect(
        self, frame: Frame, least_score: float | None = None, made: Sequence[Reading] = ()
    ) -> Detections:
        """`least_score` replaces the weak threshold. `made` are readings that need no repeating."""
        image = frame.image
        readings = tuple(self._scales(frame, made)) if self._scales else ()
        found = fuse(readings, Rect.of(image)) if readings else self._read(image)
        passes = found[:, 4] >= (least_score or min(self._weak, self._strong))
        found = found[passes & usable(found[:, :4], image)]
        found = found[np.argsort(-found[:, 4], kind="stable")]
        visible_xyxy = within_reach(found[:, :4].astype(float), image, are_whole=False)
        unique = ~np.triu(boxes.iou(visible_xyxy, visible_xyxy) > DUPLICATE_OVERLAP, 1).any(axis=0)
        scores = found[unique, 4].astype(float)
        strong = scores >= self._strong
        return Detections(visible_xyxy[unique], scores, strong, False, self.family, readings)


def _thresholds(settings: DetectorSettings, family: str, takes_faint: bool) -> tuple[float, float]:
    """The score of a strong detection, and the least that counts."""
    usual = THRESHOLDS.get(family, OTHER_THRESHOLDS)
    strong = usual.strong if settings.threshold is None else settings.threshold
    weak = settings.weak_threshold
    if weak is None:
        weak = usual.faint if takes_faint else usual.weak
    for name, value in (("threshold", strong), ("weak_threshold", weak)):
        if not 0 < value <= 1:
            raise InputError(f"Setting 'detector.{name}' must be above 0 and at most 1.")
    return strong, weak


def _short_side(settings: DetectorSettings) -> int:
    return settings.short_side or (384 if settings.is_fast else 480)


def _load_other(settings: Settings) -> Detr | OnnxDetector:
    chosen = settings.detector
    device = settings.device
    path = Path(chosen.name)
    if chosen.name.lower() == "detr":
        return Detr(None, _short_side(chosen), device)
    if path.is_dir():
        return Detr(path, _short_side(chosen), device)
    if path.suffix.lower() == ".onnx":
        return OnnxDetector(path, chosen, device)
    raise InputError(
        f"Unknown detector '{chosen.name}'. Give 'fast', 'detr', a folder with DETR's weights, "
        "or an .onnx file."
    )

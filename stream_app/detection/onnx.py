"""Detectors exported to ONNX: the YOLO and DETR families."""

import ast
from pathlib import Path
from typing import Any, NoReturn

import cv2
import numpy as np

from stream_app.config import DetectorSettings
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.resample import imagenet_planes
from stream_app.detection import detr, query_models
from stream_app.inference.runtime import compile_model, read_model

PADDING = 114
STRIDES = (8, 16, 32)
NMS_OVERLAP = 0.65
NMS_FLOOR = 0.01
MASK_COEFFICIENTS = 32
MAX_QUERIES = 1000


class OnnxDetector:
    """The family comes from the setting, or else from the model's metadata and output shape."""

    def __init__(self, path: Path, settings: DetectorSettings, device: str) -> None:
        self.path = path
        model = read_model(path)
        metadata = _metadata(model)
        self._shape = _fix_input(model, path, metadata)
        self._model = compile_model(model, device)
        blank = self._infer(np.zeros((3, *self._shape)))
        self.family: str = settings.family
        if self.family == "auto":
            names = {name for output in model.outputs for name in output.names}
            self.family = _guess_family(path, blank, names, self._shape, metadata)
        classes = _class_count(self.family, blank, self._shape)
        if classes < 1:
            shapes = [output.shape for output in blank]
            raise InputError(
                f"{path} has outputs {shapes}, unlike '{self.family}'; check detector.family."
            )
        self._person = settings.person_class
        if self._person is None:
            self._person = _usual_person(path, self.family, classes, metadata)
        if self._person >= classes:
            raise InputError(f"Setting 'detector.person_class' must be under {classes} for {path}.")
        # Raw centres are offsets of about one cell. Decoded ones run across the picture.
        self._is_decoded = self.family == "yolox" and np.median(blank[0][:, 0]) > self._shape[1] / 4

    def _infer(self, planes: Array) -> list[Array]:
        outputs = self._model([planes[None].astype(np.float32, order="C")])
        return [output[0] for output in outputs.to_tuple()]

    def __call__(self, image: Image) -> Array:
        """(N, 5) visible boxes and scores."""
        assert self._person is not None
        if self.family.endswith("detr"):
            stretched = cv2.resize(image, self._shape[::-1])
            planes = _unit_rgb if self.family == "rt-detr" else imagenet_planes
            outputs = self._infer(planes(stretched))
            return query_models.decode(self.family, outputs, self._person, image)

        padded, scale, corner = _letterbox(image, self._shape, centred=self.family != "yolox")
        rows = self._infer(
            padded.transpose(2, 0, 1) if self.family == "yolox" else _unit_rgb(padded)
        )[0]
        if self.family == "yolo-end-to-end":
            found = rows[rows[:, 5] == self._person, :5]
        elif self.family == "yolo":
            found = _suppress(rows[:4].T, rows[4 + self._person])
        else:
            placed = rows[:, :4] if self._is_decoded else _placed(rows, self._shape)
            found = _suppress(placed, rows[:, 4] * rows[:, 5 + self._person])
        return np.column_stack([(found[:, :4] - np.tile(corner, 2)) / scale, found[:, 4]])


def _unit_rgb(image: Image) -> Array:
    return image[..., ::-1].transpose(2, 0, 1) / np.float32(255)


def _letterbox(image: Image, shape: tuple[int, int], centred: bool) -> tuple[Image, float, Array]:
    scale = min(shape[0] / image.shape[0], shape[1] / image.shape[1])
    width, height = (max(1, round(side * scale)) for side in image.shape[1::-1])
    left, top = ((shape[1] - width) // 2, (shape[0] - height) // 2) if centred else (0, 0)
    padded = np.full((*shape, 3), PADDING, dtype=np.uint8)
    padded[top : top + height, left : left + width] = cv2.resize(image, (width, height))
    return padded, scale, np.array([left, top])


def _cells(shape: tuple[int, int]) -> tuple[Array, Array]:
    """(N, 2) column and row of every output cell, and (N, 1) its stride."""
    grids = [np.indices((shape[0] // s, shape[1] // s))[::-1].reshape(2, -1).T for s in STRIDES]
    return np.vstack(grids), np.repeat(STRIDES, [len(grid) for grid in grids])[:, None]


def _placed(rows: Array, shape: tuple[int, int]) -> Array:
    """Centres and sizes in pixels, from YOLOX's raw output."""
    cells, strides = _cells(shape)
    return np.hstack([rows[:, :2] + cells, np.exp(rows[:, 2:4].clip(max=20))]) * strides


def _suppress(boxes_cxcywh: Array, scores: Array) -> Array:
    likely = scores > NMS_FLOOR
    found = boxes.from_centres(boxes_cxcywh[likely])
    scores = scores[likely]
    return np.column_stack([found, scores])[boxes.suppress(found, scores, NMS_OVERLAP)]


def _metadata(model: Any) -> dict[str, str]:
    """The ONNX file's metadata_props, which Ultralytics fills."""
    return {
        key: model.get_rt_info(["framework", key]).astype(str)
        for key in ("description", "names", "imgsz")
        if model.has_rt_info(["framework", key])
    }


def _literal(text: str | None) -> Any:
    try:
        return ast.literal_eval(text or "")
    except (SyntaxError, ValueError):
        return None


def _fix_input(model: Any, path: Path, metadata: dict[str, str]) -> tuple[int, int]:
    dimensions = list(model.inputs[0].partial_shape) if len(model.inputs) == 1 else []
    sizes = [dimension.get_length() if dimension.is_static else None for dimension in dimensions]
    if len(sizes) != 4 or sizes[0] not in (1, None) or sizes[1] not in (3, None):
        raise InputError(f"{path} must take one 1x3xHxW image; export it with a batch of one.")
    usual = _literal(metadata.get("imgsz")) or (640, 640)
    shape = sizes[2] or usual[0], sizes[3] or usual[1]
    model.reshape([1, 3, *shape])
    return shape


def _guess_family(
    path: Path,
    blank: list[Array],
    output_names: set[str],
    input_shape: tuple[int, int],
    metadata: dict[str, str],
) -> str:
    """`blank` is the answer to a blank picture."""
    if pair := query_models.logits_and_boxes(blank):
        return query_models.family_of(pair[0], output_names) or _ask(path, "rf-detr", "rt-detr")
    for family in ("yolox", "yolo"):
        if _class_count(family, blank, input_shape) > 0:
            return family
    if _class_count("yolo-end-to-end", blank, input_shape) < 1:
        if _class_count("rt-detr", blank, input_shape) > 0:
            return "rt-detr"
        shapes = [output.shape for output in blank]
        raise InputError(f"{path} has outputs {shapes}, which fit no detector family that we read.")
    description = metadata.get("description", "").lower().replace("-", "")
    if "rtdetr" in description:
        return "rt-detr"
    return "yolo-end-to-end" if "yolo" in description else _ask(path, "yolo-end-to-end", "rt-detr")


def _ask(path: Path, *families: str) -> NoReturn:
    choices = " or ".join(f"--set detector.family={family}" for family in families)
    raise InputError(f"{path} could be of two families, and does not say which. Add {choices}.")


def _class_count(family: str, blank: list[Array], input_shape: tuple[int, int]) -> float:
    """How many classes the outputs hold if read as this family; under 1 if they do not fit."""
    if pair := query_models.logits_and_boxes(blank):
        return pair[0].shape[1] - (family == "detr") if family.endswith("detr") else 0
    if blank[0].ndim != 2 or family in ("detr", "rf-detr"):
        return 0
    rows, columns = blank[0].shape
    cells = len(_cells(input_shape)[0])
    if family == "yolox":
        return columns - 5 if rows == cells else 0
    if family == "yolo":
        # Models with a P2 or P6 head have more cells.
        fits = columns >= cells and rows < columns
        return rows - 4 - MASK_COEFFICIENTS * (len(blank) > 1) if fits else 0
    if rows > MAX_QUERIES:
        return 0
    if query_models.has_labels(blank[0]):
        return np.inf if columns in (6, 6 + MASK_COEFFICIENTS) else 0
    # The older RT-DETR gives a box in 0..1 and each class's probability.
    return columns - 4 if family == "rt-detr" and 0 <= blank[0].min() <= blank[0].max() <= 1 else 0


def _usual_person(path: Path, family: str, classes: float, metadata: dict[str, str]) -> int:
    if family in ("detr", "rf-detr") and classes > 1:
        if classes == query_models.COCO_IDS:
            return detr.PERSON
        raise InputError(f"{path} does not name its classes. Add --set detector.person_class=N.")
    names = _literal(metadata.get("names"))
    if not isinstance(names, dict) or len(names) == 1:
        return 0
    for index, name in names.items():
        if str(name).lower() in ("person", "pedestrian"):
            return int(index)
    raise InputError(f"{path} has no class named 'person'. Add --set detector.person_class=N.")

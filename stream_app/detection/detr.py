"""The DETR detector."""

from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file
from scipy.special import softmax

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.errors import InputError
from stream_app.core.resample import imagenet_planes
from stream_app.detection import detr_graph
from stream_app.inference.hub import fetch
from stream_app.inference.runtime import compile_model

REPOSITORY = "facebook/detr-resnet-50"
REVISION = "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b"
WEIGHTS = "model.safetensors"
PERSON = 1
MAX_ASPECT = 1333 / 480


def decode(logits: Array, boxes_cxcywh: Array, person: int, image: Image) -> Array:
    """(queries, 5) visible boxes and scores, from logits and boxes in 0..1."""
    scores = softmax(logits, axis=-1)[:, person]
    return np.column_stack([boxes.from_centres(boxes_cxcywh) * (image.shape[1::-1] * 2), scores])


def fit(image: Image, short_side: int) -> Image:
    """The image at the size DETR reads. A panorama is held to a bounded length."""
    height, width = image.shape[:2]
    scale = short_side / max(min(height, width), max(height, width) / MAX_ASPECT)
    size = max(32, round(width * scale)), max(32, round(height * scale))
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


class Detr:
    """Finds people with weights from `folder`, or from the hub when that is None."""

    family = "detr"

    def __init__(self, folder: Path | None, short_side: int, device: str) -> None:
        advice = f", or pass --detector a folder that holds its {WEIGHTS}"
        self.path = folder / WEIGHTS if folder else fetch(REPOSITORY, REVISION, WEIGHTS, advice)
        self._short_side = short_side
        self._device = device

    @cached_property
    def _model(self) -> Any:
        try:
            graph = detr_graph.build(load_file(self.path))
        except (OSError, SafetensorError, KeyError) as error:
            raise InputError(
                f"{self.path} is missing or is not the {WEIGHTS} of {REPOSITORY}; fetch it again."
            ) from error
        return compile_model(graph, self._device)

    def __call__(self, image: Image) -> Array:
        planes = imagenet_planes(fit(image, self._short_side))
        outputs = self._model([planes[None], detr_graph.position_embedding(*planes.shape[1:])])
        return decode(outputs[0][0], outputs[1][0], PERSON, image)

"""The shipped person detector."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from scipy.special import expit

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import shrink
from stream_app.inference.runtime import compile_model, read_model

STRIDE = 8
_PADDING = 32
_LEAST_SCORE = 0.1
_MAX_CANDIDATES = 3000
_SAME_PERSON, _VOTING = 0.6, 0.7


def decode(logits: Array, sides: Array) -> Array:
    """(N, 5) visible boxes and scores, from the network's (H, W) and (8, H, W) maps.

    Its whole boxes are left aside: the tracker's own are better.
    """
    scores = expit(logits)
    rows, columns = np.nonzero(scores >= _LEAST_SCORE)
    best = np.argsort(-scores[rows, columns], kind="stable")[:_MAX_CANDIDATES]
    rows, columns = rows[best], columns[best]
    scores, centres = scores[rows, columns], (np.column_stack([columns, rows]) + 0.5) * STRIDE
    visible = np.tile(centres, 2) + sides[:4, rows, columns].T * [-1, -1, 1, 1]
    as_xywh = np.hstack([visible[:, :2], boxes.sizes(visible)])
    kept = np.array(cv2.dnn.NMSBoxes(as_xywh.tolist(), scores.tolist(), 0, _SAME_PERSON), int)
    # Several cells see each person, and their mean is steadier than the best one.
    votes = (boxes.iou(visible[kept], visible) >= _VOTING) * scores**2
    return np.column_stack([votes @ visible / votes.sum(axis=1, keepdims=True), scores[kept]])


class OwnDetector:
    """Reads each picture at the area of a 4:3 picture with this `short_side`."""

    family = "fast"

    def __init__(self, path: Path, short_side: int, device: str) -> None:
        self.path = path.with_suffix(".bin")
        self._model, self._device = read_model(path), device
        self._pixels = short_side**2 * 4 / 3
        self._shape: tuple[int, ...] = ()
        self._request: Any = None

    def __call__(self, image: Image) -> Array:
        height, width = image.shape[:2]
        scale = min(np.sqrt(self._pixels / (height * width)), 2.0)
        size = [max(1, round(side * scale)) for side in (width, height)]
        small = shrink(image, size)
        right, bottom = (-side % _PADDING for side in size)
        padded = cv2.copyMakeBorder(small, 0, bottom, 0, right, cv2.BORDER_CONSTANT)[None]
        if padded.shape != self._shape:
            # A fixed shape runs faster, and a video has only one.
            self._model.reshape(list(padded.shape))
            self._request = compile_model(
                self._model, self._device, shared=True
            ).create_infer_request()
            self._shape = padded.shape
        outputs = self._request.infer([padded], share_inputs=True, share_outputs=True)
        found = decode(outputs[0][0], outputs[1][0])
        back = np.tile(np.divide((width, height), size), 2)
        return found * np.append(back, 1)

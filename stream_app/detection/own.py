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
_LEAST_SCORE = 0.05
_COARSE_SIDE, _HINT, _LARGE = 160, 250, 200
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


class _Pass:
    """The network at one area of picture, in pixels."""

    def __init__(self, path: Path, pixels: float, device: str) -> None:
        self._model, self._pixels, self._device = read_model(path), pixels, device
        self._shape: tuple[int, ...] = ()
        self._request: Any = None

    def scale(self, image: Image) -> float:
        return min(float(np.sqrt(self._pixels / image[..., 0].size)), 2.0)

    def __call__(self, image: Image) -> Array:
        height, width = image.shape[:2]
        size = [max(1, round(side * self.scale(image))) for side in (width, height)]
        small = shrink(image, size)
        right, bottom = (-side % _PADDING for side in size)
        padded = cv2.copyMakeBorder(small, 0, bottom, 0, right, cv2.BORDER_CONSTANT)[None]
        self._request = (
            self._request
            or compile_model(self._model, self._device, shared=True).create_infer_request()
        )
        outputs = self._request.infer([padded], share_inputs=True, share_outputs=True)
        back = np.tile(np.divide((width, height), size), 2)
        return decode(outputs[0][0], outputs[1][0]) * np.append(back, 1)


class OwnDetector:
    """Reads each picture at the area of a 4:3 picture with this `short_side`.

    Someone larger than the network can span leaves faint, large boxes. Then the picture is read
    again much smaller, and that reading answers for the large people.
    """

    family = "fast"

    def __init__(self, path: Path, short_side: int, device: str) -> None:
        self.path = path.with_suffix(".bin")
        self._fine = _Pass(path, short_side**2 * 4 / 3, device)
        self._coarse = _Pass(path, _COARSE_SIDE**2 * 4 / 3, device)

    def __call__(self, image: Image) -> Array:
        fine, scale = self._fine(image), self._fine.scale(image)
        if boxes.sizes(fine[:, :4]).max(initial=0) * scale < _HINT:
            return fine
        coarse = self._coarse(image)
        large = coarse[boxes.sizes(coarse[:, :4]).max(axis=1) * scale >= _LARGE]
        overlap, inside = (
            boxes.iou(large[:, :4], fine[:, :4]),
            boxes.intersections(large[:, :4], fine[:, :4]),
        )
        # A part of a large person is about as wide as they are. Someone behind them is narrower.
        wide = boxes.sizes(fine[:, :4])[:, 0] > 0.6 * boxes.sizes(large[:, :4])[:, :1]
        same = (overlap > 0.5) | (wide & (inside > 0.8 * boxes.areas(fine[:, :4])))
        better = large[:, 4:] > fine[:, 4]
        beaten = ((overlap > 0.5) & ~better).any(axis=1)
        return np.vstack([large[~beaten], fine[~(same & better)[~beaten].any(axis=0)]])

"""Running the shape network."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.runtime import compile_model, read_model
from stream_app.shapes.network_input import network_input


@dataclass(frozen=True, eq=False)
class NetworkMaps:
    """Probabilities over a person's window, each (160, 96).

    Attributes:
        own: the pixel shows this person.
        other: it shows another person.
        silhouette: it would show this person if nothing were in the way.
        features: (channels,) the network's early features, averaged over this person's pixels.
    """

    own: Array
    other: Array
    silhouette: Array
    features: Array


class ShapeNetwork:
    """With `mirror`, each crop is also read flipped and the two answers are averaged."""

    def __init__(self, path: Path, device: str, mirror: bool) -> None:
        self._request = compile_model(read_model(path), device).create_infer_request()
        self._mirror = mirror

    def _infer(self, planes: Array) -> tuple[Array, Array]:
        outputs = self._request.infer([np.ascontiguousarray(planes[None])])
        return outputs[0][0], outputs[1][0]

    def __call__(
        self, image: Image, box_xyxy: Array, is_whole: bool, neighbours_xyxy: Array
    ) -> NetworkMaps:
        planes = network_input(image, box_xyxy, is_whole, neighbours_xyxy)
        logits, features = self._infer(planes)
        if self._mirror:
            mirrored_logits, mirrored_features = self._infer(planes[..., ::-1])
            logits = (logits + mirrored_logits[..., ::-1]) / 2
            features = (features + mirrored_features) / 2
        odds = np.exp(logits.clip(-30, 30))
        total = odds[:3].sum(axis=0)
        return NetworkMaps(odds[1] / total, odds[2] / total, odds[3] / (1 + odds[3]), features)

"""Running the shape network."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.runtime import compile_model, read_model
from stream_app.shapes.network_input import INPUT_CHANNELS, network_input


@dataclass(frozen=True, eq=False)
class NetworkMaps:
    """Probabilities over a person's window.

    Attributes:
        own: the pixel shows this person.
        other: it shows another person.
        silhouette: it would show this person if nothing were in the way.
        features: (channels,) the network's early features, averaged over this person's pixels.
        parts: (parts, height, width) from the clothing network.
    """

    own: Array
    other: Array
    silhouette: Array
    features: Array
    parts: Array | None = None


class ShapeNetwork:
    """Reads crops of `shape`, whose sides 16 divides."""

    def __init__(self, path: Path, device: str, shape: tuple[int, int]) -> None:
        model = read_model(path)
        self._shape = shape
        model.reshape([1, INPUT_CHANNELS, *self._shape])
        self._model = compile_model(model, device, shared=True)
        self._thread = threading.local()

    def _infer(self, planes: Array) -> tuple[Array, Array]:
        if not hasattr(self._thread, "request"):
            self._thread.request = self._model.create_infer_request()
        outputs = self._thread.request.infer(
            [np.ascontiguousarray(planes[None])], share_inputs=True
        )
        return outputs[0][0], outputs[1][0]

    def __call__(
        self,
        image: Image,
        box_xyxy: Array,
        is_whole: bool,
        neighbours_xyxy: Array,
        views: Sequence[int],
    ) -> NetworkMaps:
        """The mean answer over `views`: 1 is the crop as it is, and -1 its mirror image."""
        planes = network_input(image, box_xyxy, is_whole, neighbours_xyxy, self._shape)
        answers = [(view, *self._infer(planes[..., ::view])) for view in views]
        logits = np.mean([maps[..., ::view] for view, maps, _ in answers], axis=0)
        features = np.mean([vector for *_, vector in answers], axis=0)
        odds = np.exp(logits.clip(-30, 30))
        total = odds[:3].sum(axis=0)
        parts = odds[4:] / odds[4:].sum(axis=0) if len(odds) > 4 else None
        return NetworkMaps(
            odds[1] / total, odds[2] / total, odds[3] / (1 + odds[3]), features, parts
        )

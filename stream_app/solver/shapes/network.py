"""Running a shape network."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.runtime import compile_model
from stream_app.solver.shapes.network_input import INPUT_CHANNELS, network_input

# A view is the step with which a crop's columns are read.
PLAIN = 1
MIRRORED = -1


@dataclass(frozen=True, eq=False)
class NetworkMaps:
    """Probabilities over a person's window.

    Attributes:
        own: the pixel shows this person.
        other: it shows another person.
        in_front: that other person is in front of this one, and not behind.
        silhouette: it would show this person if nothing were in the way.
        features: (channels,) the network's early features, averaged over this person's pixels.
        parts: (parts, height, width) from the clothing network.
    """

    own: Array
    other: Array
    in_front: Array
    silhouette: Array
    features: Array
    parts: Array | None = None


class _Outputs(NamedTuple):
    logits: Array
    features: Array


class ShapeNetwork:
    """Reads crops of `shape`, whose sides 16 divides. Any thread may call it."""

    def __init__(self, model: Any, device: str, shape: tuple[int, int]) -> None:
        model.reshape([1, INPUT_CHANNELS, *shape])
        self._model = compile_model(model, device, shared=True)
        self._shape = shape
        self._thread = threading.local()

    def __call__(
        self,
        image: Image,
        box_xyxy: Array,
        is_whole: bool,
        neighbours_xyxy: Array,
        views: Sequence[int],
    ) -> NetworkMaps:
        """The mean answer over `views`."""
        planes = network_input(image, box_xyxy, is_whole, neighbours_xyxy, self._shape)
        answers = [self._infer(planes, view) for view in views]
        logits = sum(answer.logits for answer in answers) / np.float32(len(views))
        odds = np.exp(np.minimum(np.maximum(logits, -30), 30))
        in_front, background, own, other, silhouette = odds[:5]
        parts = odds[5:]
        total = background + own + other
        return NetworkMaps(
            own=own / total,
            other=other / total,
            in_front=in_front / (1 + in_front),
            silhouette=silhouette / (1 + silhouette),
            features=np.add.reduce([answer.features for answer in answers]) / len(views),
            parts=parts / parts.sum(axis=0) if len(parts) else None,
        )

    def _infer(self, planes: Array, view: int) -> _Outputs:
        """The order's logits come first."""
        if not hasattr(self._thread, "request"):
            self._thread.request = self._model.create_infer_request()
        given = np.ascontiguousarray(planes[None, ..., ::view])
        outputs = self._thread.request.infer([given], share_inputs=True, share_outputs=True)
        logits, features, order = (output[0] for output in outputs.values())
        return _Outputs(np.concatenate([order[..., ::view], logits[..., ::view]]), features.copy())

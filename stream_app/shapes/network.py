"""Running the shape network and its refiner."""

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


class _Runner:
    """A model at one size, which any thread may call."""

    def __init__(self, path: Path, device: str, shape: tuple[int, int, int]) -> None:
        model = read_model(path)
        model.reshape([1, *shape])
        self._model, self._thread = compile_model(model, device, shared=True), threading.local()

    def __call__(self, planes: Array) -> list[Array]:
        if not hasattr(self._thread, "request"):
            self._thread.request = self._model.create_infer_request()
        outputs = self._thread.request.infer(
            [np.ascontiguousarray(planes[None])], share_inputs=True
        )
        return [output[0] for output in outputs.values()]


class ShapeNetwork:
    """Reads crops of `shape`, whose sides 16 divides."""

    def __init__(self, path: Path, device: str, shape: tuple[int, int]) -> None:
        self._shape, self._infer = shape, _Runner(path, device, (INPUT_CHANNELS, *shape))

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
        answers = {view: self._infer(planes[..., ::view]) for view in views}
        logits = np.mean([outputs[0][..., ::view] for view, outputs in answers.items()], axis=0)
        features = np.mean([outputs[1] for outputs in answers.values()], axis=0)
        odds = np.exp(logits.clip(-30, 30))
        total = odds[:3].sum(axis=0)
        parts = odds[4:] / odds[4:].sum(axis=0) if len(odds) > 4 else None
        return NetworkMaps(
            odds[1] / total, odds[2] / total, odds[3] / (1 + odds[3]), features, parts
        )


class Refiner:
    """Moves a shape of the frame before onto this one, in a sixth of the network's time."""

    def __init__(self, path: Path, device: str, shape: tuple[int, int]) -> None:
        self._runner = _Runner(path, device, (INPUT_CHANNELS + 1, *shape))

    def __call__(
        self, image: Image, box_xyxy: Array, is_whole: bool, neighbours_xyxy: Array, earlier: Array
    ) -> Array:
        planes = network_input(image, box_xyxy, is_whole, neighbours_xyxy, earlier.shape)
        logits = self._runner(np.concatenate([planes, earlier[None]]))[0][0]
        return 1 / (1 + np.exp(-logits.clip(-30, 30)))

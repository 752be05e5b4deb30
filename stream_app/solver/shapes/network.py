"""Running a shape network."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.runtime import FixedRequest, compile_model
from stream_app.solver.shapes.network_input import INPUT_CHANNELS, network_input

PLAIN = 1
MIRRORED = -1
# A frame's crops go in batches of this many, and the rest one by one. A larger batch is no faster
# for each crop, and a network whose batch size may vary is a third slower.
BATCH = 4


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


class Query(NamedTuple):
    """One person to read, and the views whose answers are averaged."""

    box_xyxy: Array
    is_whole: bool
    neighbours_xyxy: Array
    views: Sequence[int]


class _Outputs(NamedTuple):
    """Of several crops. The order's logits come first."""

    logits: Array
    features: Array


class ShapeNetwork:
    """Reads crops of `shape`, whose sides 16 divides. Any thread may call it."""

    def __init__(self, model: Any, device: str, shape: tuple[int, int]) -> None:
        model.reshape([1, INPUT_CHANNELS, *shape])
        self._single = compile_model(model, device, shared=True)
        self._model = model
        self._device = device
        self._shape = shape
        self._thread = threading.local()

    def __call__(self, image: Image, queries: Sequence[Query]) -> list[NetworkMaps]:
        if not queries:
            return []
        crops = [(query, view) for query in queries for view in query.views]
        in_batches = len(crops) // BATCH * BATCH
        batches = [crops[first : first + BATCH] for first in range(0, in_batches, BATCH)]
        batches += [[crop] for crop in crops[in_batches:]]
        answers = (self._infer(image, batch) for batch in batches)
        logits, features = map(np.concatenate, zip(*answers, strict=True))
        if len(crops) > len(queries):
            counts = [len(query.views) for query in queries]
            logits, features = (_means(values, counts) for values in (logits, features))
        return _maps_of(logits, features)

    @cached_property
    def _batched(self) -> Any:
        model = self._model.clone()
        model.reshape([BATCH, INPUT_CHANNELS, *self._shape])
        return compile_model(model, self._device, shared=True)

    def _infer(self, image: Image, crops: Sequence[tuple[Query, int]]) -> _Outputs:
        requests = vars(self._thread)
        name = "single" if len(crops) == 1 else "batched"
        if name not in requests:
            compiled = self._single if len(crops) == 1 else self._batched
            requests[name] = FixedRequest(compiled)
        request = requests[name]
        for place, ((box_xyxy, is_whole, neighbours_xyxy, _), view) in enumerate(crops):
            request.input[place] = network_input(
                image, box_xyxy, is_whole, neighbours_xyxy, self._shape, view == MIRRORED
            )
        logits, features, order = request.run()
        logits = np.concatenate([order, logits], axis=1)
        for place, (_, view) in enumerate(crops):
            if view == MIRRORED:
                logits[place] = logits[place, ..., ::-1]
        return _Outputs(logits, features.copy())


def _means(values: Array, counts: Sequence[int]) -> Array:
    """Of each run of rows."""
    ends = accumulate(counts)
    runs = (values[end - count : end] for end, count in zip(ends, counts, strict=True))
    return np.array([run[0] if len(run) == 1 else run.mean(axis=0) for run in runs])


def _maps_of(logits: Array, features: Array) -> list[NetworkMaps]:
    odds = np.exp(logits.clip(-30, 30, out=logits), out=logits).swapaxes(0, 1)
    in_front, background, own, other, silhouette = odds[:5]
    total = background + own + other
    columns = own / total, other / total, in_front / (1 + in_front), silhouette / (1 + silhouette)
    parts = [None] * len(own) if len(odds) == 5 else (odds[5:] / odds[5:].sum(0)).swapaxes(0, 1)
    return list(map(NetworkMaps, *columns, features, parts))

"""What a network answers to made-up pictures, which shows a runtime that computes it wrongly.

OpenVINO 2026.0, for one, is reported to run int8 at chance on Apple silicon. Networks store their
answers, so the pictures and the places that are sampled must never change under the same `TAG`.
That is why they come from `RandomState`, whose numbers NumPy has frozen.
"""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np

from stream_app.core.arrays import Array

Shape = tuple[int, ...]
Answer = list[Array]
"""For each output, (pictures, values) of its samples."""

TAG = "known_answers"
# Sound networks measure up to 0.14, and one that ignores its input about 1 or more.
TOLERANCE = 0.6
# In pixels, for each picture. Such unlike pictures move the answers far more than rounding does.
BLOCK_SIDES = (1, 2, 4, 8, 12, 16, 24, 32)
# Of each output. With these, the answers for every crop size take about 45 kB.
SAMPLES = 16
# An axis that is no longer than this holds the batch or the channels.
_MOST_CHANNELS = 8
# Standardised pixels run from about -2 to 2.
_FLOAT_RANGE = 4
# Rounding to bf16 moves an output by up to 2% of its size, however little it varies.
_LEAST_RELATIVE_SPREAD = 0.1
# For an output that is always near zero. The smallest of ours, a unit vector's, is ten times this.
_LEAST_SPREAD = 0.01
# Of a stored value: finer than bf16's three.
_DIGITS = 4


def answer_of(compiled: Any, shape: Shape, gain: float = 1.0) -> Answer:
    """A `gain` under 1 darkens the pictures."""
    is_bytes = compiled.input().element_type.to_dtype() == np.uint8
    request = compiled.create_infer_request()
    rows = []
    for side in BLOCK_SIDES:
        picture = gain * _picture(shape, side)
        if is_bytes:
            given = (picture * 255).astype(np.uint8)
        else:
            given = ((picture - 0.5) * _FLOAT_RANGE).astype(np.float32)
        rows.append([_sampled(output) for output in request.infer([given]).to_tuple()])
    return [np.stack(samples) for samples in zip(*rows, strict=True)]


def error(given: Answer, known: Answer) -> float:
    """The worst output's RMS error, over its standard deviation from picture to picture."""
    if [output.shape for output in given] != [output.shape for output in known]:
        return np.inf
    if not all(np.isfinite(output).all() for output in given):
        return np.inf
    return max(_rms(one - other) / _spread(other) for one, other in zip(given, known, strict=True))


def to_text(answers: Mapping[Shape, Answer]) -> str:
    """JSON: pairs of an input's shape and the answer."""
    rounded = np.vectorize(lambda value: float(f"{value:.{_DIGITS}g}"))
    pairs = [
        (shape, [rounded(output).tolist() for output in answer])
        for shape, answer in answers.items()
    ]
    return json.dumps(pairs, separators=(",", ":"))


def parse(text: str) -> dict[Shape, Answer]:
    """Raises ValueError."""
    try:
        return {
            tuple(map(int, shape)): [np.array(output, dtype=float) for output in answer]
            for shape, answer in json.loads(text)
        }
    except TypeError as trouble:
        raise ValueError("not pairs of a shape and an answer") from trouble


def _picture(shape: Shape, side: int) -> Array:
    """Square blocks of random colours from 0 to 1, with the channels first or last."""
    cells = [np.arange(length) // (side if length > _MOST_CHANNELS else 1) for length in shape]
    blocks = np.random.RandomState(side).random_sample([cell[-1] + 1 for cell in cells])
    for axis, cell in enumerate(cells):
        blocks = blocks.take(cell, axis)
    return blocks


def _sampled(output: Array) -> Array:
    places = np.random.RandomState(0).randint(output.size, size=min(SAMPLES, output.size))
    return output.ravel()[places].astype(float)


def _spread(known: Array) -> float:
    deviation = _rms(known - known.mean(axis=0))
    return max(deviation, _LEAST_RELATIVE_SPREAD * _rms(known), _LEAST_SPREAD)


def _rms(values: Array) -> float:
    return float(np.sqrt(np.mean(np.square(values))))

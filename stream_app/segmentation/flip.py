"""The superpixel flip, which mends what a cut's liking for short outlines breaks."""

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import kernel
from stream_app.segmentation.band import Band
from stream_app.segmentation.canvas import Canvas
from stream_app.segmentation.superpixels import LIGHTNESS_SCALE

NEIGHBOURS = 5
VOTERS_PER_SUPERPIXEL = 4
REACH = 12
"""Neighbours are sought this many voters away, which is six superpixels: past a leg. Each voter
asks every second one."""
# One superpixel's width counts as much as this difference in CIELAB.
COLOUR_PER_STEP = 4.0
CONFIDENT, DOUBTFUL = 0.75, 0.9


def flip_superpixels(canvas: Canvas, band: Band, labels: Array, probabilities: Array) -> Array:
    """The labels after each doubtful superpixel's open pixels have taken the winner of its vote.

    A pixel votes with its nearest neighbours in colour and position, among the confidently
    labelled pixels outside its superpixel. `probabilities` are the shape prior's.

    A pixel flips only to a label that the prior likes at least as well. Around someone whose shape
    is unsure, every confident voter is background, and would erase them.
    """
    superpixels, own = canvas.superpixels, band.superpixel_of[: len(band.pixels)]
    support = _support(band, labels, probabilities)
    doubtful = np.bincount(own, 1 - support, len(superpixels)) > (1 - DOUBTFUL) * superpixels.sizes
    known = labels.copy()
    known.put(band.pixels[support < CONFIDENT], -1)
    step = np.sqrt(labels.size / len(superpixels))
    spacing = max(1, round(step / np.sqrt(VOTERS_PER_SUPERPIXEL)))
    lab, known, index = (
        np.ascontiguousarray(v[::spacing, ::spacing])
        for v in (canvas.lab, known, superpixels.index)
    )
    winners = _vote(
        lab, known, index, doubtful, COLOUR_PER_STEP * spacing / step, len(canvas.regions) + 1
    ).take(own)
    flipped = band.filled(np.where(winners >= 0, winners, labels.take(band.pixels)))
    unlikely = band.pixels[_support(band, flipped, probabilities) < support]
    flipped.put(unlikely, labels.take(unlikely))
    return flipped


def _support(band: Band, labels: Array, probabilities: Array) -> Array:
    """(P,) the prior's probability of each open pixel's label."""
    count, won = len(band.pixels), band.claimed(labels)
    support = probabilities[:count] * (labels.take(band.pixels) == 0)
    support[band.nodes[won]] = probabilities[count:][won]
    return support


@kernel
def _vote(
    lab: Array, known: Array, index: Array, doubtful: Array, spatial: float, label_count: int
) -> Array:
    """Each superpixel's winning label, or -1 without a vote."""
    height, width = known.shape
    voting = np.cumsum(doubtful) - 1
    votes = np.zeros((voting[-1] + 1, label_count), dtype=np.int32)
    distances, labels = np.empty(NEIGHBOURS, np.float32), np.empty(NEIGHBOURS, np.int32)
    light, apart = np.float32(LIGHTNESS_SCALE**2), np.float32(spatial**2)
    for y in range(height):
        for x in range(width):
            if not doubtful[index[y, x]]:
                continue
            distances[:], farthest = np.inf, 0
            for row in range(max(y - REACH, y % 2), min(y + REACH + 1, height), 2):
                for column in range(max(x - REACH, x % 2), min(x + REACH + 1, width), 2):
                    distance = apart * np.float32((row - y) ** 2 + (column - x) ** 2)
                    for channel in range(3):
                        gap = np.float32(lab[y, x, channel]) - np.float32(lab[row, column, channel])
                        distance += gap * gap * (light if channel == 0 else np.float32(1))
                    if (
                        distance < distances[farthest]
                        and known[row, column] >= 0
                        and index[row, column] != index[y, x]
                    ):
                        distances[farthest], labels[farthest] = distance, known[row, column]
                        for slot in range(NEIGHBOURS):
                            farthest = slot if distances[slot] > distances[farthest] else farthest
            for slot in range(NEIGHBOURS):
                if distances[slot] < np.inf:
                    votes[voting[index[y, x]], labels[slot]] += 1
    winners = np.full(len(doubtful), -1, dtype=np.int32)
    for superpixel in np.flatnonzero(doubtful):
        if votes[voting[superpixel]].any():
            winners[superpixel] = votes[voting[superpixel]].argmax()
    return winners

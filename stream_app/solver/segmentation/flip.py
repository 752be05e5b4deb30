"""The superpixel flip, which mends what a cut's liking for short outlines breaks."""

import math
from itertools import product

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import kernel
from stream_app.solver.segmentation.band import Band
from stream_app.solver.segmentation.canvas import Canvas
from stream_app.solver.segmentation.superpixels import LIGHTNESS_SCALE, Superpixels

NEIGHBOURS = 5
VOTERS_PER_SUPERPIXEL = 4
REACH = 12
"""Neighbours are sought this many voters away, which is six superpixels: past a leg. Each voter
asks every second one."""
# One superpixel's width counts as much as this difference in CIELAB.
COLOUR_PER_STEP = 4.0
CONFIDENT = 0.75
_STEPS = range(-REACH, REACH + 1, 2)
OFFSETS = np.array(sorted(product(_STEPS, _STEPS), key=lambda step: math.hypot(*step)))
"""(169, 2) rows and columns from a voter to those whom it asks, the nearest first."""


def flip_superpixels(
    canvas: Canvas, superpixels: Superpixels, band: Band, labels: Array, probabilities: Array
) -> Array:
    """The open pixels' (P,) labels, after each doubtful superpixel has taken its vote's winner.

    A pixel votes with its nearest neighbours in colour and position, among the confidently
    labelled pixels outside its superpixel. `probabilities` are the shape prior's.

    A pixel flips only to a label that the prior likes better. Around someone whose shape is
    unsure, every confident voter is background, and would erase them. So the doubtful superpixels
    are those in which the cut went against the prior.
    """
    holders = superpixels.index.take(band.pixels)
    doubtful = np.zeros(len(superpixels), dtype=bool)
    doubtful[holders[labels != band.likeliest(probabilities)]] = True
    support = _support(labels, probabilities, band.nodes, band.labels)
    known = band.filled(np.where(support >= CONFIDENT, labels, -1))

    step = np.sqrt(known.size / len(superpixels))
    spacing = max(1, round(step / np.sqrt(VOTERS_PER_SUPERPIXEL)))
    lab, known, index = (
        v[::spacing, ::spacing].copy() for v in (canvas.lab, known, superpixels.index)
    )
    spatial = COLOUR_PER_STEP * spacing / step
    winners = vote(lab, known, index, doubtful, spatial, len(band.spans)).take(holders)
    is_likelier = _support(winners, probabilities, band.nodes, band.labels) > support
    return np.where(is_likelier, winners, labels)


@kernel
def _support(taken: Array, probabilities: Array, nodes: Array, labels: Array) -> Array:
    """(P,) the prior's probability of each open pixel's label; 0 for one that it cannot take."""
    support = np.zeros(len(taken), dtype=np.float32)
    for entry, node in enumerate(nodes):
        if node < len(taken) and taken[node] == labels[entry]:
            support[node] = probabilities[entry]
    return support


@kernel
def vote(
    lab: Array, known: Array, index: Array, doubtful: Array, spatial: float, label_count: int
) -> Array:
    """Each superpixel's winning label, or -1 without a vote."""
    votes = np.zeros((len(doubtful), label_count), dtype=np.int32)
    for y in range(known.shape[0]):
        for x in range(known.shape[1]):
            if doubtful[index[y, x]]:
                for label in _nearest_labels(lab, known, index, y, x, spatial):
                    if label >= 0:
                        votes[index[y, x], label] += 1
    winners = np.full(len(doubtful), -1, dtype=np.int32)
    for superpixel in range(len(doubtful)):
        most = 0
        for label in range(label_count):
            if votes[superpixel, label] > most:
                most = votes[superpixel, label]
                winners[superpixel] = label
    return winners


@kernel
def _nearest_labels(
    lab: Array, known: Array, index: Array, y: int, x: int, spatial: float
) -> Array:
    """Those of one voter's nearest neighbours, padded with -1."""
    height, width = known.shape
    distances = np.full(NEIGHBOURS, np.inf, dtype=np.float32)
    labels = np.full(NEIGHBOURS, -1, dtype=np.int32)
    farthest = 0
    for step in range(len(OFFSETS)):
        row = y + OFFSETS[step, 0]
        column = x + OFFSETS[step, 1]
        distance = np.float32(spatial**2) * np.float32((row - y) ** 2 + (column - x) ** 2)
        if distance >= distances[farthest]:
            break
        if not (0 <= row < height and 0 <= column < width) or known[row, column] < 0:
            continue
        for channel in range(3):
            gap = np.float32(lab[y, x, channel]) - np.float32(lab[row, column, channel])
            distance += gap * gap * np.float32(LIGHTNESS_SCALE**2 if channel == 0 else 1)
        if distance < distances[farthest] and index[row, column] != index[y, x]:
            distances[farthest] = distance
            labels[farthest] = known[row, column]
            for slot in range(NEIGHBOURS):
                farthest = slot if distances[slot] > distances[farthest] else farthest
    return labels

"""The superpixel flip, which mends what a cut's liking for short outlines breaks."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy.spatial import KDTree

from stream_app.core.arrays import Array
from stream_app.segmentation.canvas import Canvas

NEIGHBOURS = 5
VOTERS_PER_SUPERPIXEL = 6
# One superpixel's width counts as much as this difference in CIELAB.
COLOUR_PER_STEP = 4.0
CONFIDENT, DOUBTFUL = 0.75, 0.9


def flip_superpixels(canvas: Canvas, labels: Array, probabilities: Sequence[Array]) -> Array:
    """The labels after each doubtful superpixel has taken the winner of its pixels' vote.

    A pixel votes with its nearest neighbours in colour and position, among the confidently
    labelled pixels outside its superpixel. `probabilities` are the shape prior's, per label.
    """
    superpixels = canvas.superpixels
    index, width = superpixels.index.ravel(), labels.shape[1]
    support = np.where(labels == 0, probabilities[0], 0)
    for label, region in enumerate(canvas.regions, start=1):
        inside = region.rect.slices
        np.copyto(support[inside], probabilities[label], where=labels[inside] == label)
    doubtful = np.bincount(index, support.ravel()) < DOUBTFUL * superpixels.sizes
    outline = cv2.morphologyEx(
        labels.astype(np.uint16), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)
    )

    step = np.sqrt(superpixels.sizes.mean())
    spacing = max(1, round(step / np.sqrt(VOTERS_PER_SUPERPIXEL)))
    grid = np.arange(labels.size).reshape(labels.shape)[::spacing, ::spacing].ravel()
    voters = grid[doubtful[index[grid]]]
    known = grid[(support.ravel()[grid] >= CONFIDENT) & (outline.ravel()[grid] == 0)]
    asked = NEIGHBOURS + VOTERS_PER_SUPERPIXEL // 2
    if len(voters) == 0 or len(known) < asked:
        return labels

    def describe(pixels: Array) -> Array:
        position = np.column_stack(np.divmod(pixels, width)) * (COLOUR_PER_STEP / step)
        return np.column_stack([canvas.lab.reshape(-1, 3)[pixels], position])

    nearest = known[KDTree(describe(known)).query(describe(voters), asked)[1]]
    owners = np.broadcast_to(index[voters][:, None], nearest.shape)
    counted = index[nearest] != owners
    counted &= counted.cumsum(axis=1) <= NEIGHBOURS
    voting, rows = np.unique(owners[counted], return_inverse=True)
    votes = np.zeros((len(voting), len(probabilities)))
    np.add.at(votes, (rows, labels.ravel()[nearest[counted]]), 1)
    winners = np.full(len(superpixels), -1, dtype=np.int32)
    winners[voting] = votes.argmax(axis=1)
    flipped = winners[superpixels.index]
    return np.where(flipped >= 0, flipped, labels)

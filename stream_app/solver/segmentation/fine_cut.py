"""The last cut of a large person: at a finer scale, on a thin band along their outline.

The network's map is too coarse to hold their edges, and the picture's own pixels are not.

    log-odds of a pixel = fine_prior * the prior's + fine_labels * how far inside the last labels
                          + fine_appearance * colour log-odds + log(fine_odds)
    pixel to its 4 neighbours: fine_edge * exp(-2 d / mean d), d the squared colour distance
"""

import math
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.resample import reframe, shrink
from stream_app.inference.alpha_expansion import BinaryProblem, cut_in_two
from stream_app.inference.kernels import kernel
from stream_app.solver.segmentation.colour import PIXEL_FLOOR, colour_bin
from stream_app.solver.segmentation.weights import CutWeights

# The band holds the pixels whose blurred label is this far from 0 and from 255: about one working
# pixel to either side of the outline.
BAND_LEVEL = 30
PRIOR_LIMIT = 4.0
# The band and the blur reach this many working pixels beyond the last labels.
_REACH = 2


class Coarse(NamedTuple):
    """What the rounds have found of one person, as maps over the same working pixels.

    Attributes:
        covers_xyxy: the box of the frame that the maps cover.
        owners: 0 for background, and otherwise a person's label.
        odds: the prior's log-odds that a pixel is theirs.
        histograms: (4, BINS) of the colour model's parts. Without one, (4, 0).
        waists: (2,) the rows of the frame where the lower parts begin.
    """

    covers_xyxy: Array
    owners: Array
    label: int
    odds: Array
    histograms: Array
    waists: Array


def fine_mask(frame: Image, coarse: Coarse, scale: float, weights: CutWeights) -> Mask | None:
    """The cut runs at `scale` times the frame's size."""
    own = (coarse.owners == coarse.label).view(np.uint8)
    left, top, width, height = cv2.boundingRect(own)
    if not width:
        return None
    x1, y1, x2, y2 = coarse.covers_xyxy.tolist()
    across = (x2 - x1) / own.shape[1]
    down = (y2 - y1) / own.shape[0]
    near_xyxy = (
        x1 + across * (left - _REACH),
        y1 + down * (top - _REACH),
        x1 + across * (left + width + _REACH),
        y1 + down * (top + height + _REACH),
    )
    rect = Rect.around(near_xyxy).intersect(Rect.around(coarse.covers_xyxy))
    rect = rect.intersect(Rect.of(frame))
    shape = max(2, round(rect.shape[0] * scale)), max(2, round(rect.shape[1] * scale))
    image = np.ascontiguousarray(shrink(frame[rect.slices], shape[::-1]))

    def enlarged(values: Array) -> Array:
        return reframe(values, coarse.covers_xyxy, rect, shape, replicate=True)

    levels = enlarged(cv2.blur(own * np.uint8(255), (3, 3)))
    odds = enlarged(_prior(coarse.owners, coarse.label, coarse.odds))
    waists = (coarse.waists - rect.top) * (shape[0] / rect.shape[0])
    factors = weights.fine_prior, weights.fine_labels, weights.fine_appearance
    pixels, margins = _band(image, levels, odds, coarse.histograms, waists, *factors)
    margins += math.log(weights.fine_odds)
    problem = _problem(image, levels, pixels, margins, weights.fine_edge)
    inside = levels > 127
    inside.ravel()[pixels] = cut_in_two(problem)
    if shape != rect.shape:
        smooth = cv2.GaussianBlur(inside.view(np.uint8) * np.uint8(255), (3, 3), 0.7)
        inside = cv2.resize(smooth, rect.shape[::-1]) > 127
    return Mask.from_array(inside, *rect[:2])


@kernel
def _prior(owners: Array, label: int, odds: Array) -> Array:
    """The odds within their limit. Who owns a pixel that two people want has been settled."""
    result = np.empty(owners.shape, dtype=np.float32)
    for y in range(owners.shape[0]):
        for x in range(owners.shape[1]):
            is_anothers = owners[y, x] != 0 and owners[y, x] != label
            limited = min(max(odds[y, x], -PRIOR_LIMIT), PRIOR_LIMIT)
            result[y, x] = -PRIOR_LIMIT if is_anothers else limited
    return result


@kernel
def _band(
    image: Image,
    levels: Array,
    odds: Array,
    histograms: Array,
    waists: Array,
    prior_weight: float,
    labels_weight: float,
    colour_weight: float,
) -> tuple[Array, Array]:
    """The band's pixels as flat indices, and their log-odds of being the person's."""
    height, width = levels.shape
    pixels = np.empty(levels.size, dtype=np.int64)
    margins = np.empty(levels.size)
    count = 0
    for y in range(height):
        own_part = int(y > waists[0])
        background_part = 2 + int(y > waists[1])
        for x in range(width):
            if not BAND_LEVEL <= levels[y, x] <= 255 - BAND_LEVEL:
                continue
            margin = prior_weight * odds[y, x] + labels_weight * (levels[y, x] / 127.5 - 1)
            if histograms.shape[1]:
                cell = colour_bin(image, y, x)
                own = histograms[own_part, cell] + np.float32(PIXEL_FLOOR)
                background = histograms[background_part, cell] + np.float32(PIXEL_FLOOR)
                margin += colour_weight * np.log(own / background)
            pixels[count] = y * width + x
            margins[count] = margin
            count += 1
    return pixels[:count], margins[:count]


@kernel
def _problem(
    image: Image, levels: Array, pixels: Array, margins: Array, edge_weight: float
) -> BinaryProblem:
    """A node that switches is the person's. An edge out of the band is part of its own cost."""
    height, width = levels.shape
    nodes = np.full(levels.size, -1, dtype=np.int32)
    for node in range(len(pixels)):
        nodes[pixels[node]] = node
    first = np.empty(4 * len(pixels), dtype=np.int64)
    others = np.empty(4 * len(pixels), dtype=np.int64)
    distances = np.empty(4 * len(pixels), dtype=np.float32)
    count = 0
    total = 1e-6
    for node in range(len(pixels)):
        y, x = divmod(np.uint32(pixels[node]), np.uint32(width))
        for side in range(4):
            row = y + (side == 1) - (side == 3)
            column = x + (side == 0) - (side == 2)
            if not (0 <= row < height and 0 <= column < width):
                continue
            if 0 <= nodes[row * width + column] < node:
                continue
            distance = np.float32(0)
            for channel in range(3):
                gap = np.float32(image[y, x, channel]) - np.float32(image[row, column, channel])
                distance += gap * gap
            first[count] = node
            others[count] = row * width + column
            distances[count] = distance
            total += float(distance)
            count += 1
    contrast = np.float32(-2 * count / total)
    switch_costs = np.zeros(len(pixels))
    stay_costs = margins.copy()
    capacities = np.empty(count)
    kept = 0
    for edge in range(count):
        strength = edge_weight * np.exp(distances[edge] * contrast)
        other = others[edge]
        if nodes[other] >= 0:
            first[kept] = first[edge]
            others[kept] = nodes[other]
            capacities[kept] = strength
            kept += 1
        elif levels.flat[other] > 127:
            stay_costs[first[edge]] += strength
        else:
            switch_costs[first[edge]] += strength
    return BinaryProblem(switch_costs, stay_costs, first[:kept], others[:kept], capacities[:kept])

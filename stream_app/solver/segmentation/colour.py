"""Localized colour models: histograms of a person's upper and lower part, and the background's."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.kernels import inline_kernel, kernel
from stream_app.solver.segmentation.band import Band
from stream_app.solver.segmentation.canvas import Canvas
from stream_app.solver.segmentation.parts import (
    PARTS,
    SUPERPIXEL_FLOOR,
    USUAL_WAISTS,
    Parts,
    depths_in,
    part_fits,
    refit_parts,
    split_at,
)
from stream_app.solver.segmentation.superpixels import Superpixels, label_counts

LEVELS = 16
# A histogram is a flattened cube with a margin, so that blurring it needs no test for its edge.
SIDE = LEVELS + 2
BINS = SIDE**3
# Each count spreads into neighbouring bins, so that a new shade of a known colour is no surprise.
SPREAD = 0.25
# A sleeve hangs beside the trousers, so each part has this much of the other.
OTHER_PART = 0.1
PIXEL_FLOOR = 5e-4
REMEMBERED_SHARE = 0.5


class Colours(NamedTuple):
    """One person's colour model: (2, BINS) upper and lower histograms, and `Parts.waists`."""

    histograms: Array
    waists: Array


class ColourFit(NamedTuple):
    """(T,) costs of the band's entries; and each person's model, parts, and all four histograms."""

    costs: Array
    colours: list[Colours]
    parts: list[Parts]
    histograms: list[Array]


class ColourModel:
    """Fits histograms to a labelling, and prices the open pixels and the superpixels by them."""

    def __init__(
        self,
        canvas: Canvas,
        superpixels: Superpixels,
        band: Band,
        remembered: Sequence[Colours | None],
    ) -> None:
        self._canvas = canvas
        self._superpixels = superpixels
        self._band = band
        self._remembered = remembered
        self._bins = [_colour_bins(canvas.image, *region.rect) for region in canvas.regions]
        self._depths = [
            depths_in(region, members, superpixels)
            for region, members in zip(canvas.regions, superpixels.members, strict=True)
        ]

    def first_parts(self, localized: bool) -> list[Parts]:
        """Split at the remembered or the usual waists. Unless `localized`, all is upper."""
        parts = []
        for depths, known in zip(self._depths, self._remembered, strict=True):
            waists = known.waists if known else USUAL_WAISTS
            parts.append(split_at(waists if localized else waists + np.inf, depths))
        return parts

    def fit(self, labels: Array, parts: Sequence[Parts], refit: bool) -> ColourFit:
        """pixel: -log h(colour). superpixel: -log of its histogram's intersection with h.

        With `refit`, the parts are first estimated again.
        """
        band = self._band
        superpixels = self._superpixels
        likelihoods = np.empty((2, len(band.nodes)), dtype=np.float32)
        colours, fitted, of_parts = [], [], []
        for person, members in enumerate(superpixels.members):
            own_labels = labels[self._canvas.regions[person].rect.slices].copy()
            counts = label_counts(members, own_labels, person + 1)
            own_parts = parts[person]
            if refit:
                depths = self._depths[person]
                own_parts = refit_parts(own_parts, superpixels, members, depths, counts)
            lower, waists = own_parts

            bins = self._bins[person]
            histograms = _histograms(bins, own_labels, person + 1, members.positions, lower)
            own = histograms[:2]
            if known := self._remembered[person]:
                cv2.accumulateWeighted(known.histograms, own, REMEMBERED_SHARE)
            fits = part_fits(superpixels.histograms, members.superpixels, counts, lower)
            likelihoods[:, band.spans[person + 1].whole] = _likelihoods(
                own, histograms[2:], fits, bins, members.positions, lower, band.places[person]
            )
            colours.append(Colours(own, waists))
            of_parts.append(histograms)
            fitted.append(own_parts)
        table = _with_background(likelihoods, band.nodes, len(band.pixels), len(superpixels))
        return ColourFit(-np.log(table), colours, fitted, of_parts)


@kernel
def _likelihoods(
    own: Array,
    background: Array,
    fits: Array,
    bins: Array,
    index: Array,
    lower: Array,
    places: Array,
) -> Array:
    """(2, entries) of one person's entries, under their own model and the nearby background's."""
    count = len(places)
    result = np.empty((2, count + fits.shape[1]), dtype=np.float32)
    for entry, place in enumerate(places):
        member = index.flat[place]
        result[0, entry] = own[lower[0, member], bins.flat[place]]
        result[1, entry] = background[lower[1, member], bins.flat[place]]
    for member in range(fits.shape[1]):
        for side in range(2):
            result[side, count + member] = fits[2 * side + lower[side, member], member]
    return result


@kernel
def _with_background(
    likelihoods: Array, nodes: Array, pixel_count: int, superpixel_count: int
) -> Array:
    """(T,), floored. Where people meet, their ideas of the background are averaged."""
    count = pixel_count + superpixel_count
    table = np.zeros(len(nodes), dtype=np.float32)
    votes = np.zeros(count, dtype=np.float32)
    for entry in range(count, len(nodes)):
        table[entry] = likelihoods[0, entry]
        table[nodes[entry]] += likelihoods[1, entry]
        votes[nodes[entry]] += 1
    for node in range(count):
        table[node] /= max(votes[node], np.float32(1))
    for entry, node in enumerate(nodes):
        table[entry] += np.float32(PIXEL_FLOOR if node < pixel_count else SUPERPIXEL_FLOOR)
    return table


@inline_kernel
def colour_bin(image: Image, y: int, x: int) -> int:
    cell = 0
    for channel in range(3):
        cell = cell * SIDE + (int(image[y, x, channel]) * LEVELS >> 8) + 1
    return cell


@kernel
def _colour_bins(image: Image, left: int, top: int, right: int, bottom: int) -> Array:
    bins = np.empty((bottom - top, right - left), dtype=np.uint16)
    for y in range(bottom - top):
        for x in range(right - left):
            bins[y, x] = colour_bin(image, top + y, left + x)
    return bins


@kernel
def _histograms(bins: Array, labels: Array, label: int, index: Array, lower: Array) -> Array:
    """(4, BINS) of the parts, blurred, and each summing to 1. All maps cover one region."""
    counts = np.zeros(PARTS * BINS, dtype=np.float32)
    totals = np.zeros(PARTS, dtype=np.int64)
    for y in range(index.shape[0]):
        for x in range(index.shape[1]):
            if labels[y, x] == label or labels[y, x] == 0:
                side = int(labels[y, x] == 0)
                part = 2 * side + lower[side, index[y, x]]
                counts[part * BINS + bins[y, x]] += 1
                totals[part] += 1
    spare = np.zeros_like(counts)
    for step in (1, SIDE, SIDE**2):
        before = counts[: -2 * step]
        middle = counts[step:-step]
        after = counts[2 * step :]
        blurred = spare[step:-step]
        for cell in range(len(blurred)):
            blurred[cell] = middle[cell] + np.float32(SPREAD) * (before[cell] + after[cell])
        counts, spare = spare, counts
    by_part = counts.reshape(PARTS, BINS)
    result = spare.reshape(PARTS, BINS)
    for part in range(PARTS):
        total = (totals[part] + OTHER_PART * totals[part ^ 1]) * (1 + 2 * SPREAD) ** 3
        scale = np.float32(1 / (total + 1e-6))
        for cell in range(BINS):
            mixed = by_part[part, cell] + np.float32(OTHER_PART) * by_part[part ^ 1, cell]
            result[part, cell] = scale * mixed
    return result

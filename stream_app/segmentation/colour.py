"""Localized colour models: histograms of a person's upper and lower part, and the background's."""

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.inference.kernels import kernel
from stream_app.segmentation.band import Band
from stream_app.segmentation.canvas import Canvas
from stream_app.segmentation.energy import Costs
from stream_app.segmentation.parts import PARTS, SUPERPIXEL_FLOOR, lower_parts, part_fits

LEVELS = 16
# A histogram is a flattened cube with a margin, so that blurring it needs no test for its edge.
_SIDE = LEVELS + 2
_BINS = _SIDE**3
# Each count spreads into neighbouring bins, so that a new shade of a known colour is no surprise.
_SPREAD = 0.25
_PIXEL_FLOOR = 5e-4
REFIT_SHARE = 0.15
"""Parts are found again once this share of a person's pixels has changed."""


class ColourModel:
    """Fits histograms to a labelling, and prices the open pixels and the superpixels by them."""

    def __init__(self, canvas: Canvas, band: Band, localized: bool, turns: int = 2) -> None:
        self._turns = turns
        self._canvas, self._band, self._localized = canvas, band, localized
        self._bins = _colour_bins(canvas.image)
        self._parts: dict[int, tuple[Array, Array]] = {}
        self._members = np.concatenate([region.superpixels for region in canvas.regions])

    def _lower(self, label: int, counts: Array) -> Array:
        if not self._localized:
            return np.zeros(counts.shape, dtype=np.int32)
        fitted, lower = self._parts.get(label, (None, counts))
        if fitted is None or np.abs(counts[0] - fitted).sum() > REFIT_SHARE * fitted.sum():
            lower = lower_parts(self._canvas, self._canvas.regions[label - 1], counts, self._turns)
            self._parts[label] = counts[0], lower
        return lower

    def costs(self, labels: Array) -> Costs:
        """pixel: -log h(colour). superpixel: -log of its histogram's intersection with h."""
        band, superpixels, pixels, fits = self._band, self._canvas.superpixels, [], []
        for label, (region, span) in enumerate(
            zip(self._canvas.regions, band.spans, strict=True), 1
        ):
            counts = region.counts(labels, label)
            lower = self._lower(label, counts)
            corner = region.rect.top, region.rect.left
            pixels.append(
                _likelihoods(
                    self._bins, labels, label, *corner, region.index, lower, band.places[span]
                )
            )
            both = part_fits(superpixels.histograms, region.superpixels, counts, lower)
            fits.append(np.where(lower, both[1::2], both[::2]))
        by_pixel = _with_background(np.hstack(pixels), band.nodes, len(band.pixels))
        by_superpixel = _with_background(np.hstack(fits), self._members, len(superpixels))
        return Costs(-np.log(by_pixel + _PIXEL_FLOOR), -np.log(by_superpixel + SUPERPIXEL_FLOOR))


@kernel
def _colour_bins(image: Image) -> Array:
    bins = np.empty(image.shape[:2], dtype=np.uint16)
    for y in range(image.shape[0]):
        for x in range(image.shape[1]):
            code = 0
            for channel in range(3):
                code = code * _SIDE + (np.int64(image[y, x, channel]) * LEVELS >> 8) + 1  # type: ignore[assignment]
            bins[y, x] = code
    return bins


@kernel
def _likelihoods(
    bins: Array, labels: Array, label: int, top: int, left: int, index: Array, lower: Array,
    places: Array,
) -> Array:  # fmt: skip
    """(2, claims): each claimed pixel's value in the person's and the background's histogram."""
    counts, totals = np.zeros(PARTS * _BINS, dtype=np.float32), np.zeros(PARTS, dtype=np.int64)
    height, width = index.shape
    for y in range(height):
        for x in range(width):
            found = labels[top + y, left + x]
            if found == label or found == 0:
                part = 2 * (found == 0) + lower[int(found == 0), index[y, x]]
                counts[part * _BINS + bins[top + y, left + x]] += 1
                totals[part] += 1
    spare = np.zeros_like(counts)
    for step in (1, _SIDE, _SIDE**2):
        before, middle, after, out = (
            counts[: -2 * step],
            counts[step:-step],
            counts[2 * step :],
            spare[step:-step],
        )
        for cell in range(len(out)):
            out[cell] = middle[cell] + np.float32(_SPREAD) * (before[cell] + after[cell])
        counts, spare = spare, counts
    # A sleeve hangs beside the trousers, so each part has a tenth of the other.
    scales = np.empty(PARTS, dtype=np.float32)
    for part in range(PARTS):
        scales[part] = 1 / ((totals[part] + 0.1 * totals[part ^ 1]) * (1 + 2 * _SPREAD) ** 3 + 1e-6)
    values = np.empty((2, len(places)), dtype=np.float32)
    for claim in range(len(places)):
        y, x = divmod(places[claim], width)
        code = bins[top + y, left + x]
        for side in range(2):
            part = 2 * side + lower[side, index[y, x]]
            mixed = counts[part * _BINS + code] + 0.1 * counts[(part ^ 1) * _BINS + code]
            values[side, claim] = mixed * scales[part]
    return values


@kernel
def _with_background(values: Array, nodes: Array, count: int) -> Array:
    """The band's flat layout. Where people meet, their ideas of the background are averaged."""
    result, votes = np.zeros(count + len(nodes), np.float32), np.zeros(count, np.float32)
    for claim in range(len(nodes)):
        result[count + claim] = values[0, claim]
        result[nodes[claim]] += values[1, claim]
        votes[nodes[claim]] += 1
    for node in range(count):
        result[node] /= max(votes[node], 1)
    return result

"""Telling who wears the same clothes: one RGB histogram per part, and chi-square distance."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.garments import GARMENTS, NAMES
from stream_app.core.masks import Mask

LEVELS = 6
WHOLE = "whole"
GARMENT_PARTS = tuple(NAMES[part] for part in GARMENTS)
BODY_PARTS = ("upper", "lower")
_LEAST_SHARE = 0.02
Histograms = Mapping[str, Sequence[float]]
"""By part. Each sums to the part's share of the whole mask."""


def _histogram(image: Image, mask: Mask) -> Array:
    """Each count spreads into its neighbours, so that a change of light moves it by degrees."""
    pixels = mask.pixels.astype(np.uint8)
    ranges = [0, 256] * 3
    fine = cv2.calcHist([image[mask.rect.slices]], [2, 1, 0], pixels, [32] * 3, ranges).reshape(
        32, 32, 32
    )
    places = (LEVELS - 1) * ((np.arange(32) + 0.5) / 32) ** 0.7
    shares = np.maximum(1 - np.abs(places[:, None] - np.arange(LEVELS)), 0)
    return np.einsum("rgb,ri,gj,bk->ijk", fine, shares, shares, shares, optimize=True).ravel()


def describe(
    image: Image, mask: Mask, garments: Mapping[str, Mask]
) -> dict[str, tuple[float, ...]]:
    """Histograms of the whole mask, of its upper and lower half, and of each garment."""
    middle = len(mask.pixels) // 2
    (left, top) = mask.rect[:2]
    parts = {
        WHOLE: mask,
        "upper": Mask.from_array(mask.pixels[:middle], left, top) if middle else None,
        "lower": Mask.from_array(mask.pixels[middle:], left, top + middle),
    } | {name: garments.get(name) for name in GARMENT_PARTS}
    return {
        name: tuple(np.round(_histogram(image, part) / mask.area, 5).tolist())
        for name, part in parts.items()
        if part and part.area >= _LEAST_SHARE * mask.area
    }


class Gallery:
    """People's histograms as arrays, so that one can be compared with all at once."""

    def __init__(self, people: Sequence[Histograms]) -> None:
        self._shares = {}
        self._histograms = {}
        absent = [0.0] * LEVELS**3
        for name in (WHOLE, *BODY_PARTS, *GARMENT_PARTS):
            table = np.array([person.get(name, absent) for person in people], dtype=np.float32)
            self._shares[name] = table.sum(axis=1)
            self._histograms[name] = table / (self._shares[name][:, None] + 1e-9)

    def _chi_square(self, name: str, person: int) -> Array:
        table = self._histograms[name]
        return (np.square(table - table[person]) / (table + table[person] + 1e-9)).sum(axis=1) / 2

    def by_whole(self, person: int) -> Array:
        """(N,) from 0 for the same colours to 1 for none in common."""
        return self._chi_square(WHOLE, person)

    def by_parts(self, person: int) -> Array:
        """The mean over garments that both wear, by the area they share. Where no garment
        corresponds, the upper and lower half stand in."""
        total, covered = np.zeros((2, len(self._shares[WHOLE])))
        for name in GARMENT_PARTS:
            if self._shares[name][person]:
                shared = np.minimum(self._shares[name], self._shares[name][person])
                total = total + shared * self._chi_square(name, person)
                covered = covered + shared
        halves = np.mean([self._chi_square(name, person) for name in BODY_PARTS], axis=0)
        return total + np.maximum(1 - covered, 0) * halves

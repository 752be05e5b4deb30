"""Describing a person's clothes, so that they can be matched with others'."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.garments import GARMENTS, NAMES
from stream_app.core.masks import Mask
from stream_app.core.records import Description

WHOLE = "whole"
NETWORK = "network"
IDENTITY = "identity"
LAB_REGIONS = ("garments", "upper_body", "legs")
RGB_REGIONS = ("top_half", "bottom_half")
HALVES = ("upper", "lower")
GARMENT_PARTS = tuple(NAMES[part] for part in GARMENTS)
# The centres of a histogram's bins, by channel. RGB's are closer in the dark.
RGB_CENTRES = [255 * np.linspace(0, 1, 6) ** (1 / 0.7)] * 3
# Most clothes are nearly grey, so CIELAB's are closest there. Chosen on the tuning sequences.
CHROMA_CENTRES = 128 + np.array([-20, -8, -3, 0, 3, 8, 20])
LAB_CENTRES = [np.linspace(0, 240, 6), CHROMA_CENTRES, CHROMA_CENTRES]
# A histogram is taken from about this many evenly spread pixels.
SAMPLES = 4000
_LEAST_SHARE = 0.02
# In face widths: how far below the face's centre the legs begin, and the rim of a mask whose
# colours may be the background's. Chosen on the tuning sequences.
WAIST = 4.0
RIM = 0.12
# A region smaller than this share of the clothing is hardly in view.
LEAST_REGION = 0.2


def histograms(image: Image, clothing: Mask, parts: Mapping[str, Mask]) -> Description:
    """The paper's RGB histograms: of the clothing, its two halves, and each garment.

    Each sums to its share of the clothing.
    """
    masks = {WHOLE: clothing} | dict(zip(HALVES, _halves(clothing), strict=True))
    masks |= {name: parts.get(name) for name in GARMENT_PARTS}
    described = {}
    for name, mask in masks.items():
        if mask and mask.area >= _LEAST_SHARE * clothing.area:
            described[name] = _stored(_rgb_histogram(image, mask) * mask.area / clothing.area, 5)
    return described


def appearance(
    image: Image, person: Mask, clothing: Mask, face_xyxy: Array, features: Array, identity: Array
) -> Description:
    """Vectors of length 1: the clothing network's features, the identity, and roots of histograms.

    CIELAB's tell dull colours apart. RGB's bear a change of light better, and their regions do not
    depend on the face, but they compare only between people who are seen at full length.
    """
    face_side = boxes.sizes(face_xyxy)[0]
    upper_body, legs = _split(person, boxes.centres(face_xyxy)[1] + WAIST * face_side)
    shares = {}
    for name, mask in zip(LAB_REGIONS, (clothing, upper_body, legs), strict=True):
        if mask and mask.area >= LEAST_REGION * clothing.area:
            colours = _colours(image, mask, cv2.COLOR_BGR2Lab, RIM * face_side)
            shares[name] = _histogram(colours, LAB_CENTRES)
    if "legs" in shares:
        for name, half in zip(RGB_REGIONS, _halves(person), strict=True):
            if half:
                shares[name] = _rgb_histogram(image, half)
    vectors = {name: np.sqrt(histogram) for name, histogram in shares.items()}
    vectors[NETWORK] = features / np.linalg.norm(features)
    vectors[IDENTITY] = identity
    return {name: _stored(vector, 3) for name, vector in vectors.items()}


def _rgb_histogram(image: Image, mask: Mask) -> Array:
    return _histogram(_colours(image, mask, cv2.COLOR_BGR2RGB), RGB_CENTRES)


def _halves(mask: Mask) -> tuple[Mask | None, Mask | None]:
    return _split(mask, (mask.rect.top + mask.rect.bottom) // 2)


def _split(mask: Mask, row: float) -> tuple[Mask | None, Mask | None]:
    """What lies above a row of the frame, and the rest."""
    pixels = mask.pixels
    above = np.arange(mask.rect.top, mask.rect.bottom)[:, None] < row
    corner = mask.rect[:2]
    return Mask.from_array(pixels & above, *corner), Mask.from_array(pixels & ~above, *corner)


def _colours(image: Image, mask: Mask, conversion: int, rim: float = 0) -> Array:
    """(N, 3) of a sample of the mask's pixels. Those within `rim` of its outline are left out."""
    step = max(1, int(np.sqrt(mask.area / SAMPLES)))
    if not mask.pixels[::step, ::step].any():  # A thin mask can slip between the samples.
        step = 1
    inside = np.pad(mask.pixels[::step, ::step], 1).view(np.uint8)
    depths = step * cv2.distanceTransform(inside, cv2.DIST_L2, cv2.DIST_MASK_3)[1:-1, 1:-1]
    sample = image[mask.rect.slices][::step, ::step][depths > min(rim, depths.max() / 2)]
    return cv2.cvtColor(sample[None], conversion)[0]


def _histogram(colours: Array, centres: Sequence[Array]) -> Array:
    """Each pixel is shared among the bins around it, so a change of light moves it by degrees."""
    shares = []
    for values, own in zip(colours.T, centres, strict=True):
        bins = np.arange(len(own))
        shares.append(np.maximum(1 - np.abs(np.interp(values, own, bins)[:, None] - bins), 0))
    pairs = np.einsum("ni,nj->ijn", *shares[:2])
    return (pairs @ shares[2]).ravel() / len(colours)


def _stored(values: Array, decimals: int) -> tuple[float, ...]:
    return tuple(np.round(values.astype(float), decimals).tolist())

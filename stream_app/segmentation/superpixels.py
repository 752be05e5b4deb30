"""Superpixels of a canvas, with their colour histograms and adjacency."""

from dataclasses import dataclass

import cv2
import numpy as np
from skimage.segmentation import slic

from stream_app.core.arrays import Array, Image
from stream_app.shapes.self_similarity import chi_square

COARSE_LEVELS = 6


def colour_bins(image: Image, levels: int) -> Array:
    """Each pixel's bin in an RGB histogram with `levels` steps per channel."""
    steps = (image.astype(np.int32) * levels) >> 8
    return (steps[..., 0] * levels + steps[..., 1]) * levels + steps[..., 2]


def contrast(distances: Array) -> Array:
    """exp(-d / mean d)"""
    mean = distances.mean() if distances.size else 0
    return np.exp(-distances / (mean + 1e-6)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Superpixels:
    """Attributes:
    index: (height, width) each pixel's superpixel, from 0.
    sizes: (S,) pixel counts.
    rows: (S,) mean pixel row.
    histograms: (S, bins) RGB histograms that sum to 1, over the bins that occur.
    edges: (E, 2) superpixels that touch.
    likeness: (E,) exp(-x / mean x), x the chi-square distance of their histograms.
    """

    index: Array
    sizes: Array
    rows: Array
    histograms: Array
    edges: Array
    likeness: Array

    def __len__(self) -> int:
        return len(self.sizes)


def find_superpixels(image: Image, lab: Array, step: float) -> Superpixels:
    """SLIC superpixels about `step` pixels wide."""
    height, width = image.shape[:2]
    index = slic(
        cv2.GaussianBlur(lab, (3, 3), 0.6),
        n_segments=max(1, round(height * width / step**2)),
        # SLIC scales colours to 0..1 by their range, so a fixed value needs this correction.
        compactness=12 / max(float(np.ptp(lab)), 1),
        max_num_iter=3,
        convert2lab=False,
        min_size_factor=0.25,
        start_label=0,
    ).astype(np.int32)
    flat, count = index.ravel(), int(index.max()) + 1
    sizes = np.maximum(np.bincount(flat, minlength=count), 1)
    bins = colour_bins(image, COARSE_LEVELS).ravel()
    occurs = np.bincount(bins) > 0
    bins, bin_count = (occurs.cumsum() - 1)[bins], int(occurs.sum())
    counts = np.bincount(flat * bin_count + bins, minlength=count * bin_count)
    histograms = (counts.reshape(count, bin_count) / sizes[:, None]).astype(np.float32)
    rows = np.bincount(flat, np.repeat(np.arange(height) + 0.5, width), count) / sizes

    first = np.concatenate([index[:, :-1].ravel(), index[:-1].ravel()])
    second = np.concatenate([index[:, 1:].ravel(), index[1:].ravel()])
    differ = first != second
    first, second = first[differ].astype(np.int64), second[differ]
    codes = np.unique(np.minimum(first, second) * count + np.maximum(first, second))
    edges = np.column_stack(np.divmod(codes, count)).astype(np.int32)
    likeness = contrast(chi_square(histograms[edges[:, 0]], histograms[edges[:, 1]]))
    return Superpixels(index, sizes, rows, histograms, edges, likeness)

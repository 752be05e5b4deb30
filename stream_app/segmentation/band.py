"""The band of pixels that a cut decides. Where the network is certain, labels are fixed."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import kernel
from stream_app.segmentation.canvas import Canvas

OPEN = -1


class Band:
    """A *claim* is one person's on one open pixel. Claims are listed person by person.

    Values per pixel and label are flat arrays: the background on each open pixel, then each
    claim. Values per superpixel and label are too: the background on each, then each person on
    those of their region.

    Attributes:
        fixed: (height, width) labels, or OPEN.
        pixels: (P,) the open pixels, as indices into the flattened canvas.
        nodes: (C,) each claim's position in `pixels`.
        places: (C,) each claim's index in its person's flattened region.
        spans, superpixel_spans: each person's slice of the claims, and of the superpixel values.
        superpixel_of: (P + C,) for each pixel value, the superpixel value that it lies in.
        fixed_counts: for each superpixel value, how many pixels are fixed to its label.
    """

    def __init__(self, canvas: Canvas, chances: Sequence[Array], certain: float) -> None:
        """`chances` are maps over the regions. Within `certain` of 0 or 1, they are believed."""
        superpixels, regions = canvas.superpixels, canvas.regions
        self.fixed = np.zeros(canvas.rect.shape, dtype=np.int32)
        for label, (region, chance) in enumerate(zip(regions, chances, strict=True), start=1):
            _fix(self.fixed, region.rect.top, region.rect.left, chance, label, certain)
        self.pixels, self.node_map, background = _number(
            self.fixed, superpixels.index, len(superpixels)
        )
        claims = [
            _claims(self.node_map, region.rect.top, region.rect.left, chance, certain)
            for region, chance in zip(regions, chances, strict=True)
        ]
        self.nodes, self.places = (np.concatenate(column) for column in zip(*claims, strict=True))
        self.spans = _spans(0, [len(nodes) for nodes, _ in claims])
        self.superpixel_spans = _spans(len(superpixels), [len(r.sizes) for r in regions])
        self.superpixel_of = np.concatenate([
            superpixels.index.take(self.pixels),
            *(
                span.start + region.index.take(claim[1])
                for span, region, claim in zip(self.superpixel_spans, regions, claims, strict=True)
            ),
        ])  # fmt: skip
        own = (region.counts(self.fixed, n)[0] for n, region in enumerate(regions, start=1))
        self.fixed_counts = np.concatenate([background, *own])

    def at_claims(self, maps: Sequence[Array]) -> Array:
        """(C,) from one map over each person's region."""
        pairs = zip(maps, self.spans, strict=True)
        return np.concatenate([values.take(self.places[span]) for values, span in pairs])

    def claimed(self, labels: Array) -> Array:
        """(C,) bool: whether each claim's pixel has that person's label."""
        owners = np.repeat(
            np.arange(1, len(self.spans) + 1), [s.stop - s.start for s in self.spans]
        )
        return labels.take(self.pixels.take(self.nodes)) == owners

    def likeliest(self, probabilities: Array) -> Array:
        """Labels over the canvas, with each open pixel's decided on its own."""
        count = len(self.pixels)
        best, labels = probabilities[:count].copy(), np.zeros(count, dtype=np.int32)
        for label, span in enumerate(self.spans, start=1):
            nodes, own = self.nodes[span], probabilities[count:][span]
            wins = own > best[nodes]
            best[nodes[wins]], labels[nodes[wins]] = own[wins], label
        return self.filled(labels)

    def filled(self, open_labels: Array) -> Array:
        """Labels over the canvas, given the open pixels'."""
        labels = self.fixed.copy()
        labels.put(self.pixels, open_labels)
        return labels


def _spans(start: int, lengths: Sequence[int]) -> list[slice]:
    return [slice(*ends) for ends in pairwise(np.cumsum([start, *lengths]).tolist())]


@kernel
def _fix(fixed: Array, top: int, left: int, chance: Array, label: int, certain: float) -> None:
    for y in range(chance.shape[0]):
        for x in range(chance.shape[1]):
            if chance[y, x] >= certain:
                alone = fixed[top + y, left + x] == 0 and chance[y, x] > 1 - certain and certain > 0
                fixed[top + y, left + x] = label if alone else OPEN


@kernel
def _number(fixed: Array, index: Array, superpixel_count: int) -> tuple[Array, Array, Array]:
    """The open pixels, each pixel's position among them, and fixed background per superpixel."""
    pixels, node_map = np.empty(fixed.size, np.int32), np.full(fixed.shape, -1, np.int32)
    background, count = np.zeros(superpixel_count, dtype=np.int32), 0
    for y in range(fixed.shape[0]):
        for x in range(fixed.shape[1]):
            if fixed[y, x] == OPEN:
                pixels[count], node_map[y, x], count = y * fixed.shape[1] + x, count, count + 1
            elif fixed[y, x] == 0:
                background[index[y, x]] += 1
    return pixels[:count], node_map, background.astype(np.float32)


@kernel
def _claims(
    node_map: Array, top: int, left: int, chance: Array, certain: float
) -> tuple[Array, Array]:
    nodes, places, count = np.empty(chance.size, np.int32), np.empty(chance.size, np.int32), 0
    for y in range(chance.shape[0]):
        for x in range(chance.shape[1]):
            if chance[y, x] >= certain and node_map[top + y, left + x] >= 0:
                nodes[count], places[count] = node_map[top + y, left + x], y * chance.shape[1] + x
                count += 1
    return nodes[:count], places[:count]

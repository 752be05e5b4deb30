"""The band of pixels that a cut decides. Where the network is certain, labels are fixed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import kernel
from stream_app.solver.segmentation.canvas import Canvas
from stream_app.solver.segmentation.superpixels import Members, Superpixels

OPEN = -1


class Span(NamedTuple):
    """One label's entries: those of open pixels, and those with the superpixels' after them."""

    pixels: slice
    whole: slice


class _Entries(NamedTuple):
    """One label's part of the band's columns. `places` is for its pixel entries alone."""

    nodes: Array
    parents: Array
    fixed_counts: Array
    places: Array


class Band:
    """The CRF's nodes are the open pixels, then the superpixels.

    Each can take few of the labels, so costs and probabilities form a sparse table, whose
    *entries* are listed label by label. The background has one for every node, in order.

    Attributes:
        fixed: (height, width) labels, or OPEN.
        node_map: (height, width) each open pixel's node, and otherwise -1.
        pixels: (P,) the open pixels, as indices into the flattened canvas.
        spans: of each label.
        places: per person, their pixel entries' indices into their flattened region.
        nodes, labels: (T,) of each entry.
        parents: (T,) for a pixel's entry, its superpixel's of the same label; otherwise -1.
        fixed_counts: (T,) for a superpixel's entry, its pixels that are fixed to that label.
        fixed_area: the pixels that are fixed to people.
    """

    def __init__(
        self, canvas: Canvas, superpixels: Superpixels, odds: Sequence[Array], certain: float
    ) -> None:
        """`odds` are maps over the regions. Beyond +-`certain`, they are believed."""
        self.fixed = np.zeros(canvas.rect.shape, dtype=np.int32)
        corners = [(region.rect.top, region.rect.left) for region in canvas.regions]
        for person, corner in enumerate(corners):
            _fix(self.fixed, *corner, odds[person], person + 1, certain)
        self.node_map = np.full(self.fixed.shape, -1, dtype=np.int32)
        tables = [_background(self.fixed, self.node_map, superpixels.index, len(superpixels))]
        self.pixels = tables[0].places
        self.spans = [_span(0, tables[0])]
        for person, (corner, members) in enumerate(zip(corners, superpixels.members, strict=True)):
            start = self.spans[-1].whole.stop
            maps = self.fixed, self.node_map, odds[person]
            tables.append(
                _person(*maps, *corner, members, person + 1, certain, len(self.pixels), start)
            )
            self.spans.append(_span(start, tables[-1]))
        self.places = [table.places for table in tables[1:]]
        self.nodes = np.concatenate([table.nodes for table in tables])
        self.parents = np.concatenate([table.parents for table in tables])
        self.fixed_counts = np.concatenate([table.fixed_counts for table in tables])
        self.fixed_area = float(self.fixed_counts[self.spans[0].whole.stop :].sum())
        lengths = [len(table.nodes) for table in tables]
        self.labels = np.arange(len(tables), dtype=np.int32).repeat(lengths)

    def at_entries(self, values: Sequence[Array]) -> Array:
        """(T,) from each person's values at their `places`. The other entries are 0."""
        table = np.zeros(len(self.nodes), dtype=np.float32)
        for own, span in zip(values, self.spans[1:], strict=True):
            table[span.pixels] = own
        return table

    def chosen(self, labels: Array) -> Array:
        """(T,) bool: the pixel entries that the open pixels' (P,) labels have taken."""
        return _chosen(labels, self.nodes, self.labels)

    def likeliest(self, probabilities: Array) -> Array:
        """(P,) each open pixel's label, decided on its own."""
        return _likeliest(probabilities, self.nodes, self.labels, len(self.pixels))

    def filled(self, labels: Array) -> Array:
        """Labels over the canvas, given the open pixels'."""
        everywhere = self.fixed.copy()
        everywhere.ravel()[self.pixels] = labels
        return everywhere


def _span(start: int, entries: _Entries) -> Span:
    return Span(slice(start, start + len(entries.places)), slice(start, start + len(entries.nodes)))


@kernel
def _fix(fixed: Array, top: int, left: int, odds: Array, label: int, certain: float) -> None:
    """A pixel stays fixed if it is surely one person's, and can be nobody else's."""
    for y in range(odds.shape[0]):
        for x in range(odds.shape[1]):
            if odds[y, x] >= -certain:
                alone = fixed[top + y, left + x] == 0 and odds[y, x] > certain
                fixed[top + y, left + x] = label if alone else OPEN


@kernel
def _background(fixed: Array, node_map: Array, index: Array, superpixel_count: int) -> _Entries:
    """Also numbers the open pixels in `node_map`."""
    labels = fixed.ravel()
    holders = index.ravel()
    count = 0
    for label in labels:
        count += label == OPEN
    pixels = np.empty(count, dtype=np.int64)
    parents = np.full(count + superpixel_count, -1, dtype=np.int32)
    held = np.zeros(len(parents), dtype=np.float32)
    node = 0
    for place in range(len(labels)):
        if labels[place] == OPEN:
            pixels[node] = place
            node_map.flat[place] = node
            parents[node] = count + holders[place]
            node += 1
        elif labels[place] == 0:
            held[count + holders[place]] += 1
    return _Entries(np.arange(len(parents)), parents, held, pixels)


@kernel
def _person(
    fixed: Array,
    node_map: Array,
    odds: Array,
    top: int,
    left: int,
    members: Members,
    label: int,
    certain: float,
    open_count: int,
    start: int,
) -> _Entries:
    """`start` is the number of their first entry."""
    superpixels, index, _ = members
    height, width = odds.shape
    nodes = np.empty(odds.size + len(superpixels), dtype=np.int64)
    places = np.empty(odds.size, dtype=np.int64)
    held = np.zeros(len(superpixels), dtype=np.float32)
    count = 0
    for y in range(height):
        for x in range(width):
            if fixed[top + y, left + x] == label:
                held[index[y, x]] += 1
            elif fixed[top + y, left + x] == OPEN and odds[y, x] >= -certain:
                nodes[count] = node_map[top + y, left + x]
                places[count] = y * width + x
                count += 1
    total = count + len(superpixels)
    fixed_counts = np.zeros(total, dtype=np.float32)
    for member in range(len(superpixels)):
        nodes[count + member] = open_count + superpixels[member]
        fixed_counts[count + member] = held[member]
    parents = np.full(total, -1, dtype=np.int32)
    for entry in range(count):
        parents[entry] = start + count + index.flat[places[entry]]
    return _Entries(nodes[:total], parents, fixed_counts, places[:count])


@kernel
def _chosen(taken: Array, nodes: Array, labels: Array) -> Array:
    chosen = np.empty(len(nodes), dtype=np.bool_)
    for entry, node in enumerate(nodes):
        chosen[entry] = node < len(taken) and taken[node] == labels[entry]
    return chosen


@kernel
def _likeliest(probabilities: Array, nodes: Array, labels: Array, open_count: int) -> Array:
    best = np.full(open_count, -1, dtype=np.float32)
    taken = np.zeros(open_count, dtype=np.int32)
    for entry, node in enumerate(nodes):
        if node < open_count and probabilities[entry] > best[node]:
            best[node] = probabilities[entry]
            taken[node] = labels[entry]
    return taken

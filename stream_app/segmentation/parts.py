"""Cutting a person and the background near them into upper and lower parts."""

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.inference.kernels import kernel
from stream_app.segmentation.canvas import Canvas, Region

PARTS = 4
"""In order: person upper, person lower, background upper, background lower."""
SUPERPIXEL_FLOOR = 0.01


def lower_parts(canvas: Canvas, region: Region, counts: Array, turns: int) -> Array:
    """(2, K): 1 where a superpixel counts as lower, for the person and for the background.

    `counts` is (2, K): its pixels now labelled as this person, and as background. The four
    parts compete in one multi-label problem, on shape, height and colour.
    """
    superpixels, nodes = canvas.superpixels, np.arange(len(region.sizes), dtype=np.int32)
    edges, weights = _edges_among(region.superpixels, superpixels.edges, superpixels.likeness)
    graph = Graph.from_edges(len(nodes), edges)
    top, bottom = region.window_xyxy[1::2].tolist()
    depth = (superpixels.rows.take(region.superpixels) - top) / (bottom - top)
    shape = np.repeat(-np.log(counts / region.sizes + 0.02), 2, axis=0)
    waists = np.array([[0.5], [0.6]], dtype=np.float32)
    lower = (depth > waists).astype(np.int32)
    for _ in range(turns):
        below = 10 * (depth - waists)
        costs = shape + np.repeat(np.log1p(np.exp(below)), 2, axis=0)
        costs[1::2] -= below
        fits = part_fits(superpixels.histograms, region.superpixels, counts, lower)
        costs -= np.log(fits + SUPERPIXEL_FLOOR)
        parts = minimise(graph, 0.5 * weights, [LabelCosts(nodes, row) for row in costs], 1)
        _move_waists(parts, depth, waists, lower)
    return lower


@kernel
def part_fits(histograms: Array, members: Array, counts: Array, lower: Array) -> Array:
    """(4, K) intersections of each member's histogram with each part's."""
    parts = np.zeros((PARTS, histograms.shape[1]), dtype=np.float32)
    for place in range(len(members)):
        for side in range(2):
            count = counts[side, place]
            if count > 0:
                part, own = parts[2 * side + lower[side, place]], histograms[members[place]]
                for column in range(len(own)):
                    part[column] += count * own[column]
    fits = np.empty((PARTS, len(members)), dtype=np.float32)
    for number in range(PARTS):
        whole = parts[number] / np.float32(parts[number].sum() + 1e-6)
        for place in range(len(members)):
            member, shared = histograms[members[place]], np.float32(0)
            for column in range(len(member)):
                shared += min(member[column], whole[column])
            fits[number, place] = shared
    return fits


@kernel
def _edges_among(members: Array, edges: Array, weights: Array) -> tuple[Array, Array]:
    """`edges` are sorted by their first end, which is the lower."""
    low, high = members.min(), members.max()
    places = np.full(high - low + 1, -1, dtype=np.int32)
    for place in range(len(members)):
        places[members[place] - low] = place
    first, last = np.searchsorted(edges[:, 0], low), np.searchsorted(edges[:, 0], high)
    kept, kept_weights = np.empty((last - first, 2), np.int32), np.empty(last - first, np.float32)
    count = 0
    for edge in range(first, last):
        one, other = edges[edge, 0] - low, edges[edge, 1] - low
        if other < len(places) and places[one] >= 0 and places[other] >= 0:
            kept[count, 0], kept[count, 1], kept_weights[count] = (
                places[one],
                places[other],
                weights[edge],
            )
            count += 1
    return kept[:count], kept_weights[:count]


@kernel
def _move_waists(parts: Array, depth: Array, waists: Array, lower: Array) -> None:
    """Set `waists` and `lower` by the parts that won."""
    for side in range(2):
        depths = np.sort(depth[parts // 2 == side])
        if len(depths):
            upper = np.count_nonzero(parts == 2 * side)
            waists[side, 0] = depths[min(max(upper, len(depths) // 5), len(depths) * 4 // 5)]  # type: ignore[index]
        for place in range(len(parts)):
            # What lies on the other side is judged by the part at its own height.
            mine = parts[place] // 2 == side
            lower[side, place] = parts[place] % 2 if mine else depth[place] > waists[side, 0]

"""Cutting a person and the background near them into upper and lower parts."""

from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise
from stream_app.inference.kernels import kernel
from stream_app.solver.segmentation.canvas import Region
from stream_app.solver.segmentation.superpixels import Members, Superpixels

PARTS = 4
"""In order: person upper, person lower, background upper, background lower."""
USUAL_WAISTS = np.array([0.5, 0.6], dtype=np.float32)
SUPERPIXEL_FLOOR = 0.01
SHARE_FLOOR = 0.02
# Log-odds of being lower, per window's height below the waist.
HEIGHT_GAIN = 10
SMOOTHNESS = 0.5


class Parts(NamedTuple):
    """For the person, then for the background.

    Attributes:
        lower: (2, K) 1 where a superpixel of the region counts as lower.
        waists: (2,) where the lower part begins, as a share of the window's height.
    """

    lower: Array
    waists: Array


def split_at(waists: Array, depths: Array) -> Parts:
    return Parts((depths > waists[:, None]).astype(np.int32), waists)


def depths_in(region: Region, members: Members, superpixels: Superpixels) -> Array:
    """(K,) each member's distance from the top of the window, as a share of its height."""
    top, bottom = region.window_xyxy[1::2].tolist()
    return (superpixels.rows.take(members.superpixels) - top) / (bottom - top)


def refit_parts(
    parts: Parts, superpixels: Superpixels, members: Members, depths: Array, counts: Array
) -> Parts:
    """The four parts compete in one multi-label problem, on shape, height and colour.

    `counts` is (2, K): each member's pixels now labelled as this person, and as background.
    """
    fits = part_fits(superpixels.histograms, members.superpixels, counts, parts.lower)
    costs = _part_costs(fits, counts, members.sizes, depths, parts.waists)
    nodes = np.arange(len(depths))
    edges, likeness = _edges_among(members.superpixels, superpixels.edges, superpixels.likeness)
    labels = [LabelCosts(nodes, row) for row in costs]
    chosen = minimise(Graph.from_edges(len(nodes), edges), SMOOTHNESS * likeness, labels, 1)
    return _parts_of(chosen, depths, depths.argsort(), parts.waists)


@kernel
def _part_costs(fits: Array, counts: Array, sizes: Array, depths: Array, waists: Array) -> Array:
    """(4, K): -log(colour fit * the side's share of the pixels * P(upper or lower | depth))."""
    costs = np.empty_like(fits)
    for side in range(2):
        for member in range(len(depths)):
            below = np.float32(HEIGHT_GAIN) * (depths[member] - waists[side])
            share = counts[side, member] / sizes[member] + np.float32(SHARE_FLOOR)
            upper = share / (np.float32(1) + np.exp(below))
            for part in range(2 * side, 2 * side + 2):
                fit = fits[part, member] + np.float32(SUPERPIXEL_FLOOR)
                costs[part, member] = -np.log(fit * upper)
            costs[2 * side + 1, member] -= below
    return costs


@kernel
def part_fits(histograms: Array, members: Array, counts: Array, lower: Array) -> Array:
    """(4, K) intersections of each member's histogram with each part's."""
    bins = histograms.shape[1]
    parts = np.zeros((PARTS, bins), dtype=np.float32)
    for place, member in enumerate(members):
        for side in range(2):
            count = counts[side, place]
            if count > 0:
                part = 2 * side + lower[side, place]
                for column in range(bins):
                    parts[part, column] += count * histograms[member, column]
    fits = np.empty((PARTS, len(members)), dtype=np.float32)
    for part in range(PARTS):
        whole = parts[part] / np.float32(parts[part].sum() + 1e-6)
        for place, member in enumerate(members):
            shared = np.float32(0)
            for column in range(bins):
                own = histograms[member, column]
                shared += own if own < whole[column] else whole[column]
            fits[part, place] = shared
    return fits


@kernel
def _edges_among(members: Array, edges: Array, weights: Array) -> tuple[Array, Array]:
    """Renumbered by place in `members`, which ascend. An edge's lower end comes first."""
    low = members[0]
    places = np.full(members[-1] - low + 1, -1, dtype=np.int32)
    for place, member in enumerate(members):
        places[member - low] = place
    kept = np.empty((len(edges), 2), np.int32)
    kept_weights = np.empty(len(edges), np.float32)
    count = 0
    for edge in range(len(edges)):
        one = edges[edge, 0] - low
        other = edges[edge, 1] - low
        if one >= 0 and other < len(places) and places[one] >= 0 and places[other] >= 0:
            kept[count, 0] = places[one]
            kept[count, 1] = places[other]
            kept_weights[count] = weights[edge]
            count += 1
    return kept[:count], kept_weights[:count]


@kernel
def _parts_of(chosen: Array, depths: Array, by_depth: Array, waists: Array) -> Parts:
    """A waist moves to where its side's two parts divide, leaving each at least a fifth."""
    waists = waists.copy()
    lower = np.empty((2, len(chosen)), dtype=np.int32)
    own = np.empty(len(chosen), dtype=np.float32)
    for side in range(2):
        count = 0
        upper = 0
        for member in by_depth:
            if chosen[member] // 2 == side:
                own[count] = depths[member]
                count += 1
                upper += chosen[member] == 2 * side
        if count:
            waists[side] = own[min(max(upper, count // 5), count * 4 // 5)]
        for member, part in enumerate(chosen):
            # What lies on the other side is judged by the part at its own height.
            lower[side, member] = part % 2 if part // 2 == side else depths[member] > waists[side]
    return Parts(lower, waists)

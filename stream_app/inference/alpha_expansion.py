"""Alpha-expansion (Boykov, Veksler and Zabih 2001) for Potts energies, on PyMaxflow.

    E(labels) = sum_p cost_p(label_p) + sum_pq weight_pq * [label_p != label_q]

A label lists only the nodes it may take, so a move costs time in proportion to that label's
reach and not to the whole graph. Nodes that provably keep their label never enter the cut.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import maxflow
import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import kernel

_STAYS, _UNDECIDED = -1, -2


class LabelCosts(NamedTuple):
    """The distinct nodes (int32) that may take a label, and what that costs each (float32)."""

    nodes: Array
    costs: Array


@dataclass(frozen=True, eq=False)
class Graph:
    """Undirected edges as adjacency lists: node p's entries are offsets[p]:offsets[p + 1]."""

    offsets: Array
    neighbours: Array
    edge_indices: Array

    @classmethod
    def from_edges(cls, node_count: int, edges: Array) -> "Graph":
        """`edges` is (E, 2)."""
        return cls(*_adjacency(node_count, np.ascontiguousarray(edges, dtype=np.int32)))

    @property
    def node_count(self) -> int:
        return len(self.offsets) - 1


def minimise(
    graph: Graph, weights: Array, labels: Sequence[LabelCosts], max_sweeps: int = 4
) -> Array:
    """One label per node (int32) such that, given enough sweeps, no expansion lowers the energy.

    Every node must be listed by some label. `weights` is (E,) and not negative.
    """
    weights = np.asarray(weights, dtype=np.float32)
    chosen = np.zeros(graph.node_count, dtype=np.int32)
    paid = np.full(graph.node_count, np.inf, dtype=np.float32)
    for alpha, (nodes, costs) in enumerate(labels):
        _take_cheaper(alpha, nodes, costs, chosen, paid)
    slots = np.full(graph.node_count, _STAYS, dtype=np.int32)
    adjacency = graph.offsets, graph.neighbours, graph.edge_indices, weights
    # With two labels the energy is submodular, and one move each reaches its minimum.
    moves, settled = 2 if len(labels) == 2 else max_sweeps * len(labels), 0
    for move in range(moves):
        alpha = move % len(labels)
        nodes, costs = labels[alpha]
        free, *problem = _move(alpha, nodes, costs, chosen, paid, slots, *adjacency)
        switched = len(free) and _switch(alpha, nodes, costs, chosen, paid, free, _cut(*problem))
        settled = 1 if switched else settled + 1
        if settled == len(labels):
            break
    return chosen


def _cut(switch: Array, stay: Array, first: Array, second: Array, capacities: Array) -> Array:
    """Which nodes switch. A node on the sink's side pays its source capacity."""
    flow = maxflow.GraphFloat(len(switch), len(first))
    ids = flow.add_nodes(len(switch))
    flow.add_grid_tedges(ids, switch, stay)
    if len(first):
        flow.add_edges(first, second, capacities, capacities)
    flow.maxflow()
    return flow.get_grid_segments(ids)


@kernel
def _switch(
    alpha: int, nodes: Array, costs: Array, chosen: Array, paid: Array, free: Array, moving: Array
) -> int:
    for index in free[moving]:
        chosen[nodes[index]], paid[nodes[index]] = alpha, costs[index]
    return np.count_nonzero(moving)  # type: ignore[return-value]


@kernel
def _adjacency(node_count: int, edges: Array) -> tuple[Array, Array, Array]:
    offsets = np.zeros(node_count + 1, dtype=np.int32)
    for edge in range(len(edges)):
        offsets[edges[edge, 0] + 1] += 1
        offsets[edges[edge, 1] + 1] += 1
    for node in range(node_count):
        offsets[node + 1] += offsets[node]
    filled = offsets[:-1].copy()
    neighbours = np.empty(2 * len(edges), dtype=np.int32)
    edge_indices = np.empty(2 * len(edges), dtype=np.int32)
    for edge in range(len(edges)):
        for end in range(2):
            node = edges[edge, end]
            neighbours[filled[node]], edge_indices[filled[node]] = edges[edge, 1 - end], edge
            filled[node] += 1
    return offsets, neighbours, edge_indices


@kernel
def _take_cheaper(alpha: int, nodes: Array, costs: Array, chosen: Array, paid: Array) -> None:
    for index in range(len(nodes)):
        if costs[index] < paid[nodes[index]]:
            chosen[nodes[index]], paid[nodes[index]] = alpha, costs[index]


@kernel
def _undecided(
    alpha: int, nodes: Array, costs: Array, chosen: Array, paid: Array, slots: Array,
    offsets: Array, neighbours: Array, edge_indices: Array, weights: Array,
) -> Array:  # fmt: skip
    """Indices into `nodes` of those that might gain by taking alpha.

    A node stays if it gains nothing even when every undecided neighbour switches too. Each node
    that stays tightens its neighbours' bounds, so one pass each way clears most of a grid.
    """
    free = np.empty(len(nodes), dtype=np.int32)
    count = 0
    for index in range(len(nodes)):
        if chosen[nodes[index]] != alpha:
            slots[nodes[index]], free[count] = _UNDECIDED, index
            count += 1
    for _ in range(2):
        kept = 0
        for position in range(count):
            index = free[position]
            node = nodes[index]
            gain = paid[node] - costs[index]
            for entry in range(offsets[node], offsets[node + 1]):
                other = neighbours[entry]
                if slots[other] == _UNDECIDED or chosen[other] == alpha:
                    gain += weights[edge_indices[entry]]
                elif chosen[other] == chosen[node]:
                    gain -= weights[edge_indices[entry]]
            if gain > 0:
                free[kept] = index
                kept += 1
            else:
                slots[node] = _STAYS
        count = kept
        free = free[:count][::-1].copy()
    return free


@kernel
def _move(
    alpha: int, nodes: Array, costs: Array, chosen: Array, paid: Array, slots: Array,
    offsets: Array, neighbours: Array, edge_indices: Array, weights: Array,
) -> tuple[Array, Array, Array, Array, Array, Array]:  # fmt: skip
    """The undecided nodes, what switching and staying cost each, and the edges among them."""
    free = _undecided(
        alpha, nodes, costs, chosen, paid, slots, offsets, neighbours, edge_indices, weights
    )
    nodes, costs = nodes[free], costs[free]
    most_edges = 0
    for slot in range(len(nodes)):
        slots[nodes[slot]] = slot
        most_edges += offsets[nodes[slot] + 1] - offsets[nodes[slot]]
    switch_costs = np.empty(len(nodes))
    first, second = np.empty(most_edges, dtype=np.int64), np.empty(most_edges, dtype=np.int64)
    capacities, count = np.empty(most_edges), 0
    for slot in range(len(nodes)):
        node = nodes[slot]
        cost = np.float64(costs[slot]) - paid[node]
        for entry in range(offsets[node], offsets[node + 1]):
            other, weight = neighbours[entry], weights[edge_indices[entry]]
            now = weight if chosen[other] != chosen[node] else 0.0
            if slots[other] == _STAYS:
                cost += (0.0 if chosen[other] == alpha else weight) - now
                continue
            # The pair costs `now` if both stay, `weight` if one switches and 0 if both do.
            cost -= now / 2
            if slots[other] > slot:
                first[count], second[count] = slot, slots[other]
                capacities[count] = weight - now / 2
                count += 1
        switch_costs[slot] = cost
    for slot in range(len(nodes)):
        slots[nodes[slot]] = _STAYS
    switch, stay = np.maximum(switch_costs, 0), np.maximum(-switch_costs, 0)
    return free, switch, stay, first[:count], second[:count], capacities[:count]

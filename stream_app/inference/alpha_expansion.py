"""Alpha-expansion (Boykov, Veksler and Zabih 2001) for Potts energies, on PyMaxflow.

    E(labels) = sum_p cost_p(label_p) + sum_pq weight_pq * [label_p != label_q]

A label lists only the nodes it may take, so a move costs time in proportion to that label's
reach and not to the whole graph. Nodes that provably keep their label never enter the cut.
"""

from collections.abc import Sequence
from typing import NamedTuple

import maxflow
import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import kernel

# A node's slot in a move is its place in the cut, or one of these.
_STAYS = -1
_UNDECIDED = -2


class LabelCosts(NamedTuple):
    """The distinct nodes that may take a label, and what that costs each (float32)."""

    nodes: Array
    costs: Array


class Graph(NamedTuple):
    """Undirected edges as adjacency lists: node p's entries are offsets[p]:offsets[p + 1]."""

    offsets: Array
    neighbours: Array
    edge_indices: Array

    @classmethod
    def from_edges(cls, node_count: int, edges: Array) -> "Graph":
        """`edges` is (E, 2)."""
        return _adjacency(node_count, np.ascontiguousarray(edges, dtype=np.int32))


class _State(NamedTuple):
    """Per node: its label, what that costs, the sum of its edges' weights, and its slot.

    `weights` follow the graph's entries.
    """

    chosen: Array
    paid: Array
    degrees: Array
    slots: Array
    weights: Array


class BinaryProblem(NamedTuple):
    """What each node pays if it switches or stays, and each edge if only one of its ends does."""

    switch_costs: Array
    stay_costs: Array
    first: Array
    second: Array
    capacities: Array


def minimise(
    graph: Graph, weights: Array, labels: Sequence[LabelCosts], max_sweeps: int = 4
) -> Array:
    """One label per node (int32) such that, given enough sweeps, no expansion lowers the energy.

    Every node must be listed by some label. `weights` is (E,) and not negative.
    """
    state = _start(graph, np.asarray(weights, dtype=np.float32))
    for alpha, (nodes, costs) in enumerate(labels):
        _take_cheaper(alpha, nodes, costs, state.chosen, state.paid)
    # With two labels the energy is submodular, and one move each reaches its minimum.
    moves = 2 if len(labels) == 2 else max_sweeps * len(labels)
    settled = 0
    for number in range(moves):
        alpha = number % len(labels)
        nodes, costs = labels[alpha]
        free, move = _move(alpha, nodes, costs, state, graph)
        switched = len(free) and _switch(alpha, nodes, costs, state, free[cut_in_two(move)])
        settled = 1 if switched else settled + 1
        if settled == len(labels):
            break
    return state.chosen


def cut_in_two(problem: BinaryProblem) -> Array:
    """Which nodes switch. A node on the sink's side pays its source capacity."""
    switch_costs, stay_costs, first, second, capacities = problem
    if not len(first):
        return switch_costs < stay_costs
    flow = maxflow.GraphFloat(len(switch_costs), len(first))
    ids = flow.add_nodes(len(switch_costs))
    flow.add_grid_tedges(ids, switch_costs, stay_costs)
    flow.add_edges(first, second, capacities, capacities)
    flow.maxflow()
    return flow.get_grid_segments(ids)


@kernel
def _adjacency(node_count: int, edges: Array) -> Graph:
    # Unsigned indices spare the loops that read them a test for counting from the end.
    offsets = np.zeros(node_count + 1, dtype=np.uint32)
    for edge in range(len(edges)):
        offsets[edges[edge, 0] + 1] += 1
        offsets[edges[edge, 1] + 1] += 1
    for node in range(node_count):
        offsets[node + 1] += offsets[node]
    filled = offsets[:-1].copy()
    neighbours = np.empty(2 * len(edges), dtype=np.uint32)
    edge_indices = np.empty(2 * len(edges), dtype=np.uint32)
    for edge in range(len(edges)):
        for end in range(2):
            node = edges[edge, end]
            neighbours[filled[node]] = edges[edge, 1 - end]
            edge_indices[filled[node]] = edge
            filled[node] += 1
    return Graph(offsets, neighbours, edge_indices)


@kernel
def _start(graph: Graph, edge_weights: Array) -> _State:
    offsets, _, edge_indices = graph
    count = len(offsets) - 1
    weights = np.empty(len(edge_indices), dtype=np.float32)
    degrees = np.empty(count, dtype=np.float32)
    for node in range(count):
        degree = np.float32(0)
        for entry in range(offsets[node], offsets[node + 1]):
            weights[entry] = edge_weights[edge_indices[entry]]
            degree += weights[entry]
        degrees[node] = degree
    chosen = np.zeros(count, dtype=np.int32)
    paid = np.full(count, np.inf, dtype=np.float32)
    return _State(chosen, paid, degrees, np.full(count, _STAYS, dtype=np.int32), weights)


@kernel
def _switch(alpha: int, nodes: Array, costs: Array, state: _State, indices: Array) -> int:
    for index in indices:
        state.chosen[nodes[index]] = alpha
        state.paid[nodes[index]] = costs[index]
    return len(indices)


@kernel
def _take_cheaper(alpha: int, nodes: Array, costs: Array, chosen: Array, paid: Array) -> None:
    for index in range(len(nodes)):
        if costs[index] < paid[nodes[index]]:
            chosen[nodes[index]] = alpha
            paid[nodes[index]] = costs[index]


@kernel
def _undecided(alpha: int, nodes: Array, costs: Array, state: _State, graph: Graph) -> Array:
    """Indices into `nodes` of those that might gain by taking alpha.

    A node stays if it gains nothing even when every undecided neighbour switches too. Each node
    that stays tightens its neighbours' bounds, so one pass each way clears most of a grid.
    """
    chosen, paid, degrees, slots, weights = state
    offsets, neighbours, _ = graph
    free = np.empty(len(nodes), dtype=np.int32)
    count = 0
    for index in range(len(nodes)):
        node = nodes[index]
        if chosen[node] != alpha and costs[index] - paid[node] < degrees[node]:
            slots[node] = _UNDECIDED
            free[count] = index
            count += 1
    for _ in range(2):
        kept = 0
        for position in range(count):
            index = free[position]
            node = nodes[index]
            gain = paid[node] - costs[index]
            for entry in range(offsets[node], offsets[node + 1]):
                other = neighbours[entry]
                may_join = (slots[other] == _UNDECIDED) | (chosen[other] == alpha)
                must_part = (chosen[other] == chosen[node]) & (not may_join)
                gain += weights[entry] * (np.float32(may_join) - np.float32(must_part))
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
    alpha: int, nodes: Array, costs: Array, state: _State, graph: Graph
) -> tuple[Array, BinaryProblem]:
    """The label's entries that are free in this expansion, and their problem."""
    chosen, paid, _, slots, weights = state
    offsets, neighbours, _ = graph
    free = _undecided(alpha, nodes, costs, state, graph)
    most_edges = 0
    for slot in range(len(free)):
        node = nodes[free[slot]]
        slots[node] = slot
        most_edges += int(offsets[node + 1] - offsets[node])
    switch_costs = np.empty(len(free))
    stay_costs = np.empty(len(free))
    first = np.empty(most_edges, dtype=np.int64)
    second = np.empty(most_edges, dtype=np.int64)
    capacities = np.empty(most_edges)
    count = 0
    for slot in range(len(free)):
        node = nodes[free[slot]]
        margin = np.float64(costs[free[slot]]) - paid[node]
        for entry in range(offsets[node], offsets[node + 1]):
            other = neighbours[entry]
            weight = weights[entry]
            now = weight if chosen[other] != chosen[node] else 0.0
            if slots[other] == _STAYS:
                margin += (0.0 if chosen[other] == alpha else weight) - now
                continue
            # The pair costs `now` if both stay, `weight` if one switches and 0 if both do.
            margin -= now / 2
            if slots[other] > slot:
                first[count] = slot
                second[count] = slots[other]
                capacities[count] = weight - now / 2
                count += 1
        switch_costs[slot] = max(margin, 0.0)
        stay_costs[slot] = max(-margin, 0.0)
    for index in free:
        slots[nodes[index]] = _STAYS
    edges = first[:count], second[:count], capacities[:count]
    return free, BinaryProblem(switch_costs, stay_costs, *edges)

from itertools import combinations, product

import maxflow
import numpy as np
import pytest

from stream_app.inference.alpha_expansion import Graph, LabelCosts, minimise


def problem(seed, node_count, label_count, sparse=False):
    rng = np.random.default_rng(seed)
    edges = np.array([pair for pair in combinations(range(node_count), 2) if rng.random() < 0.45])
    costs = rng.uniform(0, 3, (label_count, node_count)).astype(np.float32)
    if sparse:
        costs[1:][rng.random(costs[1:].shape) < 0.3] = np.inf
    return (
        edges.reshape(-1, 2).astype(int),
        rng.uniform(0, 1.2, len(edges)).astype(np.float32),
        costs,
    )


def solve(edges, weights, costs):
    reach = [np.flatnonzero(np.isfinite(row)) for row in costs]
    labels = [LabelCosts(nodes, row[nodes]) for nodes, row in zip(reach, costs, strict=True)]
    return minimise(Graph.from_edges(costs.shape[1], edges), weights, labels, max_sweeps=20)


def energy(labellings, edges, weights, costs):
    labellings = np.atleast_2d(labellings)
    unary = costs[labellings, np.arange(costs.shape[1])].sum(axis=1, dtype=float)
    return unary + (labellings[:, edges[:, 0]] != labellings[:, edges[:, 1]]) @ weights.astype(
        float
    )


def brute_force(edges, weights, costs):
    every = np.array(list(product(range(len(costs)), repeat=costs.shape[1])))
    return energy(every, edges, weights, costs).min()


@pytest.mark.parametrize("sparse", [False, True])
def test_two_labels_reach_the_brute_force_minimum(sparse):
    for seed in range(100):
        case = problem(seed, 10, 2, sparse)
        assert energy(solve(*case), *case)[0] == pytest.approx(brute_force(*case), abs=1e-4)


@pytest.mark.parametrize("sparse", [False, True])
def test_no_expansion_improves_the_result_and_it_is_nearly_always_the_minimum(sparse):
    switches, exact = np.array(list(product([False, True], repeat=7))), 0
    for seed in range(60):
        case = problem(seed, 7, 4, sparse)
        labels = solve(*case)
        reached, best = energy(labels, *case)[0], brute_force(*case)
        for alpha in range(4):
            assert energy(np.where(switches, alpha, labels), *case).min() >= reached - 1e-4
        assert reached <= 2 * best
        exact += reached <= best + 1e-4
    assert exact >= 55


def test_leaving_nodes_out_of_the_cut_changes_nothing_on_a_grid():
    rng, side = np.random.default_rng(0), 40
    grid = np.arange(side * side).reshape(side, side)
    first = np.concatenate([grid[:, :-1].ravel(), grid[:-1].ravel()])
    second = np.concatenate([grid[:, 1:].ravel(), grid[1:].ravel()])
    weights = rng.uniform(0, 3, len(first)).astype(np.float32)
    distance = np.hypot(*(np.indices((side, side)) - 20)).ravel() - 12 + rng.normal(0, 3, grid.size)
    costs = np.stack([np.zeros(grid.size), distance]).astype(np.float32)
    plain = maxflow.GraphFloat()
    nodes = plain.add_nodes(grid.size)
    plain.add_grid_tedges(nodes, costs[1], costs[0])
    plain.add_edges(first, second, weights, weights)
    plain.maxflow()
    assert (
        solve(np.column_stack([first, second]), weights, costs) == plain.get_grid_segments(nodes)
    ).all()

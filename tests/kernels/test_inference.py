import maxflow
import numpy as np
import pytest

from stream_app.inference import alpha_expansion as expansion
from stream_app.inference import belief_propagation as bp
from stream_app.inference import forest
from tests.inference.test_alpha_expansion import energy, problem, solve
from tests.inference.test_belief_propagation import LOOPS, model
from tests.kernels.twins import twin_of

pytestmark = pytest.mark.parametrize("seed", range(3))


def plain_expansion(edges, weights, costs, sweeps):
    """Every node enters every cut."""
    labels, nodes, (first, second) = costs.argmin(axis=0), np.arange(costs.shape[1]), edges.T
    for alpha in list(range(len(costs))) * sweeps:
        both_stay = weights * (labels[first] != labels[second])
        first_moves = weights * (labels[second] != alpha)
        second_moves = weights * (labels[first] != alpha)
        margins = np.minimum(costs[alpha], 1e6) - costs[labels, nodes].astype(float)
        np.add.at(margins, first, first_moves - both_stay)
        np.add.at(margins, second, -first_moves)
        flow = maxflow.GraphFloat()
        flow.add_nodes(len(nodes))
        flow.add_grid_tedges(nodes, np.maximum(margins, 0), np.maximum(-margins, 0))
        flow.add_edges(first, second, first_moves + second_moves - both_stay, 0 * weights)
        flow.maxflow()
        labels = np.where(flow.get_grid_segments(nodes), alpha, labels)
    return labels


@twin_of(expansion._adjacency, expansion._start, expansion._take_cheaper)
@twin_of(expansion._undecided, expansion._move, expansion._switch)
def test_alpha_expansion(seed):
    edges, weights, costs = problem(seed, 40, 4, sparse=True)
    case = edges, weights / 4, costs
    assert energy(solve(*case), *case) == pytest.approx(energy(plain_expansion(*case, 20), *case))


def normalised(values, axis=None):
    return values / values.sum(axis=axis, keepdims=True)


@twin_of(bp.propagate, bp._normalise)
def test_belief_propagation(seed):
    unary, edges, tables = model(seed, LOOPS, 0.7)
    towards = {(i, j): table for (i, j), table in zip(LOOPS, tables, strict=True)}
    towards |= {(j, i): table.T for (i, j), table in towards.items()}
    messages = dict.fromkeys(towards, np.ones(4))

    def belief(i, but=None):
        return unary[i] * np.prod([m for (k, j), m in messages.items() if j == i and k != but], 0)

    for i, j in list(towards) * 50:
        messages[i, j] = normalised(belief(i, but=j) @ towards[i, j])
    found = bp.propagate(unary, edges, tables)
    assert np.allclose(found.unary, [normalised(belief(i)) for i in range(4)], atol=1e-5)
    joint = [normalised(towards[i, j] * np.outer(belief(i, j), belief(j, i))) for i, j in LOOPS]
    assert np.allclose(found.pairwise, joint, atol=1e-5)


@twin_of(bp.gibbs_shares, bp._conditionals)
def test_gibbs_sampling(seed):
    unary, edges, tables = model(seed, LOOPS, 1.0)
    beliefs = bp.propagate(unary, edges, tables)
    draws = np.random.default_rng(seed).random((4, 3, 9))
    states, shares = np.repeat(beliefs.unary.argmax(axis=1)[:, None], 9, axis=1), np.zeros((4, 4))
    for sweep, variable in np.ndindex(3, 4):
        own = beliefs.unary[variable]
        conditional = np.tile(own, (9, 1))
        for (i, j), joint in zip(LOOPS, beliefs.pairwise, strict=True):
            if variable in (i, j):
                conditional *= (joint.T[states[j]] if variable == i else joint[states[i]]) / own
        conditional = normalised(conditional, 1)
        states[variable] = (conditional.cumsum(1) > draws[variable, sweep, :, None]).argmax(1)
        shares[variable] = conditional.mean(axis=0)
    assert np.allclose(bp.gibbs_shares(beliefs, edges, draws), shares)


@twin_of(forest._descend)
def test_descending_a_forest(seed, models):
    trees = models.proposer.forest.forest
    samples = np.random.default_rng(seed).random((4, trees.features.max() + 1), dtype=np.float32)
    nodes = np.tile(trees.roots, (4, 1))
    while (inner := trees.children[nodes, 0] >= 0).any():
        above = np.take_along_axis(samples, trees.features[nodes], 1) > trees.thresholds[nodes]
        nodes = np.where(inner, trees.children[nodes, above.astype(int)], nodes)
    assert (trees.leaves(samples) == nodes).all()

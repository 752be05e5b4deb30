from itertools import product

import numpy as np
import pytest

from stream_app.inference.belief_propagation import gibbs_shares, propagate

TREE, LOOPS = [(0, 1), (2, 1), (1, 3)], [(0, 1), (1, 2), (2, 0), (2, 3), (3, 0)]
STATES = (3, 4, 2, 3)


def model(seed, edges, strength):
    """Variables with fewer than four states have the rest ruled out."""
    rng = np.random.default_rng(seed)
    unary, tables = np.zeros((4, 4)), np.ones((len(edges), 4, 4))
    for potentials, count in zip(unary, STATES, strict=True):
        potentials[:count] = rng.uniform(0.1, 1, count)
    for table, (i, j) in zip(tables, edges, strict=True):
        table[: STATES[i], : STATES[j]] = np.exp(rng.normal(0, strength, (STATES[i], STATES[j])))
    return unary, np.array(edges), tables


def brute_force(unary, edges, tables):
    joint = np.zeros((4,) * 4)
    for states in product(*map(range, STATES)):
        ends = np.array(states)[edges].T
        joint[states] = unary[range(4), states].prod() * tables[range(len(edges)), *ends].prod()
    return joint / joint.sum()


def sampled(case, sweeps, chains):
    draws = np.random.default_rng(0).random((4, sweeps, chains))
    return gibbs_shares(propagate(*case), case[1], draws)


def marginal(joint, *variables):
    return np.einsum(joint, range(len(STATES)), variables)


@pytest.mark.parametrize(("edges", "strength", "tolerance"), [(TREE, 2, 1e-6), (LOOPS, 0.4, 0.02)])
@pytest.mark.parametrize("seed", range(10))
def test_beliefs_agree_with_brute_force(seed, edges, strength, tolerance):
    case = model(seed, edges, strength)
    beliefs, joint = propagate(*case), brute_force(*case)
    for variable, belief in enumerate(beliefs.unary):
        assert belief == pytest.approx(marginal(joint, variable), abs=tolerance)
    for pair, belief in zip(edges, beliefs.pairwise, strict=True):
        assert belief == pytest.approx(marginal(joint, *pair), abs=tolerance)


@pytest.mark.parametrize("edges", [TREE, LOOPS])
def test_gibbs_sampling_draws_from_the_true_distribution(edges):
    case = model(3, edges, 1.0)
    shares = sampled(case, sweeps=30, chains=5000)
    for variable, share in enumerate(shares):
        assert share == pytest.approx(marginal(brute_force(*case), variable), abs=0.02)


def test_extreme_potentials_stay_finite():
    shares = sampled(model(0, LOOPS, 60), sweeps=3, chains=8)
    assert [share.sum() for share in shares] == pytest.approx([1] * 4)

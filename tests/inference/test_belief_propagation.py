from itertools import product

import numpy as np
import pytest

from stream_app.inference.belief_propagation import gibbs_shares, propagate

TREE, LOOPS = [(0, 1), (2, 1), (1, 3)], [(0, 1), (1, 2), (2, 0), (2, 3), (3, 0)]
STATES = (3, 4, 2, 3)


def model(seed, edges, strength):
    rng = np.random.default_rng(seed)
    unary = [rng.uniform(0.1, 1, count) for count in STATES]
    return unary, {
        (i, j): np.exp(rng.normal(0, strength, (STATES[i], STATES[j]))) for i, j in edges
    }


def brute_force(unary, pairwise):
    joint = np.zeros(STATES)
    for states in product(*map(range, STATES)):
        joint[states] = np.prod([unary[n][state] for n, state in enumerate(states)])
        joint[states] *= np.prod(
            [table[states[i], states[j]] for (i, j), table in pairwise.items()]
        )
    return joint / joint.sum()


def marginal(joint, *variables):
    return np.einsum(joint, range(len(STATES)), variables)


@pytest.mark.parametrize(("edges", "strength", "tolerance"), [(TREE, 2, 1e-6), (LOOPS, 0.4, 0.02)])
@pytest.mark.parametrize("seed", range(10))
def test_beliefs_agree_with_brute_force(seed, edges, strength, tolerance):
    case = model(seed, edges, strength)
    beliefs, joint = propagate(*case), brute_force(*case)
    for variable, belief in enumerate(beliefs.unary):
        assert belief == pytest.approx(marginal(joint, variable), abs=tolerance)
    for pair, belief in beliefs.pairwise.items():
        assert belief == pytest.approx(marginal(joint, *pair), abs=tolerance)


@pytest.mark.parametrize("edges", [TREE, LOOPS])
def test_gibbs_sampling_draws_from_the_true_distribution(edges):
    case = model(3, edges, 1.0)
    shares = gibbs_shares(propagate(*case), np.random.default_rng(0), chains=5000, sweeps=30)
    for variable, share in enumerate(shares):
        assert share == pytest.approx(marginal(brute_force(*case), variable), abs=0.02)


def test_extreme_potentials_stay_finite():
    shares = gibbs_shares(propagate(*model(0, LOOPS, 60)), np.random.default_rng(0), chains=8)
    assert [share.sum() for share in shares] == pytest.approx([1] * 4)

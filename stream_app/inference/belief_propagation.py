"""Sum-product loopy belief propagation, and Gibbs sampling from its beliefs.

A model has N variables of M states each, (N, M) unary potentials, (E, 2) edges, and for each edge
(i, j) a positive (M, M) table over the states of i and of j.
"""

from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.inference.kernels import kernel

MAX_ITERATIONS = 30
TOLERANCE = 1e-6
_FLOOR = 1e-60


class Beliefs(NamedTuple):
    """Estimated marginals of each variable and each edge. They are exact on a tree."""

    unary: Array
    pairwise: Array


@kernel
def _normalise(values: Array) -> None:
    largest = 0.0
    for value in values:
        largest = max(largest, value)
    total = 0.0
    for state in range(len(values)):
        values[state] = max(values[state], _FLOOR * largest)
        total += values[state]
    for state in range(len(values)):
        values[state] /= total


@kernel
def propagate(unary: Array, edges: Array, tables: Array) -> Beliefs:
    states = unary.shape[1]
    beliefs = unary.copy()
    for variable in range(len(unary)):
        _normalise(beliefs[variable])
    # messages[e, end] is what that end of edge e hears from the other.
    messages = np.ones((len(edges), 2, states))
    heard = np.empty(states)
    for _ in range(MAX_ITERATIONS):
        change = 0.0
        for edge in range(len(edges)):
            for end in range(2):
                hearer = edges[edge, end]
                heard[:] = 0
                for row in range(states):
                    said = beliefs[edges[edge, 1 - end], row] / messages[edge, 1 - end, row]
                    for column in range(states):
                        potential = tables[edge, row, column] if end else tables[edge, column, row]
                        heard[column] += said * potential
                _normalise(heard)
                for state in range(states):
                    change = max(change, abs(heard[state] - messages[edge, end, state]))
                    beliefs[hearer, state] *= heard[state] / messages[edge, end, state]
                    messages[edge, end, state] = heard[state]
                _normalise(beliefs[hearer])
        if change < TOLERANCE:
            break
    joint = tables.copy()
    for edge in range(len(edges)):
        for row in range(states):
            first = beliefs[edges[edge, 0], row] / messages[edge, 0, row]
            for column in range(states):
                second = beliefs[edges[edge, 1], column] / messages[edge, 1, column]
                joint[edge, row, column] *= first * second
        _normalise(joint[edge].ravel())
    return Beliefs(beliefs, joint)


@kernel
def gibbs_shares(beliefs: Beliefs, edges: Array, draws: Array) -> Array:
    """(N, M): how often each variable takes each state, in chains that start at the optimum.

    The target is prod_i b_i * prod_ij b_ij / (b_i b_j). `draws` are (N, sweeps, chains) uniform
    numbers. Each last draw counts by the probabilities it was drawn from, which gives the same
    mean with far less noise.
    """
    unary, pairwise = beliefs
    count, sweeps, chains = draws.shape
    states = np.zeros((count, chains), dtype=np.int64)
    for variable in range(count):
        for state in range(unary.shape[1]):
            if unary[variable, state] > unary[variable, states[variable, 0]]:
                states[variable, :] = state
    shares = np.zeros(unary.shape)
    for sweep in range(sweeps):
        for variable in range(count):
            conditionals = _conditionals(variable, states, unary, edges, pairwise)
            for chain in range(chains):
                remaining = draws[variable, sweep, chain]
                for state in range(unary.shape[1]):
                    if remaining >= 0:
                        states[variable, chain] = state
                    remaining -= conditionals[chain, state]
                    if sweep == sweeps - 1:
                        shares[variable, state] += conditionals[chain, state] / chains
    return shares


@kernel
def _conditionals(
    variable: int, states: Array, unary: Array, edges: Array, pairwise: Array
) -> Array:
    """(chains, M) probabilities of the variable's states, given its neighbours' in each chain."""
    own = unary[variable]
    result = np.empty((states.shape[1], len(own)))
    for chain in range(len(result)):
        for state in range(len(own)):
            result[chain, state] = own[state]
    for edge in range(len(edges)):
        for end in range(2):
            if edges[edge, end] != variable:
                continue
            for chain in range(len(result)):
                given = states[edges[edge, 1 - end], chain]
                for state in range(len(own)):
                    joint = pairwise[edge, given, state] if end else pairwise[edge, state, given]
                    result[chain, state] *= joint / own[state]
                _normalise(result[chain])
    return result

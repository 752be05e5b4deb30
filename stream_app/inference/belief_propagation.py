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
def _normalised(values: Array) -> Array:
    floored = np.maximum(values, _FLOOR * values.max())
    return floored / floored.sum()


@kernel
def propagate(unary: Array, edges: Array, tables: Array) -> Beliefs:
    states = unary.shape[1]
    beliefs = np.empty_like(unary)
    for variable in range(len(unary)):
        beliefs[variable] = _normalised(unary[variable])
    # messages[e, end] is what that end of edge e hears from the other.
    messages = np.ones((len(edges), 2, states))
    for _ in range(MAX_ITERATIONS):
        change = 0.0
        for edge in range(len(edges)):
            for end in range(2):
                hearer = edges[edge, end]
                said = beliefs[edges[edge, 1 - end]] / messages[edge, 1 - end]
                table = tables[edge].T if end == 0 else tables[edge]
                heard = np.zeros(states)
                for row in range(states):
                    for column in range(states):
                        heard[column] += said[row] * table[row, column]
                heard = _normalised(heard)
                change = max(change, np.abs(heard - messages[edge, end]).max())
                beliefs[hearer] = _normalised(beliefs[hearer] / messages[edge, end] * heard)
                messages[edge, end] = heard
        if change < TOLERANCE:
            break
    joint = np.empty_like(tables)
    for edge in range(len(edges)):
        first = beliefs[edges[edge, 0]] / messages[edge, 0]
        second = beliefs[edges[edge, 1]] / messages[edge, 1]
        product = tables[edge] * np.outer(first, second)
        joint[edge] = product / product.sum()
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
    states = np.empty((count, chains), dtype=np.int64)
    for variable in range(count):
        states[variable] = unary[variable].argmax()
    shares = np.empty_like(unary)
    for sweep in range(sweeps):
        for variable in range(count):
            conditionals = _conditionals(variable, states, unary, edges, pairwise)
            shares[variable] = conditionals.sum(axis=0) / chains
            for chain in range(chains):
                remaining = draws[variable, sweep, chain]
                for state in range(unary.shape[1]):
                    states[variable, chain] = state
                    remaining -= conditionals[chain, state]
                    if remaining < 0:
                        break
    return shares


@kernel
def _conditionals(
    variable: int, states: Array, unary: Array, edges: Array, pairwise: Array
) -> Array:
    """(chains, M) probabilities of the variable's states, given its neighbours' in each chain."""
    own = unary[variable]
    result = np.empty((states.shape[1], len(own)))
    result[:] = own
    for edge in range(len(edges)):
        for end in range(2):
            if edges[edge, end] != variable:
                continue
            joint = pairwise[edge].T if end == 0 else pairwise[edge]
            for chain in range(len(result)):
                given = states[edges[edge, 1 - end], chain]
                total = 0.0
                for state in range(len(own)):
                    result[chain, state] *= joint[given, state] / own[state]
                    total += result[chain, state]
                for state in range(len(own)):
                    result[chain, state] /= total
    return result

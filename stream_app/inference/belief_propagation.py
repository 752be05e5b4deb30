"""Sum-product loopy belief propagation, and Gibbs sampling from its beliefs."""

from dataclasses import dataclass

import numpy as np

from stream_app.core.arrays import Array

Pairwise = dict[tuple[int, int], Array]
"""For an edge (i, j), a positive (states of i, states of j) table."""

_FLOOR = 1e-100


@dataclass(frozen=True, eq=False)
class Beliefs:
    """Estimated marginals of each variable and each edge. They are exact on a tree."""

    unary: list[Array]
    pairwise: Pairwise

    def optimum(self) -> list[int]:
        return [int(belief.argmax()) for belief in self.unary]


def _normalised(values: Array, axis: int | None = None) -> Array:
    values = np.maximum(values, _FLOOR * values.max(axis=axis, keepdims=True))
    return values / values.sum(axis=axis, keepdims=True)


def propagate(unary: list[Array], pairwise: Pairwise, max_iterations: int = 30) -> Beliefs:
    tables = {**pairwise, **{(j, i): table.T for (i, j), table in pairwise.items()}}
    messages = {(i, j): np.ones(len(unary[j])) for i, j in tables}
    beliefs = [_normalised(potential) for potential in unary]
    for _ in range(max_iterations):
        change = 0.0
        for (i, j), table in tables.items():
            message = _normalised(_normalised(beliefs[i] / messages[j, i]) @ table)
            change = max(change, float(np.abs(message - messages[i, j]).max()))
            beliefs[j] = _normalised(beliefs[j] / messages[i, j] * message)
            messages[i, j] = message
        if change < 1e-6:
            break
    joint = {
        (i, j): _normalised(
            table * np.outer(beliefs[i] / messages[j, i], beliefs[j] / messages[i, j])
        )
        for (i, j), table in pairwise.items()
    }
    return Beliefs(beliefs, joint)


def gibbs_shares(
    beliefs: Beliefs, rng: np.random.Generator, chains: int, sweeps: int = 3
) -> list[Array]:
    """How often each variable takes each state, in chains that start at the beliefs' optimum.

    The target is prod_i b_i * prod_ij b_ij / (b_i b_j). Each last draw counts by the
    probabilities it was drawn from, which gives the same mean with far less noise.
    """
    log_unary = [np.log(belief) for belief in beliefs.unary]
    links: list[list[tuple[int, Array]]] = [[] for _ in log_unary]
    for (i, j), joint in beliefs.pairwise.items():
        coupling = np.log(joint) - log_unary[i][:, None] - log_unary[j]
        links[i].append((j, coupling.T))
        links[j].append((i, coupling))
    states = [np.full(chains, state) for state in beliefs.optimum()]
    shares = list(beliefs.unary)
    for _ in range(sweeps):
        for i in filter(links.__getitem__, range(len(links))):
            scores = log_unary[i] + sum(coupling[states[j]] for j, coupling in links[i])
            conditional = _normalised(np.exp(scores - scores.max(axis=1, keepdims=True)), axis=1)
            states[i] = (conditional.cumsum(axis=1) > rng.random((chains, 1))).argmax(axis=1)
            shares[i] = conditional.mean(axis=0)
    return shares

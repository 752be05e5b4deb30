"""One assignment that settles births, links, returns and rejections together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from trackers.association import assign
from trackers.chain import Chain
from trackers.geometry import Array
from trackers.links import Candidates


class Rival(NamedTuple):
    """The likeliest earlier chain that a chain is not linked to, and the log-odds of that link."""

    chain: Chain
    odds: float


@dataclass
class Assignment:
    """`earlier` and `later` hold each link from both ends."""

    earlier: dict[Chain, Chain] = field(default_factory=dict)
    later: dict[Chain, Chain] = field(default_factory=dict)
    rejected: set[Chain] = field(default_factory=set)
    rivals: dict[Chain, Rival] = field(default_factory=dict)


def settle(
    ended: Sequence[Chain],
    unsettled: Sequence[Chain],
    pairs: Candidates | None,
    link_odds: Array,
    person_odds: Sequence[float],
) -> Assignment:
    """Maximises the log-odds of all links, plus those of being a person for all that are kept.

    Rows are the ends of chains, and columns the beginnings of the `unsettled`. A chain whose end
    goes to its own beginning is rejected, and so a doubtful one stays if it joins a sure one.
    """
    rows = list(dict.fromkeys([*ended, *unsettled]))
    row_of = {chain: row for row, chain in enumerate(rows)}
    links = np.full((len(rows), len(unsettled)), -np.inf)
    if pairs:
        links[pairs.earlier, pairs.later] = link_odds
    gains = links.copy()
    gains[[row_of[chain] for chain in unsettled], range(len(unsettled))] = np.negative(person_odds)
    chosen = assign(gains)
    is_free = np.ones(len(rows), dtype=bool)
    is_free[list(chosen)] = False
    made = Assignment()
    for row, column in chosen.items():
        earlier, later = rows[row], unsettled[column]
        if earlier is later:
            made.rejected.add(later)
        elif earlier.stays_until(later.head) or _is_clear(links[:, column], row, is_free):
            made.earlier[later] = earlier
            made.later[earlier] = later
        elif person_odds[column] < 0:
            made.rejected.add(later)
    for column, chain in enumerate(unsettled):
        others = np.where(
            [r not in made.later and r not in made.rejected for r in rows],
            links[:, column],
            -np.inf,
        )
        if chain not in made.earlier and np.isfinite(others.max()):
            made.rivals[chain] = Rival(rows[others.argmax()], float(others.max()))
    return made


def _is_clear(odds: Array, row: int, is_free: Array) -> bool:
    """Without a path to go by, a return must be likelier than all that it could be instead.

    Other people count twice, since taking one for another spoils the paths of both.
    """
    return bool(odds[row] > np.logaddexp.reduce(odds[is_free] + np.log(2), initial=0.0))

"""A frame's final list of who blocks whom, hidden people included."""

from collections.abc import Iterable, Sequence

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.odds import probability_of
from stream_app.core.records import Blocking, Person
from stream_app.solver.occlusion.graph import Edge, overlapping_pairs
from trackers.occlusion import feet_lead

# Feet this much lower, in heights, add 1 to the log-odds of being in front, and at most 3.
FEET_SCALE = 0.03
FEET_LIMIT = 3.0
# The log-odds of being behind, for someone unseen whose box the other covers whole.
HIDING_ODDS = 8.0


def by_id(edges: Iterable[Edge], ids: Sequence[int]) -> tuple[Blocking, ...]:
    return tuple(
        Blocking(ids[front], ids[behind], confidence) for front, behind, confidence in edges
    )


def blocking_of(people: Iterable[Person], measured: Iterable[Blocking]) -> tuple[Blocking, ...]:
    """One entry per edge of the object graph, which rejected detections do not join.

    `measured` holds the blocking forest's decisions. Other pairs are judged by their boxes.
    """
    members = [person for person in people if person.verified]
    known = {frozenset((entry.front, entry.behind)): entry for entry in measured}
    all_xyxy = np.array([person.box_xyxy for person in members]).reshape(-1, 4)
    entries = []
    for i, j in overlapping_pairs(all_xyxy):
        ids = members[i].id, members[j].id
        entry = known.get(frozenset(ids))
        if entry is None:
            hidden = members[i].state == "hidden", members[j].state == "hidden"
            chance = _first_in_front(all_xyxy[[i, j]], *hidden)
            entry = Blocking(*Edge.between(*ids, chance))
        entries.append(entry)
    return tuple(entries)


def _first_in_front(whole_xyxy: Array, first_hidden: bool, second_hidden: bool) -> float:
    """Lower feet are nearer, and someone unseen is behind the visible person who covers them."""
    odds = float(np.clip(feet_lead(*whole_xyxy) / FEET_SCALE, -FEET_LIMIT, FEET_LIMIT))
    if first_hidden != second_hidden:
        covered = boxes.areas(boxes.common(*whole_xyxy)) / boxes.areas(whole_xyxy)
        odds += HIDING_ODDS * (covered[1] if second_hidden else -covered[0])
    return probability_of(odds)

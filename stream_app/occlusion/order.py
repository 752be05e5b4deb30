"""A frame's final list of who blocks whom, hidden people included."""

from collections.abc import Iterable, Sequence

import numpy as np

from stream_app.core.records import Blocking, Person
from stream_app.occlusion.blocking import first_in_front_by_boxes
from stream_app.occlusion.graph import Edge, overlapping_pairs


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
            chance = first_in_front_by_boxes(all_xyxy[i], all_xyxy[j], *hidden)
            entry = Blocking(*Edge.between(*ids, chance))
        entries.append(entry)
    return tuple(entries)

"""One order of depth for a frame, from decisions that were made pair by pair."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from stream_app.core.records import Blocking


def depth_ranks(blocking: Iterable[Blocking]) -> Counter[int]:
    """By id, how many people are behind them. Of a circle, the least sure pair is left out."""
    behind = defaultdict[int, set[int]](set)
    for entry in sorted(blocking, key=lambda entry: -entry.confidence):
        if entry.front in behind[entry.behind]:
            continue
        further = behind[entry.behind] | {entry.behind}
        behind[entry.front] |= further
        for others in behind.values():
            if entry.front in others:
                others |= further
    return Counter({person: len(others) for person, others in behind.items()})

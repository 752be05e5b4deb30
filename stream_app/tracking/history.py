"""Steadying noisy per-frame decisions with what came before."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scipy.special import expit, logit

from stream_app.occlusion.graph import Edge

_VERDICT_SECONDS = 1.0
_MAX_PAST_WEIGHT = 0.75
_ORDER_CARRY = 0.6


def _log_odds(probability: float) -> float:
    return float(logit(min(max(probability, 0.02), 0.98)))


@dataclass
class _Record:
    log_odds: float
    count: int
    time: float


class VerdictHistory:
    """A running mean of each track's log-odds of being a person. Without `enabled`, the last."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._records: dict[int, _Record] = {}

    def add(self, person: int, probability: float, time: float) -> float:
        """Take one detection's probability, and return it as seen in the light of the track's."""
        now, record = _log_odds(probability), self._records.get(person)
        if record is None or not self._enabled:
            self._records[person] = _Record(now, 1, time)
            return probability
        past = min(record.count / (record.count + 1), _MAX_PAST_WEIGHT)
        blended = past * record.log_odds + (1 - past) * now
        # The first look after a long gap is usually a poor one, and must not outweigh the past.
        rate = max(1 / (record.count + 1), min((time - record.time) / _VERDICT_SECONDS, 0.3))
        self._records[person] = _Record(
            record.log_odds + rate * (now - record.log_odds), record.count + 1, time
        )
        return float(expit(blended))

    def probability(self, person: int) -> float:
        return float(expit(self._records[person].log_odds))

    def keep(self, people: Iterable[int]) -> None:
        self._records = {person: self._records[person] for person in people}


class OrderHistory:
    """People do not swap depth while they overlap, so a pair's last decision carries over."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._log_odds: dict[tuple[int, int], float] = {}

    def known(self, ids: Sequence[int], unchanged: Sequence[bool]) -> dict[tuple[int, int], float]:
        """By index, the last probability that the first of two unchanged people is in front."""
        places = {person: n for n, person in enumerate(ids) if unchanged[n]}
        return {
            (places[first], places[second]): float(expit(log_odds))
            for (first, second), log_odds in self._log_odds.items()
            if first in places and second in places
        }

    def steady(self, edges: list[Edge], ids: Sequence[int]) -> list[Edge]:
        if not self._enabled:
            return edges
        last, self._log_odds, steadied = self._log_odds, {}, []
        for front, behind, confidence in edges:
            pair, now = (ids[front], ids[behind]), _log_odds(confidence)
            now += _ORDER_CARRY * (last.get(pair, now) - now)
            self._log_odds[pair], self._log_odds[pair[::-1]] = now, -now
            steadied.append(Edge.between(front, behind, float(expit(now))))
        return steadied

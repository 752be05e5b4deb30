"""The summary of each track once it has ended, and results by the final verdicts."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from stream_app.core.records import FrameResult, TrackSummary
from stream_app.formats.joins import Join
from stream_app.tracking.observation import Observation

# A join from this probability is worth a look: a person checks it in seconds.
WORTH_A_LOOK = 0.05


@dataclass
class Tally:
    """`verified` and `join` are what the linker last held."""

    first_time: float
    last_time: float
    seconds_hidden: float = 0.0
    verified: bool = True
    join: Join | None = None


class Ended(NamedTuple):
    summary: TrackSummary
    join: Join | None


@dataclass
class TrackLog:
    """Holds only the tracks that may still go on. `time` is of the last frame."""

    tallies: dict[int, Tally] = field(default_factory=dict)
    time: float | None = None

    def add(self, observation: Observation) -> list[Ended]:
        """Count one frame, and return the tracks that have now ended."""
        time = observation.result.time
        beliefs = observation.beliefs
        step = 0.0 if self.time is None else time - self.time
        self.time = time
        for person in observation.result.people:
            tally = self.tallies.setdefault(person.id, Tally(time, time))
            tally.last_time = time
            tally.verified = person.verified
            if person.state == "hidden":
                tally.seconds_hidden += step
        for key in self.tallies.keys() & (beliefs.alive | beliefs.replaced):
            self.tallies[key].verified = key in beliefs.alive and key not in beliefs.doubts
        for join in beliefs.joins:
            if join.later in self.tallies:
                self.tallies[join.later].join = join if join.probability >= WORTH_A_LOOK else None
        return [self._end(key) for key in sorted(self.tallies.keys() - beliefs.alive)]

    def close(self) -> list[Ended]:
        return [self._end(key) for key in sorted(self.tallies)]

    def _end(self, key: int) -> Ended:
        tally = self.tallies.pop(key)
        summary = TrackSummary(
            key, tally.first_time, tally.last_time, tally.seconds_hidden, tally.verified
        )
        return Ended(summary, tally.join if tally.verified else None)


def with_final_verdicts(result: FrameResult, rejected_tracks: set[int]) -> FrameResult:
    """The frame with every detection of a rejected track rejected."""
    people = tuple(
        replace(person, verified=False) if person.id in rejected_tracks else person
        for person in result.people
    )
    kept = {person.id for person in people if person.verified}
    blocking = tuple(entry for entry in result.blocking if {entry.front, entry.behind} <= kept)
    return replace(result, people=people, blocking=blocking)


def accepted_only(result: FrameResult, rejected_tracks: set[int]) -> FrameResult:
    """The frame without rejected detections, and without tracks that were rejected in the end."""
    if all(person.verified and person.id not in rejected_tracks for person in result.people):
        return result
    final = with_final_verdicts(result, rejected_tracks)
    return replace(final, people=tuple(person for person in final.people if person.verified))


def final_results(observations: Iterable[Observation]) -> list[FrameResult]:
    """What exports and metrics count, for a sequence that fits in memory."""
    log = TrackLog()
    results = []
    ended = []
    for observation in observations:
        ended += log.add(observation)
        results.append(observation.result)
    rejected = {summary.id for summary, _ in ended + log.close() if not summary.verified}
    return [accepted_only(result, rejected) for result in results]

"""Verdicts over time: on a detection once its track's next seconds are known, and on a track."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from stream_app.core.records import FrameResult, Person, TrackSummary
from stream_app.tracking.observation import Observation

# A track stands if this share of its detections passed, or if they passed for this long.
MIN_PASSED_SHARE = 1 / 3
ENOUGH_PASSED_SECONDS = 2.0


def verdict_in_hindsight(
    person: Person, later: Iterable[Person], is_false_start: bool, is_lifeless: bool
) -> bool:
    """A false start is rejected from its first frame, and so is a thing that proves lifeless.

    A rejected detection passes if most of its track's next ones do.
    """
    if is_lifeless or (is_false_start and person.state == "detected"):
        return False
    if person.verified or person.state != "detected":
        return person.verified
    verdicts = [seen.verified for seen in later if seen.state == "detected"]
    return sum(verdicts) > len(verdicts) / 2


@dataclass
class Tally:
    first_time: float
    last_time: float
    seconds_hidden: float = 0.0
    seconds_passed: float = 0.0
    detections: int = 0
    passed: int = 0
    confirmed: bool = False

    def summary(self, person: int) -> TrackSummary:
        often = self.passed >= max(1, MIN_PASSED_SHARE * self.detections)
        verified = self.confirmed and (often or self.seconds_passed >= ENOUGH_PASSED_SECONDS)
        return TrackSummary(person, self.first_time, self.last_time, self.seconds_hidden, verified)


@dataclass
class TrackLog:
    """Holds only the tracks that may still go on. `time` is of the last frame."""

    tallies: dict[int, Tally] = field(default_factory=dict)
    time: float | None = None

    def add(self, observation: Observation) -> list[TrackSummary]:
        """Count one frame, and return the tracks that have now ended."""
        time = observation.result.time
        step = 0.0 if self.time is None else time - self.time
        self.time = time
        for person in observation.result.people:
            tally = self.tallies.setdefault(person.id, Tally(time, time))
            tally.last_time = time
            tally.confirmed |= person.id in observation.confirmed
            if person.state == "hidden":
                tally.seconds_hidden += step
            elif person.state == "detected":
                tally.detections += 1
                tally.passed += person.verified
                tally.seconds_passed += step * person.verified
        ended = sorted(self.tallies.keys() - observation.alive)
        return [self.tallies.pop(person).summary(person) for person in ended]

    def close(self) -> list[TrackSummary]:
        """The rest. Someone who entered in the last moment had no time to be confirmed."""
        for tally in self.tallies.values():
            tally.confirmed |= tally.last_time == self.time
        return [self.tallies.pop(person).summary(person) for person in sorted(self.tallies)]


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
    results, summaries = [], []
    for observation in observations:
        summaries += log.add(observation)
        results.append(observation.result)
    rejected = {summary.id for summary in summaries + log.close() if not summary.verified}
    return [accepted_only(result, rejected) for result in results]

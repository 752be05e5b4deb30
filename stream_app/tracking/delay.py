"""Look-ahead: holding a few seconds of results, to revise them with what happens next.

Only ids, hidden people's boxes, edges and verdicts are revised. Masks never change.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.records import Blocking, Person, as_box
from stream_app.occlusion.order import blocking_of
from stream_app.tracking.observation import Observation
from trackers.geometry import transformed

# Someone who does not come back within the look-ahead was probably not where we guessed.
UNBRIDGED_SECONDS = 1.5


@dataclass(eq=False)
class _Held:
    """A frame in the buffer. `guessed` holds, per hidden id, the seconds since their detection."""

    observation: Observation
    people: dict[int, Person]
    measured: tuple[Blocking, ...]
    guessed: dict[int, float] = field(default_factory=dict)

    @property
    def time(self) -> float:
        return self.observation.result.time


@dataclass(eq=False)
class _Anchor:
    """A person's last detection, with its box carried along by the camera's motion since."""

    time: float
    box_xyxy: Array


def look_ahead(observations: Iterable[Observation], seconds: float) -> Iterator[Observation]:
    """The same frames, `seconds` late. With no seconds, nothing is held or changed."""
    if seconds == 0:
        yield from observations
        return
    buffer = _Buffer()
    for observation in observations:
        buffer.push(observation)
        while observation.result.time - buffer.frames[0].time >= seconds:
            yield buffer.pop(at_end=False)
    while buffer.frames:
        yield buffer.pop(at_end=True)


class _Buffer:
    def __init__(self) -> None:
        self.frames: deque[_Held] = deque()
        self._anchors: dict[int, _Anchor] = {}
        self._alive: frozenset[int] = frozenset()

    def push(self, observation: Observation) -> None:
        result = observation.result
        newest = _Held(
            observation, {person.id: person for person in result.people}, observation.measured
        )
        self._alive = observation.alive
        self._anchors = {
            person: _Anchor(anchor.time, transformed(anchor.box_xyxy, observation.camera.matrix))
            for person, anchor in self._anchors.items()
            if person in self._alive
        }
        for person, alias in observation.replaced.items():
            self._rename(alias, person)
        for seen in result.people:
            anchor = self._anchors.get(seen.id)
            if seen.state == "detected":
                if anchor and seen.verified and seen.id in observation.confirmed:
                    self._bridge(seen, anchor, observation)
                self._anchors[seen.id] = _Anchor(result.time, np.array(seen.box_xyxy))
            elif anchor and seen.state == "hidden":
                newest.guessed[seen.id] = result.time - anchor.time
        self.frames.append(newest)

    def _rename(self, alias: int, person: int) -> None:
        def renamed(someone: int) -> int:
            return person if someone == alias else someone

        for held in self.frames:
            # Their own track's pixels, where it had some, are not given up for the alias's.
            if alias in held.people and not (person in held.people and held.people[person].mask):
                held.people[person] = replace(held.people.pop(alias), id=person)
                held.guessed.pop(person, None)
                held.measured = tuple(
                    Blocking(renamed(entry.front), renamed(entry.behind), entry.confidence)
                    for entry in held.measured
                )

    def _bridge(self, person: Person, anchor: _Anchor, now: Observation) -> None:
        """Fill the frames since `anchor` with a straight walk, as the camera saw it."""
        to_now = np.vstack([now.camera.matrix, [0, 0, 1]])
        for held in reversed(self.frames):
            if held.time <= anchor.time:
                break
            if person.id not in held.people or held.people[person.id].state == "hidden":
                progress = (held.time - anchor.time) / (now.result.time - anchor.time)
                box = anchor.box_xyxy + progress * (np.array(person.box_xyxy) - anchor.box_xyxy)
                held.people[person.id] = replace(
                    person, box_xyxy=as_box(transformed(box, np.linalg.inv(to_now))),
                    score=None, state="hidden", visible=0.0, mask=None,
                )  # fmt: skip
                held.guessed.pop(person.id, None)
            to_now = to_now @ np.vstack([held.observation.camera.matrix, [0, 0, 1]])

    def pop(self, at_end: bool) -> Observation:
        held = self.frames[0]
        confirmed = frozenset().union(*(later.observation.confirmed for later in self.frames))
        people = []
        for key, person in sorted(held.people.items()):
            may_return = at_end and key in self._alive
            if held.guessed.get(key, 0) > UNBRIDGED_SECONDS and not may_return:
                continue
            if person.state == "detected":
                if key not in confirmed and key not in self._alive:
                    person = replace(person, verified=False)
                elif not person.verified and self._passes_later(key):
                    person = replace(person, verified=True)
            people.append(person)
        self.frames.popleft()
        blocking = blocking_of(people, held.measured)
        result = replace(held.observation.result, people=tuple(people), blocking=blocking)
        return replace(held.observation, result=result, measured=held.measured)

    def _passes_later(self, person: int) -> bool:
        """Whether most of this track's detections in the buffer are verified."""
        found = (held.people.get(person) for held in self.frames)
        verdicts = [seen.verified for seen in found if seen and seen.state == "detected"]
        return sum(verdicts) > len(verdicts) / 2

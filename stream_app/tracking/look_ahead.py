"""Look-ahead: holding a few seconds of results, to revise them with what happens next.

It revises ids, hidden people's boxes, edges and verdicts. Masks change only with a verdict, among
those that the solver has prepared.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import Blocking, FrameResult, Person, as_box
from stream_app.solver.occlusion.order import blocking_of
from stream_app.tracking.observation import Observation, with_pixels
from stream_app.tracking.verdicts import verdict_in_hindsight
from trackers.geometry import transformed

# Someone who does not come back within the look-ahead was probably not where we guessed.
UNBRIDGED_SECONDS = 1.5


@dataclass(eq=False)
class _Held:
    """A frame in the buffer. `guessed` holds, per hidden id, the seconds since their detection."""

    observation: Observation
    people: dict[int, Person]
    guessed: dict[int, float] = field(default_factory=dict)

    @property
    def time(self) -> float:
        return self.observation.result.time


class _Anchor(NamedTuple):
    """A person's last detection, with its box moved by the camera's motion since."""

    time: float
    box_xyxy: Array


def look_ahead(observations: Iterable[Observation], seconds: float) -> Iterator[Observation]:
    """The same frames, `seconds` late. A damaged source's error follows those that were held."""
    buffer = LookAhead(seconds)
    try:
        for observation in observations:
            yield from buffer.push(observation)
    except InputError:
        yield from buffer.flush()
        raise
    yield from buffer.flush()


class LookAhead:
    """With no seconds, nothing is held or changed. `before` is the last frame of an earlier run."""

    def __init__(self, seconds: float, before: FrameResult | None = None) -> None:
        self._seconds = seconds
        self._frames: deque[_Held] = deque()
        self._anchors: dict[int, _Anchor] = {}
        self._alive: frozenset[int] = frozenset()
        if before:
            self._anchors = {
                p.id: _Anchor(before.time, np.array(p.box_xyxy)) for p in before.people
            }

    def push(self, observation: Observation) -> Iterator[Observation]:
        """Take the newest frame, and give those that are now old enough."""
        if not self._seconds:
            yield observation
            return
        self._hold(observation)
        while observation.result.time - self._frames[0].time >= self._seconds:
            yield self._release(at_end=False)

    def flush(self) -> Iterator[Observation]:
        while self._frames:
            yield self._release(at_end=True)

    def _hold(self, observation: Observation) -> None:
        result = observation.result
        newest = _Held(observation, {person.id: person for person in result.people})
        self._alive = observation.alive
        self._anchors = {
            person: _Anchor(anchor.time, transformed(anchor.box_xyxy, observation.camera.matrix))
            for person, anchor in self._anchors.items()
            if person in self._alive and person not in observation.departed
        }
        for person, alias in observation.replaced.items():
            for held in self._frames:
                _rename(held, alias, person)
        for seen in result.people:
            anchor = self._anchors.get(seen.id)
            if seen.state == "detected":
                if anchor and seen.verified and seen.id in observation.confirmed:
                    self._bridge(seen, anchor, observation)
                self._anchors[seen.id] = _Anchor(result.time, np.array(seen.box_xyxy))
            elif anchor and seen.state == "hidden" and seen.id not in observation.traced:
                newest.guessed[seen.id] = result.time - anchor.time
        self._frames.append(newest)

    def _bridge(self, person: Person, anchor: _Anchor, now: Observation) -> None:
        """Fill the frames since `anchor` with a straight walk, as the camera saw it."""
        if not self._frames or self._frames[-1].time <= anchor.time:
            return
        unseen = replace(person, score=None, state="hidden", visible=0.0, mask=None)
        to_now = np.vstack([now.camera.matrix, [0, 0, 1]])
        for held in reversed(self._frames):
            if held.time <= anchor.time:
                break
            if person.id not in held.people or held.people[person.id].state == "hidden":
                progress = (held.time - anchor.time) / (now.result.time - anchor.time)
                box = anchor.box_xyxy + progress * (np.array(person.box_xyxy) - anchor.box_xyxy)
                box_then = as_box(transformed(box, np.linalg.inv(to_now)))
                held.people[person.id] = replace(unseen, box_xyxy=box_then)
                held.guessed.pop(person.id, None)
            to_now = to_now @ np.vstack([held.observation.camera.matrix, [0, 0, 1]])

    def _release(self, at_end: bool) -> Observation:
        held = self._frames[0]
        people = {}
        for key, person in sorted(held.people.items()):
            may_return = at_end and key in self._anchors
            if held.guessed.get(key, 0) <= UNBRIDGED_SECONDS or may_return:
                people[key] = self._with_final_verdict(person)
        if any(people[key].verified != held.people[key].verified for key in people):
            people |= _repainted(held.observation, people)
        rejected = (key for key, person in people.items() if not person.verified)
        lifeless = frozenset(key for key in rejected if key in self._seen(key)[-1].lifeless)
        self._frames.popleft()
        blocking = blocking_of(people.values(), held.observation.measured)
        result = replace(held.observation.result, people=tuple(people.values()), blocking=blocking)
        # A run cannot go on from a frame that was given before its seconds were up.
        state = None if at_end else held.observation.state
        return replace(
            held.observation, result=result, lifeless=lifeless, ownership=None, state=state
        )

    def _seen(self, person: int) -> list[Observation]:
        return [held.observation for held in self._frames if person in held.people]

    def _with_final_verdict(self, person: Person) -> Person:
        seen = self._seen(person.id)
        later = (held.people[person.id] for held in self._frames if person.id in held.people)
        verified = verdict_in_hindsight(
            person,
            later,
            is_false_start=person.id not in self._alive
            and not any(person.id in observation.confirmed for observation in seen),
            is_lifeless=person.id in seen[-1].lifeless,
        )
        return person if verified == person.verified else replace(person, verified=verified)


def _rename(held: _Held, alias: int, person: int) -> None:
    """Their own track's pixels, where it had some, are not given up for the alias's."""
    if alias not in held.people or (person in held.people and held.people[person].mask):
        return
    held.people[person] = replace(held.people.pop(alias), id=person)
    held.guessed.pop(person, None)
    # Where their own track was in the cut too, it is now nobody's.
    names = {alias: person, person: alias}
    measured = (
        Blocking(names.get(e.front, e.front), names.get(e.behind, e.behind), e.confidence)
        for e in held.observation.measured
    )
    solved_ids = [names.get(someone, someone) for someone in held.observation.solved_ids]
    held.observation = replace(held.observation, measured=tuple(measured), solved_ids=solved_ids)


def _repainted(observation: Observation, people: dict[int, Person]) -> dict[int, Person]:
    """Those who were in the cut, with the masks and visible shares that fit their verdicts."""
    if observation.ownership is None:
        return {}
    ids = observation.solved_ids
    owned = observation.ownership.resolve([key in people and people[key].verified for key in ids])
    return {
        key: with_pixels(people[key], pixels)
        for key, pixels in zip(ids, owned, strict=True)
        if key in people
    }

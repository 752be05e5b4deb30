"""Look-ahead: holding a few seconds of results, for the linker to settle with what happens next.

It revises ids, boxes, hidden people, edges and verdicts. Masks change only with a verdict, among
those that the solver has prepared.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from stream_app.core.errors import InputError
from stream_app.core.records import Blocking, Person, as_box
from stream_app.solver.occlusion.order import blocking_of
from stream_app.solver.occlusion.ownership import Owned
from stream_app.tracking.observation import Beliefs, Observation, with_pixels
from trackers import Linker
from trackers.linker import Linked


class LookAhead:
    """With no seconds, the frame loop's own linker has said all there is.

    Args:
        keeps_verdicts: each detection keeps the verifier's verdict, whatever its track shows.
    """

    def __init__(self, linker: Linker, seconds: float, keeps_verdicts: bool = False) -> None:
        self._linker = linker
        self._seconds = seconds
        self._keeps_verdicts = keeps_verdicts
        self._held: deque[Observation] = deque()

    def revised(self, observations: Iterable[Observation]) -> Iterator[Observation]:
        """The same frames, late. A damaged source's error follows those that were held."""
        try:
            for observation in observations:
                yield from self.push(observation)
        except InputError:
            yield from self.flush()
            raise
        yield from self.flush()

    def push(self, observation: Observation) -> Iterator[Observation]:
        """Take the newest frame, and give those that are now old enough."""
        if not self._seconds:
            yield observation
            return
        self._linker.add(observation.tracklets)
        self._held.append(observation)
        while observation.result.time - self._held[0].result.time >= self._seconds:
            released = self._release()
            if released.state:
                state = replace(released.state, linker=self._linker.snapshot())
                released = replace(released, state=state)
            yield released

    def flush(self) -> Iterator[Observation]:
        """A run cannot go on from a frame that was given before its seconds were up."""
        while self._held:
            yield replace(self._release(), state=None)

    def _release(self) -> Observation:
        causal = self._held.popleft()
        linked = self._linker.release()
        first_ids = {each.id: causal.ids[each.tracklet] for each in linked if not each.reason}
        final_ids = {first: final for final, first in first_ids.items()}
        before = {person.id: person for person in causal.result.people}
        people = {
            each.id: self._person(each, before.get(first_ids.get(each.id, 0)))
            for each in linked
            if each.reason != "coasting"
        }
        solved_ids = [final_ids[key] for key in causal.solved_ids]
        owned = [Owned(before[key].mask, before[key].visible) for key in causal.solved_ids]
        if causal.ownership:
            verdicts = [people[key].verified for key in solved_ids]
            if verdicts != [before[key].verified for key in causal.solved_ids]:
                owned = causal.ownership.resolve(verdicts)
        for key, pixels in zip(solved_ids, owned, strict=True):
            people[key] = with_pixels(people[key], pixels)
        measured = tuple(
            Blocking(final_ids[entry.front], final_ids[entry.behind], entry.confidence)
            for entry in causal.measured
        )
        blocking = blocking_of(people.values(), measured)
        return replace(
            causal,
            result=replace(causal.result, people=tuple(people.values()), blocking=blocking),
            measured=measured,
            beliefs=Beliefs.of(self._linker, linked),
            first_ids=first_ids,
            ownership=None,
        )

    def _person(self, linked: Linked, before: Person | None) -> Person:
        """Without pixels yet."""
        box_xyxy = as_box(linked.box_xyxy)
        if before is None or before.state != "detected":
            return Person(
                linked.id, box_xyxy, None, "hidden", 0.0, linked.is_person, linked.probability, None
            )
        person = replace(before, id=linked.id, box_xyxy=box_xyxy, returned=linked.has_returned)
        if self._keeps_verdicts:
            return person
        return replace(person, verified=linked.is_person, verification=linked.probability)

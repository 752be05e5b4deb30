"""When each track was first and last seen, gathered frame by frame."""

from dataclasses import dataclass

from stream_app.core.records import FrameResult


@dataclass(slots=True)
class Life:
    """The frames in which a track was seen."""

    id: int
    first_time: float
    last_time: float
    frames: int = 0
    total_probability: float = 0.0

    @property
    def seconds(self) -> float:
        return self.last_time - self.first_time

    @property
    def probability(self) -> float:
        """The verifier's mean."""
        return self.total_probability / self.frames


class Lives:
    def __init__(self) -> None:
        self.by_id: dict[int, Life] = {}
        self._start: float | None = None
        self._end = 0.0

    def add(self, result: FrameResult) -> None:
        time = result.time
        self._start = time if self._start is None else self._start
        self._end = time
        for person in result.people:
            if person.state == "hidden":
                continue
            if (life := self.by_id.get(person.id)) is None:
                life = Life(person.id, time, time)
                self.by_id[person.id] = life
            life.last_time = time
            life.frames += 1
            life.total_probability += person.verification

    def is_cut_off(self, life: Life) -> bool:
        """By the start or the end of the footage."""
        return life.first_time == self._start or life.last_time == self._end

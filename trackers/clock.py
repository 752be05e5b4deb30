"""The tracker's time, which waits while the picture is frozen."""

import math
from dataclasses import dataclass

# A picture that repeats for longer shows a scene in which nothing moves.
LONGEST_FREEZE = 3.0


@dataclass
class Clock:
    """`step` is the seconds from the update before to the last one."""

    time: float | None = None
    step: float = 0.0
    given_time: float = 0.0
    unfrozen_time: float = 0.0

    def advance(self, time: float, is_frozen: bool) -> float:
        if not math.isfinite(time) or (self.time is not None and time < self.given_time):
            raise ValueError(f"Time must not go back, but {time} follows {self.given_time}")
        self.given_time = time
        if not is_frozen or self.time is None:
            self.unfrozen_time = time
        elif time - self.unfrozen_time <= LONGEST_FREEZE:
            # People walk on behind a frozen picture, so the clock waits for the next real one.
            time = self.time
        self.step = 0.0 if self.time is None else time - self.time
        self.time = time
        return time

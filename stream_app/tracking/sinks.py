"""Where a run's results go. A run is a loop over frames and a list of sinks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

import numpy as np

from stream_app.core.records import Frame
from stream_app.tracking.look_ahead import LookAhead
from stream_app.tracking.observation import Observation

_NO_PICTURE = np.empty((0, 0, 3), dtype=np.uint8)


class Sink(Protocol):
    def write(self, frame: Frame, observation: Observation) -> None: ...

    def close(self) -> None:
        """Write whatever is still held. Files belong to whoever opened them."""


class Delayed:
    """Passes results on to `sinks` once the look-ahead has revised them.

    `frames` is a second, trailing read of the source, which spares holding seconds of pictures.
    Without it, the sinks get empty ones.
    """

    def __init__(
        self, look_ahead: LookAhead, frames: Iterator[Frame] | None, sinks: Sequence[Sink]
    ) -> None:
        self._look_ahead = look_ahead
        self._frames = frames
        self._sinks = sinks

    def write(self, frame: Frame, observation: Observation) -> None:
        self._pass_on(self._look_ahead.push(observation))

    def close(self) -> None:
        self._pass_on(self._look_ahead.flush())
        for sink in self._sinks:
            sink.close()

    def _pass_on(self, observations: Iterable[Observation]) -> None:
        for observation in observations:
            result = observation.result
            blank = Frame(result.frame, result.time, _NO_PICTURE)
            frame = next(self._frames) if self._frames else blank
            for sink in self._sinks:
                sink.write(frame, observation)

"""The followers in a process of their own, so that both halves of the work have an interpreter.

The functions with a leading underscore run in the helper, which keeps its state in this module.
"""

import gc
from collections.abc import Callable
from concurrent.futures import Executor
from importlib import import_module
from typing import NamedTuple

from stream_app.config import Settings
from stream_app.core.parcels import Packer, Parcel, Unpacker
from stream_app.core.stopwatch import Stopwatch
from stream_app.core.workers import result_of, submitted
from stream_app.inference import kernel_cache
from stream_app.solver.models import Models
from stream_app.solver.warm_up import compile_late_kernels, start_libraries
from stream_app.tracking.follower import Followers, Task
from stream_app.tracking.observation import Observation


class _Answer(NamedTuple):
    """`seconds` are those of each stage, for this frame."""

    observation: Observation
    seconds: dict[str, float]


class _State(NamedTuple):
    followers: Followers
    unpacker: Unpacker


_state: _State


def _load(settings: Settings, source: str, are_whole: bool, depth: int) -> None:
    global _state
    models = Models(settings)
    models.load()
    import_module("filterpy.kalman")  # Now, while the first process is loading too.
    _state = _State(Followers(models, source, are_whole, Stopwatch()), Unpacker(depth))
    # The libraries' many objects would otherwise be searched for garbage again and again.
    gc.freeze()


def _follow(parcel: Parcel) -> _Answer:
    followers, unpacker = _state
    followers.timed.seconds.clear()
    observation = followers.follow(unpacker.unpack(parcel))
    return _Answer(observation, dict(followers.timed.seconds))


class Helper:
    """Making one starts to load its models. Up to `depth` frames may be under way at once."""

    def __init__(
        self, process: Executor, settings: Settings, source: str, are_whole: bool, depth: int
    ) -> None:
        self._process = process
        self._loaded = submitted(process, _load, settings, source, are_whole, depth)
        submitted(process, start_libraries)
        self._packer = Packer(depth)
        self._is_first = True

    def wait_until_loaded(self) -> None:
        result_of(self._loaded)

    def start(self, task: Task, timed: Stopwatch) -> Callable[[], Observation]:
        """Gives a function that waits for the observation."""
        future = submitted(self._process, _follow, self._packer.pack(task))
        if self._is_first and kernel_cache.has_compiled():
            self._is_first = False
            compile_late_kernels()

        def observation() -> Observation:
            answer = result_of(future)
            timed.add(answer.seconds)
            return answer.observation

        return observation

    def close(self) -> None:
        self._packer.close()

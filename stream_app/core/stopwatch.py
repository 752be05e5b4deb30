"""Time spent per stage."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")


class Stopwatch:
    """Stages in different threads overlap, so their times may add up to more than the whole."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = defaultdict(float)

    @contextmanager
    def __call__(self, stage: str) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.seconds[stage] += time.perf_counter() - start

    def add(self, seconds: Mapping[str, float]) -> None:
        """What another process has timed."""
        for stage, taken in seconds.items():
            self.seconds[stage] += taken

    def each(self, stage: str, items: Iterator[Item]) -> Iterator[Item]:
        """The same items, with the time it takes to get them counted."""
        while True:
            with self(stage):
                item = next(items, None)
            if item is None:
                return
            yield item

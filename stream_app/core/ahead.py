"""Letting one stage of a stream work while the next does."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Item = TypeVar("Item")
Result = TypeVar("Result")
IDLE_SECONDS = 0.05


def each(
    function: Callable[[Item], Result], items: Generator[Item, None, None]
) -> Generator[Result, None, None]:
    """`map`, but closing it closes `items`."""
    with closing(items):
        yield from map(function, items)


def ahead(
    items: Generator[Item, None, None],
    depth: int,
    interrupt: Callable[[], None] = lambda: None,
    idle: Callable[[], None] = lambda: None,
) -> Generator[Item, None, None]:
    """The same items and errors, made in another thread up to `depth` items early.

    Args:
        interrupt: called at the end. It must make `items` return if it is waiting for input.
        idle: called now and then in the caller's thread, while no item is ready.
    """
    with closing(items), ThreadPoolExecutor(1, "stream_app") as pool:
        pending = deque(pool.submit(next, items, None) for _ in range(depth))
        try:
            while True:
                while not wait([pending[0]], IDLE_SECONDS).done:
                    idle()
                if (item := pending.popleft().result()) is None:
                    return
                pending.append(pool.submit(next, items, None))
                yield item
        finally:
            for future in pending:
                future.cancel()
            interrupt()


@contextmanager
def behind(function: Callable[Arguments, None]) -> Iterator[Callable[Arguments, None]]:
    """`function`, run in another thread, one call at a time. Its error comes one call late."""
    pending: list[Future[None]] = []
    with ThreadPoolExecutor(1, "stream_app") as pool:

        def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
            if pending:
                pending.pop().result()
            pending.append(pool.submit(function, *arguments, **named))

        yield call
        if pending:
            pending.pop().result()

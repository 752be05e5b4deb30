"""Worker processes. They need no main guard, and none outlives the process that started it.

This module imports no library of arrays, so that a worker can start before those are loaded.
"""

import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from threading import Thread
from typing import Any, Self, TypeVar

import loky
import loky.backend

from stream_app.core import cluster
from stream_app.core.ahead import IDLE_SECONDS
from stream_app.core.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

# What a worker on 1080p footage takes, with room to spare.
WORKER_BYTES = 700e6
# So many frames are exported in the time that a worker takes to start.
ITEMS_ALONE = 500
ITEMS_IN_A_TASK = 200
_MEMORY_LIMIT = Path("/sys/fs/cgroup/memory.max")
# These libraries' own threads would only spin beside the other stages.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}


def usual_count() -> int:
    """One for each core that the container allows, as far as its memory does."""
    # Such a process may start none.
    if multiprocessing.current_process().daemon:
        return 1
    count: int = loky.cpu_count()
    with suppress(OSError, ValueError):
        count = min(count, int(int(_MEMORY_LIMIT.read_text()) // WORKER_BYTES))
    return max(count, 1)


def threads_for_a_stage() -> int:
    """Half of the cores, unless OMP_NUM_THREADS says otherwise, as it does in a worker."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, int(asked) if asked.isdecimal() else loky.cpu_count() // 2)


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    """Each starts when it is first needed. Leaving ends them at once, whatever they are doing."""
    context = loky.backend.get_context("loky")
    lifeline, held_end = context.Pipe(duplex=False)
    with ProcessPoolExecutor(count, context, _start, (lifeline,)) as executor, held_end:
        yield executor


def _start(lifeline: Any) -> None:
    os.environ.update(ONE_THREAD, OMP_NUM_THREADS="1")
    # A terminal or a service manager signals every process. The first one stops the work in order.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)

    def end_with_the_first() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    Thread(target=end_with_the_first, daemon=True).start()


def _import(module: str) -> None:
    import_module(module)


def _map(function: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    return list(map(function, items))


class Workers:
    """The processes that one command may use, until it leaves this context.

    Attributes:
        count: of cores to keep busy. With 1, all is done in the caller's process.
        scheduler: the address of a Dask cluster that takes the place of the local `pool`.
    """

    def __init__(self, count: int | None = None, scheduler: str | None = None) -> None:
        self.count = count or usual_count()
        self.scheduler = scheduler
        self._stack = ExitStack()
        self._attended = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @cached_property
    def helper(self) -> Executor:
        """One process, which does its tasks in order, and so may keep a state between them."""
        return self._stack.enter_context(processes(1))

    @cached_property
    def pool(self) -> Executor:
        return self._client.get_executor(pure=False) if self.scheduler else self._local

    @property
    def capacity(self) -> int:
        """How many tasks keep the pool busy."""
        return sum(self._client.nthreads().values()) if self.scheduler else self.count

    @cached_property
    def _client(self) -> Any:
        assert self.scheduler
        return self._stack.enter_context(cluster.connected(self.scheduler))

    def attend(self) -> None:
        """To be called while waiting for the pool, since a cluster may lose all its workers."""
        if self.scheduler and time.monotonic() - self._attended >= cluster.LOOK_SECONDS:
            self._attended = time.monotonic()
            cluster.wait_for_a_worker(self._client)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """For many small items, on this machine. A job of a few starts no process."""
        rest = iter(items)
        yield from map(function, islice(rest, None if self.count == 1 else ITEMS_ALONE))
        if chunk := list(islice(rest, ITEMS_IN_A_TASK)):
            chunks = chain([chunk], iter(lambda: list(islice(rest, ITEMS_IN_A_TASK)), []))
            for results in in_order(self._local, partial(_map, function), chunks, 2 * self.count):
                yield from results

    @cached_property
    def _local(self) -> Executor:
        return self._stack.enter_context(processes(self.count))

    def prepare(self, module: str) -> None:
        """The helper imports this while the caller does its own imports."""
        if self.count > 1:
            self.helper.submit(_import, module)


def submitted(
    executor: Executor, function: Callable[..., Result], *arguments: Any
) -> "Future[Result]":
    with _explained():
        return executor.submit(function, *arguments)


def result_of(future: "Future[Result]", idle: Callable[[], None] = lambda: None) -> Result:
    """`idle` is called now and then while it is not ready."""
    while not wait([future], IDLE_SECONDS).done:
        idle()
    with _explained():
        return future.result()


def in_order(
    executor: Executor,
    function: Callable[[Item], Result],
    items: Iterable[Item],
    depth: int,
    idle: Callable[[], None] = lambda: None,
) -> Generator[Result, None, None]:
    """`map`, with up to `depth` items under way. The first of them start with this call."""
    rest = iter(items)
    pending = deque(submitted(executor, function, item) for item in islice(rest, depth))

    def results() -> Generator[Result, None, None]:
        while pending:
            result = result_of(pending.popleft(), idle)
            pending.extend(submitted(executor, function, item) for item in islice(rest, 1))
            yield result

    return results()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise InputError(
            "A worker process was killed, perhaps for lack of memory. Try fewer --workers."
        ) from error

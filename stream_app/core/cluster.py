"""Reaching a Dask cluster."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from stream_app.core.errors import InputError

log = logging.getLogger(__name__)

# Workers that are starting get this long to join a cluster that has none.
WORKER_SECONDS = 30.0
# Whoever waits for a task looks this often whether a worker is left.
LOOK_SECONDS = 2.0


@contextmanager
def connected(scheduler: str) -> Iterator[Any]:
    """A client of a cluster that has a worker."""
    try:
        import distributed
    except ImportError as error:
        raise InputError('--scheduler needs Dask: pip install ".[cluster]"') from error
    try:
        client = distributed.Client(scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise InputError("No Dask scheduler answers at that address. Check --scheduler.") from error
    with client:
        wait_for_a_worker(client)
        try:
            yield client
        except distributed.KilledWorker as error:
            raise InputError(
                "Several of the cluster's workers died on one task, perhaps for lack of memory."
            ) from error


def wait_for_a_worker(client: Any) -> None:
    if client.nthreads():
        return
    log.warning("The cluster has no worker. Waiting %.0f s for one.", WORKER_SECONDS)
    try:
        client.wait_for_workers(1, WORKER_SECONDS)
    except TimeoutError as error:
        raise InputError(
            "No worker has joined the cluster. Start one with `dask worker ADDRESS`, and run "
            "the command again."
        ) from error

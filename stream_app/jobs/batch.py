"""The `batch` job: many videos, on local processes or a Dask cluster."""

import hashlib
import json
import multiprocessing
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Literal

import cv2

from stream_app import __version__
from stream_app.config import Settings
from stream_app.core.addresses import is_address
from stream_app.core.errors import InputError, explain
from stream_app.detection.detector import ModelDetector
from stream_app.formats.images import natural_key
from stream_app.jobs.options import RunOptions
from stream_app.jobs.run import Run
from stream_app.results import checkpoint, folder
from stream_app.solver.models import Models
from stream_app.video.discovery import is_video
from stream_app.video.folder import frame_files, sequence_info
from stream_app.weights import file_hash


@dataclass(frozen=True)
class Outcome:
    """`detail` is the results folder, or the cause of a failure."""

    source: Path
    status: Literal["done", "skipped", "failed"]
    detail: str
    frames: int = 0
    people: int = 0


def find_sources(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the footage in and under it or, if it has none, for its own frames."""
    sources: list[Path] = []
    for path in paths:
        if is_address(str(path)):
            raise InputError("batch reads files and folders. Use `run` for a stream.")
        videos = sorted(_footage(path), key=lambda video: natural_key(str(video)))
        sources += videos or [path]
    return list({source.resolve(): source.absolute() for source in sources}.values())


def _footage(root: Path) -> Iterator[Path]:
    """Videos and MOTChallenge sequences, but not the videos that a run wrote."""
    written: set[Path] = set()
    for parent, folders, files in os.walk(root):
        with suppress(InputError):
            written.update(Path(parent, name) for name in folder.read_record(Path(parent))["files"])
        folders[:] = [name for name in folders if not name.startswith(".")]
        if "img1" in folders:
            folders.remove("img1")
            yield Path(parent)
        paths = (Path(parent, name) for name in files if not name.startswith("."))
        yield from (path for path in paths if path not in written and is_video(path))


def _fingerprint(
    source: Path, settings: Settings, options: RunOptions, models: dict[str, str]
) -> str:
    files = [source]
    if source.is_dir():
        files = [*frame_files(source), *filter(Path.exists, [sequence_info(source)])]
    facts = [
        __version__,
        source.resolve(),
        [(path.name, file_hash(path)) for path in files],
        settings.model_dump(mode="json"),
        models,
        asdict(replace(options, output=None, overwrite=False)),
    ]
    return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()


def _finished(path: Path, fingerprint: str) -> bool:
    with suppress(InputError):
        record = folder.read_record(path)
        whole = all((path / name).is_file() for name in record["files"])
        return whole and record["completed"] and record.get("fingerprint") == fingerprint
    return False


def process(
    source: Path, settings: Settings, options: RunOptions, models: dict[str, str]
) -> Outcome:
    """The folder's name holds the fingerprint, so that nothing else replaces its results."""
    assert options.output
    try:
        fingerprint = _fingerprint(source, settings, options, models)
        path = options.output / f"{source.stem[:60]}-{fingerprint[:10]}"
        skip = not options.overwrite and _finished(path, fingerprint)
        if not skip:
            resume = not options.overwrite and (path / checkpoint.NAME).exists()
            own = replace(options, output=path, overwrite=not resume, resume=resume)
            job = Run(source, settings, own)
            job.execute(fingerprint=fingerprint)
        counts = folder.read_record(path)["counts"]
    except (InputError, OSError) as error:
        return Outcome(source, "failed", explain(error))
    return Outcome(
        source, "skipped" if skip else "done", str(path), counts["frames"], counts["people"]
    )


class Batch:
    """Making one finds the videos and checks the models."""

    def __init__(self, paths: Sequence[Path], settings: Settings, options: RunOptions) -> None:
        assert options.output
        if options.output.exists() and not options.output.is_dir():
            raise InputError(f"{options.output} is a file. Give -o a folder.")
        self.sources = find_sources(paths)
        models = ModelDetector(settings).hashes | Models(settings).load()
        # Workers have their own current folder.
        self._task = settings.anchored(), replace(options, output=options.output.absolute()), models

    def locally(self, workers: int | None) -> Iterator[Outcome]:
        """Each worker has a process of its own, so that one crash takes no other video with it."""
        # OpenCV's count honours affinity and a container's quota.
        workers = workers or max(1, cv2.getNumberOfCPUs() // 2)
        idle = SimpleQueue[ProcessPoolExecutor]()
        for _ in range(workers):
            idle.put(_worker())

        def in_a_process(source: Path) -> Outcome:
            worker = idle.get()
            try:
                return worker.submit(process, source, *self._task).result()
            except BrokenProcessPool:
                worker = _worker()
                raise
            finally:
                idle.put(worker)

        threads = ThreadPoolExecutor(workers)
        try:
            futures = {threads.submit(in_a_process, source): source for source in self.sources}
            for future in as_completed(futures):
                error = future.exception()
                yield _crashed(futures[future], error) if error else future.result()
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            for child in multiprocessing.active_children():
                child.terminate()

    def on_cluster(self, scheduler: str) -> Iterator[Outcome]:
        """Dask gives a dead worker's video to another, which goes on with it."""
        try:
            import distributed
        except ImportError as error:
            raise InputError('--scheduler needs Dask: pip install ".[cluster]"') from error
        try:
            client = distributed.Client(scheduler, timeout=10)
        except (OSError, ValueError) as error:
            raise InputError(
                "No Dask scheduler answers at that address. Check --scheduler."
            ) from error
        with client:
            futures = {
                client.submit(process, source, *self._task, pure=False): source
                for source in self.sources
            }
            for future in distributed.as_completed(futures):
                try:
                    yield future.result()
                except Exception as error:  # A worker may raise anything, and others go on.
                    yield _crashed(futures[future], error)


def _worker() -> ProcessPoolExecutor:
    """Its process starts with the first video, and loads the libraries once for all."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_parent)


def _end_with_parent() -> None:
    """However the batch ends, even by SIGKILL, no worker stays behind."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def _crashed(source: Path, error: BaseException) -> Outcome:
    return Outcome(source, "failed", f"Its process ended with {type(error).__name__}: {error}")

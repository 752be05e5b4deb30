"""The `batch` job: many videos, on local processes or a Dask cluster."""

import logging
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue

from stream_app.config import Settings
from stream_app.core import cluster
from stream_app.core.addresses import is_address
from stream_app.core.errors import InputError
from stream_app.core.files import fingerprint
from stream_app.core.workers import processes, usual_count
from stream_app.detection.detector import ModelDetector
from stream_app.jobs.batch_item import Outcome, process
from stream_app.jobs.options import RunOptions
from stream_app.results import claiming, folder
from stream_app.results.folder import ResultsFolder
from stream_app.results.names import MEASURES
from stream_app.results.record import Record, RunRecord
from stream_app.results.staleness import Stale, stale, studies_of
from stream_app.solver.models import Models
from stream_app.video.discovery import is_video
from stream_app.video.folder import frame_files
from stream_app.video.makers import recording_order

log = logging.getLogger(__name__)


def find_sources(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the footage in and under it or, if it has none, for its own frames."""
    sources: list[Path] = []
    for path in paths:
        if is_address(str(path)):
            raise InputError("batch reads files and folders. Use `run` for a stream.")
        videos = sorted(_footage(path), key=lambda video: recording_order(str(video)))
        sources += videos or [path]
    return list({source.resolve(): source.absolute() for source in sources}.values())


def _copy_numbers(sources: Sequence[Path]) -> dict[Path, int]:
    """How many before each have its name and content, and would share its folder."""
    namesakes = Counter(source.name for source in sources)
    seen = Counter[tuple[str, str]]()
    numbers = dict.fromkeys(sources, 0)
    for source in sources:
        if namesakes[source.name] > 1 and source.exists():
            key = source.name, fingerprint(frame_files(source) if source.is_dir() else [source])
            numbers[source] = seen[key]
            seen[key] += 1
    return numbers


def _footage(root: Path) -> Iterator[Path]:
    """Videos and MOTChallenge sequences, but not the videos that a run wrote."""
    written: set[Path] = set()
    for parent, folders, files in os.walk(root):
        with suppress(InputError):
            written.update(Path(parent, name) for name in folder.listed_names(Path(parent)))
        folders[:] = [name for name in folders if not name.startswith(".")]
        if "img1" in folders:
            folders.remove("img1")
            yield Path(parent)
        paths = (Path(parent, name) for name in files if not name.startswith("."))
        yield from (path for path in paths if path not in written and is_video(path))


class Batch:
    """Making one finds the videos and checks the models."""

    def __init__(self, paths: Sequence[Path], settings: Settings, options: RunOptions) -> None:
        assert options.output
        claiming.check_free(options.output, overwrite=True)
        self.sources = find_sources(paths)
        self._copies = _copy_numbers(self.sources)
        models = ModelDetector(settings).hashes | Models(settings).load()
        # Workers have their own current folder.
        self._task = settings.anchored(), replace(options, output=options.output.absolute()), models

    def locally(self, workers: int | None) -> Iterator[Outcome]:
        """Each worker has a process of its own, so that one crash takes no other video with it."""
        count = workers or usual_count()
        with ThreadPoolExecutor(count) as threads, ExitStack() as stack:
            idle = SimpleQueue[Executor]()
            for _ in range(count):
                idle.put(stack.enter_context(processes(1)))

            def in_a_process(source: Path) -> Outcome:
                worker = idle.get()
                try:
                    return worker.submit(
                        process, source, *self._task, self._copies[source]
                    ).result()
                except BrokenProcessPool:
                    worker = stack.enter_context(processes(1))
                    raise
                finally:
                    idle.put(worker)

            futures = {threads.submit(in_a_process, source): source for source in self.sources}
            stack.callback(threads.shutdown, wait=False, cancel_futures=True)
            for future in as_completed(futures):
                error = future.exception()
                yield _crashed(futures[future], error) if error else future.result()

    def on_cluster(self, scheduler: str) -> Iterator[Outcome]:
        """Dask gives a dead worker's video to another, which goes on with it."""
        with cluster.connected(scheduler) as client:
            import distributed

            futures = {
                client.submit(
                    process, source, *self._task, self._copies[source], pure=False
                ): source
                for source in self.sources
            }
            while futures:
                try:
                    done = distributed.wait(
                        list(futures), cluster.LOOK_SECONDS, "FIRST_COMPLETED"
                    ).done
                except TimeoutError:
                    cluster.wait_for_a_worker(client)
                    continue
                for future in done:
                    source = futures.pop(future)
                    try:
                        yield future.result()
                    except Exception as error:  # A worker may raise anything, and others go on.
                        yield _crashed(source, error)

    def conclude(self, outcomes: Mapping[Path, Outcome]) -> list[Stale]:
        """Tell each run which videos next to it gave no results. Gives what is stale in them."""
        ordered = sorted(
            outcomes.values(), key=lambda outcome: recording_order(str(outcome.source))
        )
        last = next((outcome for outcome in reversed(ordered) if outcome.folder), None)
        found: list[Stale] = []
        studies: dict[Path, ResultsFolder[Record]] = {}
        missing: list[str] = []
        for place, outcome in enumerate(ordered):
            if outcome.folder is None:
                missing.append(str(outcome.source))
                continue
            later = [str(each.source) for each in ordered[place + 1 :]] if outcome is last else []
            with suppress(InputError, OSError):
                made = _note_neighbours(outcome.folder, missing, later)
                found += stale(made, without=[MEASURES])
                studies |= {study.path: study for study in studies_of(made)}
            missing = []
        return found + [
            each for study in studies.values() for each in stale(study, among=[MEASURES])
        ]


def _note_neighbours(path: Path, before: list[str], after: list[str]) -> ResultsFolder[RunRecord]:
    made = folder.read(path, RunRecord)
    if (made.record.failed_before, made.record.failed_after) != (before, after):
        with folder.reopen(path, RunRecord) as made:
            made.record.failed_before = before
            made.record.failed_after = after
            made.save()
    return made


def _crashed(source: Path, error: BaseException) -> Outcome:
    return Outcome(
        source, "failed", cause=f"Its process ended with {type(error).__name__}: {error}"
    )

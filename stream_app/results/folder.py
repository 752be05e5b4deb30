"""A results folder: claiming it safely, and keeping its `run.json`."""

import json
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from stream_app import __version__
from stream_app.core import files as file_system
from stream_app.core.errors import InputError
from stream_app.formats import edits
from stream_app.formats.text import read_text

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
RECORD = "run.json"
PUBLISH = "publish/"
"""Holds nothing but what is fit to publish."""
UNFINISHED = "unfinished"
"""Holds a run that overwrites another, until it is complete."""
CORRECTED = "corrected"
"""The record's key for the files that were made with corrections."""
_LOCK = ".lock"


class ResultsFolder:
    """`record` is the content of `run.json`. Its `files` are all that an overwrite may remove.

    It `is_finished` once all that could be read has been processed, even if some was damaged.
    """

    def __init__(self, path: Path, record: dict[str, Any]) -> None:
        self.is_finished = False
        self.path = path
        self.record = record

    def save(self, **changes: Any) -> None:
        self.record |= changes
        with file_system.replacing(self.path / RECORD) as unfinished:
            unfinished.write_text(json.dumps(self.record, indent=2) + "\n", encoding="utf-8")

    def add_files(self, names: Iterable[str]) -> None:
        """List files before writing them, so that even a killed run's are known."""
        names = list(names)
        listed = set(self.record["files"])
        new = [name for name in names if name not in listed]
        _refuse_strangers(self.path, new)
        if new:
            self.save(files=self.record["files"] + new)
        for parent in {(self.path / name).parent for name in names}:
            parent.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def replacing(self, name: str) -> Iterator[Path]:
        """A path to write to. It takes the place of the file `name` only if all goes well."""
        was_listed = name in self.record["files"]
        self.add_files([name])
        try:
            with file_system.replacing(self.path / name) as unfinished:
                yield unfinished
        except BaseException:
            self.remove([] if was_listed else [name])
            raise

    def mark_current(self, name: str, edits_digest: str) -> None:
        """Note with which corrections a file was made."""
        noted = self.record.get(CORRECTED, {})
        if noted.get(name, "") != edits_digest:
            self.save(**{CORRECTED: noted | {name: edits_digest}})

    def check_publish(self) -> None:
        _check_publish(self.path)

    def remove(self, names: Iterable[str]) -> None:
        """Those of them that are listed."""
        if doomed := set(names).intersection(self.record["files"]):
            for name in doomed:
                (self.path / name).unlink(missing_ok=True)
            self.save(files=[name for name in self.record["files"] if name not in doomed])


def read_record(folder: Path) -> dict[str, Any]:
    path = folder / RECORD
    if not path.is_file():
        raise InputError(f"{folder} has no {RECORD}. Give a folder of results.")
    try:
        record = json.loads(read_text(path))
        version = int(record["format_version"])
        _ = [folder / name for name in record["files"]]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} was not written by stream_app. Choose another folder.") from error
    if version > FORMAT_VERSION:
        raise InputError(f"{folder} comes from a newer release; upgrade stream_app.")
    return record


def check_free(folder: Path | None, overwrite: bool) -> None:
    """Refuse early, before any model loads."""
    if folder and folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give -o a folder.")
    if folder and (folder / RECORD).exists() and not overwrite:
        raise InputError(
            f"{folder} already holds results. Choose another folder, or add --overwrite."
        )


def _refuse_strangers(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        if (folder / name).exists() or (folder / name).is_symlink():
            raise InputError(
                f"{folder / name} is not from an earlier run. Move it, or choose another folder."
            )


def fresh_folder(name: str) -> Path:
    base = re.sub(r"[^\w.-]+", "-", name)[:60] + f"-{datetime.now():%Y%m%d-%H%M%S}"
    for attempt in count(1):
        folder = Path("runs", base if attempt == 1 else f"{base}-{attempt}")
        with suppress(FileExistsError):
            folder.mkdir(parents=True)
            break
    return folder


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / _LOCK, timeout=0)
    try:
        lock.acquire()
    except Timeout as error:
        raise InputError(f"Another run is writing to {folder}. Choose another folder.") from error
    try:
        yield
    finally:
        # Windows cannot remove an open file; there, releasing removes it.
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()


@contextmanager
def create(
    folder: Path | None,
    name: str,
    files: list[str],
    inputs: Iterable[Path],
    overwrite: bool,
    at_once: bool = False,
    **record: Any,
) -> Iterator[ResultsFolder]:
    """Claim `folder`, or a new one under runs/. Call it only once the run is known to start.

    Earlier results stay until the new ones are complete. With `at_once`, they go now.
    """
    folder = folder or fresh_folder(name)
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder):
        check_free(folder, overwrite)
        _check_room_for(files, folder)
        if not (folder / RECORD).exists():
            yield _begin(folder, files, record)
            return
        staging = folder / UNFINISHED
        doomed = _listed_files(folder) | _listed_files(staging)
        if needed := doomed.intersection(path.resolve() for path in inputs):
            raise InputError(
                f"--overwrite would remove the input {min(needed)}. Choose another folder."
            )
        if at_once:
            _remove_results(folder)
            yield _begin(folder, files, record)
            return
        _check_room_for(files, staging)
        _remove_results(staging)
        results = _begin(staging, files, record)
        yield results
        is_as_good = results.is_finished and not read_record(folder)["completed"]
        if results.record["completed"] or is_as_good:
            _promote(results, folder)
        else:
            log.warning("The earlier results in %s are kept, as the new are not complete.", folder)


def _listed_names(folder: Path) -> set[str]:
    return set(read_record(folder)["files"]) if (folder / RECORD).exists() else set()


def _listed_files(folder: Path) -> set[Path]:
    """What an overwrite may remove: nothing outside the folder, whatever `run.json` says."""
    paths = {(folder / name).resolve() for name in _listed_names(folder)}
    return {path for path in paths if path.is_relative_to(folder.resolve()) and path.is_file()}


def _check_room_for(files: list[str], folder: Path) -> None:
    old = _listed_names(folder)
    _refuse_strangers(folder, (name for name in files if name not in old))
    if any(name.startswith(PUBLISH) for name in files):
        _check_publish(folder)


def _check_publish(folder: Path) -> None:
    present = {PUBLISH + path.name for path in (folder / PUBLISH).glob("[!.]*")}
    _refuse_strangers(folder, sorted(present - _listed_names(folder)))


def set_edits_aside(folder: Path) -> None:
    """They are the user's work, and their ids would mean other people in new results."""
    if (path := folder / edits.NAME).exists():
        places = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
        place = path.rename(next(place for place in places if not place.exists()))
        log.warning("The corrections of the earlier results no longer apply, and are in %s.", place)


def _remove_results(folder: Path) -> None:
    for path in _listed_files(folder):
        path.unlink()
    (folder / RECORD).unlink(missing_ok=True)


def _begin(folder: Path, files: list[str], record: dict[str, Any]) -> ResultsFolder:
    folder.mkdir(exist_ok=True)
    set_edits_aside(folder)
    started = datetime.now(UTC).isoformat(timespec="seconds")
    head = {"format_version": FORMAT_VERSION, "version": __version__, "started": started}
    results = ResultsFolder(folder, head | {"completed": False} | record)
    results.save(files=[], outages=[])
    results.add_files(files)
    return results


def _promote(results: ResultsFolder, folder: Path) -> None:
    """Move complete results up into the place of the earlier ones. That takes no room."""
    names = results.record["files"]
    _check_room_for(names, folder)
    earlier = ResultsFolder(folder, read_record(folder))
    doomed = _listed_files(folder)
    earlier.save(completed=False, files=list(dict.fromkeys(earlier.record["files"] + names)))
    set_edits_aside(folder)
    for path in doomed:
        path.unlink()
    for name in [*names, RECORD]:
        if (results.path / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            file_system.replace(results.path / name, folder / name)
    for empty in [*sorted(results.path.rglob("*"), reverse=True), results.path]:
        with suppress(OSError):
            empty.rmdir()
    results.path = folder


@contextmanager
def reopen(folder: Path) -> Iterator[ResultsFolder]:
    read_record(folder)
    with _locked(folder):
        yield ResultsFolder(folder, read_record(folder))

"""A results folder: claiming it safely, and keeping its `run.json`."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from stream_app import __version__
from stream_app.core.errors import InputError
from stream_app.core.records import TrackSummary
from stream_app.formats import tables
from stream_app.formats.text import read_text

FORMAT_VERSION = 1
RECORD = "run.json"
PUBLISH = "publish/"
"""Holds nothing but what is fit to publish."""
_LOCK = ".lock"


class ResultsFolder:
    """`record` is the content of `run.json`. Its `files` are all that an overwrite may remove."""

    def __init__(self, path: Path, record: dict[str, Any]) -> None:
        self.path = path
        self.record = record

    def save(self, **changes: Any) -> None:
        self.record |= changes
        unfinished = self.path / f".{RECORD}"
        unfinished.write_text(json.dumps(self.record, indent=2) + "\n", encoding="utf-8")
        unfinished.replace(self.path / RECORD)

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


def read_tracks(folder: Path, record: dict[str, Any]) -> list[TrackSummary]:
    """Photos have none."""
    return tables.read_tracks(folder / tables.TRACKS) if tables.TRACKS in record["files"] else []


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
    **record: Any,
) -> Iterator[ResultsFolder]:
    """Claim `folder`, or a new one under runs/. Call it only once the run is known to start."""
    folder = folder or fresh_folder(name)
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder):
        check_free(folder, overwrite)
        old = set(read_record(folder)["files"] if (folder / RECORD).exists() else [])
        _refuse_strangers(folder, (name for name in files if name not in old))
        if any(name.startswith(PUBLISH) for name in files):
            present = (PUBLISH + path.name for path in (folder / PUBLISH).glob("[!.]*"))
            _refuse_strangers(folder, (name for name in present if name not in old))
        doomed = {(folder / name).resolve() for name in old}
        doomed = {
            path for path in doomed if path.is_relative_to(folder.resolve()) and path.is_file()
        }
        if needed := doomed.intersection(path.resolve() for path in inputs):
            raise InputError(
                f"--overwrite would remove the input {min(needed)}. Choose another folder."
            )
        for path in doomed:
            path.unlink()
        results = ResultsFolder(
            folder,
            {
                "format_version": FORMAT_VERSION,
                "version": __version__,
                "started": datetime.now(UTC).isoformat(timespec="seconds"),
                "completed": False,
                **record,
                "files": [],
                "outages": [],
            },
        )
        results.save()
        results.add_files(files)
        yield results


@contextmanager
def reopen(folder: Path) -> Iterator[ResultsFolder]:
    read_record(folder)
    with _locked(folder):
        yield ResultsFolder(folder, read_record(folder))

"""Claiming a folder for new results, without losing what it holds."""

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from stream_app.core import files as file_system
from stream_app.core.errors import InputError
from stream_app.formats import edits
from stream_app.results import publish
from stream_app.results.folder import (
    ResultsFolder,
    files_inside,
    listed_names,
    locked,
    read,
    read_record,
    refuse_strangers,
)
from stream_app.results.names import PUBLISH, RECORD, UNFINISHED
from stream_app.results.record import Record, RunRecord

log = logging.getLogger(__name__)

Kind = TypeVar("Kind", bound=Record)


def check_free(folder: Path | None, overwrite: bool) -> None:
    """Refuse early, before any model loads."""
    publish.check_outside(folder or Path())
    if folder and folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give -o a folder.")
    if folder and (folder / RECORD).exists() and not overwrite:
        raise InputError(
            f"{folder} already holds results. Choose another folder, or add --overwrite."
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
def create(
    folder: Path,
    record: Kind,
    files: list[str],
    inputs: Iterable[Path] = (),
    overwrite: bool = False,
    at_once: bool = False,
) -> Iterator[ResultsFolder[Kind]]:
    """Claim `folder` for these files. Call it only once the run is known to start.

    Earlier results stay until the new ones are complete. With `at_once`, they go now.
    """
    check_free(folder, overwrite)
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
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
        _promote_if_as_good(results, folder)


@contextmanager
def go_on(folder: Path, is_overwriting: bool) -> Iterator[ResultsFolder[RunRecord]]:
    """The stopped run in `folder`, or the one that was to take the place of that folder's."""
    with locked(folder):
        results = read(folder / UNFINISHED if is_overwriting else folder, RunRecord)
        yield results
        if is_overwriting:
            _promote_if_as_good(results, folder)


def overwritten_by(folder: Path) -> Path:
    """The folder whose results those in `folder` are to replace, or else `folder` itself."""
    is_staging = folder.name == UNFINISHED and (folder.parent / RECORD).exists()
    return folder.parent if is_staging else folder


def set_edits_aside(folder: Path) -> None:
    """They are the user's work, and their ids would mean other people in new results."""
    if (path := folder / edits.NAME).exists():
        places = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
        place = path.rename(next(place for place in places if not place.exists()))
        log.warning("The corrections of the earlier results no longer apply, and are in %s.", place)


def _listed_files(folder: Path) -> set[Path]:
    return files_inside(folder, listed_names(folder))


def _check_room_for(files: list[str], folder: Path) -> None:
    old = listed_names(folder)
    refuse_strangers(folder, (name for name in files if name not in old))
    if any(name.startswith(PUBLISH) for name in files):
        publish.check_clean(folder)


def _remove_results(folder: Path) -> None:
    for path in _listed_files(folder):
        path.unlink()
    (folder / RECORD).unlink(missing_ok=True)


def _begin(folder: Path, files: list[str], record: Kind) -> ResultsFolder[Kind]:
    folder.mkdir(exist_ok=True)
    set_edits_aside(folder)
    results = ResultsFolder(folder, record)
    results.save()
    results.add_files(files)
    return results


def _promote_if_as_good(results: ResultsFolder[Record], folder: Path) -> None:
    is_as_good = results.is_finished and not read_record(folder, Record).completed
    if results.record.completed or is_as_good:
        _promote(results, folder)
    else:
        log.warning("The earlier results in %s are kept, as the new are not complete.", folder)


def _promote(results: ResultsFolder[Record], folder: Path) -> None:
    """Move complete results up into the place of the earlier ones. That takes no room."""
    names = results.record.files
    _check_room_for(names, folder)
    earlier = read(folder, Record)
    doomed = _listed_files(folder)
    earlier.record.completed = False
    earlier.record.files = list(dict.fromkeys(earlier.record.files + names))
    earlier.save()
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

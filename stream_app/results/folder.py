"""A results folder: its record, its lock, and writing its files safely."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock, Timeout

from stream_app.core import files as file_system
from stream_app.core.errors import InputError
from stream_app.formats.text import read_text
from stream_app.results import format_1
from stream_app.results.names import PUBLISH, RECORD
from stream_app.results.record import FORMAT_VERSION, RECORDS, Record

_LOCK = ".lock"

Kind = TypeVar("Kind", bound=Record, covariant=True)


class ResultsFolder(Generic[Kind]):
    """`save` writes `record` to `run.json`.

    It `is_finished` once all that could be read has been processed, even if some was damaged.
    """

    def __init__(self, path: Path, record: Kind) -> None:
        self.is_finished = False
        self.path = path
        self.record = record

    def save(self) -> None:
        text = json.dumps(self.record.model_dump(mode="json"), indent=2)
        with file_system.replacing(self.path / RECORD) as unfinished:
            unfinished.write_text(text + "\n", encoding="utf-8")

    def has(self, name: str) -> bool:
        """Whether it lists that file, and the user has not removed it."""
        return name in self.record.files and (self.path / name).exists()

    def add_files(self, names: Iterable[str]) -> None:
        """List files before writing them, so that even a killed run's are known."""
        names = list(names)
        listed = set(self.record.files)
        new = [name for name in names if name not in listed]
        refuse_strangers(self.path, new)
        if new:
            self.record.files = self.record.files + new
            self.save()
        for parent in {(self.path / name).parent for name in names}:
            parent.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def replacing(self, name: str) -> Iterator[Path]:
        """A path to write to. It takes the place of the file `name` only if all goes well."""
        was_listed = name in self.record.files
        self.add_files([name])
        # Whatever a killed process leaves unfinished must not lie among what is published.
        scratch = self.path if name.startswith(PUBLISH) else None
        try:
            with file_system.replacing(self.path / name, scratch) as unfinished:
                yield unfinished
        except BaseException:
            self.remove([] if was_listed else [name])
            raise

    def remove(self, names: Iterable[str]) -> None:
        """Those of them that are listed."""
        if doomed := set(names).intersection(self.record.files):
            for path in files_inside(self.path, doomed):
                path.unlink()
            self.record.files = [name for name in self.record.files if name not in doomed]
            self.save()


def read_record(folder: Path, kind: type[Kind]) -> Kind:
    """The folder's record in today's format, if a command that writes this `kind` made it."""
    path = folder / RECORD
    if not path.is_file():
        raise InputError(f"{folder} has no {RECORD}. Give a folder of results.")
    try:
        values = json.loads(read_text(path))
        version = int(values["format_version"])
        if version > FORMAT_VERSION:
            raise InputError(f"{folder} comes from a newer release; upgrade stream_app.")
        if version == 1:
            values = format_1.to_format_2(values)
        record = RECORDS.get(values.get("command"), Record).model_validate(values)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} was not written by stream_app. Choose another folder.") from error
    if not isinstance(record, kind):
        raise InputError(
            f"{folder} was written by `{record.command}`. "
            f"Give a folder that {kind.WRITTEN_BY} wrote."
        )
    return record


def read(folder: Path, kind: type[Kind]) -> ResultsFolder[Kind]:
    """Only to be read: another command may be writing to it."""
    return ResultsFolder(folder, read_record(folder, kind))


@contextmanager
def reopen(folder: Path, kind: type[Kind]) -> Iterator[ResultsFolder[Kind]]:
    read_record(folder, kind)
    with locked(folder):
        yield read(folder, kind)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / _LOCK, timeout=0)
    try:
        lock.acquire()
    except Timeout as error:
        raise InputError(f"Another run is writing to {folder}. Choose another folder.") from error
    try:
        _remove_unfinished(folder)
        yield
    finally:
        # Windows cannot remove an open file; there, releasing removes it.
        with suppress(OSError):
            (folder / _LOCK).unlink()
        lock.release()


def listed_names(folder: Path) -> set[str]:
    return set(read_record(folder, Record).files) if (folder / RECORD).exists() else set()


def files_inside(folder: Path, names: Iterable[str]) -> set[Path]:
    """What may be removed: nothing outside the folder, whatever `run.json` says."""
    inside = folder.resolve()
    paths = {(folder / name).resolve() for name in names}
    return {path for path in paths if path.is_relative_to(inside) and path.is_file()}


def refuse_strangers(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        if (folder / name).exists() or (folder / name).is_symlink():
            raise InputError(
                f"{folder / name} is not from an earlier run. Move it, or choose another folder."
            )


def _remove_unfinished(folder: Path) -> None:
    """What a killed command left of a listed file: it is hidden, and may be a whole video."""
    listed = [Path(name) for name in listed_names(folder)]
    places = {Path(), *(path.parent for path in listed)}
    unfinished = {file_system.unfinished_name(path) for path in listed}
    hidden = (path for place in places for path in (folder / place).glob(".*"))
    doomed = (str(path.absolute()) for path in hidden if path.name in unfinished)
    for path in files_inside(folder, doomed):
        path.unlink()

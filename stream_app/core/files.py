"""Replacing a file, and telling whether files have changed."""

import hashlib
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

REPLACE_ATTEMPTS = 40
RETRY_SECONDS = 0.05
# A fingerprint reads about 64 MB in all, and at least both ends of each file.
_BLOCK_BYTES = 16_384
_BLOCKS = 4096


def replace(new: Path, old: Path) -> None:
    """Windows refuses while a reader, or a virus scanner, holds the old one."""
    for _ in range(REPLACE_ATTEMPTS - 1):
        try:
            new.replace(old)
        except PermissionError:
            time.sleep(RETRY_SECONDS)
        else:
            return
    new.replace(old)


def unfinished_name(path: Path) -> str:
    return f".{path.name}"


@contextmanager
def replacing(path: Path, scratch: Path | None = None) -> Iterator[Path]:
    """A path to write to, in `scratch` or beside `path`, whose place it takes if all goes well."""
    unfinished = (scratch or path.parent) / unfinished_name(path)
    try:
        yield unfinished
        replace(unfinished, path)
    finally:
        unfinished.unlink(missing_ok=True)


def fingerprint(paths: Sequence[Path]) -> str:
    """Of the files' sizes and evenly spread samples of their content. A copy has the same."""
    digest = hashlib.sha256()
    # An unreadable file is reported by whoever decodes it.
    for path in filter(lambda path: os.access(path, os.R_OK), paths):
        size = path.stat().st_size
        digest.update(size.to_bytes(8))
        count = min(max(2, _BLOCKS // len(paths)), size // _BLOCK_BYTES + 1)
        with path.open("rb") as file:
            for offset in np.linspace(0, max(size - _BLOCK_BYTES, 0), count).astype(int).tolist():
                file.seek(offset)
                digest.update(file.read(_BLOCK_BYTES))
    return digest.hexdigest()

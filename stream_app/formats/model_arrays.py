"""Trained models as NumPy archives, without pickles."""

from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError

FORMAT_VERSION = 1


def write(path: Path, arrays: dict[str, Array]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, allow_pickle=False, format_version=FORMAT_VERSION, **arrays)


def read(path: Path) -> dict[str, Array]:
    try:
        with np.load(path, allow_pickle=False) as archive:
            arrays = dict(archive)
        version = arrays.pop("format_version")
    except (OSError, EOFError, ValueError, KeyError, BadZipFile) as error:
        raise InputError(f"{path} is not a model that `train` wrote; train it again.") from error
    if version != FORMAT_VERSION:
        raise InputError(f"{path} comes from a newer release; upgrade stream_app.")
    return arrays

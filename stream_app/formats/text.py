"""Reading a text file that a user made."""

import tomllib
from pathlib import Path
from typing import Any

from stream_app.core.errors import InputError
from stream_app.core.limits import MAX_TEXT_BYTES


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise InputError(f"{path} is larger than the limit of 1 GiB; split it.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8.") from error


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from error


def in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    """The table with its own keys in lower case. Two spellings of one table are joined.

    Raises ValueError if that would lose a value.
    """
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        name = key.lower()
        if name not in lowered:
            lowered[name] = value
        elif not (isinstance(value, dict) and isinstance(lowered[name], dict)):
            raise ValueError(f"'{name}' is given twice")
        elif twice := value.keys() & lowered[name].keys():
            raise ValueError(f"'{name}.{min(twice)}' is given twice")
        else:
            lowered[name] = lowered[name] | value
    return lowered

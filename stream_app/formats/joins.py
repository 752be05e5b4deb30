"""`joins.csv`: tracks that the linker kept apart, although they may be one person."""

import csv
from pathlib import Path
from typing import NamedTuple

from stream_app.core.errors import InputError
from stream_app.formats.text import read_text

NAME = "joins.csv"
HEADER = "earlier,later,probability\n"


class Join(NamedTuple):
    earlier: int
    later: int
    probability: float


def to_row(join: Join) -> str:
    return f"{join.earlier},{join.later},{join.probability:.3f}\n"


def read(path: Path) -> list[Join]:
    """An unfinished last line, as a killed run leaves it, is passed over."""
    lines = read_text(path).split("\n")[:-1]
    try:
        rows = csv.DictReader(lines)
        return [Join(int(r["earlier"]), int(r["later"]), float(r["probability"])) for r in rows]
    except (KeyError, ValueError, TypeError) as error:
        raise InputError(
            f"{path} no longer has the columns {HEADER.strip()}. Remove it."
        ) from error

"""Rows of numbers as spreadsheets and scripts save them, with any separator and decimal mark."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from stream_app.core.errors import InputError
from stream_app.formats.text import read_text

_SEPARATOR = re.compile(r"[;\t|]")
# Spaces of all kinds and apostrophes, between groups of three digits.
_GROUPING = re.compile(r"(?<=\d)[\s'\u2019](?=\d{3}(?!\d))")
_GROUPED = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(\{mark}\d{{3}})+") for mark in ",."}
_MARKED = re.compile(r"[-+]?[\d.,]*([.,])\d*([eE][-+]?\d+)?")


class Row(NamedTuple):
    """`place` names the file and line. Numbers among the cells are written as Python reads them."""

    place: str
    cells: list[str]


def read_rows(path: Path) -> Iterator[Row]:
    """Blank lines and comments are left out."""
    rows = []
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        cells = _cells(line)
        if cells and not cells[0].startswith("#"):
            rows.append(Row(f"{path}, line {number}", cells))
    if not any("," in cell for row in rows for cell in row.cells):
        return iter(rows)
    decimal = _decimal_mark(rows)
    return (Row(place, [_plain(cell, decimal) for cell in cells]) for place, cells in rows)


def is_number(cell: str) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


def _cells(line: str) -> list[str]:
    match = _SEPARATOR.search(line)
    if match or "," in line:
        separator = match[0] if match else ","
        cells = line.split(separator)
        if '"' in line and len(line) < csv.field_size_limit():
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    else:
        cells = line.split()
    cells = [cell.strip().strip("\"'") for cell in cells]
    if not line.isascii() or " " in line or "'" in line:
        cells = [_GROUPING.sub("", cell).replace("\N{MINUS SIGN}", "-") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _decimal_mark(rows: list[Row]) -> str:
    """The last mark of the first number in which it cannot be a thousands separator."""
    doubtful = None
    for place, cells in rows:
        for cell in cells:
            if match := _MARKED.fullmatch(cell):
                if not _GROUPED[match[1]].fullmatch(cell):
                    return match[1]
                doubtful = doubtful or f"{place}: '{cell}'"
    if doubtful:
        raise InputError(f"{doubtful} could hold decimals or thousands. Save plain numbers.")
    return "."


def _plain(cell: str, decimal: str) -> str:
    whole, mark, fraction = cell.partition(decimal)
    thousands = "," if decimal == "." else "."
    if _GROUPED[thousands].fullmatch(whole):
        whole = whole.replace(thousands, "")
    return whole + "." * bool(mark) + fraction

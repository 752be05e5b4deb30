"""MOT text: `frame,id,left,top,width,height,conf,...`. Frames and pixels count from 1."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult, Person
from stream_app.formats import cells as table
from stream_app.formats.box_columns import LAYOUT, Columns, read_header
from stream_app.formats.cells import is_number
from stream_app.formats.listed_box import ListedBox, corners

_LAYOUT = ",".join(LAYOUT)


def read_rows(path: Path) -> Iterator[tuple[str, list[float]]]:
    """Each row's place and numbers, in MOT's layout. A header may give another."""
    width = None
    title = None
    columns = None
    for place, cells in table.read_rows(path):
        if width is None and not is_number(cells[0]) and sum(map(is_number, cells)) < 4:
            columns = read_header(place, cells) or columns
            title = title if len(cells) >= 6 else place
            continue
        numbers = _numbers(place, cells, columns)
        width = width or len(cells)
        # Rows may leave out the three last columns, which nobody reads.
        if abs(len(cells) - width) in (1, 2) and is_number(cells[-1]):
            raise InputError(
                f"{place} has {len(cells)} values, and the first row has {width}. If numbers "
                "have thousands separators, save them without."
            )
        yield place, numbers
    if title and width is None and not columns:
        raise InputError(f"{title}: expected rows of {_LAYOUT}, but the file has none.")


def _numbers(place: str, cells: list[str], columns: Columns | None) -> list[float]:
    needed = list(columns.places.values()) if columns else range(max(6, min(len(cells), 7)))
    if len(cells) <= max(needed):
        raise InputError(f"{place}: expected {_LAYOUT}, but found {len(cells)} values.")
    if (id_place := columns.places.get("id") if columns else 1) is not None:
        cells[id_place] = cells[id_place] or "-1"
    if wrong := [cells[n] for n in needed if not is_number(cells[n])]:
        raise InputError(f"{place}: '{wrong[0][:30]}' is not a number; expected {_LAYOUT}.")
    numbers = [float(cell) if is_number(cell) else math.nan for cell in cells]
    return columns.in_layout(numbers) if columns else numbers


def is_truth_layout(rows: list[list[float]]) -> bool:
    """MOT16 and later truth ends in use-flag, class and visibility."""
    return all(len(row) == 9 and row[6] in (0, 1) and row[7] >= 1 for row in rows)


def _check_id_column(rows: list[tuple[str, list[float]]]) -> None:
    """Without one, a left edge stands where the id should, and a score where the height should."""
    suspects = [place for place, row in rows if not row[1].is_integer()]
    if rows and all(abs(row[5]) <= 1 < row[4] for _, row in rows):
        suspects.append(rows[0][0])
    if suspects:
        raise InputError(f"{suspects[0]}: expected {_LAYOUT}, but the id is missing. Give -1.")


def read_boxes(path: Path) -> list[ListedBox]:
    rows = list(read_rows(path))
    _check_id_column(rows)
    if rows and is_truth_layout([row for _, row in rows]):
        rows = [(place, row) for place, row in rows if row[6]]
        if not rows:
            raise InputError(f"{path} has no usable box: the use-flag, column 7, is always 0.")
    listed = []
    for place, (frame, _, left, top, width, height, *rest) in rows:
        if not frame.is_integer():
            raise InputError(f"{place}: the frame {frame} is not a whole number.")
        x1, y1, x2, y2 = corners(place, left, top, left + width, top + height)
        box = x1 - 1, y1 - 1, x2 - 1, y2 - 1
        listed.append(ListedBox(place, int(frame), None, box, rest[0] if rest else 1.0))
    return listed


def read_people(path: Path) -> dict[int, tuple[Person, ...]]:
    """A tracker's results, by frame."""
    frames: dict[int, dict[int, Person]] = defaultdict(dict)
    for place, (frame, identity, left, top, width, height, *_) in read_rows(path):
        if not (frame >= 1 and identity >= 0 and frame.is_integer() and identity.is_integer()):
            raise InputError(f"{place}: a tracker's rows need a frame from 1, and an id from 0.")
        if identity in frames[int(frame)]:
            raise InputError(f"{place}: the id {identity:.0f} is twice in one frame.")
        box = corners(place, left - 1, top - 1, left - 1 + width, top - 1 + height)
        person = Person(int(identity), box, None, "tracked", 1.0, True, 1.0, None)
        frames[int(frame)][person.id] = person
    return {frame: tuple(people.values()) for frame, people in frames.items()}


def write(path: Path, results: Iterable[FrameResult]) -> None:
    """Whole boxes, hidden people included, with the verifier's probability as confidence."""
    with path.open("w", encoding="utf-8") as file:
        for result in results:
            for person in result.people:
                x1, y1, x2, y2 = person.box_xyxy
                box = f"{x1 + 1:.2f},{y1 + 1:.2f},{x2 - x1:.2f},{y2 - y1:.2f}"
                file.write(f"{result.frame},{person.id},{box},{person.verification:.4f},-1,-1,-1\n")

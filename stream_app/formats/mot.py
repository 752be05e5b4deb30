"""MOT text: `frame,id,left,top,width,height,conf,...`. Frames and pixels count from 1."""

import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult
from stream_app.formats.listed_box import ListedBox, corners
from stream_app.formats.text import read_text

_LAYOUT = "frame,id,left,top,width,height,score"
# Names that would contradict the layout if a header had them in these places.
_FOREIGN_NAMES = {2: "id|frame", 3: "id|frame|left|x", 4: "x2|xmax|right|height|h|top|y"}


def _cells(line: str) -> list[str]:
    if match := re.search(r"[;\t|]", line):
        # Where commas do not separate, they are decimal marks.
        cells = line.replace(",", ".").split(match[0])
    else:
        cells = line.split(",") if "," in line else line.split()
    cells = [cell.strip().strip("\"'").replace("\N{MINUS SIGN}", "-") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_number(cell: str) -> bool:
    try:
        float(cell)
    except ValueError:
        return False
    return True


def _check_header(place: str, cells: list[str]) -> None:
    """A header is passed over, unless it says that the columns mean something else."""
    names = [re.sub(r"^bb(ox)?|[\W_]", "", cell.lower()) for cell in cells]
    if len(names) >= 6:
        misplaced = any(re.fullmatch(foreign, names[n]) for n, foreign in _FOREIGN_NAMES.items())
        if misplaced or not re.search("fr|im|^f", names[0]):
            raise InputError(f"{place}: the columns must be {_LAYOUT}. Reorder or convert them.")


def read_rows(path: Path) -> Iterator[tuple[str, list[float]]]:
    """Each row's place and numbers. Blank lines, comments and headings are skipped."""
    started = False
    heading = None
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        place = f"{path}, line {number}"
        cells = _cells(line)
        if not cells or cells[0].startswith("#"):
            continue
        if not started and not _is_number(cells[0]) and sum(map(_is_number, cells)) < 4:
            _check_header(place, cells)
            heading = heading if len(cells) >= 6 else place
            continue
        started = True
        if len(cells) < 6:
            raise InputError(f"{place}: expected {_LAYOUT}, but found {len(cells)} values.")
        cells[1] = cells[1] or "-1"
        if wrong := [cell for cell in cells[:7] if not _is_number(cell)]:
            raise InputError(f"{place}: '{wrong[0][:30]}' is not a number; expected {_LAYOUT}.")
        yield place, [float(cell) if _is_number(cell) else math.nan for cell in cells]
    if heading and not started:
        raise InputError(f"{heading}: expected rows of {_LAYOUT}, but the file has none.")


def is_truth_layout(rows: list[list[float]]) -> bool:
    """MOT16 and later truth ends in use-flag, class and visibility."""
    return all(len(row) == 9 and row[6] in (0, 1) and row[7] >= 1 for row in rows)


def read_boxes(path: Path) -> list[ListedBox]:
    rows = list(read_rows(path))
    if is_truth_layout([row for _, row in rows]):
        rows = [(place, row) for place, row in rows if row[6]]
    listed = []
    for place, (frame, _, left, top, width, height, *rest) in rows:
        if not frame.is_integer():
            raise InputError(f"{place}: the frame {frame} is not a whole number.")
        x1, y1, x2, y2 = corners(place, left, top, left + width, top + height)
        box = x1 - 1, y1 - 1, x2 - 1, y2 - 1
        listed.append(ListedBox(place, int(frame), None, box, rest[0] if rest else 1.0))
    return listed


def write(path: Path, results: Iterable[FrameResult]) -> None:
    """Whole boxes, hidden people included, with the verifier's probability as confidence."""
    with path.open("w", encoding="utf-8") as file:
        for result in results:
            for person in result.people:
                x1, y1, x2, y2 = person.box_xyxy
                box = f"{x1 + 1:.2f},{y1 + 1:.2f},{x2 - x1:.2f},{y2 - y1:.2f}"
                file.write(f"{result.frame},{person.id},{box},{person.verification:.4f},-1,-1,-1\n")

"""What a header says about the columns of a table of boxes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from stream_app.core.errors import InputError

LAYOUT = "frame", "id", "left", "top", "width", "height", "score"
_NAMES = {
    "frame": r"f|(frame|image|img)(id|idx|index|no|num|number|nr)?",
    "id": r"(track|tracker|object|obj|person|target)?id|track",
    "left": r"left|x|x[01]|xmin|xtl",
    "top": r"top|y|y[01]|ymin|ytl",
    "right": r"right|x2|xmax|xbr",
    "bottom": r"bottom|y2|ymax|ybr",
    "centre_x": r"(c|cent(er|re)|mid)x|x(c|cent(er|re)|mid)",
    "centre_y": r"(c|cent(er|re)|mid)y|y(c|cent(er|re)|mid)",
    "width": r"w|width",
    "height": r"h|height",
    "score": r"score|conf.*|prob.*",
    "class": r"class.*|cls|category.*|label",
}
# A line with fewer known names is a title, or a row of units.
_LEAST_KNOWN = 3


@dataclass(frozen=True)
class Columns:
    """Where each thing stands in a table that does not have MOT's layout."""

    places: dict[str, int]

    def in_layout(self, row: Sequence[float]) -> list[float]:
        given = {name: row[place] for name, place in self.places.items()}
        left, width = _start_and_size(given, "left", "centre_x", "right", "width")
        top, height = _start_and_size(given, "top", "centre_y", "bottom", "height")
        return [
            given["frame"],
            given.get("id", -1.0),
            left,
            top,
            width,
            height,
            given.get("score", 1),
        ]


def read_header(place: str, cells: Sequence[str]) -> Columns | None:
    """None if the line says nothing against MOT's layout."""
    meanings = [_meaning(cell) for cell in cells]
    agrees = all(found in (None, wanted) for found, wanted in zip(meanings, LAYOUT, strict=False))
    if agrees or sum(map(bool, meanings)) < _LEAST_KNOWN:
        return None
    places = {meaning: meanings.index(meaning) for meaning in meanings if meaning}
    if "class" in places:
        raise InputError(
            f"{place}: keep the rows of people only, and remove the column of classes."
        )
    columns = Columns(places)
    try:
        columns.in_layout([0.0] * len(cells))
    except KeyError:
        found = ",".join(cell[:20] for cell in cells[:8])
        raise InputError(f"{place}: the columns must be {','.join(LAYOUT)}, not {found}.") from None
    return columns


def _meaning(cell: str) -> str | None:
    name = re.sub(r"^b?b(ox)?[\W_]|^bbox|\(.*\)|[\W_]", "", cell.lower())
    return next((meaning for meaning, names in _NAMES.items() if re.fullmatch(names, name)), None)


def _start_and_size(
    given: dict[str, float], start: str, centre: str, end: str, size: str
) -> tuple[float, float]:
    if size not in given:
        return given[start], given[end] - given[start]
    return given[start] if start in given else given[centre] - given[size] / 2, given[size]

"""TUD's `.idl`: `"name.png": (x1, y1, x2, y2):score, (...);` with corners in any order."""

import re
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.formats.listed_box import ListedBox, corners
from stream_app.formats.text import read_text

_NUMBER = r"[-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?"
_LINE = re.compile(r'\s*"([^"]+)"\s*:?(.*)')
_BOX = re.compile(r"\(" + ",".join([rf"\s*({_NUMBER})\s*"] * 4) + rf"\)(?:\s*:\s*({_NUMBER}))?")
_NO_SCORE = -1


def read_boxes(path: Path) -> list[ListedBox]:
    """The nth picture listed is frame n."""
    listed = []
    frame = 0
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        place = f"{path}, line {number}"
        match = _LINE.fullmatch(line)
        frame = frame + 1
        if match is None or _BOX.sub("", match[2]).strip(" \t,;."):
            raise InputError(f'{place}: expected "name": (x1, y1, x2, y2):score, ...;')
        for *box, text in _BOX.findall(match[2]):
            score = float(text or _NO_SCORE)
            box_xyxy = corners(place, *map(float, box))
            listed.append(
                ListedBox(place, frame, match[1], box_xyxy, 1.0 if score == _NO_SCORE else score)
            )
    return listed

"""`thumbnails.jsonl`: small pictures of each track, for the report."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from stream_app.formats.json_lines import read_lines

NAME = "thumbnails.jsonl"


class Thumbnail(NamedTuple):
    """`reason` is why the detection was rejected, if it was. `jpeg` is in base 64."""

    id: int
    frame: int
    time: float
    source: str
    probability: float
    reason: str
    jpeg: str


def to_line(thumbnail: Thumbnail) -> str:
    return json.dumps(thumbnail._asdict()) + "\n"


def read(path: Path) -> Iterator[Thumbnail]:
    return read_lines(path, lambda record: Thumbnail(**record))

"""`results.jsonl`: one line per processed frame."""

import json
import mmap
import re
from array import array
from collections import defaultdict, deque
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import Blocking, FrameResult, Person
from stream_app.formats import clothing_fields, rle
from stream_app.formats.json_lines import read_lines

NAME = "results.jsonl"
ROW = np.dtype(
    [
        ("frame", float),
        ("time", float),
        ("step", float),
        ("id", float),
        ("box_xyxy", float, 4),
        ("hidden", float),
        ("verified", float),
        ("returned", float),
    ]
)
"""One person in one frame. `step` is the time since the frame before."""
_MOMENT = re.compile(rb'"frame": *(\d+), *"time": *([-+.e\d]+)')


def to_line(result: FrameResult) -> str:
    people = [
        {
            "id": person.id,
            "box": [round(value, 2) for value in person.box_xyxy],
            "score": None if person.score is None else round(person.score, 5),
            "state": person.state,
            "visible": round(person.visible, 3),
            "verified": person.verified,
            "verification": round(person.verification, 4),
            "mask": person.mask and rle.encode(person.mask, result.height, result.width),
        }
        | ({"returned": True} if person.returned else {})
        | clothing_fields.to_fields(person.clothing, result)
        for person in result.people
    ]
    blocking = [
        {"front": entry.front, "behind": entry.behind, "confidence": round(entry.confidence, 3)}
        for entry in result.blocking
    ]
    record = {
        "frame": result.frame,
        "time": round(result.time, 6),
        "source": result.source,
        "width": result.width,
        "height": result.height,
        "people": people,
        "blocking": blocking,
    }
    return json.dumps(record, allow_nan=False) + "\n"


def _from_record(record: dict[str, Any], masks: bool) -> FrameResult:
    height = record["height"]
    width = record["width"]
    people = tuple(
        Person(
            entry["id"],
            tuple(entry["box"]),
            entry["score"],
            entry["state"],
            entry["visible"],
            entry["verified"],
            entry["verification"],
            rle.decode(entry["mask"], height, width) if masks and entry["mask"] else None,
            clothing_fields.from_fields(entry, height, width, masks),
            entry.get("returned", False),
        )
        for entry in record["people"]
    )
    blocking = tuple(Blocking(**entry) for entry in record["blocking"])
    return FrameResult(
        record["frame"], record["time"], record["source"], width, height, people, blocking
    )


def read(
    path: Path, masks: bool = True, only: Container[int] | None = None
) -> Iterator[FrameResult]:
    return read_lines(path, lambda record: _from_record(record, masks), only)


def read_rows(path: Path) -> dict[int, Array]:
    """By id, a `ROW` for each of their entries. This is far quicker than `read`."""
    rows: dict[int, array] = defaultdict(lambda: array("d"))
    last_time = None

    def gather(record: dict[str, Any]) -> None:
        nonlocal last_time
        time = record["time"]
        moment = record["frame"], time, 0 if last_time is None else time - last_time
        last_time = time
        for entry in record["people"]:
            x1, y1, x2, y2 = entry["box"]
            flags = entry["state"] == "hidden", entry["verified"], "returned" in entry
            rows[entry["id"]].extend((*moment, entry["id"], x1, y1, x2, y2, *flags))

    deque(read_lines(path, gather), maxlen=0)
    return {person: np.frombuffer(own, ROW) for person, own in rows.items()}


class Outline(NamedTuple):
    source: str
    size: tuple[int, int]
    first_time: float
    last_time: float
    first_frame: int
    last_frame: int


def read_outline(path: Path) -> Outline:
    """From the first line and the last whole one."""
    if (first := next(read(path, masks=False), None)) is None:
        raise InputError(f"{path} holds no results. Run it again.")
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        place = data.rfind(b'"frame":', 0, data.rfind(b"\n"))
        last = _MOMENT.match(data[place : place + 100]) if place >= 0 else None
    return Outline(
        source=first.source,
        size=(first.width, first.height),
        first_time=first.time,
        last_time=float(last[2]) if last else first.time,
        first_frame=first.frame,
        last_frame=int(last[1]) if last else first.frame,
    )

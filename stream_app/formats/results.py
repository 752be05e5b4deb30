"""`results.jsonl`: one line per processed frame."""

import json
import mmap
import re
from array import array
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import Blocking, FrameResult, Person
from stream_app.formats import clothing_fields, rle

NAME = "results.jsonl"
_TIME = re.compile(rb'"time": *([-+.e\d]+)')
Parsed = TypeVar("Parsed")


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
        )
        for entry in record["people"]
    )
    blocking = tuple(Blocking(**entry) for entry in record["blocking"])
    return FrameResult(
        record["frame"], record["time"], record["source"], width, height, people, blocking
    )


def read(path: Path, masks: bool = True) -> Iterator[FrameResult]:
    """Streams the file. An unfinished last line, as a killed run leaves it, is passed over."""
    return _parsed(path, lambda record: _from_record(record, masks))


def read_places(path: Path) -> dict[int, Array]:
    """By id, each verified person's rows of time, whole box and whether they are hidden."""
    rows: dict[int, array] = defaultdict(lambda: array("d"))

    def gather(record: dict[str, Any]) -> None:
        for entry in record["people"]:
            if entry["verified"]:
                x1, y1, x2, y2 = entry["box"]
                is_hidden = entry["state"] == "hidden"
                rows[entry["id"]].extend((record["time"], x1, y1, x2, y2, is_hidden))

    deque(_parsed(path, gather), maxlen=0)
    return {person: np.frombuffer(own).reshape(-1, 6) for person, own in rows.items()}


class Outline(NamedTuple):
    source: str
    size: tuple[int, int]
    first_time: float
    last_time: float


def read_outline(path: Path) -> Outline:
    """From the first line and the last whole one."""
    if (first := next(read(path, masks=False), None)) is None:
        raise InputError(f"{path} holds no results. Run it again.")
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        place = data.rfind(b'"time":', 0, data.rfind(b"\n"))
        time = _TIME.match(data[place : place + 50]) if place >= 0 else None
    last_time = float(time[1]) if time else first.time
    return Outline(first.source, (first.width, first.height), first.time, last_time)


def _parsed(path: Path, parse: Callable[[dict[str, Any]], Parsed]) -> Iterator[Parsed]:
    with path.open("rb") as file:
        for number, line in enumerate(file, start=1):
            if line.isspace():
                continue
            try:
                yield parse(json.loads(line))
            except (ValueError, KeyError, TypeError) as error:
                if line.endswith(b"\n"):
                    raise InputError(f"{path}, line {number}: not a result; run again.") from error

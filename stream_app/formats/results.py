"""`results.jsonl`: one line per processed frame."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from stream_app.core.errors import InputError
from stream_app.core.records import Blocking, Clothing, FrameResult, Person
from stream_app.formats import rle

NAME = "results.jsonl"


def _clothing_fields(clothing: Clothing | None, result: FrameResult) -> dict[str, Any]:
    if clothing is None:
        return {}
    size = result.height, result.width
    return {
        "face": [round(value, 2) for value in clothing.face_xyxy],
        "parts": {name: rle.encode(mask, *size) for name, mask in clothing.parts.items()},
        "histograms": clothing.histograms,
    }


def _clothing(entry: dict[str, Any], height: int, width: int, masks: bool) -> Clothing | None:
    if "face" not in entry:
        return None
    parts = {
        name: rle.decode(coded, height, width) for name, coded in entry["parts"].items() if masks
    }
    histograms = {name: tuple(values) for name, values in entry["histograms"].items()}
    return Clothing(
        tuple(entry["face"]), {name: part for name, part in parts.items() if part}, histograms
    )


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
        | _clothing_fields(person.clothing, result)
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
            _clothing(entry, height, width, masks),
        )
        for entry in record["people"]
    )
    blocking = tuple(Blocking(**entry) for entry in record["blocking"])
    return FrameResult(
        record["frame"], record["time"], record["source"], width, height, people, blocking
    )


def read(path: Path, masks: bool = True) -> Iterator[FrameResult]:
    """Streams the file. An unfinished last line, as a killed run leaves it, is passed over."""
    with path.open("rb") as file:
        for number, line in enumerate(file, start=1):
            if not line.strip():
                continue
            try:
                yield _from_record(json.loads(line), masks)
            except (ValueError, KeyError, TypeError) as error:
                if line.endswith(b"\n"):
                    raise InputError(f"{path}, line {number}: not a result; run again.") from error

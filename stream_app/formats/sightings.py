"""`sightings.jsonl`: what the anonymiser's search found, one line per processed frame."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stream_app.core.masks import Mask
from stream_app.core.records import Box
from stream_app.formats import rle
from stream_app.formats.json_lines import read_lines

NAME = "sightings.jsonl"


@dataclass(frozen=True)
class Sighting:
    """Someone, or something that may be someone.

    Attributes:
        box_xyxy: the visible box.
        score: from 0 to 1, on one scale for all detectors and the tracker.
        mask: every pixel that may well be theirs. It may overlap another's.
        is_result: whether the results have someone seen there.
        chin: the row above which the head lies, if its place is sure.
        is_seen: whether a detector is sure of them in this very frame.
    """

    box_xyxy: Box
    score: float
    mask: Mask
    is_result: bool = False
    chin: float | None = None
    is_seen: bool = False


@dataclass(frozen=True)
class SearchedFrame:
    """`sightings` is None if the frame is damaged, or its search failed."""

    frame: int
    time: float
    width: int
    height: int
    sightings: tuple[Sighting, ...] | None


def to_line(searched: SearchedFrame) -> str:
    def entry(sighting: Sighting) -> dict[str, Any]:
        return vars(sighting) | {"mask": rle.encode(sighting.mask, searched.height, searched.width)}

    entries = searched.sightings and list(map(entry, searched.sightings))
    return json.dumps(vars(searched) | {"sightings": entries}, allow_nan=False) + "\n"


def read(path: Path) -> Iterator[SearchedFrame]:
    return read_lines(path, _from_record)


def _from_record(record: dict[str, Any]) -> SearchedFrame:
    def sighting(entry: dict[str, Any]) -> Sighting:
        if (mask := rle.decode(entry["mask"], record["height"], record["width"])) is None:
            raise ValueError("an empty mask")
        box_xyxy = tuple(entry["box_xyxy"])
        is_seen = entry.get("is_seen", False)
        return Sighting(box_xyxy, entry["score"], mask, entry["is_result"], entry["chin"], is_seen)

    entries = record["sightings"]
    sightings = None if entries is None else tuple(map(sighting, entries))
    return SearchedFrame(
        record["frame"], record["time"], record["width"], record["height"], sightings
    )

"""What `clothing` adds to a person's entry in `results.jsonl`."""

from typing import Any

from stream_app.core.records import Clothing, Description, FrameResult
from stream_app.formats import rle


def to_fields(clothing: Clothing | None, result: FrameResult) -> dict[str, Any]:
    if clothing is None:
        return {}
    size = result.height, result.width
    return {
        "face": [round(value, 2) for value in clothing.face_xyxy],
        "parts": {name: rle.encode(mask, *size) for name, mask in clothing.parts.items()},
        "histograms": clothing.histograms,
    } | ({"appearance": clothing.appearance} if clothing.appearance else {})


def from_fields(entry: dict[str, Any], height: int, width: int, masks: bool) -> Clothing | None:
    if "face" not in entry:
        return None
    parts = {
        name: rle.decode(coded, height, width) for name, coded in entry["parts"].items() if masks
    }
    return Clothing(
        tuple(entry["face"]),
        {name: part for name, part in parts.items() if part},
        _description(entry["histograms"]),
        _description(entry.get("appearance", {})),
    )


def _description(stored: dict[str, list[float]]) -> Description:
    return {name: tuple(values) for name, values in stored.items()}

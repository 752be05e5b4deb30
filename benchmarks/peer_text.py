"""A peer's tracks as the text that `evaluate --results` scores.

    python benchmarks/peer_text.py PEER.jsonl OUT_DIR SEQUENCE_NAME
    python -m stream_app evaluate mot SEQUENCE --results OUT_DIR/mot
    python -m stream_app evaluate mots SEQUENCE --results OUT_DIR/mots

PEER.jsonl has a line for each frame: `frame`, and `people` with `id`, `box`, `score` and `mask`, as
in results.jsonl. MOTS allows no overlap, so a shared pixel goes to the higher score.
"""

import json
import sys
from pathlib import Path
from typing import Any

from stream_app.core.records import FrameResult, Person
from stream_app.formats import mot, mots, rle


def as_result(record: dict[str, Any]) -> FrameResult:
    people: list[Person] = []
    height = width = 0
    for entry in sorted(record["people"], key=lambda entry: -entry["score"]):
        height, width = entry["mask"]["size"]
        mask = rle.decode(entry["mask"], height, width)
        for other in people:
            mask = mask.without(other.mask) if mask and other.mask else mask
        people.append(Person(entry["id"], tuple(entry["box"]), 1, "detected", 1, True, 1, mask))
    return FrameResult(record["frame"], 0, "", width, height, tuple(people), ())


def main(peer: str, folder: str, name: str) -> None:
    lines = Path(peer).read_text(encoding="utf-8").splitlines()
    results = [as_result(json.loads(line)) for line in lines]
    for kind, write in (("mot", mot.write), ("mots", mots.write)):
        Path(folder, kind).mkdir(parents=True, exist_ok=True)
        write(Path(folder, kind, f"{name}.txt"), results)


if __name__ == "__main__":
    main(*sys.argv[1:])

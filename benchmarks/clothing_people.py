"""Who gets clothing in real photos, and how much of it lies on them.

    python benchmarks/clothing_people.py COCO_FILE RESULTS_DIR...

Each folder is what `clothing` wrote for the file's images. clothing_people.csv holds the COCO 2017
annotation ids of the evaluation people over 100 pixels tall who show most of their head and of
their chest or upper back, clothed or not. Their pose is `upright`, or `other` if they lean, turn
or sit. Both are model-labelled from the pictures and true outlines, before any result was seen.
"""

import csv
import sys
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from stream_app.core.masks import Mask
from stream_app.core.records import FrameResult
from stream_app.evaluation.report import Report, Row, percent
from stream_app.formats import coco, results, rle

# A person gets clothing if it covers this share of their true mask.
LEAST_COVER = 0.1


class Outcome(NamedTuple):
    """Areas of a true mask, of the clothing that is matched with it, and of what they share."""

    person: int
    clothing: int
    shared: int


def outcomes(truths: list[Mask], clothes: list[Mask]) -> list[Outcome]:
    """One per true mask. People and clothes are paired one to one, by the area they share."""
    shared = np.array([[truth.shared_area(mask) for mask in clothes] for truth in truths])
    found = [Outcome(truth.area, 0, 0) for truth in truths]
    for row, column in zip(*linear_sum_assignment(shared, maximize=True), strict=True):
        found[row] = Outcome(truths[row].area, clothes[column].area, int(shared[row, column]))
    return found


def by_annotation(dataset: Path, found: Iterable[FrameResult]) -> dict[int, Outcome]:
    entries = {entry.path.name: entry for entry in coco.read_dataset(dataset)}
    scored: dict[int, Outcome] = {}
    for result in found:
        people = [a for a in entries[result.source].annotations if not coco.is_crowd(a)]
        truths = [rle.decode(a["segmentation"], result.height, result.width) for a in people]
        clothes = [person.mask for person in result.people if person.mask]
        if people:
            scored.update(zip((a["id"] for a in people), outcomes(truths, clothes), strict=True))
    return scored


def in_view(poses: Collection[str]) -> set[int]:
    with Path(__file__).with_suffix(".csv").open() as file:
        return {int(line["annotation"]) for line in csv.DictReader(file) if line["pose"] in poses}


def row(people: list[Outcome]) -> Row:
    clothed = [one for one in people if one.shared >= LEAST_COVER * one.person]
    shared = sum(one.shared for one in clothed)
    return {
        "People": len(people),
        "Get clothing, %": percent(len(clothed), len(people)),
        "Pixels on them, %": percent(shared, sum(one.clothing for one in clothed)),
        "Mean per person, %": np.mean([percent(one.shared, one.clothing) for one in clothed]),
        "Share of them covered, %": percent(shared, sum(one.person for one in people)),
    }


def main(dataset: Path, folders: list[Path]) -> None:
    groups = {"All": in_view({"upright", "other"}), "Lean, turn or sit": in_view({"other"})}
    report = Report()
    for folder in folders:
        scored = by_annotation(dataset, results.read(folder / results.NAME))
        report.tables[folder.name] = {
            name: row([scored[person] for person in people]) for name, people in groups.items()
        }
    print(report.markdown())


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])

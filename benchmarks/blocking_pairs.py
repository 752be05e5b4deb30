"""Blocking on 60 real pairs of touching people, against "lower feet are nearer".

    python benchmarks/blocking_pairs.py COCO_FILE...

blocking_pairs.csv holds COCO 2017 annotation ids. The pairs were drawn at random from the tuning
and evaluation images, and are model-labelled from the pictures before any prediction was seen.
Eight of the first 68 drawn had no clear order and were left out.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from stream_app.config import load_settings
from stream_app.formats import coco
from stream_app.solver.models import Models
from stream_app.solver.occlusion.blocking import CUE_COLUMNS, Figure, pair_features


def main(datasets: list[Path]) -> None:
    with Path(__file__).with_suffix(".csv").open() as file:
        pairs = [(int(row["front"]), int(row["behind"])) for row in csv.DictReader(file)]
    presets, right = (
        {name: Models(load_settings(name)) for name in ("paper", "accurate")},
        Counter[str](),
    )
    for entry in (entry for dataset in datasets for entry in coco.read_dataset(dataset)):
        ids = [annotation["id"] for annotation in entry.annotations if not annotation["iscrowd"]]
        for pair in (pair for pair in pairs if pair[0] in ids):
            scene, people = entry.scene(), [ids.index(person) for person in pair]
            true_xyxy = scene.visible_boxes_xyxy
            right["pairs"] += 1
            right["lower feet"] += (
                1 + np.sign(true_xyxy[people[0], 3] - true_xyxy[people[1], 3])
            ) / 2
            for name, models in presets.items():
                front, behind = (
                    Figure(
                        models.proposer.propose(
                            scene.image, true_xyxy[n], False, np.delete(true_xyxy, n, 0)
                        )
                    )
                    for n in people
                )
                features = pair_features(front, behind, len(scene.image))
                for cues in CUE_COLUMNS:
                    right[f"{name}, {cues}"] += (
                        models.solver.blocking.first_in_front(features, cues) > 0.5
                    )
    for rule, count in right.items():
        print(f"{rule}: {count:g}")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])

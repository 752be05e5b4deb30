"""Crossings of random lines, and people's speeds, against a MOT sequence's true tracks.

    python -m stream_app run SEQUENCE/video.mp4 --no-video -o out
    python benchmarks/counts.py SEQUENCE out [--peer PEER.jsonl] [--seeds 5]

Each seed lays ten lines through true foot points, at any angle, and from a third to the whole of
the picture's height long. The error is summed over lines and directions. True crossings are
those of the true boxes by the same rule. The peer's tracks, as results.jsonl, go through
supervision's LineZone. Speeds need truth with ground positions, from which the ground is fitted.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import supervision

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.datasets.sequences import MotSequence, whole_boxes
from stream_app.evaluation.report import Report, Row, percent
from stream_app.formats import mot
from stream_app.measures.paths import Samples
from stream_app.measures.person import Measured, Stretch, measure
from stream_app.measures.scene_file import GroundPoints, Line, SceneFile
from stream_app.measures.site import Site
from stream_app.results.stored_runs import StoredRun
from stream_app.results.studies import build_study

LINES = 10
# A speed is compared if one of our tracks has this share of the person's true boxes.
LEAST_SHARE = 0.5


def feet_of(rows: Array) -> Array:
    whole_xyxy = whole_boxes(rows)
    return boxes.feet(whole_xyxy)


def random_scene(truth: Array, size: tuple[int, int], rng: np.random.Generator) -> SceneFile:
    feet = feet_of(truth)
    feet = feet[((feet > 0) & (feet < size)).all(axis=1)]
    lines = {}
    for number in range(LINES):
        angle = rng.uniform(0, np.pi)
        half = rng.uniform(1 / 6, 1 / 2) * size[1] * np.array([np.cos(angle), np.sin(angle)])
        ends = (rng.choice(feet) + np.array([-half, half])).clip(0, size)
        lines[str(number)] = Line(points=ends.tolist())
    return SceneFile(lines=lines)


def true_people(truth: Array, fps: float, site: Site) -> Iterator[Measured]:
    footage = Stretch(0, (truth[:, 0].max() - 1) / fps)
    for person in np.unique(truth[:, 1]):
        rows = truth[truth[:, 1] == person]
        rows = rows[np.argsort(rows[:, 0])]
        samples = Samples((rows[:, 0] - 1) / fps, whole_boxes(rows), np.zeros(len(rows)))
        yield measure(int(person), [(footage, samples)], site)[0]


def counts_of(people: Iterator[Measured] | list[Measured]) -> Counter[tuple[str, str]]:
    return Counter((c.line, c.direction) for person in people for c in person.events.crossings)


def peer_counts(path: Path, scene: SceneFile) -> Counter[tuple[str, str]]:
    anchors = [supervision.Position.BOTTOM_CENTER]
    zones = {
        name: supervision.LineZone(*(supervision.Point(*end) for end in line.points), anchors)
        for name, line in scene.lines.items()
    }
    for line in path.read_text(encoding="utf-8").splitlines():
        people = json.loads(line)["people"]
        found = supervision.Detections(
            np.reshape([person["box"] for person in people], (-1, 4)),
            tracker_id=np.array([person["id"] for person in people], dtype=int),
        )
        for zone in zones.values():
            zone.trigger(found)
    counts = Counter({(name, "left"): zone.in_count for name, zone in zones.items()})
    return counts + Counter({(name, "right"): zone.out_count for name, zone in zones.items()})


def count_errors(truth: Array, fps: float, run: StoredRun, peer: Path | None, seeds: int) -> Row:
    totals = Counter[str]()
    for seed in range(seeds):
        scene = random_scene(truth, run.outline.size, np.random.default_rng(seed))
        true = counts_of(true_people(truth, fps, Site(scene, run.outline.size)))
        found = {"Ours, % off": counts_of(build_study([run], scene, 900).people)}
        found |= {"Peer, % off": peer_counts(peer, scene)} if peer else {}
        totals["True crossings"] += true.total()
        totals.update({name: ((c - true) + (true - c)).total() for name, c in found.items()})
    true_total = totals.pop("True crossings")
    return {"True crossings": true_total} | {k: percent(v, true_total) for k, v in totals.items()}


def speed_errors(rows: Array, fps: float, run: StoredRun) -> Row:
    """True speeds come from ground positions a second apart, which leaves out their jitter."""
    chosen = rows[:: len(rows) // 200 + 1]
    ground = GroundPoints(
        pixels=feet_of(chosen).clip(0, run.outline.size).tolist(), metres=chosen[:, 7:9].tolist()
    )
    ours = {p.id: p for p in build_study([run], SceneFile(ground=ground), 900).people}
    places = dict(run.results.accepted_rows())
    errors = []
    for person in np.unique(rows[:, 1]):
        own = rows[rows[:, 1] == person]
        shares = {key: _share(own, places[key]) for key in ours}
        best = max(shares, key=shares.__getitem__)
        metres = own[np.linspace(0, len(own) - 1, round(len(own) / fps) + 1).astype(int), 7:9]
        true_speed = np.linalg.norm(np.diff(metres, axis=0), axis=1).sum() * fps / (len(own) - 1)
        if shares[best] >= LEAST_SHARE and true_speed:
            errors.append(abs((ours[best].mean_speed or 0) / true_speed - 1))
    return {
        "People": len(np.unique(rows[:, 1])),
        "Compared": len(errors),
        "Median speed error, %": 100 * float(np.median(errors)),
    }


def _share(true_rows: Array, our_rows: Array) -> float:
    _, theirs, ours = np.intersect1d(true_rows[:, 0], our_rows["frame"], return_indices=True)
    overlaps = boxes.iou(whole_boxes(true_rows[theirs]), our_rows["box_xyxy"][ours]).diagonal()
    return np.count_nonzero(overlaps > 0.5) / len(true_rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sequence", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    given = parser.parse_args()
    sequence = MotSequence(given.sequence)
    run = StoredRun.of(given.results)
    fps = sequence.source().fps
    row = count_errors(sequence.pedestrians(), fps, run, given.peer, given.seeds)
    rows = np.array([row for _, row in mot.read_rows(given.sequence / "gt" / "gt.txt")])
    if rows.shape[1] == 10 and np.ptp(rows[:, 7]):
        row |= speed_errors(rows, fps, run)
    print(Report({"Counts and speeds": {sequence.name: row}}).markdown())


if __name__ == "__main__":
    main()

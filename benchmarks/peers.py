"""ByteTrack, OC-SORT and BoT-SORT on our detector's boxes, with their thresholds tuned.

    python -m venv peers && peers/bin/pip install trackers==2.6.1
    python benchmarks/peers.py peers/bin/python --tune SEQUENCE... --evaluate SEQUENCE...

Our own figures come from `python -m stream_app evaluate mot` on the same sequences.
"""

import argparse
import json
import subprocess
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from stream_app.config import load_settings
from stream_app.core.records import FrameResult, Person, as_box
from stream_app.datasets.sequences import MotSequence
from stream_app.detection.detector import ModelDetector
from stream_app.evaluation.report import Report, Row
from stream_app.evaluation.track_metrics import score_tracks
from stream_app.video.folder import FrameFolder

# Each setting's values, starting value first. They are searched one at a time for the mean HOTA.
_COMMON = {
    "high_conf_det_threshold": [0.98, 0.95, 0.99, 0.995],
    "least_score": [0.9, 0.7, 0.95],
    "lost_track_buffer": [30, 60, 120],
    "minimum_consecutive_frames": [2, 1, 3],
}
SPACES: dict[str, dict[str, list[float]]] = {
    "ByteTrack": {**_COMMON, "minimum_iou_threshold": [0.1, 0.2, 0.3]},
    "OC-SORT": {**_COMMON, "least_score": [0.9], "minimum_iou_threshold": [0.3, 0.1, 0.2]},
    "BoT-SORT": {**_COMMON, "minimum_iou_threshold_first_assoc": [0.2, 0.1, 0.3]},
}


# Those scores suit DETR. Other detectors' run lower.
LOWER_SCORES = {"high_conf_det_threshold": [0.5, 0.3, 0.4, 0.6], "least_score": [0.1, 0.2]}


def describe(sequence: MotSequence, detector: ModelDetector, folder: Path) -> dict[str, Any]:
    source, rows = sequence.source(), []
    for frame in source.frames():
        found = detector.detect(frame)
        rows.append(np.column_stack([[frame.number] * len(found), found.boxes_xyxy, found.scores]))
    np.save(path := folder / f"{sequence.name}.npy", np.vstack(rows))
    pictures = list(map(str, source.files)) if isinstance(source, FrameFolder) else source.location
    return {"detections": str(path), "pictures": pictures, "fps": source.fps, "frames": len(rows)}


def as_results(rows: list[list[float]], frames: int, longest_gap: float) -> list[FrameResult]:
    """A peer's rows as results, with gaps of up to `longest_gap` frames interpolated."""
    tracks, people = defaultdict(list), defaultdict(list)
    for row in np.array(rows):
        tracks[row[1]].append(row)
    for track in tracks.values():
        filled = [
            row
            for first, last in pairwise(track)
            if last[0] - first[0] <= longest_gap
            for row in np.linspace(first, last, int(last[0] - first[0]) + 1)[1:-1]
        ]
        for row in track + filled:
            people[round(row[0])].append(
                Person(round(row[1]), as_box(row[2:]), 1, "detected", 1, True, 1, None)
            )
    return [FrameResult(n, 0, "", 0, 0, tuple(people[n]), ()) for n in range(1, frames + 1)]


class Peers:
    def __init__(self, python: str, sequences: dict[MotSequence, dict[str, Any]]) -> None:
        # -I keeps our own `trackers` off the peer's path.
        command = [python, "-I", str(Path(__file__).with_name("peer_worker.py"))]
        self._worker = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._sequences = sequences

    def score(
        self,
        peer: str,
        settings: dict[str, float],
        chosen: list[MotSequence],
        gap_seconds: float = 0,
    ) -> dict[str, Row]:
        assert self._worker.stdin and self._worker.stdout
        runs = {}
        for sequence in chosen:
            job = self._sequences[sequence]
            print(
                json.dumps({"peer": peer, "settings": settings, "sequence": job}),
                file=self._worker.stdin,
                flush=True,
            )
            rows = json.loads(self._worker.stdout.readline())
            runs[sequence] = as_results(rows, job["frames"], gap_seconds * job["fps"])
        return score_tracks({**runs})

    def tune(
        self, peer: str, space: dict[str, list[float]], chosen: list[MotSequence]
    ) -> dict[str, float]:
        def hota(settings: dict[str, float]) -> float:
            rows = self.score(peer, settings, chosen)
            return float(np.mean([rows[sequence.name]["HOTA"] for sequence in chosen]))

        best = {name: values[0] for name, values in space.items()}
        reached = hota(best)
        for name, values in space.items():
            for trial in (best | {name: value} for value in values[1:]):
                if (score := hota(trial)) > reached:
                    best, reached = trial, score
        return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the interpreter of the peers' environment")
    for option in ("--tune", "--evaluate"):
        parser.add_argument(
            option, nargs="+", required=True, type=lambda path: MotSequence(Path(path))
        )
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--peers", nargs="+", choices=SPACES, default=list(SPACES))
    arguments = parser.parse_args()
    settings, report = load_settings("accurate", arguments.set), Report()
    detector = ModelDetector(settings)
    with TemporaryDirectory() as folder:
        sequences = {
            s: describe(s, detector, Path(folder)) for s in arguments.tune + arguments.evaluate
        }
        peers = Peers(arguments.python, sequences)
        for peer in arguments.peers:
            space = SPACES[peer] | ({} if detector.family == "detr" else LOWER_SCORES)
            best = peers.tune(peer, space, arguments.tune)
            print(peer, best, flush=True)
            for split, chosen in (("tuning", arguments.tune), ("evaluation", arguments.evaluate)):
                for mode, gap in (("causal", 0), ("interpolated", settings.delay.seconds)):
                    report.tables[f"{peer}, {split}, {mode}"] = peers.score(peer, best, chosen, gap)
    print(report.markdown())


if __name__ == "__main__":
    main()

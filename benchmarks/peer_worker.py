"""Runs PyPI's `trackers` for peers.py, in that package's own environment.

Each line of input is a job as JSON; each line of output is its rows of frame, id and box.
"""

import json
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

import cv2
import numpy as np
import supervision

import trackers

PEERS = {"ByteTrack": "ByteTrackTracker", "OC-SORT": "OCSORTTracker", "BoT-SORT": "BoTSORTTracker"}


def pictures(source: str | list[str]) -> Iterator[Any]:
    if isinstance(source, list):
        yield from map(cv2.imread, source)
        return
    video = cv2.VideoCapture(source)
    while (picture := video.read()[1]) is not None:
        yield picture


@cache
def camera_motion(source: str) -> list[Any]:
    """BoT-SORT's own estimates. They hardly depend on its settings, so trials share them."""
    estimator = trackers.BoTSORTTracker().cmc  # type: ignore[attr-defined]
    job = json.loads(source)
    found = np.load(job["detections"])
    return [
        estimator.estimate(
            picture, found[(found[:, 0] == frame) & (found[:, 5] > found[:, 5].max() - 0.1), 1:5]
        )
        for frame, picture in enumerate(pictures(job["pictures"]), start=1)
    ]


def run(job: dict[str, Any]) -> list[list[float]]:
    settings, sequence = dict(job["settings"]), job["sequence"]
    found = np.load(sequence["detections"])
    found = found[found[:, 5] >= settings.pop("least_score")]
    if job["peer"] != "OC-SORT":
        settings["track_activation_threshold"] = settings["high_conf_det_threshold"]
    tracker = getattr(trackers, PEERS[job["peer"]])(frame_rate=sequence["fps"], **settings)
    extra = {}
    if job["peer"] == "BoT-SORT":
        motions = iter(camera_motion(json.dumps(sequence)))
        tracker.cmc.estimate = lambda *_: motion
        extra["frame"] = np.zeros((8, 8, 3), dtype=np.uint8)
    rows = []
    for frame in range(1, sequence["frames"] + 1):
        motion = next(motions) if extra else None
        own = found[found[:, 0] == frame]
        tracked = tracker.update(supervision.Detections(own[:, 1:5], confidence=own[:, 5]), **extra)
        if len(tracked):
            people = zip(tracked.tracker_id.tolist(), tracked.xyxy.tolist(), strict=True)
            rows += [[frame, identity + 1, *box] for identity, box in people if identity >= 0]
    return rows


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(run(json.loads(line))), flush=True)

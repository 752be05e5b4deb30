"""What the report shows, gathered frame by frame without keeping the frames."""

import base64
from dataclasses import dataclass, field
from typing import Any

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Image
from stream_app.core.records import Frame, FrameResult, Person, TrackSummary
from stream_app.core.resample import crop
from stream_app.output.overlay import main_blockers
from stream_app.temporal.observation import Observation

MAX_BINS = 2000
MAX_THUMBNAILS = 48
THUMBNAIL_SHAPE = (128, 80)
BORDERLINE = 0.2
"""A passed detection is borderline this close to the threshold."""


@dataclass
class _Life:
    """`hidden` holds start, end and the blocker's id, which is 0 for no person."""

    start: float
    end: float
    hidden: list[list[float]] = field(default_factory=list)
    was_hidden: bool = False


class Timeline:
    """Counts of people over time, and each person's stretches."""

    def __init__(self) -> None:
        self._lives: dict[int, _Life] = {}
        self._start: float | None = None
        self._end = 0.0
        self._width = 0.01
        self._bins = np.full((MAX_BINS, 2), -1)

    def add(self, result: FrameResult) -> None:
        time = round(result.time, 3)
        people = [p for p in result.people if p.verified]
        self._start = time if self._start is None else self._start
        self._end = time
        while (index := int((time - self._start) / self._width)) >= MAX_BINS:
            merged = self._bins.reshape(-1, 2, 2).max(axis=1)
            self._bins = np.vstack([merged, np.full_like(merged, -1)])
            self._width = 2 * self._width
        seen = sum(person.state != "hidden" for person in people)
        self._bins[index] = np.maximum(self._bins[index], (len(people), seen))
        blockers = main_blockers(result)
        for person in people:
            life = self._lives.setdefault(person.id, _Life(time, time))
            if life.was_hidden:
                life.hidden[-1][1] = time
            if hidden := person.state == "hidden":
                blocker = blockers.get(person.id, 0)
                if not life.was_hidden or life.hidden[-1][2] != blocker:
                    life.hidden.append([time, time, blocker])
            life.end = time
            life.was_hidden = hidden

    def end_track(self, track: TrackSummary) -> None:
        if not track.verified:
            self._lives.pop(track.id, None)

    def data(self) -> dict[str, Any]:
        start = self._start or 0.0
        return {
            "start": start,
            "end": self._end,
            "counts": [
                [round(start + index * self._width, 3), *self._bins[index].tolist()]
                for index in np.flatnonzero(self._bins[:, 0] >= 0).tolist()
            ],
            "people": [
                [n, life.start, life.end, life.hidden] for n, life in sorted(self._lives.items())
            ],
        }


class Thumbnails:
    """Of rejected and of borderline detections, those nearest the threshold; one per track."""

    def __init__(self, threshold: float) -> None:
        self._threshold = threshold
        self._kept: dict[bool, dict[Any, dict[str, Any]]] = {False: {}, True: {}}

    def write(self, frame: Frame, observation: Observation) -> None:
        self.add(frame.image, observation.result)

    def close(self) -> None:
        pass

    def add(self, image: Image, result: FrameResult, tracked: bool = True) -> None:
        for person in result.people:
            distance = abs(person.verification - self._threshold)
            if person.state != "detected" or (person.verified and distance > BORDERLINE):
                continue
            kept = self._kept[person.verified]
            key = person.id if tracked else (result.frame, person.id)
            rival = key
            if key not in kept and len(kept) == MAX_THUMBNAILS:
                rival = max(kept, key=lambda other: kept[other]["distance"])
            if rival not in kept or distance < kept[rival]["distance"]:
                kept.pop(rival, None)
                kept[key] = {
                    "id": person.id,
                    "time": result.time,
                    "source": result.source,
                    "distance": distance,
                    "probability": person.verification,
                    "jpeg": _thumbnail(image, person),
                }

    def data(self) -> dict[str, list[dict[str, Any]]]:
        return {
            title: sorted(self._kept[verified].values(), key=lambda entry: entry["time"])
            for title, verified in (("Rejected", False), ("Borderline", True))
        }


def _thumbnail(image: Image, person: Person) -> str:
    box = np.array(person.box_xyxy)
    (height, width) = THUMBNAIL_SHAPE
    scale = 1.2 * max(*(boxes.sizes(box) / (width, height)), 0.05)
    window = boxes.from_centres(np.append(boxes.centres(box), (scale * width, scale * height)))
    picture = crop(image, window, THUMBNAIL_SHAPE)
    corners = np.round((box - np.tile(window[:2], 2)) / scale).astype(int).tolist()
    cv2.rectangle(picture, corners[:2], corners[2:], (255, 255, 255))
    return base64.b64encode(
        cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 80))[1].data
    ).decode()

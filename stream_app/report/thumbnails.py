"""Cutting out a few small pictures of each track as a run goes, and of doubtful detections."""

import base64
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TextIO

import cv2
import numpy as np

from stream_app.config import VerificationSettings
from stream_app.core import boxes
from stream_app.core.arrays import Image
from stream_app.core.records import Frame, FrameResult, Person
from stream_app.core.resample import crop
from stream_app.formats import thumbnails
from stream_app.formats.thumbnails import Thumbnail
from stream_app.tracking.observation import SURE_PERSON, UNLIKE, Observation

THUMBNAIL_SHAPE = (128, 80)
JPEG_QUALITY = 75
# A passed detection is borderline this close to the threshold.
BORDERLINE = 0.2
# A track's next picture is due after this long, or after this share of its age.
EVERY_SECONDS = 1.0
AGE_SHARE = 0.25


@dataclass
class _Schedule:
    """When each kind of picture of a track is next due."""

    first_times: dict[int, float] = field(default_factory=dict)
    due_times: dict[int, dict[str, float]] = field(default_factory=dict)

    def take(self, person: int, kind: str, time: float) -> bool:
        """Whether one is due. If so, it counts as taken."""
        age = time - self.first_times.setdefault(person, time)
        due_times = self.due_times.setdefault(person, {})
        if is_due := time >= due_times.get(kind, time):
            due_times[kind] = time + max(EVERY_SECONDS, AGE_SHARE * age)
        return is_due

    def keep_only(self, alive: frozenset[int]) -> None:
        for person in self.first_times.keys() - alive:
            del self.first_times[person]
            del self.due_times[person]


class Cuttings:
    """A sink before the look-ahead, which has no pictures. It cuts out whoever may be shown."""

    def __init__(self, settings: VerificationSettings) -> None:
        self._doubt_below = max(settings.threshold + BORDERLINE, SURE_PERSON)
        self._frames: deque[dict[int, Image]] = deque()
        self._schedule = _Schedule()

    def write(self, frame: Frame, observation: Observation) -> None:
        pictures = {}
        for person in observation.result.people:
            if person.state != "detected":
                continue
            is_doubtful = not person.verified or person.verification <= self._doubt_below
            if self._schedule.take(person.id, "", frame.time) or is_doubtful:
                pictures[person.id] = _cut_out(frame.image, person)
        self._frames.append(pictures)
        self._schedule.keep_only(observation.beliefs.alive)

    def close(self) -> None:
        pass

    def oldest(self) -> dict[int, Image]:
        return self._frames.popleft()


class Thumbnails:
    """A sink after the look-ahead. Without `of_everyone`, only doubtful detections are kept."""

    def __init__(self, settings: VerificationSettings, file: TextIO, of_everyone: bool) -> None:
        self.cuttings = Cuttings(settings)
        self._threshold = settings.threshold
        self._file = file
        self._of_everyone = of_everyone
        self._schedule = _Schedule()

    def write(self, frame: Frame, observation: Observation) -> None:
        pictures = self.cuttings.oldest()
        if observation.first_ids is not None:
            firsts = observation.first_ids.items()
            pictures = {key: pictures[first] for key, first in firsts if first in pictures}
        result = observation.result
        for person in result.people:
            if person.id not in pictures or person.state != "detected":
                continue
            reason = "" if person.verified else observation.beliefs.doubts.get(person.id, UNLIKE)
            doubt = reason or "borderline" * is_borderline(person.verification, self._threshold)
            if (doubt or self._of_everyone) and self._schedule.take(person.id, doubt, result.time):
                made = _thumbnail(person, result, reason, pictures[person.id])
                self._file.write(thumbnails.to_line(made))
        self._schedule.keep_only(observation.beliefs.alive)

    def close(self) -> None:
        pass


def of_photo(image: Image, result: FrameResult, threshold: float) -> Iterator[Thumbnail]:
    """Its doubtful detections."""
    for person in result.people:
        reason = "" if person.verified else UNLIKE
        if reason or is_borderline(person.verification, threshold):
            yield _thumbnail(person, result, reason, _cut_out(image, person))


def is_borderline(probability: float, threshold: float) -> bool:
    return abs(probability - threshold) <= BORDERLINE


def _thumbnail(person: Person, result: FrameResult, reason: str, picture: Image) -> Thumbnail:
    coded = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))[1]
    return Thumbnail(
        id=person.id,
        frame=result.frame,
        time=round(result.time, 6),
        source=result.source,
        probability=round(person.verification, 4),
        reason=reason,
        jpeg=base64.b64encode(coded.data).decode(),
    )


def _cut_out(image: Image, person: Person) -> Image:
    box = np.array(person.box_xyxy)
    size = np.array(THUMBNAIL_SHAPE[::-1])
    scale = 1.2 * max(*(boxes.sizes(box) / size), 0.05)
    window = boxes.from_centres(np.append(boxes.centres(box), scale * size))
    picture = crop(image, window, THUMBNAIL_SHAPE)
    corners = np.round((box - np.tile(window[:2], 2)) / scale).astype(int).tolist()
    cv2.rectangle(picture, corners[:2], corners[2:], (255, 255, 255))
    return picture

"""The report's pictures of rejected and borderline detections."""

import base64
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from stream_app.config import VerificationSettings
from stream_app.core import boxes
from stream_app.core.arrays import Image
from stream_app.core.records import Frame, FrameResult, Person
from stream_app.core.resample import crop
from stream_app.temporal.observation import Observation

MAX_THUMBNAILS = 48
THUMBNAIL_SHAPE = (128, 80)
# A passed detection is borderline this close to the threshold.
BORDERLINE = 0.2


class Tile(NamedTuple):
    """`reason` is why the detection was rejected. `distance` is from the threshold."""

    id: int
    frame: int
    time: float
    source: str
    probability: float
    reason: str
    distance: float
    jpeg: str


class Cuttings:
    """A sink before the look-ahead, which has no pictures. It cuts out whoever may be shown."""

    def __init__(self, settings: VerificationSettings) -> None:
        self._doubt_below = max(settings.threshold + BORDERLINE, settings.still_threshold)
        self._frames: deque[dict[int, Image]] = deque()

    def write(self, frame: Frame, observation: Observation) -> None:
        self._frames.append(
            {
                person.id: _cut_out(frame.image, person)
                for person in observation.result.people
                if person.state == "detected" and self._is_doubtful(person, observation)
            }
        )

    def close(self) -> None:
        pass

    def oldest(self) -> dict[int, Image]:
        return self._frames.popleft()

    def _is_doubtful(self, person: Person, observation: Observation) -> bool:
        is_settled = person.verified and person.id in observation.confirmed
        return not is_settled or person.verification <= self._doubt_below


class Thumbnails:
    """A sink after the look-ahead. It keeps the tiles nearest the threshold, one for each track."""

    def __init__(self, settings: VerificationSettings, earlier: Iterable[Tile] = ()) -> None:
        self.cuttings = Cuttings(settings)
        self._threshold = settings.threshold
        self._kept: dict[bool, dict[object, Tile]] = {False: {}, True: {}}
        for tile in earlier:
            self._kept[not tile.reason][tile.id] = tile

    @property
    def kept(self) -> list[Tile]:
        return [tile for group in self._kept.values() for tile in group.values()]

    def write(self, frame: Frame, observation: Observation) -> None:
        pictures = self.cuttings.oldest()
        for person in observation.result.people:
            if person.id in pictures and person.state == "detected":
                reason = self._reason(person, person.id in observation.lifeless)
                self._offer(person.id, person, observation.result, reason, pictures[person.id])

    def close(self) -> None:
        pass

    def add_photo(self, image: Image, result: FrameResult) -> None:
        for person in result.people:
            key = result.frame, person.id
            self._offer(key, person, result, self._reason(person, False), _cut_out(image, person))

    def tiles(self, rejected_tracks: set[int]) -> dict[str, list[Tile]]:
        """By title. A detection that passed is not borderline if its whole track then failed."""
        passed = [tile for tile in self._kept[True].values() if tile.id not in rejected_tracks]
        groups = {"Rejected": list(self._kept[False].values()), "Borderline": passed}
        return {title: sorted(tiles, key=lambda t: t.frame) for title, tiles in groups.items()}

    def _reason(self, person: Person, is_lifeless: bool) -> str:
        if person.verified:
            return ""
        if person.verification < self._threshold:
            return "unlike a person"
        return "never moved" if is_lifeless else "seen too briefly"

    def _offer(
        self, key: object, person: Person, result: FrameResult, reason: str, picture: Image
    ) -> None:
        distance = abs(person.verification - self._threshold)
        if person.verified and distance > BORDERLINE:
            return
        kept = self._kept[person.verified]
        rival = key
        if key not in kept and len(kept) == MAX_THUMBNAILS:
            rival = max(kept, key=lambda other: kept[other].distance)
        if rival not in kept or distance < kept[rival].distance:
            kept.pop(rival, None)
            moment = result.frame, result.time, result.source
            coded = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 80))[1]
            jpeg = base64.b64encode(coded.data).decode()
            kept[key] = Tile(person.id, *moment, person.verification, reason, distance, jpeg)


def _cut_out(image: Image, person: Person) -> Image:
    box = np.array(person.box_xyxy)
    size = np.array(THUMBNAIL_SHAPE[::-1])
    scale = 1.2 * max(*(boxes.sizes(box) / size), 0.05)
    window = boxes.from_centres(np.append(boxes.centres(box), scale * size))
    picture = crop(image, window, THUMBNAIL_SHAPE)
    corners = np.round((box - np.tile(window[:2], 2)) / scale).astype(int).tolist()
    cv2.rectangle(picture, corners[:2], corners[2:], (255, 255, 255))
    return picture

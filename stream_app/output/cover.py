"""Painting over everyone who might be a person. It errs towards covering."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.records import Frame, FrameResult, Person
from stream_app.measures.scene_file import CoveredRegion

GREY = 110
SECONDS_AROUND = 0.4
MAX_FRAMES_AROUND = 12
"""Someone is also covered this long before and after they are seen."""
HEAD_SHARE = 0.22
# A box shows someone already covered if it overlaps theirs this much.
_SAME_PERSON = 0.6
_SURE = 0.7
_LEAST_FILL = 0.3
_PACE = 0.8
"""Heights a second: how far someone unseen may have walked."""


@dataclass(frozen=True, eq=False)
class _Sighted:
    """`suspects_xyxy` is None if the search failed. `all_xyxy` has everything covered by sight."""

    time: float
    people: dict[int, Person]
    suspects_xyxy: Array | None
    all_xyxy: Array


def _extent(person: Person) -> Array:
    """The whole box and the mask."""
    reach = [person.box_xyxy, *([person.mask.rect] if person.mask else [])]
    return boxes.hull(np.array(reach, dtype=float))


def _is_sure(person: Person) -> bool:
    """Whether the mask can be trusted to hold all that shows of them."""
    if not (person.mask and person.state == "detected" and person.verification >= _SURE):
        return False
    return bool(person.mask.area >= _LEAST_FILL * boxes.areas(np.array(person.box_xyxy)))


class Cover:
    """Frames come out a moment after they go in. `margin` is a share of a person's height."""

    def __init__(self, margin: float, regions: Iterable[CoveredRegion] = ()) -> None:
        self._regions = list(regions)
        self._margin = margin
        self._waiting: deque[tuple[Frame, _Sighted]] = deque()
        self._past: deque[_Sighted] = deque(maxlen=MAX_FRAMES_AROUND)

    def add(
        self, frame: Frame, result: FrameResult, suspects_xyxy: Array | None
    ) -> Iterator[Frame]:
        """`suspects_xyxy` are a sensitive detector's boxes, or None if it failed on this frame."""
        extents = np.array([_extent(person) for person in result.people]).reshape(-1, 4)
        all_xyxy = extents if suspects_xyxy is None else np.vstack([extents, suspects_xyxy])
        people = {person.id: person for person in result.people}
        self._waiting.append((frame, _Sighted(frame.time, people, suspects_xyxy, all_xyxy)))
        while self._waiting and (
            frame.time - self._waiting[0][0].time >= SECONDS_AROUND
            or len(self._waiting) > MAX_FRAMES_AROUND
        ):
            yield self._next()

    def finish(self) -> Iterator[Frame]:
        while self._waiting:
            yield self._next()

    def _next(self) -> Frame:
        frame, now = self._waiting.popleft()
        if frame.damaged or now.suspects_xyxy is None:
            image = np.zeros_like(frame.image)
        else:
            image = frame.image.copy()
            self._cover_seen(image, now, now.suspects_xyxy)
            self._cover_unseen(image, now)
            self._cover_regions(image, now.time)
        self._past.append(now)
        return Frame(frame.number, frame.time, image)

    def _cover_seen(self, image: Image, now: _Sighted, suspects_xyxy: Array) -> None:
        sure = []
        for person in now.people.values():
            if person.mask and _is_sure(person):
                sure.append(person.mask.visible_box_xyxy)
                self._fill_mask(image, person)
            else:
                self._fill_box(image, _extent(person))
        overlap = boxes.iou(suspects_xyxy, np.reshape(sure, (-1, 4))).max(axis=1, initial=0)
        for box, known in zip(suspects_xyxy, overlap >= _SAME_PERSON, strict=True):
            self._fill_box(image, _top(box) if known else box)

    def _cover_unseen(self, image: Image, now: _Sighted) -> None:
        """People of nearby frames who have no track in this one, and the next frames' suspects."""
        future = [sighted for _, sighted in self._waiting]
        done = set(now.people)
        for other in sorted([*self._past, *future], key=lambda other: abs(other.time - now.time)):
            if (seconds := abs(other.time - now.time)) <= SECONDS_AROUND + 1e-6:
                for person in other.people.keys() - done:
                    self._fill_box(image, _extent(other.people[person]), _PACE * seconds / 2)
                done |= other.people.keys()
        for other in [*list(self._past)[-1:], *future[:1]]:
            if abs(other.time - now.time) <= SECONDS_AROUND + 1e-6:
                overlap = boxes.iou(other.all_xyxy, now.all_xyxy).max(axis=1, initial=0)
                for box in other.all_xyxy[overlap < 0.3]:
                    self._fill_box(image, box)

    def _cover_regions(self, image: Image, time: float) -> None:
        for region in self._regions:
            if region.times is None or region.times[0] <= time <= region.times[1]:
                cv2.fillPoly(image, [np.round(region.points).astype(np.int32)], (GREY,) * 3)

    def _reach(self, box_xyxy: Array) -> float:
        return float(self._margin * boxes.sizes(box_xyxy)[1] + 2)

    def _fill_box(self, image: Image, box_xyxy: Array, stride: float = 0.0) -> None:
        margin = self._reach(box_xyxy) + np.array([stride * boxes.sizes(box_xyxy)[1], 0])
        image[Rect.around(boxes.grow(box_xyxy, margin)).intersect(Rect.of(image)).slices] = GREY

    def _fill_mask(self, image: Image, person: Person) -> None:
        assert person.mask
        reach = self._reach(np.array(person.box_xyxy))
        grown = boxes.grow(person.mask.visible_box_xyxy, np.full(2, reach))
        rect = Rect.around(grown).intersect(Rect.of(image))
        distance = cv2.distanceTransform((~person.mask.over(rect)).view(np.uint8), cv2.DIST_L2, 3)
        image[rect.slices][distance <= reach] = GREY
        self._fill_box(image, _top(_extent(person)))


def _top(box_xyxy: Array) -> Array:
    """Where the head is, wherever the mask puts it."""
    left, top, right, bottom = box_xyxy
    return np.array([left, top - 0.03 * (bottom - top), right, top + HEAD_SHARE * (bottom - top)])

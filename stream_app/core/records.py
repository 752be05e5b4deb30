"""What passes between stages, and what a run returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask

State = Literal["detected", "tracked", "hidden"]
Box = tuple[float, float, float, float]
Description = dict[str, tuple[float, ...]]
"""Named vectors that describe a person's clothes."""


def as_box(box_xyxy: Array) -> Box:
    x1, y1, x2, y2 = map(float, box_xyxy)
    return x1, y1, x2, y2


@dataclass(frozen=True, eq=False)
class Frame:
    """An upright picture. `number` counts source frames from 1; `time` is in seconds.

    A `damaged` picture is the decoder's guess at data that was lost.
    """

    number: int
    time: float
    image: Image
    damaged: bool = False


@dataclass(frozen=True, eq=False)
class Reading:
    """What one of our detectors found at one scale, down to faint scores.

    Attributes:
        boxes_xyxy: (N, 4) visible boxes, in the picture's pixels.
        network: names the network that read it.
        region: the part of the picture that it answers for.
        largest: the longer side, after scaling, up to which that network finds people well.
    """

    boxes_xyxy: Array
    scores: Array
    network: str
    scale: float
    region: Rect
    largest: float


@dataclass(frozen=True, eq=False)
class Detections:
    """Attributes:
    boxes_xyxy: (N, 4), visible boxes unless `are_whole`.
    scores: (N,), on the detector's own scale.
    strong: (N,) bool. A weak detection may continue a track, but cannot start one.
    family: the kind of detector, which tells the verifier whether it knows the scores.
    readings: what they were fused from, if the detector is ours.
    """

    boxes_xyxy: Array
    scores: Array
    strong: Array
    are_whole: bool = False
    family: str = ""
    readings: tuple[Reading, ...] = ()

    def __len__(self) -> int:
        return len(self.scores)

    def select(self, chosen: Array) -> "Detections":
        rows = self.boxes_xyxy[chosen], self.scores[chosen], self.strong[chosen]
        return Detections(*rows, self.are_whole, self.family, self.readings)


@dataclass(frozen=True)
class Clothing:
    """What `clothing` adds to a person. `parts` is empty without `--parts`.

    `appearance` is empty without the clothing network.
    """

    face_xyxy: Box
    parts: dict[str, Mask]
    histograms: Description
    appearance: Description = field(default_factory=dict)


@dataclass(frozen=True)
class Person:
    """One person in one frame.

    Attributes:
        box_xyxy: the whole box in a video, the given or detected one in a still.
        score: the detector's, or None without a detection.
        visible: the mask's area over the area expected without occlusion.
        verification: the probability that this is a person.
        returned: they come back into the picture here, by a way that nobody saw.
    """

    id: int
    box_xyxy: Box
    score: float | None
    state: State
    visible: float
    verified: bool
    verification: float
    mask: Mask | None
    clothing: Clothing | None = None
    returned: bool = False


def person_boxes(people: Sequence[Person]) -> Array:
    return np.array([person.box_xyxy for person in people]).reshape(-1, 4)


@dataclass(frozen=True)
class Blocking:
    front: int
    behind: int
    confidence: float


@dataclass(frozen=True)
class FrameResult:
    frame: int
    time: float
    source: str
    width: int
    height: int
    people: tuple[Person, ...]
    blocking: tuple[Blocking, ...]

    def to_supervision(self, hidden: bool = True) -> Any:
        """The verified people as `supervision.Detections`, with `state` and `visible` as data.

        Hidden people have empty masks. `hidden=False` leaves them out.
        """
        import supervision

        people = [p for p in self.people if p.verified and (hidden or p.state != "hidden")]
        masks = np.zeros((len(people), self.height, self.width), dtype=bool)
        for pixels, person in zip(masks, people, strict=True):
            if person.mask:
                pixels[person.mask.rect.slices] = person.mask.pixels
        return supervision.Detections(
            xyxy=np.array([p.box_xyxy for p in people], dtype=float).reshape(-1, 4),
            mask=masks,
            confidence=np.array([p.verification for p in people], dtype=float),
            class_id=np.zeros(len(people), dtype=int),
            tracker_id=np.array([p.id for p in people], dtype=int),
            data={
                "class_name": np.full(len(people), "person"),
                "state": np.array([p.state for p in people], dtype=str),
                "visible": np.array([p.visible for p in people], dtype=float),
            },
        )


@dataclass(frozen=True)
class TrackSummary:
    """`verified` is the final verdict on the track as a whole."""

    id: int
    first_time: float
    last_time: float
    seconds_hidden: float
    verified: bool


@dataclass(frozen=True)
class Outage:
    """A time without pictures from a live source, in seconds. `end` is None until they return."""

    start: float
    end: float | None
    reason: str


@dataclass(frozen=True)
class ClockJump:
    """A file's timestamps jumped by `seconds` at this frame, whose `time` goes on without it."""

    frame: int
    time: float
    seconds: float

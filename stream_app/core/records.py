"""What passes between stages, and what a run returns."""

from dataclasses import dataclass
from typing import Literal

from stream_app.core.arrays import Array, Image
from stream_app.core.masks import Mask

State = Literal["detected", "tracked", "hidden"]
Box = tuple[float, float, float, float]


def as_box(box_xyxy: Array) -> Box:
    x1, y1, x2, y2 = map(float, box_xyxy)
    return x1, y1, x2, y2


@dataclass(frozen=True, eq=False)
class Frame:
    """An upright picture. `number` counts source frames from 1; `time` is in seconds."""

    number: int
    time: float
    image: Image


@dataclass(frozen=True, eq=False)
class Detections:
    """Attributes:
    boxes_xyxy: (N, 4), visible boxes unless `are_whole`.
    scores: (N,), on the detector's own scale.
    strong: (N,) bool. A weak detection may continue a track, but cannot start one.
    calibrated: whether the scores are those the verifier was trained on.
    """

    boxes_xyxy: Array
    scores: Array
    strong: Array
    are_whole: bool = False
    calibrated: bool = False

    def __len__(self) -> int:
        return len(self.scores)

    def select(self, chosen: Array) -> "Detections":
        rows = self.boxes_xyxy[chosen], self.scores[chosen], self.strong[chosen]
        return Detections(*rows, self.are_whole, self.calibrated)


@dataclass(frozen=True)
class Person:
    """One person in one frame.

    Attributes:
        box_xyxy: the whole box in a video, the given or detected one in a still.
        score: the detector's, or None without a detection.
        visible: the mask's area over the area expected without occlusion.
        verification: the probability that this is a person.
    """

    id: int
    box_xyxy: Box
    score: float | None
    state: State
    visible: float
    verified: bool
    verification: float
    mask: Mask | None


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


@dataclass(frozen=True)
class TrackSummary:
    """`verified` is the final verdict on the track as a whole."""

    id: int
    first_time: float
    last_time: float
    seconds_hidden: float
    verified: bool

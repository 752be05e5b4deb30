"""What the tracklets saw in one frame. It is all that the linker knows of the footage."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trackers.appearance import MeanAppearance
from trackers.geometry import Array
from trackers.perspective import HeightLine

# A tracklet without a sample for longer ends. Until then, its predicted box is exact enough.
COAST_SECONDS = 0.4
# How often the identity network looks at a tracklet.
IDENTIFY_SECONDS = 0.3

Kind = Literal["strong", "weak", "sighted", "traced"]
"""Detected strongly or weakly; found without a detection; or only a little of them shows."""

DOUBT: dict[Kind, float] = {"strong": 1, "weak": 3, "sighted": 6, "traced": 12}
"""The variance of each kind's box, in that of a strong detection."""


class Check(NamedTuple):
    """A verifier's probability that a detection is a person, and if its pixels never changed."""

    probability: float
    is_still: bool = False


@dataclass(frozen=True, eq=False)
class Sample:
    """One tracklet in one frame.

    Attributes:
        box_xyxy: the filter's whole box.
        measured_xyxy: the visible box, with its `cut` edges where the filter has them.
        cut: (4,) bool: someone in front, or the picture's border, hides that side.
        score: the detector's, or NaN.
        clear: the share of the visible box that nobody in front covers.
        inside: the largest share of it that lies in another tracklet's box.
        is_latent: the tracklet has had only a few weak detections.
    """

    kind: Kind
    box_xyxy: Array
    measured_xyxy: Array
    cut: Array
    score: float = float("nan")
    clear: float = 1.0
    inside: float = 0.0
    is_latent: bool = False
    appearance: MeanAppearance | None = None
    identity: MeanAppearance | None = None
    check: Check | None = None

    @property
    def is_detected(self) -> bool:
        return self.kind in ("strong", "weak")


class Shift(NamedTuple):
    """The camera's motion without its turning, which upright boxes cannot follow."""

    scale: float = 1.0
    x: float = 0.0
    y: float = 0.0

    def of_boxes(self, boxes_xyxy: Array) -> Array:
        return self.scale * boxes_xyxy + (self.x, self.y, self.x, self.y)

    def then(self, later: "Shift") -> "Shift":
        scale = later.scale
        return Shift(scale * self.scale, scale * self.x + later.x, scale * self.y + later.y)

    def inverse(self) -> "Shift":
        return Shift(1 / self.scale, -self.x / self.scale, -self.y / self.scale)


@dataclass(eq=False)
class TrackletFrame:
    """Attributes:
    time: on the tracker's clock, which waits while the picture is frozen.
    samples: by tracklet.
    alive: the tracklets that may still get samples.
    shift: from the frame before to this one.
    is_cut: nobody from before it is here.
    turnover: the share of the people who gave way to others at once, if that was most of them.
    step: the seconds since the frame before.
    order: pairs of tracklets, front then behind, that a closer look has shown.
    """

    time: float
    size: tuple[int, int] | None
    samples: dict[int, Sample]
    alive: set[int]
    shift: Shift = field(default_factory=Shift)
    is_cut: bool = False
    turnover: float = 0.0
    step: float = 0.0
    heights: HeightLine | None = None
    order: set[tuple[int, int]] = field(default_factory=set)

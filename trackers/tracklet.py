"""One tracklet: a run of detections that are surely of one thing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from trackers.appearance import MeanAppearance
from trackers.geometry import Array, shared_area
from trackers.motion import BoxFilter
from trackers.occlusion import is_in_front
from trackers.stored import Stored


@dataclass(eq=False)
class Tracklet:
    """Attributes:
    seen_xyxy: its last sample's measured box, which follows the camera.
    first_time: as it was given, since a thing in a frozen picture is steady too.
    last_time: of the last sample of any kind.
    identified_time: when the identity network last looked at it.
    missed: the updates since its last detection.
    is_latent: it has had only a few weak detections.
    is_rejected: it is taken for no person, and so blocks nobody.
    in_front_of: observed depth order, by the other tracklet's id.
    """

    id: int
    motion: BoxFilter
    seen_xyxy: Stored
    first_time: float
    last_time: float
    identified_time: float | None = None
    missed: int = 0
    is_latent: bool = False
    is_rejected: bool = False
    appearance: MeanAppearance | None = None
    in_front_of: dict[int, bool] = field(default_factory=dict)

    def bring_out(self) -> None:
        """It is no longer latent. A later linker has not seen its samples, nor so its identity."""
        if self.is_latent:
            self.is_latent = False
            self.identified_time = None

    def blocks(self, other: "Tracklet") -> bool:
        """The observed order, or else whether the feet allow it."""
        observed = self.in_front_of.get(other.id)
        if observed is not None:
            return observed
        return is_in_front(self.motion.box_xyxy, other.motion.box_xyxy)


def boxes_of(tracklets: Iterable[Tracklet]) -> Array:
    return np.array([tracklet.motion.box_xyxy for tracklet in tracklets]).reshape(-1, 4)


def blockers_among(
    tracklets: Sequence[Tracklet], present: Iterable[Tracklet]
) -> dict[Tracklet, list[Tracklet]]:
    """For every tracklet, those among `present` who overlap it and are in front."""
    solid = [other for other in present if not (other.is_rejected or other.is_latent)]
    blockers: dict[Tracklet, list[Tracklet]] = {tracklet: [] for tracklet in tracklets}
    touching = shared_area(boxes_of(tracklets)[:, None], boxes_of(solid))
    for row, column in np.argwhere(touching).tolist():
        if solid[column] is not tracklets[row] and solid[column].blocks(tracklets[row]):
            blockers[tracklets[row]].append(solid[column])
    return blockers

"""A frame's result, with what later stages need to know about its tracks."""

from dataclasses import dataclass

from stream_app.core.records import Blocking, FrameResult
from trackers import CameraMotion


@dataclass(frozen=True, eq=False)
class Observation:
    """Attributes:
    measured: the blocking forest's decisions, rejected detections included.
    alive: ids that may appear in later frames.
    confirmed: ids in this frame whose track has outlasted a false start.
    replaced: for a returning person's id, the id they were first taken for.
    """

    result: FrameResult
    measured: tuple[Blocking, ...]
    alive: frozenset[int]
    confirmed: frozenset[int]
    replaced: dict[int, int]
    camera: CameraMotion

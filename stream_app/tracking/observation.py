"""A frame's result, with what later stages need to know about its tracks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from stream_app.core.records import Blocking, Detections, FrameResult, Person, State, as_box
from stream_app.solver.occlusion.ownership import Owned, Ownership
from stream_app.solver.verification.verdict import Verdict
from trackers import CameraMotion

NOBODY = Detections(np.empty((0, 4)), np.empty(0), np.empty(0, dtype=bool))


@dataclass(frozen=True)
class LoopState:
    """What another frame loop needs to go on with the same people."""

    tracker: dict[str, Any]
    verdicts: dict[int, Verdict]


@dataclass(frozen=True, eq=False)
class Observation:
    """Attributes:
    measured: the blocking forest's decisions, rejected detections included.
    detections: the frame's, before any tracking.
    alive: ids that may appear in later frames.
    departed: those of them who have left or been lost, and may come back anywhere.
    traced: hidden people whose place is more than a guess, since a little of them shows.
    lifeless: ids that are rejected for never having moved.
    confirmed: ids in this frame whose track has outlasted a false start.
    replaced: for a returning person's id, the id they were first taken for.
    ownership: the solver's, if a verdict may still change. Its people have `solved_ids`.
    state: the loop's after this frame, if it was asked for.
    """

    result: FrameResult
    measured: tuple[Blocking, ...]
    alive: frozenset[int]
    confirmed: frozenset[int]
    replaced: dict[int, int]
    camera: CameraMotion
    detections: Detections = NOBODY
    departed: frozenset[int] = frozenset()
    traced: frozenset[int] = frozenset()
    lifeless: frozenset[int] = frozenset()
    ownership: Ownership | None = None
    solved_ids: Sequence[int] = ()
    state: LoopState | None = None


def with_pixels(person: Person, owned: Owned) -> Person:
    """The person with this mask. Their box moves, and if need be grows, to hold it."""
    mask, visible = owned
    if mask is None:
        state: State = "detected" if person.state == "detected" else "hidden"
        return replace(person, state=state, mask=None, visible=visible)
    box = np.array(person.box_xyxy)
    outline = mask.visible_box_xyxy
    box += np.tile(np.minimum(outline[:2] - box[:2], 0) + np.maximum(outline[2:] - box[2:], 0), 2)
    box = np.concatenate([np.minimum(box[:2], outline[:2]), np.maximum(box[2:], outline[2:])])
    state = "detected" if person.state == "detected" else "tracked"
    return replace(person, box_xyxy=as_box(box), state=state, mask=mask, visible=visible)

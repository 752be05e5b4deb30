"""A frame's result, with what later stages need to know about its tracks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from stream_app.core import boxes
from stream_app.core.records import Blocking, Detections, FrameResult, Person, State, as_box
from stream_app.formats.joins import Join
from stream_app.solver.occlusion.ownership import Owned, Ownership
from trackers import CameraMotion, Linker, Track
from trackers.chain import Chain
from trackers.evidence import BRIEF_SECONDS
from trackers.linker import Linked
from trackers.samples import TrackletFrame

# Under this probability, the solver also prepares the masks for a new track's rejection.
SURE_PERSON = 0.8
UNLIKE = "unlike a person"
NOBODY = Detections(np.empty((0, 4)), np.empty(0), np.empty(0, dtype=bool))


@dataclass(frozen=True)
class LoopState:
    """What another run needs to go on with the same people. `linker` is the look-ahead's."""

    tracker: dict[str, Any]
    linker: dict[str, Any] | None = None


@dataclass(frozen=True)
class Beliefs:
    """What the linker holds of each id after a frame.

    Attributes:
        alive: the ids that may appear in later frames.
        doubts: for those of them that are no person, why.
        replaced: ids that have turned out to be someone known.
        joins: tracks of this frame that may continue an earlier one.
    """

    alive: frozenset[int] = frozenset()
    doubts: dict[int, str] = field(default_factory=dict)
    replaced: frozenset[int] = frozenset()
    joins: tuple[Join, ...] = ()

    @classmethod
    def of(cls, linker: Linker, people: Sequence[Linked] | Sequence[Track]) -> "Beliefs":
        chains = linker.chains
        doubts = {
            key: _doubt(chain) for key, chain in chains.items() if not linker.is_person(chain)
        }
        return cls(
            frozenset(chains),
            doubts,
            frozenset(each.replaces for each in people if each.replaces),
            tuple(Join(p.perhaps.id, p.id, p.perhaps.probability) for p in people if p.perhaps),
        )


def _doubt(chain: Chain) -> str:
    if chain.evidence.odds < 0:
        return UNLIKE
    if chain.evidence.seconds < BRIEF_SECONDS:
        return "seen too briefly"
    return "never moved" if chain.evidence.is_still else "detected too weakly"


@dataclass(frozen=True, eq=False)
class Observation:
    """Attributes:
    measured: the blocking forest's decisions, rejected detections included.
    tracklets: what the linker reads.
    ids: by tracklet, the id that the frame loop gave its sample.
    first_ids: by id, that one, if the look-ahead has given them all new ids.
    detections: the frame's, before any tracking.
    ownership: the solver's, if a verdict may still change. Its people have `solved_ids`.
    state: the loop's after this frame, if it was asked for.
    """

    result: FrameResult
    measured: tuple[Blocking, ...]
    beliefs: Beliefs
    tracklets: TrackletFrame
    ids: dict[int, int]
    camera: CameraMotion
    first_ids: dict[int, int] | None = None
    detections: Detections = NOBODY
    ownership: Ownership | None = None
    solved_ids: Sequence[int] = ()
    state: LoopState | None = None


def with_pixels(person: Person, owned: Owned) -> Person:
    """The person with this mask. Their box grows to hold it, if need be."""
    mask, visible = owned
    if mask is None:
        state: State = "detected" if person.state == "detected" else "hidden"
        return replace(person, state=state, mask=None, visible=visible)
    box = boxes.hull(np.array([person.box_xyxy, mask.visible_box_xyxy]))
    state = "detected" if person.state == "detected" else "tracked"
    return replace(person, box_xyxy=as_box(box), state=state, mask=mask, visible=visible)

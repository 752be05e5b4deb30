"""What each edit does to the tracks, and why one may be impossible."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult, TrackSummary
from stream_app.formats.edits import Delete, Edit, Merge, Restore, Split
from stream_app.solver.occlusion.order import blocking_of

# A time that is read off a player has been rounded.
_SLACK = 1e-3


@dataclass(frozen=True, eq=False)
class _Track:
    """`rows` are of `results.ROW`, in order of time. Each keeps the id that it was written with."""

    rows: Array
    verified: bool
    is_deleted: bool = False

    @property
    def seen(self) -> Array:
        return self.rows[self.rows["hidden"] == 0]


class Fate(NamedTuple):
    """What has become of one person's entry in one frame."""

    id: int
    verified: bool


class Corrections:
    """The run's tracks after `edits`, which grow with every `apply`."""

    def __init__(self, rows: dict[int, Array], summaries: dict[int, TrackSummary]) -> None:
        self.edits: list[Edit] = []
        self._summaries = summaries
        # A killed run has no verdict on its last tracks.
        rejected = {track.id for track in summaries.values() if not track.verified}
        self._tracks = {key: _Track(own, key not in rejected) for key, own in rows.items()}
        self._merged_into: dict[int, int] = {}
        self._changed: set[int] = set()
        self._fates: dict[tuple[int, int], Fate] | None = None
        self.next_id = max([*rows, *summaries], default=0) + 1

    def apply(self, edit: Edit) -> Edit:
        """Returns it as it is stored, that is a split with its new id."""
        try:
            match edit:
                case Delete(delete=person):
                    self._put(person, replace(self._present(person), is_deleted=True))
                case Restore(restore=person):
                    self._restore(person)
                case Merge(merge=(kept, other)):
                    self._merge(kept, other)
                case Split(split=person, at=time, new=new):
                    edit = edit.model_copy(update={"new": self._split(person, time, new)})
        except InputError as error:
            raise InputError(f"Cannot {edit}: {error}") from error
        self.edits.append(edit)
        return edit

    def rows(self) -> dict[int, Array]:
        return {key: track.rows for key, track in self._tracks.items() if not track.is_deleted}

    def summaries(self) -> dict[int, TrackSummary]:
        summaries = {key: s for key, s in self._summaries.items() if key not in self._changed}
        for key, track in self._changed_tracks():
            times = track.rows["time"].tolist()
            hidden = round(float(track.rows["step"] @ track.rows["hidden"]), 3)
            summaries[key] = TrackSummary(key, times[0], times[-1], hidden, track.verified)
        return summaries

    def fate(self, frame: int, person: int, verified: bool) -> Fate | None:
        """None for an entry that is gone."""
        if person not in self._changed:
            return Fate(person, verified)
        if self._fates is None:
            self._fates = {
                (int(number), int(written)): Fate(key, bool(passed))
                for key, track in self._changed_tracks()
                for number, written, passed in track.rows[["frame", "id", "verified"]].tolist()
            }
        return self._fates.get((frame, person))

    def corrected(self, result: FrameResult) -> FrameResult:
        if not any(person.id in self._changed for person in result.people):
            return result
        people = {
            person.id: replace(person, id=fate.id, verified=fate.verified)
            for person in result.people
            if (fate := self.fate(result.frame, person.id, person.verified))
        }
        measured = [
            replace(entry, front=people[entry.front].id, behind=people[entry.behind].id)
            for entry in result.blocking
            if entry.front in people and entry.behind in people
        ]
        ordered = tuple(sorted(people.values(), key=lambda person: person.id))
        return replace(result, people=ordered, blocking=blocking_of(ordered, measured))

    def _restore(self, person: int) -> None:
        track = self._known(person)
        if track.verified and not track.is_deleted:
            raise InputError(f"{person} counts as a person already.")
        rows = track.rows.copy()
        if not track.verified:
            rows["verified"] = True
        self._put(person, _Track(rows, verified=True))

    def _merge(self, kept: int, other: int) -> None:
        if kept == other:
            raise InputError("give two different ids.")
        tracks = {person: self._present(person) for person in (kept, other)}
        for person, track in tracks.items():
            if not track.verified:
                raise InputError(f"{person} was rejected. Restore them first.")
        first, second = (track.seen[track.seen["verified"] == 1] for track in tracks.values())
        if len(both := first["time"][np.isin(first["frame"], second["frame"])]):
            raise InputError(
                f"both are seen at once, from {both[0]:g} to {both[-1]:g} s, so they are two "
                "people. If one track passes from one person to another, split it first."
            )
        rows = np.concatenate([track.rows for track in tracks.values()])
        # Where both have an entry, a verified one stays before a rejected, and seen before hidden.
        rows = rows[np.lexsort((rows["hidden"], -rows["verified"], rows["frame"]))]
        self._put(kept, _Track(rows[np.unique(rows["frame"], return_index=True)[1]], True))
        self._changed.add(other)
        self._merged_into[other] = kept
        del self._tracks[other]

    def _split(self, person: int, time: float, new: int | None) -> int:
        track = self._present(person)
        seen = track.seen["time"] if len(track.seen) else track.rows["time"]
        if not seen[0] < time - _SLACK <= seen[-1]:
            raise InputError(
                f"{person} is seen from {seen[0]:g} to {seen[-1]:g} s. Give a time between these."
            )
        new = new or self.next_id
        if new in self._tracks or new in self._summaries or new in self._merged_into:
            raise InputError(f"the id {new} is taken. The next free one is {self.next_id}.")
        cut = np.searchsorted(track.rows["time"], time - _SLACK)
        self._put(person, replace(track, rows=track.rows[:cut]))
        self._put(new, replace(track, rows=track.rows[cut:]))
        self.next_id = max(self.next_id, new + 1)
        return new

    def _known(self, person: int) -> _Track:
        if person in self._merged_into:
            raise InputError(f"{person} has been merged into {self._merged_into[person]}.")
        if person not in self._tracks:
            raise InputError(f"no track has the id {person}.")
        return self._tracks[person]

    def _present(self, person: int) -> _Track:
        if (track := self._known(person)).is_deleted:
            raise InputError(f"{person} has been deleted.")
        return track

    def _put(self, person: int, track: _Track) -> None:
        self._tracks[person] = track
        self._changed.add(person)
        self._fates = None

    def _changed_tracks(self) -> Iterable[tuple[int, _Track]]:
        tracks = ((key, self._tracks.get(key)) for key in sorted(self._changed))
        return ((key, track) for key, track in tracks if track and not track.is_deleted)

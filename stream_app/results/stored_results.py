"""The one reader of a results folder's people. It applies the user's corrections."""

from collections.abc import Container, Iterator
from functools import cached_property
from pathlib import Path

from stream_app.core import files
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult, TrackSummary
from stream_app.formats import edits, joins, results, tables, thumbnails
from stream_app.formats.edits import Edit
from stream_app.formats.joins import Join
from stream_app.formats.thumbnails import Thumbnail
from stream_app.results.corrections import Corrections
from stream_app.results.derived import Inputs
from stream_app.results.inputs import cover_digest, edits_digest, scene_digest
from stream_app.results.record import AnalysisRecord, RunRecord
from stream_app.tracking.track_log import accepted_only


class StoredResults:
    def __init__(self, path: Path, record: AnalysisRecord) -> None:
        self.path = path
        self.record = record
        self._corrections: Corrections | None = None
        if (path / edits.NAME).exists():
            self._apply_stored(path / edits.NAME)

    @property
    def corrections(self) -> Corrections:
        """Making them reads all the results, which a folder without edits is spared."""
        if self._corrections is None:
            rows = results.read_rows(self.path / results.NAME)
            self._corrections = Corrections(rows, self._written_tracks)
        return self._corrections

    @property
    def edits(self) -> list[Edit]:
        return self._corrections.edits if self._corrections else []

    @property
    def inputs(self) -> Inputs:
        """What a file that is derived now is made from."""
        record = self.record
        run = record if isinstance(record, RunRecord) else None
        return Inputs(
            source=record.source_fingerprint,
            frames=self.fingerprint,
            edits=edits_digest(self.edits),
            scene=scene_digest(run.scene) if run else None,
            cover=cover_digest(run.cover or {}) if run else None,
        )

    @property
    def next_id(self) -> int:
        return self._corrections.next_id if self._corrections else max(self.tracks(), default=0) + 1

    @cached_property
    def fingerprint(self) -> str:
        return files.fingerprint([self.path / results.NAME])[:12]

    def tracks(self) -> dict[int, TrackSummary]:
        """Photos have none."""
        return self._corrections.summaries() if self._corrections else self._written_tracks

    def rejected_tracks(self) -> set[int]:
        return {track.id for track in self.tracks().values() if not track.verified}

    def uncorrected(self, masks: bool = True) -> Iterator[FrameResult]:
        return results.read(self.path / results.NAME, masks)

    def frames(
        self, masks: bool = True, only: Container[int] | None = None
    ) -> Iterator[FrameResult]:
        """`only` counts the processed frames from 0."""
        written = results.read(self.path / results.NAME, masks, only)
        return map(self._corrections.corrected, written) if self._corrections else written

    def accepted(
        self, masks: bool = True, only: Container[int] | None = None
    ) -> Iterator[FrameResult]:
        """The same without rejected detections and rejected tracks."""
        rejected = self.rejected_tracks()
        return (accepted_only(result, rejected) for result in self.frames(masks, only))

    def accepted_rows(self) -> Iterator[tuple[int, Array]]:
        """The same by person, as `results.ROW`."""
        rejected = self.rejected_tracks()
        for person, rows in sorted(self.corrections.rows().items()):
            if person not in rejected:
                yield person, rows[rows["verified"] == 1]

    def joins(self) -> list[Join]:
        """By the ids that the run gave."""
        return joins.read(self.path / joins.NAME) if (self.path / joins.NAME).exists() else []

    def thumbnails(self) -> Iterator[Thumbnail]:
        if not (self.path / thumbnails.NAME).exists():
            return
        for thumbnail in thumbnails.read(self.path / thumbnails.NAME):
            if not self._corrections:
                yield thumbnail
            elif fate := self._corrections.fate(
                thumbnail.frame, thumbnail.id, not thumbnail.reason
            ):
                yield thumbnail._replace(
                    id=fate.id, reason="" if fate.verified else thumbnail.reason
                )

    def read_edits(self, path: Path) -> list[Edit]:
        """Ids mean other people in other results."""
        made_for, listed = edits.read(path)
        if made_for not in (None, self.fingerprint):
            raise InputError(
                f"{path} was made for other results than those in {self.path}. If its ids do fit "
                "them, remove its line `results`."
            )
        return listed

    @cached_property
    def _written_tracks(self) -> dict[int, TrackSummary]:
        if tables.TRACKS not in self.record.files:
            return {}
        return {track.id: track for track in tables.read_tracks(self.path / tables.TRACKS)}

    def _apply_stored(self, path: Path) -> None:
        for number, edit in enumerate(self.read_edits(path), start=1):
            try:
                self.corrections.apply(edit)
            except InputError as error:
                raise InputError(f"{path}, edit {number}. {error}") from error

"""What a run writes frame by frame: the results, the tables, and the thumbnails."""

import os
from collections import Counter
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol, TextIO

from stream_app.core.errors import InputError
from stream_app.core.records import Frame, FrameResult, TrackSummary
from stream_app.formats import joins, results, tables, thumbnails
from stream_app.tracking.observation import Observation
from stream_app.tracking.track_log import Ended, TrackLog

FILES = results.NAME, tables.VERIFICATION, tables.TRACKS, joins.NAME, thumbnails.NAME
_COUNTS = "frames", "people", "detections", "rejected_detections", "rejected_tracks"


@dataclass(frozen=True)
class LedgerState:
    """`sizes` are the files' bytes."""

    sizes: dict[str, int]
    counts: dict[str, int]
    log: TrackLog


class Listener(Protocol):
    """It is told of all that the files hold, also of what an earlier run wrote."""

    def add(self, result: FrameResult) -> None: ...

    def end_track(self, track: TrackSummary) -> None: ...


class Ledger:
    """A sink. Every file is flushed after every frame, and closed with `stack`.

    With `state`, the files are cut back to it, and go on from there.
    """

    def __init__(
        self, path: Path, stack: ExitStack, listener: Listener, state: LedgerState | None = None
    ) -> None:
        self._path = path
        self._log = state.log if state else TrackLog()
        self._listener = listener
        self.last: FrameResult | None = None
        self.counts = Counter(state.counts if state else dict.fromkeys(_COUNTS, 0))
        if state:
            self._rewind(state)

        def start(name: str, header: str) -> TextIO:
            mode: Literal["a", "w"] = "a" if state else "w"
            file = stack.enter_context((path / name).open(mode, buffering=1, encoding="utf-8"))
            file.write("" if state else header)
            return file

        self._results = start(results.NAME, "")
        self._verification = start(tables.VERIFICATION, tables.VERIFICATION_HEADER)
        self._tracks = start(tables.TRACKS, tables.TRACKS_HEADER)
        self._joins = start(joins.NAME, joins.HEADER)
        self.thumbnails_file = start(thumbnails.NAME, "")

    def state(self) -> LedgerState:
        sizes = {name: (self._path / name).stat().st_size for name in FILES}
        return LedgerState(sizes, dict(self.counts), deepcopy(self._log))

    def _rewind(self, state: LedgerState) -> None:
        sizes = {name: state.sizes[name] for name in FILES if name in state.sizes}
        for name, size in sizes.items():
            if (self._path / name).stat().st_size < size:
                raise InputError(f"{self._path / name} has lost its end. Run with --overwrite.")
        for name, size in sizes.items():
            os.truncate(self._path / name, size)
        for result in results.read(self._path / results.NAME):
            self._note(result)
        for track in tables.read_tracks(self._path / tables.TRACKS):
            self._listener.end_track(track)

    def write(self, frame: Frame, observation: Observation) -> None:
        result = observation.result
        self._results.write(results.to_line(result))
        self._verification.write("".join(tables.verification_rows(result)))
        self._note(result)
        self._write_tracks(self._log.add(observation))
        verdicts = [person.verified for person in result.people if person.state == "detected"]
        self.counts.update(
            frames=1, detections=len(verdicts), rejected_detections=verdicts.count(False)
        )

    def close(self) -> None:
        self._write_tracks(self._log.close())

    def _note(self, result: FrameResult) -> None:
        self._listener.add(result)
        self.last = result

    def _write_tracks(self, ended: list[Ended]) -> None:
        for track, join in ended:
            self._joins.write(joins.to_row(join) if join else "")
            self._tracks.write(tables.track_row(track))
            self._listener.end_track(track)
            self.counts["people" if track.verified else "rejected_tracks"] += 1

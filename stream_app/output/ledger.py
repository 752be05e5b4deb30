"""A run's written record: the results, both tables, and what the report needs."""

from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from stream_app.core.records import Frame, TrackSummary
from stream_app.formats import results, tables
from stream_app.output.timeline import Timeline
from stream_app.temporal.observation import Observation
from stream_app.temporal.verdicts import TrackLog

FILES = results.NAME, tables.VERIFICATION, tables.TRACKS
_COUNTS = "frames", "people", "detections", "rejected_detections", "rejected_tracks"


class Ledger:
    """A sink. Every file is flushed after every frame, and closed with `stack`."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        def start(name: str, header: str) -> TextIO:
            file = stack.enter_context((path / name).open("w", buffering=1, encoding="utf-8"))
            file.write(header)
            return file

        self._results = start(results.NAME, "")
        self._verification = start(tables.VERIFICATION, tables.VERIFICATION_HEADER)
        self._tracks = start(tables.TRACKS, tables.TRACKS_HEADER)
        self._log = TrackLog()
        self.timeline = Timeline()
        self.counts = Counter(dict.fromkeys(_COUNTS, 0))

    def write(self, frame: Frame, observation: Observation) -> None:
        result = observation.result
        self._results.write(results.to_line(result))
        self._verification.write("".join(tables.verification_rows(result)))
        self.timeline.add(result)
        self._write_tracks(self._log.add(observation))
        verdicts = [person.verified for person in result.people if person.state == "detected"]
        self.counts.update(
            frames=1, detections=len(verdicts), rejected_detections=verdicts.count(False)
        )

    def close(self) -> None:
        self._write_tracks(self._log.close())

    def _write_tracks(self, tracks: list[TrackSummary]) -> None:
        for track in tracks:
            self._tracks.write(tables.track_row(track))
            self.timeline.end_track(track)
            self.counts["people" if track.verified else "rejected_tracks"] += 1

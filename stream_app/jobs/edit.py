"""The `edit` job: corrections in, and `edits.toml`, the measures and the report out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from stream_app.formats import edits, edits_writer
from stream_app.formats.edits import Edit
from stream_app.jobs.measure import refresh, refresh_studies
from stream_app.results import folder
from stream_app.results.names import MEASURES
from stream_app.results.record import RunRecord
from stream_app.results.staleness import Stale, stale
from stream_app.results.stored_runs import StoredRun


class Edited(NamedTuple):
    """Attributes:
    applied: the new edits, each split with its new id.
    passed_over: how many of the file's edits had been applied before.
    stale: what was made before them, and takes too long to be made again unasked.
    """

    applied: list[Edit]
    passed_over: int
    people: int
    stale: list[Stale]


def edit(path: Path, from_file: Path | None, given: Sequence[Edit]) -> Edited:
    """Nothing is written unless every edit is possible."""
    with folder.reopen(path, RunRecord) as output:
        run = StoredRun(path, output.record)
        stored = run.results
        listed = stored.read_edits(from_file) if from_file else []
        new = list(_not_yet_applied(listed, stored.edits))
        applied = [stored.corrections.apply(each) for each in (*new, *given)]
        if applied:
            edits_writer.update(path / edits.NAME, stored.fingerprint, stored.edits, from_file)
        refresh(output, run)
    failed = refresh_studies(output)
    return Edited(
        applied=applied,
        passed_over=len(listed) - len(new),
        people=sum(track.verified for track in stored.tracks().values()),
        stale=stale(output, stored.inputs, without=[MEASURES]) + failed,
    )


def _not_yet_applied(listed: Sequence[Edit], earlier: Sequence[Edit]) -> Iterator[Edit]:
    """The report saves the earlier corrections with the new ones."""
    done = Counter(each.without_new_id() for each in earlier)
    for each in listed:
        done[key := each.without_new_id()] -= 1
        if done[key] < 0:
            yield each

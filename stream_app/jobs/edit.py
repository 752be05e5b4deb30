"""The `edit` job: corrections in, and `edits.toml`, the measures and the report out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from stream_app.export import exports
from stream_app.formats import edits, edits_writer
from stream_app.formats.edits import Edit
from stream_app.report import page as report
from stream_app.results import folder, study_files
from stream_app.results.stored_runs import StoredRun


class Edited(NamedTuple):
    """Attributes:
    applied: the new edits, each split with its new id.
    passed_over: how many of the file's edits had been applied before.
    outdated_exports: kinds that were exported with other corrections.
    """

    applied: list[Edit]
    passed_over: int
    people: int
    outdated_exports: list[str]
    is_video_outdated: bool
    are_measures_outdated: bool


def edit(path: Path, from_file: Path | None, given: Sequence[Edit]) -> Edited:
    """Nothing is written unless every edit is possible."""
    with folder.reopen(path) as output:
        run = StoredRun.of(path, output.record)
        stored = run.results
        listed = stored.read_edits(from_file) if from_file else []
        new = list(_not_yet_applied(listed, stored.edits))
        applied = [stored.corrections.apply(each) for each in (*new, *given)]
        if applied:
            edits_writer.update(path / edits.NAME, stored.fingerprint, stored.edits, from_file)
        report.refresh(run, output)
    return Edited(
        applied=applied,
        passed_over=len(listed) - len(new),
        people=sum(track.verified for track in stored.tracks().values()),
        outdated_exports=[kind for kind, name in exports.FILES.items() if stored.is_outdated(name)],
        is_video_outdated=stored.is_outdated(report.VIDEO),
        are_measures_outdated=stored.is_outdated(study_files.PEOPLE),
    )


def _not_yet_applied(listed: Sequence[Edit], earlier: Sequence[Edit]) -> Iterator[Edit]:
    """The report saves the earlier corrections with the new ones."""
    done = Counter(each.without_new_id() for each in earlier)
    for each in listed:
        done[key := each.without_new_id()] -= 1
        if done[key] < 0:
            yield each

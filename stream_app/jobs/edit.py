"""The `edit` job: corrections in, and `edits.toml`, the measures and the report out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from stream_app.core import files
from stream_app.export import exports
from stream_app.formats import edits
from stream_app.formats.edits import Edit, Split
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
            with files.replacing(path / edits.NAME) as unfinished:
                edits.write(unfinished, stored.fingerprint, stored.edits)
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
    done = Counter(map(_without_new_id, earlier))
    for each in listed:
        done[key := _without_new_id(each)] -= 1
        if done[key] < 0:
            yield each


def _without_new_id(each: Edit) -> Edit:
    return each.model_copy(update={"new": None}) if isinstance(each, Split) else each

"""Which of a folder's derived files no longer agree with what they were made from."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from stream_app.core.errors import InputError
from stream_app.formats import sightings
from stream_app.results import folder, names
from stream_app.results.derived import UNKNOWN, Derived, Inputs, StudyOptions, digest
from stream_app.results.folder import ResultsFolder
from stream_app.results.inputs import scene_digest
from stream_app.results.record import AnalysisRecord, Record, RunRecord
from stream_app.results.stored_results import StoredResults
from stream_app.results.stored_runs import StoredRun, runs_of_study

# The stored search is made again whenever it is needed and stale, so nobody is told of it.
_SEEN_BY_USERS = {
    names.VIDEO,
    names.ANONYMIZED_VIDEO,
    names.REPORT,
    names.MEASURES,
    *names.EXPORTS.values(),
}


class Stale(NamedTuple):
    """Attributes:
    name: of the file, or of the folder of files, in the results `folder`.
    changed: the fields of `Inputs` that differ now.
    options: with which it was made.
    """

    folder: Path
    name: str
    changed: list[str]
    options: Any

    @property
    def path(self) -> Path:
        """A study that has a folder of its own is that folder."""
        return self.folder / self.name if (self.folder / self.name).exists() else self.folder


def stale(
    results: ResultsFolder[Record],
    now: Inputs | None = None,
    among: Container[str] = _SEEN_BY_USERS,
    without: Container[str] = (),
) -> list[Stale]:
    """Each derived thing that is there, and was made from other inputs than today's.

    `now` are the folder's inputs, if the caller has them. None among them is not compared.
    """
    found = []
    for name, derived in _present(results):
        if name not in among or name in without:
            continue
        if isinstance(derived.options, StudyOptions) and not derived.options.is_of_own_run:
            inputs = _inputs_of_study(results.path, derived.options)
        else:
            inputs = now = now or _inputs_of(results)
        changed = [
            key
            for key, then in derived.made_from
            if then is not None and getattr(inputs, key) not in (None, then)
        ]
        if changed:
            found.append(Stale(results.path, name, changed, derived.options))
    return found


def stale_with_studies(results: ResultsFolder[RunRecord], now: Inputs | None = None) -> list[Stale]:
    """The run's own, and the studies elsewhere of which it is a part."""
    own = stale(results, now, without=[names.MEASURES] if _has_study_of_several(results) else [])
    return own + [
        each for other in studies_of(results) for each in stale(other, among=[names.MEASURES])
    ]


def study_inputs(runs: Sequence[StoredRun], options: StudyOptions) -> Inputs:
    """What a study is made from: the frames and corrections of all its runs, and its scene."""

    def of_all(digests: list[str | None]) -> str | None:
        return digests[0] if len(digests) == 1 else digest(repr(digests))

    return Inputs(
        frames=of_all([run.results.inputs.frames for run in runs]),
        edits=of_all([run.results.inputs.edits for run in runs]),
        scene=scene_digest(options.scene),
    )


def studies_of(results: ResultsFolder[RunRecord]) -> Iterator[ResultsFolder[Record]]:
    """The folders that hold a study of these results with others, or made with -o."""
    if _has_study_of_several(results):
        yield results
    for place in results.record.studies:
        with suppress(InputError):
            other = folder.read((results.path / place).resolve(), Record)
            if _has_study_of_several(other):
                yield other


def _has_study_of_several(results: ResultsFolder[Record]) -> bool:
    measures = results.record.derived.measures
    return measures is not None and not measures.options.is_of_own_run


def _inputs_of(results: ResultsFolder[Record]) -> Inputs:
    assert isinstance(results.record, AnalysisRecord)
    return StoredResults(results.path, results.record).inputs


def _present(results: ResultsFolder[Record]) -> Iterator[tuple[str, Derived[Any]]]:
    derived = results.record.derived
    by_name: dict[str, Derived[Any] | None] = {
        names.VIDEO: derived.video,
        names.ANONYMIZED_VIDEO: derived.publish,
        sightings.NAME: derived.search,
        names.REPORT: derived.report,
    }
    by_name |= {name: derived.exports.get(kind) for kind, name in names.EXPORTS.items()}
    yield from ((name, made) for name, made in by_name.items() if made and results.has(name))
    if derived.measures:
        yield names.MEASURES, derived.measures


def _inputs_of_study(path: Path, options: StudyOptions) -> Inputs:
    try:
        return study_inputs(runs_of_study(path, options), options)
    except (InputError, OSError):
        return Inputs(frames=UNKNOWN)

"""The `measure` job: stored results and a scene file in, a study's tables out."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from stream_app.core.errors import InputError
from stream_app.core.moments import zone_named
from stream_app.measures.scene_file import read_scene
from stream_app.report import page as report
from stream_app.report.overview import Overview
from stream_app.results import claiming, folder, publish, scenes
from stream_app.results.derived import StudyOptions
from stream_app.results.folder import ResultsFolder
from stream_app.results.names import MEASURES, RECORD, REPORT
from stream_app.results.record import Record, RunRecord
from stream_app.results.staleness import Stale, stale, studies_of
from stream_app.results.stored_runs import StoredRun, find_runs, runs_of_study
from stream_app.results.study_files import Answers, write_study


class Measured(NamedTuple):
    """`page` shows the answers. `stale` is what the runs' folders still hold of other inputs."""

    answers: Answers
    page: Path
    stale: list[Stale]


def measure(
    places: Sequence[Path],
    scene_path: Path,
    interval: float,
    clock: datetime | None,
    output: Path | None,
    time_zone: str | None = None,
) -> Measured:
    """Earlier measures there are replaced. Without `output`, the scene becomes the runs' own."""
    scene = read_scene(scene_path)
    runs = find_runs(places)
    for run in runs:
        scene.check_fits(*run.outline.size)
    usual = places[0] / MEASURES
    output = output or usual
    publish.check_outside(output)
    is_in_first_run = output.resolve() == (runs[0].path / MEASURES).resolve()
    home = runs[0].path if is_in_first_run else output
    options = StudyOptions(
        scene=scene.without_cover(),
        interval=interval,
        clock=clock,
        time_zone=time_zone and zone_named(time_zone).key,
        places=[_relative(place, home) for place in places],
    )

    def tell(run: StoredRun, results: ResultsFolder[RunRecord]) -> None:
        run.record = run.results.record = results.record
        scenes.adopt_cover(results.record, scene, run.outline.first_time)
        if output.resolve() == usual.resolve():
            scenes.adopt_scene(results.record, scene)
        if (study := _relative(home, run.path)) not in [".", *results.record.studies]:
            results.record.studies.append(study)

    if is_in_first_run:
        with folder.reopen(home, RunRecord) as results:
            tell(runs[0], results)
            answers, page = _into_run(results, runs[0], runs, options)
    else:
        answers, page = _into_own_folder(output, runs, options, [scene_path])
    found = []
    for run in runs:
        if run.path != home:
            # A run that is still going on, or is read-only, can be measured all the same.
            with suppress(InputError, OSError), folder.reopen(run.path, RunRecord) as results:
                tell(run, results)
                results.save()
        own = ResultsFolder(run.path, run.record)
        found += stale(own, run.results.inputs, without=[MEASURES] if run.path == home else [])
    return Measured(answers, page, found)


def refresh(output: ResultsFolder[RunRecord], run: StoredRun) -> None:
    """Write the run's measures and report again, from what its folder holds now."""
    answers = None
    measures = output.record.derived.measures
    if measures and measures.options.is_of_own_run:
        scene = output.record.scene or measures.options.scene
        options = measures.options.model_copy(update={"scene": scene})
        answers = write_study([run], options, output, MEASURES)
        output.remove([MEASURES + REPORT])
    report.write_run(output, run, Overview.of(run.results), answers)


def refresh_studies(run: ResultsFolder[RunRecord]) -> list[Stale]:
    """Measure again each stale study that has this run among several. Gives those that fail."""
    failed = []
    for study in studies_of(run):
        for found in stale(study, among=[MEASURES]):
            try:
                _measure_again(study, found.options)
            except (InputError, OSError):
                failed.append(found)
    return failed


def _measure_again(study: ResultsFolder[Record], options: StudyOptions) -> None:
    runs = runs_of_study(study.path, options)
    if not isinstance(study.record, RunRecord):
        _into_own_folder(study.path, runs, options, [])
        return
    with folder.reopen(study.path, RunRecord) as results:
        runs[0].record = results.record
        _into_run(results, runs[0], runs, options)


def _into_run(
    results: ResultsFolder[RunRecord],
    own: StoredRun,
    runs: Sequence[StoredRun],
    options: StudyOptions,
) -> tuple[Answers, Path]:
    """A study of that run alone goes into its report, and any other beside the tables."""
    answers = write_study(runs, options, results, MEASURES)
    is_alone = len(runs) == 1
    if report.replace_study(results, own, answers if is_alone else None) and is_alone:
        results.remove([MEASURES + REPORT])
        return answers, results.path / REPORT
    beside = {name: file.removeprefix(MEASURES) for name, file in answers.plots.items()}
    with results.replacing(MEASURES + REPORT) as page:
        report.write_study(page, page.parent, runs, replace(answers, plots=beside))
    return answers, results.path / MEASURES / REPORT


def _into_own_folder(
    output: Path, runs: Sequence[StoredRun], options: StudyOptions, inputs: list[Path]
) -> tuple[Answers, Path]:
    if (output / RECORD).exists() and folder.read_record(output, Record).command != "measure":
        raise InputError(f"{output} holds a run's results. Choose another folder.")
    with claiming.create(output, Record(command="measure"), [REPORT], inputs, True) as made:
        answers = write_study(runs, options, made, "")
        report.write_study(made.path / REPORT, output, runs, answers)
        made.record.completed = True
        made.save()
    return answers, made.path / REPORT


def _relative(path: Path, start: Path) -> str:
    """So that folders which are moved together still find each other."""
    try:
        return Path(os.path.relpath(path.resolve(), start.resolve())).as_posix()
    except ValueError:  # They lie on two drives.
        return str(path.resolve())

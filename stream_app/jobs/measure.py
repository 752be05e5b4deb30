"""The `measure` job: stored results and a scene file in, a study's tables out."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from stream_app.core.errors import InputError
from stream_app.measures.scene_file import read_scene
from stream_app.report import page as report
from stream_app.results import folder
from stream_app.results.stored_runs import find_runs
from stream_app.results.study_files import FOLDER, Answers, write_study


def measure(
    places: Sequence[Path],
    scene_path: Path,
    interval: float,
    clock: datetime | None,
    output: Path | None,
) -> tuple[Answers, Path]:
    """Returns the answers, and the page that shows them. Earlier measures there are replaced."""
    scene = read_scene(scene_path)
    runs = find_runs(places)
    for run in runs:
        scene.check_fits(*run.outline.size)
    output = output or places[0] / FOLDER
    if output.resolve() == (runs[0].path / FOLDER).resolve():
        with folder.reopen(runs[0].path) as results:
            answers = write_study(runs, scene, interval, clock, results, FOLDER)
            return answers, report.add_study(results, runs, answers)
    if (output / folder.RECORD).exists() and folder.read_record(output).get("command") != "measure":
        raise InputError(f"{output} holds a run's results. Choose another folder.")
    paths = [str(run.path.absolute()) for run in runs]
    with folder.create(
        output, "", [report.NAME], [scene_path], True, command="measure", runs=paths
    ) as made:
        answers = write_study(runs, scene, interval, clock, made, "")
        report.write_study(made.path / report.NAME, output, runs, answers)
        made.save(completed=True)
    return answers, made.path / report.NAME

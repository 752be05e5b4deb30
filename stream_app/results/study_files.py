"""Measuring stored runs, and writing the study's tables and plots."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from stream_app.formats import tables
from stream_app.formats.images import write_image
from stream_app.formats.tables import Table
from stream_app.measures import paths
from stream_app.measures.plots import Footprints, plots
from stream_app.measures.study import Study
from stream_app.measures.trajectories import Trajectories
from stream_app.results.derived import UNKNOWN, Derived, Inputs, StudyOptions
from stream_app.results.folder import ResultsFolder
from stream_app.results.names import MEASURES
from stream_app.results.record import Record
from stream_app.results.staleness import study_inputs
from stream_app.results.stored_runs import StoredRun
from stream_app.results.studies import build_study

FOLDER = MEASURES
TRAJECTORIES = "trajectories.txt"
_ON_THE_GROUND = TRAJECTORIES, "heat_map_above.png", "paths_above.png"


@dataclass(frozen=True)
class Answers:
    """`plots` are file names by the plots' names, from the folder that was written to."""

    study: Study
    tables: dict[str, Table]
    plots: dict[str, str]


def write_study(
    runs: Sequence[StoredRun], options: StudyOptions, output: ResultsFolder[Record], prefix: str
) -> Answers:
    """Into the files of `output` whose names begin with `prefix`."""
    scene = options.scene
    for run in runs:
        run.time_zone = options.time_zone
    footprints = Footprints(*runs[0].outline.size)
    with ExitStack() as stack:
        trajectories = None
        if scene.ground:
            path = stack.enter_context(output.replacing(prefix + TRAJECTORIES))
            file = stack.enter_context(path.open("w", encoding="utf-8"))
            trajectories = Trajectories(file, scene.ground.plane)

        def on_path(person: int, path: paths.Path) -> None:
            footprints.add(path)
            if trajectories:
                trajectories.add(person, path)

        study = build_study(runs, scene, options.interval, options.clock, on_path)
        made = study.tables()
        # Until the last file is replaced, they are a mix of two studies.
        output.record.derived.measures = Derived(made_from=Inputs(frames=UNKNOWN), options=options)
        output.save()
    for name, table in made.items():
        with output.replacing(f"{prefix}{name}.csv") as path:
            tables.write_table(path, table)
    drawn = {}
    for name, image in plots(footprints, scene, runs[0].picture()):
        drawn[name] = f"{prefix}{name}.png"
        with output.replacing(drawn[name]) as path:
            write_image(path, image)
    if not scene.ground:
        output.remove(prefix + name for name in _ON_THE_GROUND)
    output.record.derived.measures = Derived(made_from=study_inputs(runs, options), options=options)
    output.save()
    return Answers(study, made, drawn)

"""Measuring the people of stored runs, as one study."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from stream_app.measures import paths
from stream_app.measures.person import measure
from stream_app.measures.scene_file import SceneFile
from stream_app.measures.study import Origin, Study
from stream_app.results.lay_out import lay_out
from stream_app.results.stored_runs import StoredRun

# A camera that is turned away for more of the time is a moving one.
MOVING_SHARE = 0.5
# A track is of something to ignore if it spends this share of its time in such regions.
IGNORED_SHARE = 0.9

OnPath = Callable[[int, paths.Path], None]


def build_study(
    runs: Sequence[StoredRun],
    scene: SceneFile,
    interval: float,
    clock: datetime | None = None,
    on_path: OnPath = lambda person, path: None,
) -> Study:
    """`clock` is the time of the first run's first frame; the others then follow without a gap."""
    study = Study(scene, interval)
    for run in runs:
        scene.check_fits(*run.outline.size)
    lay_out(runs, study, clock)
    for run in sorted(runs, key=lambda run: run.offset):
        moves = _moves(run, study)
        gaps = moves + run.outages
        for start, end in _without(run.outline.first_time, run.end, gaps):
            study.observed.append((start + run.offset, end + run.offset))
        first_id = max(study.origins, default=0)
        for person, samples in _people(run, scene, moves):
            moved = samples._replace(times=samples.times + run.offset)
            measured, walked = measure(first_id + person, moved, scene)
            study.people.append(measured)
            study.origins[measured.id] = Origin(run.outline.source, person)
            for path in walked:
                on_path(measured.id, path)
        if not run.is_complete:
            study.notes.append(
                f"{run.outline.source} has an incomplete run, which ends at {run.end:.1f} s."
            )
    if scene.ground:
        study.notes.append(f"The ground plane's residual is {scene.ground.plane.residual:.2f} m.")
        if len(scene.ground.pixels) == 4:
            study.notes[-1] += " Four points always fit; a fifth would check them."
    return study


def _moves(run: StoredRun, study: Study) -> list[tuple[float, float]]:
    """When fixed lines do not apply."""
    name = run.outline.source
    moves = run.camera_moves or []
    seconds = sum(end - start for start, end in moves)
    if seconds > MOVING_SHARE * (run.end - run.outline.first_time):
        study.notes.append(
            f"The camera of {name} moves, so fixed lines, zones and metres do not apply. "
            "Nothing is measured there."
        )
        return [(run.outline.first_time, run.end)]
    if moves:
        study.notes.append(
            f"The camera of {name} is turned away for {seconds:.0f} s, from {moves[0][0]:.1f} s. "
            "Fixed lines do not apply then, and that time is left out."
        )
    if run.camera_moves is None:
        study.notes.append(f"{run.path} does not say if its camera moved. It is taken as fixed.")
    return moves


def _without(
    start: float, end: float, gaps: list[tuple[float, float]]
) -> Iterator[tuple[float, float]]:
    for gap_start, gap_end in sorted([*gaps, (end, end)]):
        if start < min(gap_start, end):
            yield start, min(gap_start, end)
        start = max(start, gap_end)


def _people(
    run: StoredRun, scene: SceneFile, moves: list[tuple[float, float]]
) -> Iterator[tuple[int, paths.Samples]]:
    for person, rows in run.results.accepted_rows():
        samples = paths.Samples(rows["time"], rows["box_xyxy"], rows["hidden"])
        for start, end in moves:
            samples = samples.select((samples.times < start) | (samples.times >= end))
        if not len(samples.times):
            continue
        if scene.is_ignored(samples.boxes_xyxy).mean() < IGNORED_SHARE:
            yield person, samples

"""Measuring the people of stored runs, as one study."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import pairwise

import numpy as np

from stream_app.core.arrays import Array
from stream_app.measures import paths
from stream_app.measures.events import TIME_SLACK
from stream_app.measures.person import Stretch, measure
from stream_app.measures.scene_file import SceneFile
from stream_app.measures.site import Site
from stream_app.measures.study import Origin, Study
from stream_app.results import handover
from stream_app.results.handover import Seen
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
    ordered = sorted(runs, key=lambda run: run.offset + run.outline.first_time)
    leaving: dict[int, list[Seen]] = {}
    for place, run in enumerate(ordered):
        before = ordered[place - 1] if place else None
        following = ordered[place + 1] if place + 1 < len(ordered) else None
        moves = _moves(run, study)
        gaps = moves + run.outages
        for start, end in _without(run.outline.first_time, run.end, gaps):
            study.observed.append((start + run.offset, end + run.offset))
        own = dict(_people(run, scene, _stretches(run, moves)))
        people = leaving | _people_after(leaving, before, run, own, study)
        leaving = {}
        site = Site(scene, run.outline.size)
        is_followed = following is not None and handover.follows(following, run)
        for person, seen in people.items():
            if is_followed and handover.reaches_the_end(seen[-1], run):
                leaving[person] = seen
                continue
            measured, walked = measure(person, seen, site)
            study.people.append(measured)
            for path in walked:
                on_path(person, path)
        if not run.is_complete:
            study.notes.append(
                f"{run.outline.source} has an incomplete run, which ends at {run.end:.1f} s."
            )
    study.people.sort(key=lambda person: person.id)
    visits = study.events().visits
    if cut := sum(not visit.is_whole for visit in visits):
        study.notes.append(
            f"The footage's start, end or gaps cut off {cut} of {len(visits)} visits. "
            "They are left out of dwell times."
        )
    if scene.ground:
        study.notes.append(f"The ground plane's residual is {scene.ground.plane.residual:.2f} m.")
        if len(scene.ground.pixels) == 4:
            study.notes[-1] += " Four points always fit; a fifth would check them."
    return study


def _people_after(
    leaving: dict[int, list[Seen]],
    before: StoredRun | None,
    run: StoredRun,
    own: dict[int, list[Seen]],
    study: Study,
) -> dict[int, list[Seen]]:
    """The run's `own` people by the study's ids. Some go on from the end of the run before."""
    first_id = max(study.origins, default=0)
    earlier_ids = list(leaving)
    ends = [seen[-1] for seen in leaving.values()]
    starts = [seen[0] for seen in own.values()]
    pairs = handover.continuations(ends, starts, before, run) if before else {}
    people = {}
    for place, (person, seen) in enumerate(own.items()):
        if place in pairs:
            *earlier, last = leaving[earlier_ids[pairs[place]]]
            people[earlier_ids[pairs[place]]] = [
                *earlier,
                handover.joined(last, seen[0]),
                *seen[1:],
            ]
        else:
            people[first_id + person] = seen
            study.origins[first_id + person] = Origin(run.outline.source, person)
    return people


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


def _stretches(run: StoredRun, moves: list[tuple[float, float]]) -> list[Stretch]:
    """On the study's timeline. An outage starts with the last good frame, and a move after it."""
    step = run.end - run.outline.last_time
    gaps = [(start - step, end) for start, end in moves] + run.outages
    # A stretch of one frame needs some length, or it would be dropped.
    instant = TIME_SLACK / 10
    gaps = [(start + instant, end) for start, end in gaps]
    bounds = _without(run.outline.first_time, run.outline.last_time + instant, gaps)
    return [Stretch(first + run.offset, last + run.offset) for first, last in bounds]


def _parts(first: int, end: int, returns: Array) -> Iterator[tuple[int, int]]:
    """Those rows, broken before each one in which someone returns to the picture."""
    return pairwise([first, *returns[(first < returns) & (returns < end)], end])


def _people(
    run: StoredRun, scene: SceneFile, stretches: list[Stretch]
) -> Iterator[tuple[int, list[Seen]]]:
    """Each with their samples in each stretch, on the study's timeline."""
    first_times, last_times = np.reshape(stretches, (-1, 2)).T
    for person, rows in run.results.accepted_rows():
        samples = paths.Samples(rows["time"] + run.offset, rows["box_xyxy"], rows["hidden"])
        firsts = np.searchsorted(samples.times, first_times - TIME_SLACK)
        ends = np.searchsorted(samples.times, last_times + TIME_SLACK)
        returns = np.flatnonzero(rows["returned"])
        seen = [
            Seen(stretches[index], samples.select(slice(first, end)))
            for index in np.flatnonzero(firsts < ends)
            for first, end in _parts(firsts[index], ends[index], returns)
        ]
        if not seen:
            continue
        boxes_xyxy = np.concatenate([part.boxes_xyxy for _, part in seen])
        if scene.is_ignored(boxes_xyxy).mean() < IGNORED_SHARE:
            yield person, seen

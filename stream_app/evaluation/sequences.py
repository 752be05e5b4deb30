"""Running the pipeline on sequences with known tracks."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult, person_boxes
from stream_app.datasets.matching import match
from stream_app.datasets.sequences import MotSequence, whole_boxes
from stream_app.detection.detector import Detector
from stream_app.evaluation.report import Report, Row, percent
from stream_app.evaluation.track_metrics import score_tracks
from stream_app.formats import mot, mots
from stream_app.solver.models import Models
from stream_app.tracking.look_ahead import look_ahead
from stream_app.tracking.loop import FrameLoop
from stream_app.tracking.observation import Observation
from stream_app.tracking.verdicts import accepted_only, final_results
from stream_app.video.sources import Source
from stream_app.video.span import Span
from trackers.occlusion import LEVEL_FEET, feet_lead

log = logging.getLogger(__name__)

BARELY_VISIBLE = 0.25


def observe(
    source: Source, models: Models, detector: Detector, stride: int = 1
) -> list[Observation]:
    log.info("Running %s", source.location)
    steps = FrameLoop(models.solver, detector, source.name).run(source, Span(stride=stride))
    return [observation for _, observation in steps]


def tracking_report(
    runs: dict[MotSequence, list[Observation]], delay: float, masks: bool
) -> Report:
    """The causal results and those with look-ahead, from one pass over each sequence."""
    modes = {
        "causal, each frame as first reported": lambda run: [
            accepted_only(o.result, set()) for o in run
        ],
        "causal": final_results,
        "with look-ahead": lambda run: final_results(look_ahead(run, delay)),
    }
    report = Report()
    for mode, finish in modes.items():
        results = {sequence: finish(run) for sequence, run in runs.items()}
        report.tables[f"{'Mask' if masks else 'Box'} tracking, {mode}"] = score_tracks(
            {**results}, masks
        )
        if not masks and mode in ("causal", "with look-ahead"):
            rows = {
                sequence.name: occlusion_row(sequence, run) for sequence, run in results.items()
            }
            report.tables[f"Occlusion, {mode}"] = rows
    return report


def other_trackers_rows(
    runs: dict[MotSequence, list[Observation]], place: Path, masks: bool
) -> dict[str, Row]:
    """The scores of MOT or MOTS text on the same frames: one file, or one for each sequence."""
    if not place.is_dir() and len(runs) > 1:
        raise InputError("For several sequences, give --results a folder with NAME.txt for each.")
    results = {}
    for sequence, run in runs.items():
        path = place / f"{sequence.name}.txt" if place.is_dir() else place
        people = (mots if masks else mot).read_people(path)
        ours = (observation.result for observation in run)
        results[sequence] = [replace(r, people=people.get(r.frame, ()), blocking=()) for r in ours]
    return score_tracks({**results}, masks)


def occlusion_row(sequence: MotSequence, results: Sequence[FrameResult]) -> Row:
    """Blocking against the true feet and, if the truth has visibility, the barely visible."""
    truth = sequence.pedestrians()
    agreed, located, visibilities = [], [], []
    for result in results:
        rows = truth[truth[:, 0] == result.frame]
        true_xyxy = whole_boxes(rows)
        matches = match(person_boxes(result.people), true_xyxy)
        located += [n in matches for n in np.flatnonzero(rows[:, 8] < BARELY_VISIBLE)]
        found = {
            person.id: (person, n)
            for person, n in zip(result.people, matches, strict=True)
            if n >= 0
        }
        visibilities += [(person.visible, rows[n, 8]) for person, n in found.values()]
        for entry in result.blocking:
            if entry.front in found and entry.behind in found:
                gap = feet_lead(true_xyxy[found[entry.front][1]], true_xyxy[found[entry.behind][1]])
                agreed += [gap > 0] * (abs(gap) >= LEVEL_FEET)
    row = {"Agrees with feet": percent(sum(agreed), len(agreed)), "Pairs": len(agreed)}
    if located and len(visibilities) > 1:
        row["Barely visible located"] = percent(sum(located), len(located))
        row["Barely visible"] = len(located)
        row["Visibility correlation"] = float(np.corrcoef(np.transpose(visibilities))[0, 1])
    return row

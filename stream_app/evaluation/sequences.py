"""Running the pipeline on sequences with known tracks."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import FrameResult, person_boxes
from stream_app.datasets.matching import match
from stream_app.datasets.sequences import MotSequence, whole_boxes
from stream_app.detection.detector import Detector
from stream_app.evaluation.report import Report, Row, percent
from stream_app.evaluation.track_metrics import score_tracks
from stream_app.formats import mot, mots
from stream_app.solver.models import Models
from stream_app.tracking.loop import FrameLoop
from stream_app.tracking.observation import Observation
from stream_app.tracking.track_log import accepted_only, final_results
from stream_app.video.sources import Source
from stream_app.video.span import Span
from trackers.occlusion import LEVEL_FEET, feet_lead

log = logging.getLogger(__name__)

BARELY_VISIBLE = 0.25
# A hidden box lies on a true person from this IoU.
ON_SOMEONE = 0.3


class Observed(NamedTuple):
    """One pass over a sequence, as it went and after the look-ahead."""

    causal: list[Observation]
    revised: list[Observation]


def observe(source: Source, models: Models, detector: Detector, stride: int = 1) -> Observed:
    log.info("Running %s", source.location)
    loop = FrameLoop(models, detector, source.name)
    causal = [step.observation for step in loop.run(source, Span(stride=stride))]
    return Observed(causal, list(loop.look_ahead(models.settings.delay.seconds).revised(causal)))


def tracking_report(runs: dict[MotSequence, Observed], masks: bool) -> Report:
    modes: dict[str, Callable[[Observed], list[FrameResult]]] = {
        "causal, each frame as first reported": lambda run: [
            accepted_only(o.result, set()) for o in run.causal
        ],
        "causal": lambda run: final_results(run.causal),
        "with look-ahead": lambda run: final_results(run.revised),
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
    runs: dict[MotSequence, Observed], place: Path, masks: bool
) -> dict[str, Row]:
    """The scores of MOT or MOTS text on the same frames: one file, or one for each sequence."""
    if not place.is_dir() and len(runs) > 1:
        raise InputError("For several sequences, give --results a folder with NAME.txt for each.")
    results = {}
    for sequence, run in runs.items():
        path = place / f"{sequence.name}.txt" if place.is_dir() else place
        people = (mots if masks else mot).read_people(path)
        ours = (observation.result for observation in run.causal)
        results[sequence] = [replace(r, people=people.get(r.frame, ()), blocking=()) for r in ours]
    return score_tracks({**results}, masks)


def occlusion_row(sequence: MotSequence, results: Sequence[FrameResult]) -> Row:
    """Blocking against the true feet and, if the truth has visibility, the barely visible."""
    truth = sequence.pedestrians()
    unsure = sequence.unsure()
    agreed, located, visibilities = [], [], []
    hidden = Counter[str]()
    for result in results:
        rows = truth[truth[:, 0] == result.frame]
        true_xyxy = whole_boxes(rows)
        matches = match(person_boxes(result.people), true_xyxy)
        located += [n in matches for n in np.flatnonzero(rows[:, 8] < BARELY_VISIBLE)]
        unsure_xyxy = whole_boxes(unsure[unsure[:, 0] == result.frame])
        hidden.update(_under_hidden_boxes(result, true_xyxy, unsure_xyxy))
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
    row["Hidden boxes"] = hidden.total()
    row["On someone"] = percent(hidden["someone"], hidden["someone"] + hidden["nobody"])
    row["On someone, nothing excused"] = percent(hidden["someone"], hidden.total())
    if located and len(visibilities) > 1:
        row["Barely visible located"] = percent(sum(located), len(located))
        row["Barely visible"] = len(located)
        row["Visibility correlation"] = float(np.corrcoef(np.transpose(visibilities))[0, 1])
    return row


def _under_hidden_boxes(result: FrameResult, true_xyxy: Array, unsure_xyxy: Array) -> Iterator[str]:
    for box in person_boxes([person for person in result.people if person.state == "hidden"]):
        if (boxes.iou(box[None], true_xyxy) >= ON_SOMEONE).any():
            yield "someone"
        else:
            yield "unsure" if (boxes.iou(box[None], unsure_xyxy) >= ON_SOMEONE).any() else "nobody"

"""TUD-Crossing as published: frames, and an `.idl` of the people who are at least half visible."""

import logging
from collections import Counter
from pathlib import Path

import numpy as np

from stream_app.core import boxes
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.records import person_boxes
from stream_app.datasets.matching import match
from stream_app.detection.detector import Detector
from stream_app.detection.listed import ListedDetector
from stream_app.evaluation.label_images import label_files, pixel_accuracies
from stream_app.evaluation.report import Report, Row, percent
from stream_app.evaluation.verification import VerificationTally
from stream_app.solver.models import Models
from stream_app.solver.stills import analyse_still
from stream_app.tracking.loop import FrameLoop
from stream_app.tracking.track_log import final_results
from stream_app.video.folder import FrameFolder
from trackers.occlusion import beyond, covered_share

log = logging.getLogger(__name__)

FPS = 25.0
DUPLICATE_OVERLAP = 0.7


def may_be_unlisted(found_xyxy: Array, true_xyxy: Array, frame_size: tuple[int, int]) -> Array:
    """(N,) bool: boxes half hidden by listed people or the border, yet no copy of a listed one."""
    blockers = np.vstack([true_xyxy, beyond(frame_size)])
    # A detector's box stops at the border, so one that touches it is given a body's width.
    reach = np.maximum(0.4 * boxes.sizes(found_xyxy)[:, 1] - boxes.sizes(found_xyxy)[:, 0], 0)
    whole_xyxy = found_xyxy.copy()
    whole_xyxy[:, 0] -= reach * (found_xyxy[:, 0] < 3)
    whole_xyxy[:, 2] += reach * (found_xyxy[:, 2] > frame_size[0] - 3)
    hidden = np.array([covered_share(box, blockers) >= 0.5 for box in whole_xyxy], dtype=bool)
    return hidden & (boxes.iou(found_xyxy, true_xyxy).max(axis=1, initial=0) < DUPLICATE_OVERLAP)


def _count(found_xyxy: Array, true_xyxy: Array, size: tuple[int, int]) -> dict[str, int]:
    right = match(found_xyxy, true_xyxy) >= 0
    excused = ~right & may_be_unlisted(found_xyxy, true_xyxy, size)
    return {
        "true": len(true_xyxy),
        "found": len(right),
        "right": int(right.sum()),
        "excused": int(excused.sum()),
    }


def _row(counts: Counter[str]) -> Row:
    return {
        "Recall": percent(counts["right"], counts["true"]),
        "Precision": percent(counts["right"], counts["found"] - counts["excused"]),
        "Precision, nothing excused": percent(counts["right"], counts["found"]),
        "Listed boxes": counts["true"],
    }


def tud_report(folder: Path, models: Models, detector: Detector, masks: Path | None) -> Report:
    listings = sorted(folder.glob("*.idl"))
    if len(listings) != 1:
        raise InputError(
            f"{folder} must hold the frames and one .idl file, but has {len(listings)}."
        )
    source = FrameFolder(folder, FPS)
    truth = ListedDetector(listings[0], source.frame_names())
    labelled = label_files(masks, source) if masks else {}
    if not labelled:
        log.info("No --masks given, and the dataset has none: pixel accuracy will not be measured.")
    pipeline = FrameLoop(models, detector, folder.name)
    verification = VerificationTally()
    names = (
        "Detector",
        "Detector, verified",
        "With the tracker, causal",
        "With the tracker and look-ahead",
    )
    counts = {name: Counter[str]() for name in names}
    observations = []
    true_boxes = []
    for frame in source.frames():
        observations.append(pipeline.process(frame))
        found = observations[-1].detections
        true_xyxy = truth.detect(frame).boxes_xyxy
        size = (frame.image.shape[1], frame.image.shape[0])
        true_boxes.append(true_xyxy)
        people = analyse_still(models.solver, frame, found, folder.name).people
        verified = np.array([person.verified for person in people], dtype=bool)
        counts[names[0]].update(_count(found.boxes_xyxy, true_xyxy, size))
        counts[names[1]].update(_count(found.boxes_xyxy[verified], true_xyxy, size))
        chances = np.array([p.verification for p in people])
        excused = may_be_unlisted(found.boxes_xyxy, true_xyxy, size)
        verification.add(found.boxes_xyxy, found.scores, chances, true_xyxy, excused)
    for name, delay in zip(names[2:], (0, models.settings.delay.seconds), strict=True):
        results = final_results(pipeline.look_ahead(delay).revised(observations))
        for result, true_xyxy in zip(results, true_boxes, strict=True):
            counts[name].update(
                _count(person_boxes(result.people), true_xyxy, (result.width, result.height))
            )
    report = Report(plots={"Verification": verification.plot()})
    report.tables["Detection"] = {name: _row(count) for name, count in counts.items()}
    report.tables["Verification"] = verification.rows(models.settings.verification.threshold)
    if labelled:
        scores = [a for n, path in labelled.items() for a in pixel_accuracies(results[n - 1], path)]
        row = {
            "Pixel accuracy": percent(sum(scores), len(scores)),
            "People": len(scores),
            "Frames": len(labelled),
        }
        report.tables["Masks"] = {"End to end": row}
    return report

"""Matching by parts against matching by the whole body, on people with known identities."""

from collections.abc import Sequence

import numpy as np
from sklearn import metrics

from stream_app.clothing.matching import Gallery, Histograms, describe
from stream_app.core import boxes
from stream_app.datasets.mask_scores import MIN_HEIGHT
from stream_app.datasets.sequences import MotSequence
from stream_app.detection.detector import usable, within_reach
from stream_app.evaluation.report import Plot, Report
from stream_app.scene.models import Models
from stream_app.video.span import Span

SECONDS_APART = 2.0
SAMPLES_A_SECOND = 2
_LEAST_FILL = 0.25


def _sightings(sequence: MotSequence, models: Models) -> list[tuple[float, int, Histograms]]:
    """Time, identity and histograms of everyone who is tall enough and mostly visible."""
    source = sequence.source()
    truth = sequence.pedestrians()
    found = list[tuple[float, int, Histograms]]()
    for frame in source.frames(Span(stride=max(1, round(source.fps / SAMPLES_A_SECOND)))):
        rows = truth[truth[:, 0] == frame.number]
        rows = rows[usable(boxes.from_xywh(rows[:, 2:6]) - 1, frame.image)]
        whole_xyxy = within_reach(boxes.from_xywh(rows[:, 2:6]) - 1, frame.image, True)
        people = models.segmenter.evidence(frame.image, whole_xyxy, are_whole=True)
        masks = models.segmenter.solve(frame.image, people).masks
        for row, mask in zip(rows, masks, strict=True):
            if mask and row[5] >= MIN_HEIGHT and mask.area >= _LEAST_FILL * row[4] * row[5]:
                found.append((frame.time, int(row[1]), describe(frame.image, mask, {})))
    return found


def matching_report(sequences: Sequence[MotSequence], models: Models) -> Report:
    """Faces are too small here to place garments, so the parts are the upper and lower body."""
    same = list[bool]()
    distances = {"Whole body": list[float](), "Parts": list[float]()}
    for sequence in sequences:
        sightings = _sightings(sequence, models)
        gallery = Gallery([histograms for *_, histograms in sightings]) if sightings else None
        times, identities = np.array([sighting[:2] for sighting in sightings]).reshape(-1, 2).T
        for one in range(len(sightings)):
            assert gallery
            later = times >= times[one] + SECONDS_APART
            same += (identities[later] == identities[one]).tolist()
            distances["Whole body"] += gallery.by_whole(one)[later].tolist()
            distances["Parts"] += gallery.by_parts(one)[later].tolist()
    if len(set(same)) < 2:
        return Report()
    rows = {}
    roc = {}
    precision = {}
    for name, values in distances.items():
        likeness = -np.array(values)
        rows[name] = {
            "ROC area": metrics.roc_auc_score(same, likeness),
            "Average precision": metrics.average_precision_score(same, likeness),
            "Same": sum(same),
            "Different": len(same) - sum(same),
        }
        false, true, _ = metrics.roc_curve(same, likeness)
        precise, recalled, _ = metrics.precision_recall_curve(same, likeness)
        roc[name] = (false.tolist(), true.tolist())
        precision[name] = (recalled.tolist(), precise.tolist())
    plots = {
        "Matching, ROC": Plot("False positive rate", "True positive rate", roc),
        "Matching, precision": Plot("Recall", "Precision", precision),
    }
    return Report({"Matching": rows}, plots)

"""Matching, on people with known identities."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from sklearn import metrics

from stream_app.clothing.appearance import IDENTITY, NETWORK, WHOLE, histograms
from stream_app.clothing.matching import CLOTHING_WEIGHTS, WEIGHTS, AppearanceGallery, PartGallery
from stream_app.clothing.models import people_models
from stream_app.clothing.parser import ClothingParser, Segmented
from stream_app.config import Settings
from stream_app.core.arrays import Array
from stream_app.core.records import Description
from stream_app.datasets.mask_scores import MIN_HEIGHT
from stream_app.datasets.sequences import MotSequence, whole_boxes
from stream_app.detection.detector import usable, within_reach
from stream_app.evaluation.report import Plot, Report
from stream_app.solver.models import Models
from stream_app.video.span import Span

SECONDS_APART = 2.0
SAMPLES_A_SECOND = 2
_LEAST_FILL = 0.25


class Sighting(NamedTuple):
    """`histograms` are of the whole person. `appearance` is what `clothing` stores."""

    time: float
    identity: int
    histograms: Description
    appearance: Description


def _sightings(
    sequence: MotSequence, models: Models, parser: ClothingParser | None
) -> Iterator[Sighting]:
    """Of everyone who is tall enough and mostly visible, segmented from their true box."""
    source = sequence.source()
    truth = sequence.pedestrians()
    for frame in source.frames(Span(stride=max(1, round(source.fps / SAMPLES_A_SECOND)))):
        rows = truth[truth[:, 0] == frame.number]
        rows = rows[usable(whole_boxes(rows), frame.image)]
        whole_xyxy = within_reach(whole_boxes(rows), frame.image, True)
        people = models.segmenter.evidence(frame.image, whole_xyxy, are_whole=True)
        masks = models.segmenter.solve(frame.image, people).masks
        rows = rows[[mask is not None for mask in masks]]
        found = [Segmented(p.shape, mask) for p, mask in zip(people, masks, strict=True) if mask]
        looks: list[Description] = [{} for _ in found]
        if parser:
            looks = [parsed.clothing.appearance for parsed in parser(frame, found)]
        for row, (_, mask), look in zip(rows, found, looks, strict=True):
            identity, width, height = row[[1, 4, 5]]
            if height >= MIN_HEIGHT and mask.area >= _LEAST_FILL * width * height:
                yield Sighting(frame.time, int(identity), histograms(frame.image, mask, {}), look)


def _measures(sightings: Sequence[Sighting], with_network: bool) -> dict[str, Callable[..., Array]]:
    """The paper's parts are the upper and lower body here, as faces are too small to find."""
    parts = PartGallery([sighting.histograms for sighting in sightings])
    measures: dict[str, Callable[..., Array]] = {
        "RGB, whole body": partial(parts.chi_square, WHOLE),
        "RGB, parts": parts.distances,
    }
    if with_network:
        looks = [sighting.appearance for sighting in sightings]
        for name, weights in (
            ("Colours", CLOTHING_WEIGHTS | {NETWORK: 0}),
            ("Features", {NETWORK: 1.0}),
            ("Identity", {IDENTITY: 1.0}),
            ("Colours and features", CLOTHING_WEIGHTS),
            ("Colours, features and identity", WEIGHTS),
        ):
            measures[name] = AppearanceGallery(looks, weights).distances
    return measures


def matching_report(sequences: Sequence[MotSequence], settings: Settings) -> Report:
    """Pairs are of one sequence. Someone without clothing is at the greatest distance from all."""
    models = people_models(settings)
    parser = ClothingParser(models, None, None) if sequences and settings.shapes.network else None
    same = list[bool]()
    distances = defaultdict[str, list[float]](list)
    for sequence in sequences:
        sightings = list(_sightings(sequence, models, parser))
        measures = _measures(sightings, parser is not None)
        times = np.array([sighting.time for sighting in sightings])
        identities = np.array([sighting.identity for sighting in sightings])
        for one in range(len(sightings)):
            later = times >= times[one] + SECONDS_APART
            same += (identities[later] == identities[one]).tolist()
            for name, measure in measures.items():
                distances[name] += measure(one)[later].tolist()
    return _report(same, distances) if len(set(same)) == 2 else Report()


def _report(same: list[bool], distances: dict[str, list[float]]) -> Report:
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

"""Photos with detected boxes: masks, and verification."""

from collections.abc import Iterable

import numpy as np

from stream_app.core import boxes
from stream_app.core.masks import Mask
from stream_app.core.records import Frame, person_boxes
from stream_app.core.scenes import Scene
from stream_app.datasets.mask_scores import MIN_HEIGHT, best_masks
from stream_app.datasets.matching import match
from stream_app.detection.detector import Detector
from stream_app.evaluation.masks import MaskTally
from stream_app.evaluation.report import Report
from stream_app.evaluation.verification import VerificationTally
from stream_app.solver.models import Models
from stream_app.solver.stills import analyse_still


def detected_box_report(scenes: Iterable[Scene], models: Models, detector: Detector) -> Report:
    everyone = MaskTally()
    detected = MaskTally()
    best = MaskTally()
    verification = VerificationTally()
    for scene in scenes:
        frame = Frame(1, 0.0, scene.image)
        true_xyxy = scene.visible_boxes_xyxy
        people = analyse_still(models.solver, frame, detector.detect(frame), scene.name).people
        verified = [person for person in people if person.verified]
        masks: list[Mask | None] = [None] * len(true_xyxy)
        for person, truth in zip(verified, match(person_boxes(verified), true_xyxy), strict=True):
            if truth >= 0:
                masks[truth] = person.mask
        everyone.add(scene, masks)
        detected.add(scene, masks, skip_missing=True)
        best.add(scene, best_masks(scene.masks, verified))

        found_xyxy = person_boxes(people)
        tall = boxes.sizes(true_xyxy)[:, 1] >= MIN_HEIGHT
        excused = boxes.sizes(found_xyxy)[:, 1] < MIN_HEIGHT
        excused |= match(found_xyxy, true_xyxy[~tall]) >= 0
        if scene.ignore:
            excused |= np.array(
                [
                    bool(p.mask and p.mask.shared_area(scene.ignore) > p.mask.area / 2)
                    for p in people
                ],
                dtype=bool,
            )
        scores, chances = np.array([(p.score, p.verification) for p in people]).reshape(-1, 2).T
        verification.add(found_xyxy, scores, chances, true_xyxy[tall], excused)
    tables = {
        "Masks, detected boxes": {
            "Detected people": detected.row(),
            "Missed people count as 0": everyone.row(),
            "Everyone's best mask": best.row(),
        },
        "Verification": verification.rows(models.settings.verification.threshold),
    }
    return Report(tables, {"Verification": verification.plot()})

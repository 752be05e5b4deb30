"""Detectors of DETR's kind, which answer a fixed number of queries with a box in 0..1 each."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.detection import detr

# DETR and RF-DETR keep COCO's own numbers, which run to 90.
COCO_IDS = 91
COCO_CLASSES = 80


def logits_and_boxes(outputs: Sequence[Array]) -> tuple[Array, Array] | None:
    """The first two outputs, if they are (queries, classes) and (queries, 4) in either order."""
    if len(outputs) < 2 or outputs[0].ndim != 2 or outputs[0].shape[:1] != outputs[1].shape[:-1]:
        return None
    for logits, centred in (outputs[:2], outputs[1::-1]):
        if centred.shape[1] == 4 and 0 <= centred.min() <= centred.max() <= 1:
            return logits, centred
    return None


def family_of(blank_logits: Array, output_names: set[str]) -> str | None:
    """Given a blank picture, DETR votes for its last class, "nothing". The others vote for none."""
    classes = blank_logits.shape[1]
    says_nothing = (blank_logits.argmax(axis=1) == classes - 1) & (blank_logits[:, -1] > 0)
    if classes == COCO_IDS + 1 or says_nothing.mean() > 0.5:
        return "detr"
    if classes == COCO_IDS or {"dets", "labels"} <= output_names:
        return "rf-detr"
    return "rt-detr" if classes == COCO_CLASSES else None


def decode(family: str, outputs: Sequence[Array], person: int, image: Image) -> Array:
    """(N, 5) visible boxes and scores."""
    if pair := logits_and_boxes(outputs):
        logits, centred = pair
        if family == "detr":
            return detr.decode(logits, centred, person, image)
        scores = expit(logits[:, person])
    else:
        rows = outputs[0]
        centred = rows[:, :4]
        scores = rows[:, 4] * (rows[:, 5] == person) if has_labels(rows) else rows[:, 4 + person]
    return np.column_stack([boxes.from_centres(centred) * (image.shape[1::-1] * 2), scores])


def has_labels(rows: Array) -> bool:
    """Whether a box is followed by one score and its class, and not by a score for each class."""
    return rows.shape[1] >= 6 and bool((rows[:, 5] == rows[:, 5].round()).all())

"""Matching found boxes with true ones."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from stream_app.core import boxes
from stream_app.core.arrays import Array

MIN_IOU = 0.5


def match(found_xyxy: Array, true_xyxy: Array) -> Array:
    """For each found box, its true box or -1: as many one-to-one pairs as possible."""
    overlaps = boxes.iou(found_xyxy, true_xyxy)
    rows, columns = linear_sum_assignment(
        np.where(overlaps >= MIN_IOU, 1000 + overlaps, 0), maximize=True
    )
    good = overlaps[rows, columns] >= MIN_IOU
    matches = np.full(len(found_xyxy), -1)
    matches[rows[good]] = columns[good]
    return matches


def match_by_score(found_xyxy: Array, scores: Array, true_xyxy: Array) -> Array:
    """As `match`, but higher scores choose first, as in COCO's and PASCAL's scoring."""
    overlaps = boxes.iou(found_xyxy, true_xyxy)
    matches = np.full(len(found_xyxy), -1)
    for row in np.argsort(-scores, kind="stable"):
        if overlaps[row].max(initial=0) >= MIN_IOU:
            matches[row] = overlaps[row].argmax()
            overlaps[:, matches[row]] = 0
    return matches


def in_crowd(found_xyxy: Array, crowds_xyxy: Array) -> Array:
    """(N,) bool: mostly inside a region whose people are not listed."""
    return (
        boxes.intersections(found_xyxy, crowds_xyxy).max(axis=1, initial=0)
        > boxes.areas(found_xyxy) / 2
    )

"""The method on one photo, without tracking."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask, union
from stream_app.core.records import Detections, Frame, FrameResult, Person, as_box
from stream_app.detection.detector import usable, within_reach
from stream_app.solver.occlusion.order import blocking_of, by_id
from stream_app.solver.occlusion.ownership import Owned, settle
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.solver import Evidence, Solution, Solver

# Whoever lost every pixel gets those within these log-odds of their likeliest.
RESCUE_MARGIN = 0.3


def analyse_still(
    solver: Solver, frame: Frame, detections: Detections, source: str, given: bool = False
) -> FrameResult:
    """One person per detection, with ids from 1.

    With `given`, the boxes are the user's: each keeps a mask whatever its verdict.
    """
    bounds = Rect.of(frame.image)
    evidence = detected_evidence(solver, frame, detections)
    solution = solver.solve(frame.image, evidence, family=detections.family)
    owned = _one_mask_each(solution, evidence, bounds) if given else solution.owned

    rows = zip(detections.boxes_xyxy, detections.scores.tolist(), strict=True)
    people = {
        number: Person(number, as_box(box), score, "detected", 0.0, False, 0.0, None)
        for number, (box, score) in enumerate(rows, start=1)
    }
    for person, (mask, visible), verdict in zip(evidence, owned, solution.verdicts, strict=True):
        people[person.id] = replace(
            people[person.id],
            mask=mask,
            visible=visible,
            verified=verdict.verified,
            verification=verdict.probability,
        )
    blocking = blocking_of(people.values(), by_id(solution.edges, [p.id for p in evidence]))
    return FrameResult(
        frame.number, frame.time, source, *bounds[2:], tuple(people.values()), blocking
    )


def detected_evidence(solver: Solver, frame: Frame, detections: Detections) -> list[Evidence]:
    """Of the detections that reach into the picture. Ids count all of them, from 1."""
    inside = np.flatnonzero(usable(detections.boxes_xyxy, frame.image))
    boxes_xyxy = within_reach(detections.boxes_xyxy[inside], frame.image, detections.are_whole)
    shapes = solver.proposer.propose_all(frame.image, boxes_xyxy, detections.are_whole)
    return [
        Evidence(index + 1, shape, float(detections.scores[index]))
        for index, shape in zip(inside.tolist(), shapes, strict=True)
    ]


def _one_mask_each(solution: Solution, people: Sequence[Evidence], frame: Rect) -> list[Owned]:
    ownership = solution.ownership
    masks = list(ownership.together)
    ranks = [0] * len(masks)
    rescued: list[Mask] = []
    while True:
        masks = settle(masks, ranks, ownership.edges, ownership.boxes_xyxy)
        empty = [n for n, mask in enumerate(masks) if mask is None and not ranks[n]]
        if not empty:
            return ownership.owned(masks, [verdict.verified for verdict in solution.verdicts])
        for person in empty:
            masks[person] = core = _core(people[person].shape, frame, rescued)
            ranks[person] = 1
            rescued += [core] if core else []


def _core(shape: ShapeEvidence, frame: Rect, taken: Sequence[Mask]) -> Mask | None:
    """A person's likeliest few pixels among those that are not taken."""
    rect = Rect.around(shape.window_xyxy).intersect(frame)
    odds = shape.odds_over(rect)
    odds[union(taken, rect)] = -np.inf
    return Mask.from_array(odds > odds.max() - RESCUE_MARGIN, *rect[:2])

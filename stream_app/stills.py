"""The method on one photo, without tracking."""

import numpy as np

from stream_app.core.arrays import Array, Image
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Detections, Frame, FrameResult, Person, as_box
from stream_app.detection.detector import usable, within_reach
from stream_app.models import Models
from stream_app.occlusion.blocking import Figure
from stream_app.occlusion.order import blocking_of, by_id
from stream_app.occlusion.visibility import visible_shares
from stream_app.segmentation.segmenter import likeliest_pixels, settle
from stream_app.shapes.evidence import ShapeEvidence


def analyse_still(
    models: Models, frame: Frame, detections: Detections, source: str, given: bool = False
) -> FrameResult:
    """One person per detection, with ids from 1.

    With `given`, the boxes are the user's: each keeps a mask whatever its verdict.
    """
    image, bounds = frame.image, Rect.of(frame.image)
    inside = np.flatnonzero(usable(detections.boxes_xyxy, image))
    found = detections.select(inside)
    found_xyxy = within_reach(found.boxes_xyxy, image, found.are_whole)
    shapes = models.proposer.propose_all(image, found_xyxy, found.are_whole)
    edges = models.blocking.edges([Figure(shape) for shape in shapes], len(image))
    claims = models.segmenter.claims(image, shapes, edges)
    probabilities = models.verifier.probabilities(
        shapes, claims, found.scores, found.family, bounds
    )
    accepted = probabilities >= models.settings.verification.threshold

    def propose_again(index: int) -> ShapeEvidence:
        neighbours = found_xyxy[accepted & (np.arange(len(found)) != index)]
        return models.proposer.propose(image, found_xyxy[index], found.are_whole, neighbours)

    if given:
        masks = _fill_empty(settle(claims, shapes), shapes, image)
    else:
        masks = models.segmenter.give_way(image, shapes, edges, claims, accepted, propose_again)
    visible = visible_shares(
        masks, list(found_xyxy), edges, accepted, models.proposer.forest.mean_shape
    )

    people = [
        Person(index + 1, as_box(box), float(score), "detected", 0.0, False, 0.0, None)
        for index, (box, score) in enumerate(
            zip(detections.boxes_xyxy, detections.scores, strict=True)
        )
    ]
    for place, index in enumerate(inside):
        blank = people[index]
        people[index] = Person(
            blank.id, blank.box_xyxy, blank.score, "detected", visible[place],
            bool(accepted[place]), float(probabilities[place]), masks[place],
        )  # fmt: skip
    blocking = blocking_of(people, by_id(edges, (inside + 1).tolist()))
    return FrameResult(frame.number, frame.time, source, *bounds[2:], tuple(people), blocking)


def _fill_empty(
    masks: list[Mask | None], shapes: list[ShapeEvidence], image: Image
) -> list[Mask | None]:
    """Give whoever lost every pixel their likeliest few that no earlier such person took."""
    rescued: Array = np.zeros(image.shape[:2], dtype=bool)
    for index, shape in enumerate(shapes):
        if masks[index] is None:
            for share in (0.9, 0.5, 0.0):
                core = likeliest_pixels(shape, Rect.of(image), share)
                if core and (
                    core := Mask.from_array(
                        core.pixels & ~rescued[core.rect.slices], *core.rect[:2]
                    )
                ):
                    rescued[core.rect.slices] |= core.pixels
                    masks[index] = core
                    masks = settle(masks, shapes, np.arange(len(masks)) == index)
                    break
    return masks

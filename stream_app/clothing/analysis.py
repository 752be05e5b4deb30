"""The method on one group photo."""

import numpy as np

from stream_app.clothing import matching
from stream_app.clothing.faces import Face
from stream_app.clothing.geometry import body_box
from stream_app.clothing.models import ClothingModels
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Clothing, Frame, FrameResult, Person, as_box
from stream_app.occlusion.blocking import Figure
from stream_app.occlusion.order import by_id
from stream_app.occlusion.visibility import visible_shares


def analyse_group(
    models: ClothingModels, frame: Frame, faces: list[Face], source: str, with_parts: bool
) -> FrameResult:
    """One person per face, with ids from 1. Their mask is their clothing."""
    image = frame.image
    bodies = body_box(np.array([face.box_xyxy for face in faces]).reshape(-1, 4))
    shapes = models.proposer.propose_all(image, bodies)
    edges = models.blocking.edges([Figure(shape) for shape in shapes], len(image))
    masks = models.segmenter.segment(image, shapes, edges)
    parts: list[dict[str, Mask]] = [{} for _ in faces]
    if with_parts:
        from stream_app.clothing.garments import label_parts  # scikit-learn is slow to import.

        parts = label_parts(image, shapes, masks, models.prior)
    everyone, mean_shape = np.ones(len(faces), dtype=bool), models.proposer.forest.mean_shape
    visible = visible_shares(masks, list(bodies), edges, everyone, mean_shape)
    people = []
    for n, (face, mask) in enumerate(zip(faces, masks, strict=True)):
        histograms = matching.describe(image, mask, parts[n]) if mask else {}
        clothing = Clothing(as_box(face.box_xyxy), parts[n], histograms)
        score = float(face.score)
        people.append(
            Person(
                n + 1, as_box(bodies[n]), score, "detected", visible[n], True, score, mask, clothing
            )
        )
    blocking = by_id(edges, range(1, len(faces) + 1))
    return FrameResult(
        frame.number, frame.time, source, *Rect.of(image)[2:], tuple(people), blocking
    )

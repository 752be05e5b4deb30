"""The method on one group photo."""

import numpy as np

from stream_app.clothing import matching
from stream_app.clothing.faces import Face
from stream_app.clothing.geometry import body_box
from stream_app.clothing.models import ClothingModels
from stream_app.core.boxes import Rect
from stream_app.core.masks import Mask
from stream_app.core.records import Clothing, Frame, FrameResult, Person, as_box
from stream_app.scene.occlusion.order import by_id


def analyse_group(
    models: ClothingModels, frame: Frame, faces: list[Face], source: str, with_parts: bool
) -> FrameResult:
    """One person per face, with ids from 1. Their mask is their clothing."""
    image = frame.image
    bodies = body_box(np.array([face.box_xyxy for face in faces]).reshape(-1, 4))
    evidence = models.solver.evidence(image, bodies)
    solution = models.solver.solve(image, evidence)
    parts: list[dict[str, Mask]] = [{} for _ in faces]
    if with_parts:
        from stream_app.clothing.garments import label_parts  # scikit-learn is slow to import.

        shapes = [person.shape for person in evidence]
        parts = label_parts(image, shapes, solution.masks, models.prior)
    people = []
    for n, (face, (mask, visible)) in enumerate(zip(faces, solution.owned, strict=True)):
        histograms = matching.describe(image, mask, parts[n]) if mask else {}
        clothing = Clothing(as_box(face.box_xyxy), parts[n], histograms)
        score = float(face.score)
        body = as_box(bodies[n])
        people.append(Person(n + 1, body, score, "detected", visible, True, score, mask, clothing))
    blocking = by_id(solution.edges, range(1, len(faces) + 1))
    return FrameResult(
        frame.number, frame.time, source, *Rect.of(image)[2:], tuple(people), blocking
    )

"""The skin filter: a colour model taken from each person's own face."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from stream_app.clothing.geometry import face_box
from stream_app.core import boxes
from stream_app.core.arrays import Array, Image
from stream_app.core.resample import crop
from stream_app.solver.shapes.evidence import ShapeEvidence, ShapeProposer
from stream_app.solver.shapes.network import Query

_SHAPE = (144, 120)
# Arms are lit differently from the face, so lightness may differ far more than chroma.
_LEAST_SPREAD = np.array([28.0, 3.0, 3.0])
PENALTY = 4.0
"""Log-odds against clothing in the face's colour."""


def skin_likeness(image: Image, body_xyxy: Array) -> Array:
    """From 0 to 1 over the body's window: a Gaussian of the cheeks' and nose's colour."""
    face = face_box(body_xyxy)
    cheeks = np.tile(face[:2], 2) + boxes.sizes(face)[0] * np.array([0.28, 0.45, 0.72, 0.8])
    sample, pixels = (
        cv2.cvtColor(crop(image, box, shape), cv2.COLOR_BGR2YCrCb).astype(np.float32)
        for box, shape in ((cheeks, (8, 10)), (boxes.windows(body_xyxy), _SHAPE))
    )
    centre = np.median(sample, axis=(0, 1))
    spread = np.maximum(1.5 * np.median(np.abs(sample - centre), axis=(0, 1)), _LEAST_SPREAD)
    # In a grey photo, or behind a mask, the colour says nothing about skin.
    colourful = min(1.0, float(np.hypot(*(centre[1:] - 128))) / 10)
    distances = np.square((pixels - centre) / spread).sum(axis=2)
    return (colourful * np.exp(-distances / 5)).astype(np.float32)


@dataclass(frozen=True)
class ClothingProposer(ShapeProposer):
    """Boxes are clothing boxes, so each tells where its face is."""

    def answer(self, image: Image, queries: Sequence[Query]) -> list[ShapeEvidence]:
        return [
            replace(shape, bias=-PENALTY * skin_likeness(image, shape.box_xyxy))
            for shape in super().answer(image, queries)
        ]

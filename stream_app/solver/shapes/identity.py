"""Running the identity network, which tells people apart by their own pixels."""

from typing import Any

from stream_app.core.arrays import Array, Image
from stream_app.inference.runtime import FixedRequest, compile_model
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.shapes.identity_input import identity_input


class IdentityNetwork:
    """Only one thread may call it at a time."""

    def __init__(self, model: Any, device: str) -> None:
        self._request = FixedRequest(compile_model(model, device, shared=True))

    def describe(self, image: Image, shape: ShapeEvidence) -> Array:
        """(128,) a unit vector. Two views of one person have a high cosine."""
        self._request.input[0] = identity_input(image, shape.window_xyxy, shape.foreground)
        return self._request.run()[0][0].copy()

"""Running the identity network, which tells people apart by their own pixels."""

from typing import Any

from stream_app.core.arrays import Array, Image
from stream_app.inference.runtime import compile_model
from stream_app.solver.shapes.evidence import ShapeEvidence
from stream_app.solver.shapes.identity_input import identity_input


class IdentityNetwork:
    """Only one thread may call it at a time."""

    def __init__(self, model: Any, device: str) -> None:
        self._request = compile_model(model, device, shared=True).create_infer_request()

    def describe(self, image: Image, shape: ShapeEvidence) -> Array:
        """(128,) a unit vector. Two views of one person have a high cosine."""
        planes = identity_input(image, shape.window_xyxy, shape.foreground)
        return self._request.infer([planes[None]], share_inputs=True)[0][0]

"""The pedestrian stages, with the models that were trained for clothing."""

from functools import cached_property

from stream_app import weights
from stream_app.clothing.geometry import WORKING_SIZE
from stream_app.clothing.prior import DeformablePrior
from stream_app.clothing.skin import ClothingProposer
from stream_app.config import Settings
from stream_app.formats import model_arrays
from stream_app.scene.models import Models
from stream_app.scene.shapes.network_input import CLOTHING_SHAPE

# A face is cut at 24 pixels. The flip is for legs, and is left out.
_CHANGES = {
    "segmentation.working_size": WORKING_SIZE,
    "segmentation.flip": False,
    "segmentation.certain": 0.02,
}
FIXED_SETTINGS = {*_CHANGES, "shapes.size", "shapes.height"}


class ClothingModels(Models):
    _proposer_type = ClothingProposer

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.changed(*(f"{key}={value}" for key, value in _CHANGES.items())))
        with_network = settings.shapes.network
        self._crop_shape = CLOTHING_SHAPE
        self.files = {
            "shape-forest": weights.CLOTHING_FOREST,
            "blocking-forest": weights.CLOTHING_BLOCKING[with_network],
            "round-weights": weights.CLOTHING_SCHEDULE[with_network],
            "prior": weights.CLOTHING_PRIOR,
        } | ({"shape-network": weights.CLOTHING_NETWORK} if with_network else {})

    @cached_property
    def prior(self) -> DeformablePrior:
        return DeformablePrior.from_arrays(model_arrays.read(self.path("prior")))

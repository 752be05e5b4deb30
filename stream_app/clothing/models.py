"""The scene solver's models and settings for group photos."""

from collections.abc import Mapping
from functools import cached_property

from stream_app import weights
from stream_app.clothing.geometry import WORKING_SIZE
from stream_app.clothing.prior import DeformablePrior
from stream_app.clothing.skin import ClothingProposer
from stream_app.config import Settings
from stream_app.formats import model_arrays
from stream_app.solver.models import Models

# Photos need not keep up with a camera, so people are segmented as with `accurate`.
_FOR_PEOPLE = {
    "detector.size": "large",
    "shapes.size": "large",
    "shapes.height": 160,
    "segmentation.working_size": 96,
    "segmentation.fine_size": 256,
    "segmentation.certain": 0.03,
    "segmentation.flip": True,
}
# A face is cut at 24 pixels. The flip is for legs, and is left out.
_FOR_FACES = {"segmentation.working_size": WORKING_SIZE, "segmentation.flip": False}
FIXED_SETTINGS = {*_FOR_PEOPLE, *_FOR_FACES}


def _changed(settings: Settings, changes: Mapping[str, object]) -> Settings:
    return settings.changed(*(f"{key}={value}" for key, value in changes.items()))


def people_models(settings: Settings) -> Models:
    """The pedestrians' own, which segment whole people."""
    return Models(_changed(settings, _FOR_PEOPLE))


class ClothingModels(Models):
    """Those that segment clothing from a face, without a network."""

    _proposer_type = ClothingProposer

    def __init__(self, settings: Settings) -> None:
        super().__init__(_changed(settings, _FOR_FACES | {"shapes.network": False}))
        self.files = {
            "shape-forest": weights.CLOTHING_FOREST,
            "blocking-forest": weights.CLOTHING_BLOCKING,
            "round-weights": weights.CLOTHING_SCHEDULE,
            "prior": weights.CLOTHING_PRIOR,
        }

    @cached_property
    def prior(self) -> DeformablePrior:
        return DeformablePrior.from_arrays(model_arrays.read(self.path("prior")))

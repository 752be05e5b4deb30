"""Loading the stages that the settings ask for. Each loads when first used."""

from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from stream_app import weights
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.formats import model_arrays
from stream_app.formats.text import read_text
from stream_app.occlusion.blocking import BlockingModel
from stream_app.segmentation.segmenter import Segmenter
from stream_app.segmentation.weights import Schedule
from stream_app.shapes.evidence import ShapeProposer
from stream_app.shapes.forest import ShapeForest
from stream_app.shapes.network import Refiner, ShapeNetwork
from stream_app.verification.verifier import Verifier


def verifier_name(settings: Settings) -> str:
    """Each detector makes its own mistakes, so ours has its own verifier."""
    if settings.shapes.network and settings.detector.is_fast:
        return weights.FAST_VERIFIER
    return weights.VERIFIER[settings.shapes.network]


class Models:
    """The pedestrian models."""

    _proposer_type = ShapeProposer

    def __init__(self, settings: Settings) -> None:
        self.settings, with_network = settings, settings.shapes.network
        self.files = {
            "shape-forest": weights.SHAPE_FOREST,
            "blocking-forest": weights.BLOCKING[with_network],
            "round-weights": weights.SCHEDULE[with_network],
            "verification-forest": verifier_name(settings),
        } | ({"shape-network": weights.SHAPE_NETWORK} if with_network else {})
        if with_network and settings.shapes.reuse_seconds:
            self.files["refiner"] = weights.REFINER
        self._crop_shape = settings.shapes.height, 16 * round(0.6 * settings.shapes.height / 16)

    def _path(self, model: str) -> Path:
        return weights.locate(self.files[model], self.settings.models)

    @cached_property
    def proposer(self) -> ShapeProposer:
        shapes, network = self.settings.shapes, None
        if shapes.network:
            network = ShapeNetwork(
                self._path("shape-network"), self.settings.device, self._crop_shape
            )
        refiner = None
        if "refiner" in self.files:
            refiner = Refiner(self._path("refiner"), self.settings.device, self._crop_shape)
        forest = ShapeForest.from_arrays(model_arrays.read(self._path("shape-forest")))
        return self._proposer_type(
            forest, network, shapes.forest, (1, -1) if shapes.mirror else (1,), refiner
        )

    @cached_property
    def blocking(self) -> BlockingModel:
        return BlockingModel.from_arrays(model_arrays.read(self._path("blocking-forest")))

    @cached_property
    def segmenter(self) -> Segmenter:
        path = self._path("round-weights")
        try:
            schedule = Schedule.model_validate_json(read_text(path))
        except ValidationError as error:
            raise InputError(f"{path} is not a file of weights that `train` wrote.") from error
        return Segmenter(schedule, self.settings.segmentation, self.settings.seed)

    @cached_property
    def verifier(self) -> Verifier:
        return Verifier.from_arrays(model_arrays.read(self._path("verification-forest")))

    def load(self) -> dict[str, str]:
        """Load every stage now, so that a bad model stops a run early. Returns their hashes."""
        _ = self.proposer, self.blocking, self.segmenter
        _ = "verification-forest" in self.files and self.verifier
        paths = map(self._path, self.files)
        return {
            path.stem: weights.file_hash(
                path.with_suffix(".bin") if path.suffix == ".xml" else path
            )
            for path in paths
        }

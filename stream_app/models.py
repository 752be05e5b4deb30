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
from stream_app.shapes.network import ShapeNetwork
from stream_app.verification.verifier import Verifier


def verifier_name(settings: Settings) -> str:
    """Each detector makes its own mistakes, so ours has its own verifier."""
    if settings.shapes.network and settings.detector.is_fast:
        return weights.FAST_VERIFIER
    return weights.VERIFIER[settings.shapes.network]


class Models:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._with_network = settings.shapes.network

    def _path(self, name: str) -> Path:
        return weights.locate(name, self.settings.models)

    @cached_property
    def proposer(self) -> ShapeProposer:
        shapes, network = self.settings.shapes, None
        if shapes.network:
            network = ShapeNetwork(
                self._path(weights.SHAPE_NETWORK),
                self.settings.device,
                shapes.height,
            )
        forest = ShapeForest.from_arrays(model_arrays.read(self._path(weights.SHAPE_FOREST)))
        return ShapeProposer(forest, network, shapes.forest, (1, -1) if shapes.mirror else (1,))

    @cached_property
    def blocking(self) -> BlockingModel:
        return BlockingModel.from_arrays(
            model_arrays.read(self._path(weights.BLOCKING[self._with_network]))
        )

    @cached_property
    def segmenter(self) -> Segmenter:
        path = self._path(weights.SCHEDULE[self._with_network])
        try:
            schedule = Schedule.model_validate_json(read_text(path))
        except ValidationError as error:
            raise InputError(f"{path} is not a file of weights that `train` wrote.") from error
        return Segmenter(schedule, self.settings.segmentation, self.settings.seed)

    @cached_property
    def verifier(self) -> Verifier:
        return Verifier.from_arrays(model_arrays.read(self._path(verifier_name(self.settings))))

    def load(self) -> dict[str, str]:
        """Load every stage now, so that a bad model stops a run early. Returns their hashes."""
        _ = self.proposer, self.blocking, self.segmenter, self.verifier
        tables = weights.BLOCKING, weights.SCHEDULE
        paths = [
            self._path(weights.SHAPE_FOREST),
            self._path(verifier_name(self.settings)),
            *(self._path(t[self._with_network]) for t in tables),
        ]
        if self._with_network:
            paths.append(self._path(weights.SHAPE_NETWORK).with_suffix(".bin"))
        return {path.stem: weights.file_hash(path) for path in paths}

"""Loading the stages that the settings ask for. Each loads when first used."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from stream_app import migration, weights
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.formats import model_arrays
from stream_app.formats.text import read_text
from stream_app.inference.runtime import read_model
from stream_app.solver.occlusion.blocking import BlockingModel
from stream_app.solver.segmentation.weights import Schedule
from stream_app.solver.shapes.evidence import ShapeProposer
from stream_app.solver.shapes.forest import ShapeForest
from stream_app.solver.shapes.identity import IdentityNetwork
from stream_app.solver.shapes.network import MIRRORED, PLAIN, ShapeNetwork
from stream_app.solver.shapes.network_input import crop_shape
from stream_app.solver.solver import Solver
from stream_app.solver.verification.lookalike import LookalikeNetwork
from stream_app.solver.verification.verifier import Verifier
from trackers import TrackerSettings
from trackers.fitted import LinkerModels


def verifier_name(settings: Settings) -> str:
    """Each detector makes its own mistakes, so ours has its own verifier."""
    if settings.shapes.network and settings.detector.is_fast:
        return weights.FAST_VERIFIER
    return weights.VERIFIER[settings.shapes.network]


class Models:
    """The pedestrian models."""

    _proposer_type = ShapeProposer

    def __init__(self, settings: Settings) -> None:
        shapes = settings.shapes
        self.settings = settings
        self.files = {
            "shape-forest": weights.SHAPE_FOREST,
            "blocking-forest": weights.BLOCKING[shapes.network],
            "round-weights": weights.SCHEDULE[shapes.network],
            "verification-forest": verifier_name(settings),
            "linker": weights.LINKER,
        }
        if shapes.network:
            self.files["shape-network"] = weights.SHAPE_NETWORK[shapes.size]
            self.files["lookalike-network"] = weights.LOOKALIKE
            self.files["identity"] = weights.IDENTITY

    def path(self, model: str) -> Path:
        return weights.locate(self.files[model], self.settings.models)

    @cached_property
    def proposer(self) -> ShapeProposer:
        shapes = self.settings.shapes
        network = None
        if shapes.network:
            model = migration.shape_network(read_model(self.path("shape-network")))
            network = ShapeNetwork(model, self.settings.device, crop_shape(shapes.height))
        forest = ShapeForest.from_arrays(model_arrays.read(self.path("shape-forest")))
        views = (PLAIN, MIRRORED) if shapes.mirror else (PLAIN,)
        return self._proposer_type(forest, network, shapes.forest, views)

    @cached_property
    def lookalikes(self) -> LookalikeNetwork | None:
        if "lookalike-network" not in self.files:
            return None
        return LookalikeNetwork(read_model(self.path("lookalike-network")), self.settings.device)

    @cached_property
    def identities(self) -> IdentityNetwork | None:
        if "identity" not in self.files:
            return None
        return IdentityNetwork(read_model(self.path("identity")), self.settings.device)

    @cached_property
    def linker(self) -> LinkerModels:
        try:
            return LinkerModels.from_arrays(model_arrays.read(self.path("linker")))
        except KeyError as error:
            raise InputError(
                f"{self.path('linker')} is not a linker that `train` wrote."
            ) from error

    @property
    def tracking(self) -> TrackerSettings:
        threshold = self.settings.verification.threshold
        return self.settings.tracking.model_copy(update={"person_threshold": threshold})

    @cached_property
    def segmenter(self) -> Solver:
        """The solver for people who need no verdict."""
        blocking = BlockingModel.from_arrays(model_arrays.read(self.path("blocking-forest")))
        schedule = _read_schedule(self.path("round-weights"))
        return Solver(self.proposer, blocking, schedule, None, self.settings)

    @cached_property
    def solver(self) -> Solver:
        if "verification-forest" not in self.files:
            return self.segmenter
        verifier = Verifier.from_arrays(model_arrays.read(self.path("verification-forest")))
        return replace(self.segmenter, verifier=verifier, lookalikes=self.lookalikes)

    def load(self) -> dict[str, str]:
        """Load every stage now, so that a bad model stops a run early. Returns their hashes."""
        _ = self.solver
        _ = self.identities
        if "linker" in self.files:
            _ = self.linker
        return self.hashes()

    def hashes(self) -> dict[str, str]:
        return weights.hashes(map(self.path, self.files))


def _read_schedule(path: Path) -> Schedule:
    try:
        return Schedule.model_validate_json(read_text(path))
    except ValidationError as error:
        raise InputError(f"{path} is not a file of weights that `train` wrote.") from error

"""The shipped models, and finding a user's own in their place."""

import hashlib
from pathlib import Path

from stream_app.core.errors import InputError

SHIPPED = Path(__file__).parent
DETECTOR = "detector.xml"
SHAPE_FOREST = "shape_forest.npz"
SHAPE_NETWORK = "shape_network.xml"
REFINER = "refiner.xml"
# With and without the shape network, these three see different evidence.
BLOCKING = {True: "blocking_forest.npz", False: "blocking_forest_paper.npz"}
VERIFIER = {True: "verification_forest.npz", False: "verification_forest_paper.npz"}
FAST_VERIFIER = "verification_forest_fast.npz"
SCHEDULE = {True: "round_weights.json", False: "round_weights_paper.json"}
CLOTHING_FOREST = "clothing_shape_forest.npz"
CLOTHING_NETWORK = "clothing_network.xml"
CLOTHING_PRIOR = "clothing_prior.npz"
CLOTHING_BLOCKING = {key: f"clothing_{name}" for key, name in BLOCKING.items()}
CLOTHING_SCHEDULE = {key: f"clothing_{name}" for key, name in SCHEDULE.items()}


def holds_models(folder: Path) -> bool:
    names = (path.name for path in SHIPPED.iterdir() if path.suffix in (".xml", ".npz", ".json"))
    return any((folder / name).is_file() for name in names)


def locate(name: str, folder: Path | None) -> Path:
    """The model in `folder` if it has one, and otherwise the shipped one."""
    if folder and not holds_models(folder):
        raise InputError(
            f"Setting 'models' must name a folder that `train` wrote; {folder} is not."
        )
    return folder / name if folder and (folder / name).is_file() else SHIPPED / name


def file_hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error

"""The shipped models, and finding a user's own in their place."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from stream_app import migration
from stream_app.core.errors import InputError
from trackers import fitted

SHIPPED = Path(__file__).parent
DETECTOR = {"small": "detector.xml", "large": "detector_large.xml"}
IDENTITY = "identity.xml"
LINKER = fitted.SHIPPED.name
SHAPE_FOREST = "shape_forest.npz"
SHAPE_NETWORK = {"small": "shape_network_small.xml", "large": "shape_network_large.xml"}
# With and without the shape network, these three see different evidence.
BLOCKING = {True: "blocking_forest.npz", False: "blocking_forest_paper.npz"}
VERIFIER = {True: "verification_forest.npz", False: "verification_forest_paper.npz"}
SCHEDULE = {True: "round_weights.json", False: "round_weights_paper.json"}
LOOKALIKE = "lookalike_network.xml"
FAST_VERIFIER = "verification_forest_fast.npz"
CLOTHING_FOREST = "clothing_shape_forest.npz"
CLOTHING_NETWORK = "clothing_network.xml"
CLOTHING_PRIOR = "clothing_prior.npz"
CLOTHING_BLOCKING = "clothing_blocking_forest_paper.npz"
CLOTHING_SCHEDULE = "clothing_round_weights_paper.json"
_SUFFIXES = ".xml", ".npz", ".json"


def holds_models(folder: Path) -> bool:
    names = [path.name for path in SHIPPED.iterdir() if path.suffix in _SUFFIXES]
    return any((folder / name).is_file() for name in [*names, LINKER, *migration.OLD_FILES])


def locate(name: str, folder: Path | None) -> Path:
    """The model in `folder` if it has one, and otherwise the shipped one."""
    shipped = fitted.SHIPPED if name == LINKER else SHIPPED / name
    if folder is None:
        return shipped
    if not holds_models(folder):
        raise InputError(
            f"Setting 'models' must name a folder that `train` wrote; {folder} is not."
        )
    own = (folder / known for known in (name, migration.old_file_name(name)))
    return next((path for path in own if path.is_file()), shipped)


def hashes(paths: Iterable[Path]) -> dict[str, str]:
    """By the models' names. A network's weights lie beside its graph."""
    return {
        path.stem: file_hash(path.with_suffix(".bin") if path.suffix == ".xml" else path)
        for path in paths
    }


def file_hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error

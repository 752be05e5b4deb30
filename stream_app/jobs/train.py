"""The `train` job: one model from datasets, with a model card."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np

from stream_app import __version__, weights
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.scenes import Scene
from stream_app.detection.detector import ModelDetector
from stream_app.formats import coco, model_arrays
from stream_app.models import Models, verifier_name
from stream_app.training import blocking_forest, round_weights, shape_forest, verification_forest
from stream_app.training.material import gather, read_scenes
from stream_app.training.street_examples import read_photos

AMOUNTS = {
    "detector": (12_500, "steps"),
    "shape-network": (13_500, "steps"),
    "shape-forest": (9000, "examples"),
    "blocking-forest": (5000, "pairs"),
    "round-weights": (200, "people"),
    "verification-forest": (600, "pictures"),
}


def file_name(model: str, settings: Settings) -> str:
    with_network = settings.shapes.network
    return {
        "detector": weights.DETECTOR,
        "shape-network": weights.SHAPE_NETWORK,
        "shape-forest": weights.SHAPE_FOREST,
        "blocking-forest": weights.BLOCKING[with_network],
        "round-weights": weights.SCHEDULE[with_network],
        "verification-forest": verifier_name(settings),
    }[model]


def _interleaved(data: Sequence[Path], ccp_split: str) -> Iterator[Scene]:
    """Datasets take turns, so that a limit on the amount leaves none of them out."""
    return filter(
        None, chain.from_iterable(zip_longest(*(read_scenes([p], ccp_split) for p in data)))
    )


def _teacher(settings: Settings) -> ModelDetector:
    """DETR, down to scores that only raise a doubt."""
    changed = settings.changed(
        "detector.name=detr", "detector.weak_threshold=0.6", "detector.short_side=352"
    )
    return ModelDetector(changed)


def train(
    model: str,
    data: Sequence[Path],
    output: Path,
    settings: Settings,
    amount: int | None,
    overwrite: bool,
) -> Path:
    """Train on `data` and write into `output`. Models already there are used as earlier stages."""
    path = output / file_name(model, settings)
    if path.exists() and not overwrite:
        raise InputError(f"{path} already exists. Choose another folder, or add --overwrite.")
    if path.suffix == ".xml" and not find_spec("torch"):
        raise InputError('Training a network needs PyTorch: pip install ".[train]"')
    if settings.models is None and weights.holds_models(output):
        settings = settings.model_copy(update={"models": output})
    models, seed, amount = Models(settings), settings.seed, amount or AMOUNTS[model][0]
    if model == "round-weights":
        schedule = round_weights.train(_interleaved(data, "tune"), models, amount, seed)
        output.mkdir(parents=True, exist_ok=True)
        path.write_text(schedule.model_dump_json(indent=1) + "\n", encoding="utf-8")
    elif model == "verification-forest":
        images = [image for dataset in data for image in coco.read_dataset(dataset)]
        detector = ModelDetector(settings)
        model_arrays.write(
            path, verification_forest.train(images, detector, models, amount, seed).to_arrays()
        )
    else:
        material = gather(read_scenes(data), np.random.default_rng(seed))
        if model == "shape-forest":
            model_arrays.write(path, shape_forest.train(material, amount, seed).to_arrays())
        elif model == "blocking-forest":
            model_arrays.write(
                path, blocking_forest.train(material, models.proposer, amount, seed).to_arrays()
            )
        elif model == "shape-network":
            from stream_app.training import shape_network

            output.mkdir(parents=True, exist_ok=True)
            shape_network.train(material, path, amount, seed)
        else:
            from stream_app.training import detector as detector_training

            photos = read_photos(data, _teacher(settings))
            output.mkdir(parents=True, exist_ok=True)
            detector_training.train(photos, material, path, amount, seed)
    sources = ", ".join(dataset.name for dataset in data)
    path.with_suffix(".md").write_text(
        f"# {path.name}\n\n"
        f"The {model.replace('-', ' ')} of stream_app {__version__}, trained on up to {amount} "
        f"{AMOUNTS[model][1]} from {sources}, with seed {seed}.\n",
        encoding="utf-8",
    )
    return path

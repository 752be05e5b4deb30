"""The `train` job: one model from datasets, with a model card."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import chain, islice, zip_longest
from pathlib import Path

import numpy as np

from stream_app import __version__, weights
from stream_app.clothing.faces import YuNet
from stream_app.clothing.models import ClothingModels
from stream_app.config import Settings
from stream_app.core.errors import InputError
from stream_app.core.scenes import Scene
from stream_app.detection.detector import ModelDetector
from stream_app.formats import coco, model_arrays
from stream_app.models import Models
from stream_app.segmentation.weights import Schedule
from stream_app.training import (
    blocking_forest,
    network_examples,
    round_weights,
    shape_forest,
    verification_forest,
)
from stream_app.training.clothing import examples, groups, prior
from stream_app.training.material import gather, read_scenes
from stream_app.training.street_examples import read_photos

AMOUNTS = {
    "detector": (12_500, "steps"),
    "shape-network": (13_500, "steps"),
    "refiner": (4000, "steps"),
    "shape-forest": (9000, "examples"),
    "blocking-forest": (5000, "pairs"),
    "round-weights": (200, "people"),
    "verification-forest": (900, "pictures"),
    "clothing-shape-network": (2750, "steps"),
    "clothing-shape-forest": (4000, "examples"),
    "clothing-blocking-forest": (1500, "pairs"),
    "clothing-round-weights": (50, "people"),
    "clothing-prior": (700, "photos"),
}


def file_name(model: str, settings: Settings) -> str:
    networks = {
        "detector": weights.DETECTOR,
        "refiner": weights.REFINER,
        "shape-network": weights.SHAPE_NETWORK,
    }
    clothing = ClothingModels(settings).files | {"shape-network": weights.CLOTHING_NETWORK}
    clothing = {f"clothing-{name}": file for name, file in clothing.items()}
    return (Models(settings).files | networks | clothing)[model]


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


def _write_schedule(path: Path, schedule: Schedule) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(schedule.model_dump_json(indent=1) + "\n", encoding="utf-8")


def _train_clothing(
    model: str,
    data: Sequence[Path],
    path: Path,
    settings: Settings,
    amount: int,
    face_model: Path | None,
) -> None:
    if face_model is None:
        raise InputError("Clothing models are placed by faces. Give --face-model with YuNet.")
    split, finder = "tune" if model == "round-weights" else "train", YuNet(face_model)
    portraits = [p for folder in data for p in groups.read_portraits(folder, split, finder)]
    models, seed, rng = (
        ClothingModels(settings),
        settings.seed,
        np.random.default_rng(settings.seed),
    )
    if model == "shape-network":
        from stream_app.training import shape_network

        path.parent.mkdir(parents=True, exist_ok=True)
        shape_network.train(partial(examples.for_network, portraits), path, amount, seed, True)
    elif model == "shape-forest":
        forest = shape_forest.train(examples.for_shape_forest(portraits, rng), amount, rng, seed)
        model_arrays.write(path, forest.to_arrays())
    elif model == "blocking-forest":
        pairs = list(islice(examples.for_blocking(portraits, models.proposer, rng), amount))
        model_arrays.write(path, blocking_forest.fit(np.array(pairs), seed).to_arrays())
    elif model == "round-weights":
        scenes = (group.scene() for group in groups.groups(portraits, rng, (2, 3), 0.06))
        _write_schedule(path, round_weights.train_one_size(scenes, models, amount, seed))
    else:
        model_arrays.write(path, prior.train(portraits[:amount], seed).to_arrays())


def train(
    model: str,
    data: Sequence[Path],
    output: Path,
    settings: Settings,
    amount: int | None,
    overwrite: bool,
    face_model: Path | None = None,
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
    if model.startswith("clothing-"):
        _train_clothing(model.removeprefix("clothing-"), data, path, settings, amount, face_model)
    elif model == "round-weights":
        _write_schedule(path, round_weights.train(_interleaved(data, "tune"), models, amount, seed))
    elif model == "verification-forest":
        images = [image for dataset in data for image in coco.read_dataset(dataset)]
        detector = ModelDetector(settings)
        model_arrays.write(
            path, verification_forest.train(images, detector, models, amount, seed).to_arrays()
        )
    else:
        material = gather(read_scenes(data), np.random.default_rng(seed))
        if model == "shape-forest":
            rng = np.random.default_rng(seed)
            forest = shape_forest.train(shape_forest.examples(material, rng), amount, rng, seed)
            model_arrays.write(path, forest.to_arrays())
        elif model == "blocking-forest":
            model_arrays.write(
                path, blocking_forest.train(material, models.proposer, amount, seed).to_arrays()
            )
        elif model == "shape-network":
            from stream_app.training import shape_network

            output.mkdir(parents=True, exist_ok=True)
            shape_network.train(partial(network_examples.examples, material), path, amount, seed)
        elif model == "refiner":
            from stream_app.training import refiner

            output.mkdir(parents=True, exist_ok=True)
            refiner.train(material, path, amount, seed)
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

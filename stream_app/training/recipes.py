"""What each model is trained from. PyTorch is imported only for a network."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stream_app import weights
from stream_app.clothing.faces import YuNet
from stream_app.clothing.models import ClothingModels
from stream_app.config import Settings
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.core.scenes import Scene
from stream_app.datasets import clothing_groups, ordered_pairs
from stream_app.datasets.material import Material, gather, read_scenes
from stream_app.datasets.photos import Photo, read_photos
from stream_app.detection.detector import ModelDetector
from stream_app.formats import model_arrays
from stream_app.scene.models import Models
from stream_app.scene.segmentation.weights import Schedule
from stream_app.training import (
    blocking_forest,
    network_examples,
    round_weights,
    shape_forest,
    verification_forest,
)
from stream_app.training.clothing import examples as clothing_examples
from stream_app.training.clothing import prior
from stream_app.training.decoys import with_decoys
from stream_app.training.mask_labels import masked_scenes

_TEACHER = "shapes.network=true", "shapes.size=large", "shapes.height=160", "shapes.mirror=true"


@dataclass(frozen=True)
class Task:
    """`from_scratch` starts a network from its ImageNet backbone, and not from the one in use."""

    data: Sequence[Path]
    path: Path
    settings: Settings
    amount: int
    face_model: Path | None
    from_scratch: bool

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.settings.seed)

    def material(self) -> Material:
        """Datasets with masks as they are. The large network labels the others."""
        teacher = Models(self.settings.changed(*_TEACHER)).proposer
        return gather(_interleaved(masked_scenes(path, teacher) for path in self.data), self.rng)

    def photos(self) -> list[Photo]:
        return with_decoys(read_photos(self.data), ModelDetector(self.settings))

    def portraits(self, split: str) -> list[clothing_groups.Portrait]:
        if self.face_model is None:
            raise InputError("Clothing models are placed by faces. Give --face-model with YuNet.")
        read = partial(clothing_groups.read_portraits, split=split, finder=YuNet(self.face_model))
        return [portrait for folder in self.data for portrait in read(folder)]

    def network_arguments(self) -> tuple[Path, int, int, Path | None]:
        """The output, steps, seed and starting point that every network's `train` ends with."""
        start = weights.locate(self.path.name, self.settings.models)
        # A network under another name has another architecture.
        start = start if start.name == self.path.name else weights.SHIPPED / self.path.name
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return self.path, self.amount, self.settings.seed, None if self.from_scratch else start


def _interleaved(datasets: Iterable[Iterator[Scene]]) -> Iterator[Scene]:
    """Datasets take turns, so that a limit on the amount leaves none of them out."""
    return filter(None, chain.from_iterable(zip_longest(*datasets)))


def _detector(task: Task) -> None:
    from stream_app.training import detector

    if not (photos := task.photos()):
        raise InputError("The detector learns from COCO files; give at least one.")
    detector.train(photos, task.material(), *task.network_arguments())


def _shape_network(task: Task) -> None:
    from stream_app.training import shape_network

    examples = partial(network_examples.examples, task.material(), task.photos())
    recipe = shape_network.SMALL if task.settings.shapes.size == "small" else shape_network.LARGE
    shape_network.train(recipe, examples, *task.network_arguments())


def _clothing_network(task: Task) -> None:
    from stream_app.training import shape_network

    examples = partial(clothing_examples.for_network, task.portraits("train"))
    shape_network.train(shape_network.CLOTHING, examples, *task.network_arguments())


def _write_shape_forest(task: Task, examples: Iterator[shape_forest.Example]) -> None:
    forest = shape_forest.train(examples, task.amount, task.rng, task.settings.seed)
    model_arrays.write(task.path, forest.to_arrays())


def _shape_forest(task: Task) -> None:
    _write_shape_forest(task, shape_forest.examples(task.material(), task.rng))


def _clothing_shape_forest(task: Task) -> None:
    _write_shape_forest(task, clothing_examples.for_shape_forest(task.portraits("train"), task.rng))


def _write_blocking_forest(task: Task, features: Iterator[Array]) -> None:
    drawn = np.array(list(islice(features, task.amount)))
    model_arrays.write(task.path, blocking_forest.fit(drawn, task.settings.seed).to_arrays())


def _blocking_forest(task: Task) -> None:
    pairs = ordered_pairs.pairs(task.material(), Models(task.settings).proposer, task.rng)
    _write_blocking_forest(task, (pair.features for pair in pairs))


def _clothing_blocking_forest(task: Task) -> None:
    proposer = ClothingModels(task.settings).proposer
    pairs = ordered_pairs.clothed_pairs(task.portraits("train"), proposer, task.rng)
    _write_blocking_forest(task, pairs)


def _write_schedule(task: Task, schedule: Schedule) -> None:
    task.path.parent.mkdir(parents=True, exist_ok=True)
    task.path.write_text(schedule.model_dump_json(indent=1) + "\n", encoding="utf-8")


def _round_weights(task: Task) -> None:
    scenes = _interleaved(read_scenes([path], "tune") for path in task.data)
    solver = Models(task.settings).segmenter
    _write_schedule(task, round_weights.train(scenes, solver, task.amount, task.settings.seed))


def _clothing_round_weights(task: Task) -> None:
    groups = clothing_groups.groups(task.portraits("tune"), task.rng, (2, 3), 0.06)
    scenes = (group.scene() for group in groups)
    solver = ClothingModels(task.settings).segmenter
    schedule = round_weights.train_one_size(scenes, solver, task.amount, task.settings.seed)
    _write_schedule(task, schedule)


def _verification_forest(task: Task) -> None:
    detector = ModelDetector(task.settings, are_photos=True)
    solver = Models(task.settings).segmenter
    photos = read_photos(task.data)
    verifier = verification_forest.train(photos, detector, solver, task.amount, task.settings.seed)
    model_arrays.write(task.path, verifier.to_arrays())


def _clothing_prior(task: Task) -> None:
    trained = prior.train(task.portraits("train")[: task.amount], task.settings.seed)
    model_arrays.write(task.path, trained.to_arrays())


class Recipe(NamedTuple):
    """`amount` is the default, in `unit`."""

    run: Callable[[Task], None]
    file_name: Callable[[Settings], str]
    amount: int
    unit: str


def _pedestrian(model: str) -> Callable[[Settings], str]:
    return lambda settings: Models(settings).files[model]


def _clothing(model: str) -> Callable[[Settings], str]:
    return lambda settings: ClothingModels(settings).files[model]


RECIPES = {
    "detector": Recipe(_detector, lambda _: weights.DETECTOR, 10_000, "steps"),
    "shape-network": Recipe(
        _shape_network, lambda s: weights.SHAPE_NETWORK[s.shapes.size], 20_000, "steps"
    ),
    "shape-forest": Recipe(_shape_forest, _pedestrian("shape-forest"), 9000, "examples"),
    "blocking-forest": Recipe(_blocking_forest, _pedestrian("blocking-forest"), 8000, "pairs"),
    "round-weights": Recipe(_round_weights, _pedestrian("round-weights"), 200, "people"),
    "verification-forest": Recipe(
        _verification_forest, _pedestrian("verification-forest"), 1500, "pictures"
    ),
    "clothing-shape-network": Recipe(
        _clothing_network, lambda _: weights.CLOTHING_NETWORK, 2750, "steps"
    ),
    "clothing-shape-forest": Recipe(
        _clothing_shape_forest, _clothing("shape-forest"), 4000, "examples"
    ),
    "clothing-blocking-forest": Recipe(
        _clothing_blocking_forest, _clothing("blocking-forest"), 1500, "pairs"
    ),
    "clothing-round-weights": Recipe(
        _clothing_round_weights, _clothing("round-weights"), 50, "people"
    ),
    "clothing-prior": Recipe(_clothing_prior, _clothing("prior"), 700, "photos"),
}

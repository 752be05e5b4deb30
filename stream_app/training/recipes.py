"""What each model is trained from. PyTorch is imported only for a network."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from stream_app import weights
from stream_app.clothing.models import ClothingModels
from stream_app.config import Settings
from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.datasets import clothing_groups, ordered_pairs
from stream_app.datasets.material import read_scenes
from stream_app.datasets.photos import read_photos
from stream_app.datasets.sequences import find_sequences
from stream_app.detection.detector import ModelDetector
from stream_app.formats import model_arrays
from stream_app.solver.models import Models
from stream_app.solver.segmentation.weights import Schedule
from stream_app.training import (
    blocking_forest,
    decoys,
    linker,
    network_examples,
    round_weights,
    shape_forest,
    verification_examples,
    verification_forest,
)
from stream_app.training.clothing import bust_examples, prior, wardrobe
from stream_app.training.clothing import examples as clothing_examples
from stream_app.training.linker_examples import gather, with_poles
from stream_app.training.task import Task, interleaved


def _detector(task: Task) -> None:
    from stream_app.training import detector

    if not (photos := task.photos()):
        raise InputError("The detector learns from COCO files; give at least one.")
    detector.train(photos, task.material(), task.settings, task.network_run())


def _identity(task: Task) -> None:
    from stream_app.training import identity

    identity.train(task.material(), task.network_run())


def _lookalike_network(task: Task) -> None:
    from stream_app.training import lookalike

    detector = ModelDetector(task.settings.changed("detector.size=small"), are_photos=True)
    photos = decoys.with_decoys(read_photos(task.data), detector, decoys.FAINTEST_SCORE)
    lookalike.train(photos, task.network_run())


def _shape_network(task: Task) -> None:
    from stream_app.training import shape_network

    examples = partial(network_examples.examples, task.material(), task.photos())
    recipe = shape_network.SMALL if task.settings.shapes.size == "small" else shape_network.LARGE
    shape_network.train(recipe, examples, task.network_run())


def _clothing_network(task: Task) -> None:
    from stream_app.training import shape_network

    folders = [path for path in task.data if path.is_dir()]
    datasets = task.masked_scenes([path for path in task.data if path not in folders])
    people = wardrobe.gather(folders, datasets, task.rng)
    examples = partial(bust_examples.examples, people)
    views = partial(bust_examples.views, people)
    run = task.network_run()
    start = run.start or weights.SHIPPED / weights.SHAPE_NETWORK["large"]
    shape_network.train(shape_network.CLOTHING, examples, run._replace(start=start), views)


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
    scenes = interleaved(read_scenes([path], "tune") for path in task.data)
    solver = Models(task.settings).segmenter
    _write_schedule(task, round_weights.train(scenes, solver, task.amount, task.settings.seed))


def _clothing_round_weights(task: Task) -> None:
    groups = clothing_groups.groups(task.portraits("tune"), task.rng, (2, 3), 0.06)
    scenes = (group.scene() for group in groups)
    solver = ClothingModels(task.settings).segmenter
    schedule = round_weights.train_one_size(scenes, solver, task.amount, task.settings.seed)
    _write_schedule(task, schedule)


def _verification_forest(task: Task) -> None:
    chosen = task.settings.detector
    sizes = ("small", "large") if chosen.is_fast and not chosen.size else (chosen.size or "small",)
    detectors = [
        ModelDetector(task.settings.changed(f"detector.size={size}"), are_photos=True)
        for size in sizes
    ]
    models = Models(task.settings)
    pictures = interleaved(verification_examples.pictures(path, task.rng) for path in task.data)
    verifier = verification_forest.train(
        pictures, detectors, models, task.amount, task.settings.seed
    )
    model_arrays.write(task.path, verifier.to_arrays())


def _linker(task: Task) -> None:
    models = Models(task.settings)
    recordings = linker.recordings(find_sequences(task.data, "gt.txt"), models, task.amount)
    examples = [
        gather(each, task.settings.tracking, models.linker)
        for recording in recordings
        for each in (recording, with_poles(recording, task.rng))
    ]
    model_arrays.write(task.path, linker.fit(examples).to_arrays())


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
    "detector": Recipe(
        _detector, lambda s: weights.DETECTOR[s.detector.size or "small"], 10_000, "steps"
    ),
    "shape-network": Recipe(
        _shape_network, lambda s: weights.SHAPE_NETWORK[s.shapes.size], 20_000, "steps"
    ),
    "identity": Recipe(_identity, lambda _: weights.IDENTITY, 8000, "steps"),
    "lookalike-network": Recipe(_lookalike_network, lambda _: weights.LOOKALIKE, 3000, "steps"),
    "shape-forest": Recipe(_shape_forest, _pedestrian("shape-forest"), 9000, "examples"),
    "blocking-forest": Recipe(_blocking_forest, _pedestrian("blocking-forest"), 8000, "pairs"),
    "round-weights": Recipe(_round_weights, _pedestrian("round-weights"), 200, "people"),
    "verification-forest": Recipe(
        _verification_forest, _pedestrian("verification-forest"), 1500, "pictures"
    ),
    "linker": Recipe(_linker, _pedestrian("linker"), 12, "variations of each sequence"),
    "clothing-shape-network": Recipe(
        _clothing_network, lambda _: weights.CLOTHING_NETWORK, 20_000, "steps"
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

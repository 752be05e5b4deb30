"""Training a shape network."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from stream_app.core.garments import PART_COUNT
from stream_app.solver.shapes.network_input import INPUT_CHANNELS
from stream_app.training.descent import Batch, Rates, fit
from stream_app.training.discriminants import discriminants
from stream_app.training.export import export
from stream_app.training.layers import double
from stream_app.training.network_examples import Example
from stream_app.training.network_model import LargeShapeModel, SmallShapeModel
from stream_app.training.network_run import NetworkRun

Shape = tuple[int, int]
Examples = Callable[[Shape, np.random.Generator], Iterator[Example]]
Views = Callable[[Shape, np.random.Generator], Iterator[list[Example]]]
"""Gives several examples of one person after another."""

BATCH = 16
CLOTHING_SHAPE = (128, 112)
# The first steps run on small crops, which cost half as much.
EARLY_SHARE = 0.55
CALIBRATION_BATCHES = 16
VIEWED_PEOPLE = 2000
IOU_WEIGHT = 0.7
ORDER_WEIGHT = 0.6
PARTS_WEIGHT = 2.0


@dataclass(frozen=True)
class Recipe:
    """`late_shapes` take turns, and the last is the one to calibrate at.

    With `has_one_size`, the exported network reads only that one.
    """

    build: Callable[[], Any]
    rates: Rates
    early_shape: Shape
    late_shapes: tuple[Shape, ...]
    has_one_size: bool = False


SMALL = Recipe(SmallShapeModel, Rates(1.5e-3, 3e-3), (112, 64), ((160, 96), (128, 80)))
LARGE = Recipe(LargeShapeModel, Rates(4e-4, 1e-3), (128, 80), ((160, 96),))
CLOTHING = Recipe(
    partial(LargeShapeModel, PART_COUNT),
    Rates(6e-4, 2e-3),
    (96, 80),
    (CLOTHING_SHAPE,),
    has_one_size=True,
)


def batches(
    examples: Examples, shapes: Sequence[Shape], rng: np.random.Generator
) -> Iterator[Batch]:
    for stream in cycle([examples(shape, rng) for shape in shapes]):
        drawn = list(islice(stream, BATCH))
        # PyTorch convolves faster when channels lie last in memory.
        inputs = np.stack([example.inputs.transpose(1, 2, 0) for example in drawn])
        yield Batch(np.ascontiguousarray(inputs).transpose(0, 3, 1, 2), partial(loss, drawn))


def train(recipe: Recipe, examples: Examples, run: NetworkRun, views: Views | None = None) -> None:
    """`views` teach which combinations of the features tell people apart."""

    def batches_from(step: int) -> Iterator[Batch]:
        shapes = [recipe.early_shape] if step < EARLY_SHARE * run.steps else recipe.late_shapes
        return batches(examples, shapes, np.random.default_rng([run.seed, step]))

    trained = fit(recipe.build, batches_from, recipe.rates, run)
    finish(trained, recipe, examples, views, run.output, run.steps)
    run.checkpoint.unlink()


def finish(
    model: Any, recipe: Recipe, examples: Examples, views: Views | None, output: Path, steps: int
) -> None:
    """Standardise the model's features, and export it. A short run gets a short calibration."""
    count = min(steps, CALIBRATION_BATCHES)
    stream = batches(examples, recipe.late_shapes[-1:], np.random.default_rng(0))
    typical = [np.ascontiguousarray(batch.inputs) for batch in islice(stream, count)]
    with torch.no_grad():
        features = torch.cat([model(torch.from_numpy(inputs)).features for inputs in typical])
    model.feature_mean = features.mean(dim=0)
    model.feature_spread = features.std(dim=0) + 0.02
    if views:
        people = views(recipe.late_shapes[-1], np.random.default_rng(0))
        model.feature_basis = discriminants(model, islice(people, min(steps, VIEWED_PEOPLE)))
    sides = recipe.late_shapes[-1] if recipe.has_one_size else (-1, -1)
    export(model, typical, [1, INPUT_CHANNELS, *sides], output)


def loss(batch: Sequence[Example], logits: Tensor, _: Tensor, order: Tensor) -> Tensor:
    def stacked(name: str) -> Tensor:
        return torch.from_numpy(np.stack([getattr(example, name) for example in batch]))

    logits = double(logits.contiguous(), "bilinear")
    silhouette = stacked("silhouette")
    whole = functional.binary_cross_entropy_with_logits(
        logits[:, 3], silhouette.clamp(min=0), weight=(silhouette >= 0).float()
    )
    total = _label_loss(logits[:, :3], stacked("shares")) + whole
    total = total + ORDER_WEIGHT * _order_loss(order[:, 0], stacked("order"))
    if logits.shape[1] > 4:
        entropy = -(stacked("parts") * logits[:, 4:].log_softmax(dim=1)).sum(dim=1).mean()
        total = total + PARTS_WEIGHT * entropy
    return total


def _label_loss(logits: Tensor, shares: Tensor) -> Tensor:
    """Cross-entropy of the three labels, and soft IoU of this person."""
    log_probability = logits.log_softmax(dim=1)
    own = log_probability[:, 1].exp()
    entropy = -(shares[:, :3] * log_probability).sum(dim=1).mean()
    entropy = entropy - (shares[:, 3] * torch.log(1.001 - own)).mean()
    found = own * shares.sum(dim=1)
    shared = (found * shares[:, 1]).sum(dim=(1, 2))
    iou = (shared + 1) / ((found + shares[:, 1]).sum(dim=(1, 2)) - shared + 1)
    return entropy + IOU_WEIGHT * (1 - iou.mean())


def _order_loss(logits: Tensor, order: Tensor) -> Tensor:
    """Each example whose order is known counts about alike, however many pixels show it."""
    weights = order.abs()
    errors = functional.softplus(-order.sign() * logits) * weights
    return (errors.sum(dim=(1, 2)) / (weights.sum(dim=(1, 2)) + 20)).mean()

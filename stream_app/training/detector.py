"""Training the person detectors: the large one from labels, and the small one from it too."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from stream_app import weights
from stream_app.config import Settings
from stream_app.datasets.material import Material
from stream_app.datasets.photos import Photo
from stream_app.detection.own import SIZE_TAG
from stream_app.inference.runtime import compile_model, read_model, read_tag
from stream_app.training.descent import Batch, Rates, fit
from stream_app.training.detector_loss import label_loss, pupil_loss
from stream_app.training.detector_model import (
    DetectorModel,
    LargeDetectorModel,
    Maps,
    SmallDetectorModel,
)
from stream_app.training.export import export
from stream_app.training.network_run import NetworkRun
from stream_app.training.street_examples import Example, examples

log = logging.getLogger(__name__)

BATCH = 8
# Heights and widths, each of about the area that the shipped detectors were trained at.
SHAPES = (384, 384), (320, 448), (448, 320), (384, 384), (512, 288)
CALIBRATION_BATCHES = 16


class Recipe(NamedTuple):
    build: Callable[[], DetectorModel]
    rates: Rates


RECIPES = {
    "small": Recipe(SmallDetectorModel, Rates(backbone=8e-4, rest=2e-3)),
    "large": Recipe(LargeDetectorModel, Rates(backbone=5e-5, rest=1e-3)),
}


class Teacher:
    """The large detector in use. It runs as exported, in int8, which is quicker than PyTorch."""

    def __init__(self, settings: Settings) -> None:
        path = weights.locate(weights.DETECTOR["large"], settings.models)
        self._network = compile_model(read_model(path), settings.device)

    def maps(self, batch: Sequence[Example]) -> Maps:
        answers = [self._network([example.image[None]]) for example in batch]
        logits = np.concatenate([answer[0] for answer in answers])
        sides = np.concatenate([answer[1] for answer in answers])
        return Maps(torch.from_numpy(logits), torch.from_numpy(sides))


def train(photos: Sequence[Photo], material: Material, settings: Settings, run: NetworkRun) -> None:
    """The detector of the size that `settings` name."""
    size = settings.detector.size or "small"
    recipe = RECIPES[size]
    teacher = Teacher(settings) if size == "small" else None
    if run.start:
        run = run._replace(start=_usable_start(run.start, size))

    def batches_from(step: int) -> Iterator[Batch]:
        return _batches(photos, material, teacher, np.random.default_rng([run.seed, step]))

    trained = fit(recipe.build, batches_from, recipe.rates, run)
    typical = islice(batches_from(0), min(run.steps, CALIBRATION_BATCHES))
    inputs = [batch.inputs for batch in typical]
    export(trained, inputs, [1, -1, -1, 3], run.output, {SIZE_TAG: size})
    run.checkpoint.unlink()


def _usable_start(path: Path, size: str) -> Path:
    if read_tag(read_model(path), SIZE_TAG) == size:
        return path
    log.warning(
        "%s has the architecture of an earlier release, so training goes on from the shipped "
        "detector.",
        path,
    )
    return weights.SHIPPED / weights.DETECTOR[size]


def _batches(
    photos: Sequence[Photo], material: Material, teacher: Teacher | None, rng: np.random.Generator
) -> Iterator[Batch]:
    for stream in cycle([examples(photos, material, shape, rng) for shape in SHAPES]):
        drawn = list(islice(stream, BATCH))
        images = np.stack([example.image for example in drawn])
        yield Batch(images, partial(_loss, drawn, teacher))


def _loss(
    batch: Sequence[Example], teacher: Teacher | None, logits: Tensor, sides: Tensor
) -> Tensor:
    maps = Maps(logits, sides)
    if teacher is None:
        return label_loss(batch, maps)
    return pupil_loss(batch, maps, teacher.maps(batch))

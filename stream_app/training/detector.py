"""Training the person detector."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from stream_app.datasets.material import Material
from stream_app.datasets.photos import Photo
from stream_app.detection.own import STRIDE
from stream_app.training.descent import Batch, Rates, descend
from stream_app.training.detector_model import SmallDetectorModel
from stream_app.training.export import export
from stream_app.training.street_examples import Example, examples
from stream_app.training.warm_start import warm_start

BATCH = 16
SHAPES = (256, 192), (192, 256), (288, 192), (224, 224), (192, 288)
CELLS_PER_PERSON = 10
BOX_WEIGHT = 5.0
RATES = Rates(backbone=8e-4, rest=2e-3)
CALIBRATION_BATCHES = 16


def batches(
    photos: Sequence[Photo], material: Material, rng: np.random.Generator
) -> Iterator[Batch]:
    for stream in cycle([examples(photos, material, shape, rng) for shape in SHAPES]):
        drawn = list(islice(stream, BATCH))
        yield Batch(np.stack([example.image for example in drawn]), partial(loss, drawn))


def train(
    photos: Sequence[Photo],
    material: Material,
    output: Path,
    steps: int,
    seed: int,
    start: Path | None,
) -> None:
    """Write the model to `output`. A checkpoint beside it lets an interrupted run go on.

    Args:
        start: an exported detector to go on from, instead of an ImageNet backbone.
    """

    def batches_from(step: int) -> Iterator[Batch]:
        return batches(photos, material, np.random.default_rng([seed, step]))

    torch.manual_seed(seed)
    model = SmallDetectorModel()
    if start:
        warm_start(model, start, next(batches_from(0)).inputs)
    else:
        model.load_backbone()
    checkpoint = output.with_suffix(".checkpoint")
    trained = descend(model, batches_from, steps, RATES, checkpoint)
    typical = islice(batches_from(0), min(steps, CALIBRATION_BATCHES))
    export(
        trained, [batch.inputs for batch in typical], [1, -1, -1, 3], output, {"detector": "small"}
    )
    checkpoint.unlink()


class _Overlap(NamedTuple):
    iou: Tensor
    generalised_iou: Tensor


def _overlap(first_xyxy: Tensor, second_xyxy: Tensor) -> _Overlap:
    """Leading axes broadcast."""
    a_low, a_high = first_xyxy.split(2, -1)
    b_low, b_high = second_xyxy.split(2, -1)
    shared = _area((a_high.minimum(b_high) - a_low.maximum(b_low)).clamp(min=0))
    union = _area(a_high - a_low) + _area(b_high - b_low) - shared + 1e-6
    hull = _area(a_high.maximum(b_high) - a_low.minimum(b_low)) + 1e-6
    return _Overlap(shared / union, shared / union - (hull - union) / hull)


def _area(sizes: Tensor) -> Tensor:
    return sizes[..., 0] * sizes[..., 1]


def _offsets(centres: Tensor, boxes_xyxy: Tensor) -> Tensor:
    """(boxes, cells): 0 at a box's centre, 1 on its edge. A thin box counts as one cell wide."""
    low, high = boxes_xyxy[:, None].split(2, -1)
    return ((2 * centres - low - high).abs() / (high - low).clamp(min=STRIDE + 0.1)).amax(-1)


@torch.no_grad()
def assign(
    scores: Tensor, found_xyxy: Tensor, centres: Tensor, true_xyxy: Tensor
) -> tuple[Tensor, Tensor]:
    """Per cell, the person it answers for and the score it should give, which is 0 for nobody.

    Each person takes the cells inside their box that already do best (Feng et al. 2021):
    fitness = score^0.5 * IoU^4, less towards the box's edge, where a neighbour's cells are.
    """
    offsets = _offsets(centres, true_xyxy)
    iou = _overlap(true_xyxy[:, None], found_xyxy).iou
    fitness = (scores.sqrt() * iou**4 + 1e-9) * (1 - offsets**2).clamp(min=0)
    fitness *= fitness >= fitness.topk(CELLS_PER_PERSON).values[:, -1:]
    owners = (iou * (fitness > 0)).argmax(0)
    fitness *= owners == torch.arange(len(true_xyxy))[:, None]
    best = (iou * (fitness > 0)).amax(1, keepdim=True)
    return owners, (fitness / (fitness.amax(1, keepdim=True) + 1e-20) * best).amax(0)


def loss(batch: Sequence[Example], logits: Tensor, sides: Tensor) -> Tensor:
    """Cross-entropy of the scores, and generalised IoU of the boxes."""
    rows, columns = (torch.arange(side) for side in logits.shape[1:])
    centres = (torch.cartesian_prod(rows, columns).flip(1) + 0.5) * STRIDE
    logits = logits.flatten(1)
    outward = torch.tensor([-1, -1, 1, 1])
    found_xyxy = centres.repeat(1, 2) + sides.flatten(2).transpose(1, 2) * outward
    targets = torch.zeros_like(logits)
    counted = torch.ones_like(logits)
    true_xyxy = torch.zeros_like(found_xyxy)
    for index, example in enumerate(batch):
        people_xyxy = torch.from_numpy(example.people_xyxy).float()
        doubtful_xyxy = torch.from_numpy(example.doubtful_xyxy).float()
        if len(people_xyxy):
            scores = logits[index].sigmoid()
            owners, targets[index] = assign(scores, found_xyxy[index], centres, people_xyxy)
            true_xyxy[index] = people_xyxy[owners]
        counted[index] = (targets[index] > 0) | ~(_offsets(centres, doubtful_xyxy) < 1).any(0)
    total = functional.binary_cross_entropy_with_logits(logits, targets, counted, reduction="sum")
    positive = targets > 0
    overlap = _overlap(found_xyxy[positive], true_xyxy[positive])
    total += BOX_WEIGHT * targets[positive] @ (1 - overlap.generalised_iou)
    return total / targets.sum().clamp(min=BATCH)

"""Training the person detector, resumably, and exporting it for OpenVINO."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from stream_app.detection.own import STRIDE
from stream_app.inference.hub import fetch
from stream_app.inference.runtime import ov
from stream_app.training.descent import descend
from stream_app.training.detector_model import DetectorModel
from stream_app.training.material import Material
from stream_app.training.street_examples import Example, Photo, examples

BACKBONE = (
    "timm/mobilenetv4_conv_small.e2400_r224_in1k",
    "331fb803779522b685cf942e15f914fb6741c1eb",
)
BATCH = 16
SHAPES = (256, 192), (192, 256), (288, 192), (224, 224)
CELLS_PER_PERSON = 10


def train(photos: Sequence[Photo], material: Material, output: Path, steps: int, seed: int) -> None:
    """Write the model to `output`. A checkpoint beside it lets an interrupted run go on."""
    torch.manual_seed(seed)
    model = DetectorModel()
    model.load_backbone(load_file(fetch(*BACKBONE, "model.safetensors")))

    def losses_from(step: int) -> Iterator[Tensor]:
        rng = np.random.default_rng([seed, step])
        for stream in cycle([examples(photos, material, shape, rng) for shape in SHAPES]):
            batch = list(islice(stream, BATCH))
            logits, sides = model(torch.from_numpy(np.stack([e.image for e in batch])))
            yield loss(logits, sides, batch)

    checkpoint = output.with_suffix(".checkpoint")
    export(descend(model, losses_from, steps, (6e-4, 2.5e-3), checkpoint), output)
    checkpoint.unlink()


def _overlaps(first_xyxy: Tensor, second_xyxy: Tensor) -> tuple[Tensor, Tensor]:
    """IoU and generalised IoU. Leading axes broadcast."""
    (a_low, a_high), (b_low, b_high) = first_xyxy.split(2, -1), second_xyxy.split(2, -1)
    shared = (a_high.minimum(b_high) - a_low.maximum(b_low)).clamp(min=0).prod(-1)
    union = (a_high - a_low).prod(-1) + (b_high - b_low).prod(-1) - shared + 1e-6
    hull = (a_high.maximum(b_high) - a_low.minimum(b_low)).prod(-1) + 1e-6
    return shared / union, shared / union - (hull - union) / hull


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
    offsets, overlap = _offsets(centres, true_xyxy), _overlaps(true_xyxy[:, None], found_xyxy)[0]
    fitness = (scores.sqrt() * overlap**4 + 1e-9) * (1 - offsets**2).clamp(min=0)
    fitness *= fitness >= fitness.topk(CELLS_PER_PERSON).values[:, -1:]
    owners = (overlap * (fitness > 0)).argmax(0)
    fitness *= owners == torch.arange(len(true_xyxy))[:, None]
    best = (overlap * (fitness > 0)).amax(1, keepdim=True)
    return owners, (fitness / (fitness.amax(1, keepdim=True) + 1e-20) * best).amax(0)


def loss(logits: Tensor, sides: Tensor, batch: Sequence[Example]) -> Tensor:
    """Cross-entropy of the scores, and generalised IoU of the visible and the whole box."""
    rows, columns = (torch.arange(side) for side in logits.shape[1:])
    centres = (torch.cartesian_prod(rows, columns).flip(1) + 0.5) * STRIDE
    logits = logits.flatten(1)
    found = centres.repeat(1, 4) + sides.flatten(2).transpose(1, 2) * torch.tensor(
        [-1, -1, 1, 1] * 2
    )
    targets, counted = torch.zeros_like(logits), torch.ones_like(logits)
    truth = torch.zeros_like(found)
    for index, example in enumerate(batch):
        people, doubtful = (
            torch.from_numpy(b).float() for b in (example.people, example.doubtful_xyxy)
        )
        if len(people):
            owners, targets[index] = assign(
                logits[index].sigmoid(), found[index, :, :4], centres, people[:, :4]
            )
            truth[index] = people[owners]
        counted[index] = (targets[index] > 0) | ~(_offsets(centres, doubtful) < 1).any(0)
    total = functional.binary_cross_entropy_with_logits(logits, targets, counted, reduction="sum")
    positive = targets > 0
    found, truth, weights = found[positive], truth[positive], targets[positive]
    total += 5 * weights @ (1 - _overlaps(found[:, :4], truth[:, :4])[1])
    known = truth[:, 4].isfinite()
    total += 2 * weights[known] @ (1 - _overlaps(found[known, 4:], truth[known, 4:])[1])
    return total / targets.sum().clamp(min=BATCH)


def export(model: Any, output: Path) -> None:
    """Save the model as OpenVINO IR with half-precision weights, for pictures of any size."""
    example = torch.zeros(1, 64, 96, 3, dtype=torch.uint8)
    shape = [([1, -1, -1, 3], ov.Type.u8)]
    converted = ov.convert_model(model.eval(), example_input=example, input=shape)
    ov.save_model(converted, output, compress_to_fp16=True)

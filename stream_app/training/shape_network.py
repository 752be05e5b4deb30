"""Training the shape network, resumably, and exporting it for OpenVINO."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from stream_app.core.arrays import Array
from stream_app.core.garments import PART_COUNT
from stream_app.inference.hub import fetch
from stream_app.inference.runtime import ov
from stream_app.shapes.network_input import CLOTHING_SHAPE, INPUT_CHANNELS, INPUT_SHAPE
from stream_app.training.descent import descend
from stream_app.training.network_model import ShapeModel

BACKBONE = ("timm/resnet18.tv_in1k", "bbd144b3e5565108aad885f145491d11bc6ce807")
BATCH = 16
# Most steps run on small crops, which cost half as much.
SMALL_SHAPE, SMALL_SHARE = (112, 64), 0.7


Examples = Callable[[tuple[int, int], np.random.Generator], Iterator[tuple[Array, Array]]]
# Rare parts count for more, since each is judged by balanced accuracy.
PART_WEIGHTS = (0.5, 1.8, 1.4, 10.0, 1.0, 1.0)


def train(examples: Examples, output: Path, steps: int, seed: int, clothing: bool = False) -> None:
    """Write the model to `output`. A checkpoint beside it lets an interrupted run go on."""
    torch.manual_seed(seed)
    model = ShapeModel(PART_COUNT * clothing)
    small, full = (CLOTHING_SHAPE,) * 2 if clothing else (SMALL_SHAPE, INPUT_SHAPE)
    weights = load_file(fetch(*BACKBONE, "model.safetensors"))
    model.backbone.load_state_dict({name: weights[name] for name in model.backbone.state_dict()})

    def losses_from(step: int) -> Iterator[Tensor]:
        shape = small if step < SMALL_SHARE * steps else full
        stream = examples(shape, np.random.default_rng([seed, step]))
        while True:
            batch = zip(*islice(stream, BATCH), strict=True)
            inputs, targets = (torch.from_numpy(np.stack(arrays)) for arrays in batch)
            yield _loss(model(inputs.contiguous(memory_format=torch.channels_last))[0], targets)

    checkpoint = output.with_suffix(".checkpoint")
    export(descend(model, losses_from, steps, (4e-4, 2e-3), checkpoint), examples, full, output)
    checkpoint.unlink()


def _loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Cross-entropy of the three labels, soft IoU of this person, and the silhouette's error."""
    shares, silhouette = targets[:, :3], targets[:, 3]
    log_probability = logits[:, :3].log_softmax(dim=1)
    entropy = -(shares * log_probability).sum(dim=1).mean()
    own, truth = log_probability[:, 1].exp() * shares.sum(dim=1), shares[:, 1]
    shared = (own * truth).sum(dim=(1, 2))
    overlap = (shared + 1) / ((own + truth).sum(dim=(1, 2)) - shared + 1)
    whole = functional.binary_cross_entropy_with_logits(
        logits[:, 3], silhouette.clamp(min=0), weight=(silhouette >= 0).float()
    )
    loss = entropy + 0.7 * (1 - overlap.mean()) + whole
    if logits.shape[1] > 4:
        weighted = targets[:, 4:] * torch.tensor(PART_WEIGHTS)[:, None, None]
        loss = loss - 1.5 * (weighted * logits[:, 4:].log_softmax(dim=1)).sum(dim=1).mean()
    return loss


def export(model: Any, examples: Examples, shape: tuple[int, int], output: Path) -> None:
    """Standardise the model's features, and save it as OpenVINO IR with half-precision weights."""
    stream = islice(examples(shape, np.random.default_rng(0)), 256)
    with torch.no_grad():
        features = torch.cat([model.eval()(torch.from_numpy(x.copy())[None])[1] for x, _ in stream])
    model.feature_mean, model.feature_spread = features.mean(dim=0), features.std(dim=0) + 0.02
    example = torch.zeros(1, INPUT_CHANNELS, *shape)
    converted = ov.convert_model(model.eval(), example_input=example, input=[list(example.shape)])
    ov.save_model(converted, output, compress_to_fp16=True)

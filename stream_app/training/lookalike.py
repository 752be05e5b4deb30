"""The lookalike network, and its training: MobileNetV4-small with one output."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from stream_app.core.arrays import Array
from stream_app.core.resample import IMAGENET_DEVIATION, IMAGENET_MEAN
from stream_app.datasets.photos import Photo
from stream_app.training.descent import Batch, Rates, fit
from stream_app.training.export import export_float
from stream_app.training.layers import MOBILENET, Convolution, MobileNet, load_imagenet
from stream_app.training.lookalike_examples import examples, gather
from stream_app.training.network_run import NetworkRun

BATCH = 64
# The backbone changes slowly, so that it keeps what it knows of ImageNet's animals and things.
RATES = Rates(backbone=2e-4, rest=2e-3)
# Some lookalikes are unlisted people, and some listed people cannot be made out.
LABEL_SMOOTHING = 0.03
DROPOUT = 0.3


class LookalikeModel(nn.Module):
    """Reads (N, 128, 128, 3) BGR bytes, and returns (N,) log-odds of a person."""

    def __init__(self) -> None:
        super().__init__()
        self.mean = nn.Buffer(torch.from_numpy(IMAGENET_MEAN)[:, None, None], persistent=False)
        deviation = torch.from_numpy(IMAGENET_DEVIATION)[:, None, None]
        self.deviation = nn.Buffer(deviation, persistent=False)
        self.backbone = MobileNet(deep=True)
        self.backbone.blocks.append(nn.Sequential(Convolution(128, 960, norm="bn1")))
        self.dropout = nn.Dropout(DROPOUT)
        self.head = nn.Conv2d(960, 1, 1)

    def frozen(self) -> list[nn.Module]:
        """Generic edge and texture filters, whose gradients are the dearest."""
        backbone = self.backbone
        return [backbone.conv_stem, backbone.bn1, backbone.blocks[0], backbone.blocks[1]]

    def load_backbone(self) -> None:
        load_imagenet(self.backbone, *MOBILENET)

    def forward(self, images: Tensor) -> tuple[Tensor]:
        rgb = images.flip(3).permute(0, 3, 1, 2).float()
        features = self.backbone.stem((rgb - self.mean) / self.deviation)
        for block in self.backbone.blocks:
            features = block(features)
        pooled = self.dropout(features.mean(dim=(2, 3), keepdim=True))
        return (self.head(pooled).flatten(),)


def train(photos: Sequence[Photo], run: NetworkRun) -> None:
    crops = gather(photos, np.random.default_rng(run.seed))

    def batches_from(step: int) -> Iterator[Batch]:
        for drawn in examples(crops, BATCH, np.random.default_rng([run.seed, step])):
            yield Batch(drawn.images, partial(_loss, drawn.are_people))

    trained = fit(LookalikeModel, batches_from, RATES, run)
    export_float(trained, next(batches_from(0)).inputs[:1], run.output)
    run.checkpoint.unlink()


def _loss(are_people: Array, logits: Tensor) -> Tensor:
    targets = torch.from_numpy(are_people).float().clamp(LABEL_SMOOTHING, 1 - LABEL_SMOOTHING)
    return functional.binary_cross_entropy_with_logits(logits, targets)

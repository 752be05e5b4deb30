"""The refiner: a very small network that moves a shape of a moment ago onto this frame."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from stream_app.core.arrays import Array
from stream_app.core.resample import warp
from stream_app.inference.hub import fetch
from stream_app.inference.runtime import ov
from stream_app.shapes.network_input import INPUT_CHANNELS
from stream_app.training.descent import descend
from stream_app.training.detector import BACKBONE
from stream_app.training.detector_model import Backbone
from stream_app.training.material import Material
from stream_app.training.network_examples import examples
from stream_app.training.network_model import convolve, double

SHAPE, BATCH = (128, 80), 16


class RefinerModel(nn.Module):
    """Reads the shape network's planes and the earlier shape. Returns this person's logits."""

    def __init__(self) -> None:
        super().__init__()
        hints = INPUT_CHANNELS - 3 + 1
        self.backbone = Backbone()
        del self.backbone.blocks[3]
        self.hints = nn.Conv2d(hints, 64, 3, padding=1)
        nn.init.normal_(self.hints.weight, std=0.03)
        self.narrow16, self.skip8 = convolve(96, 32, 1), convolve(64 + hints, 32, 1)
        self.merge8, self.narrow8 = convolve(32, 32), convolve(32, 16, 1)
        self.skip4, self.merge4 = convolve(32 + hints, 16, 1), convolve(16, 16)
        self.narrow4, self.skip2 = convolve(16, 8, 1), nn.Conv2d(32, 8, 1)
        self.merge2, self.head = convolve(8, 8), nn.Conv2d(8, 1, 1)

    def frozen(self) -> list[nn.Module]:
        names = "conv_stem", "bn1", "blocks.0", "blocks.1.0"
        return [self.backbone.get_submodule(name) for name in names]

    def forward(self, inputs: Tensor) -> Tensor:
        net, hints4 = self.backbone, functional.avg_pool2d(inputs[:, 3:], 4)
        hints8 = functional.avg_pool2d(hints4, 2)
        stride2 = net.bn1(net.conv_stem(inputs[:, :3])).relu_()
        stride4 = net.blocks[0](stride2)
        stride8 = net.blocks[1](stride4)
        top = self.narrow16(net.blocks[2](stride8 + self.hints(hints8)))
        top = self.merge8(double(top) + self.skip8(torch.cat([stride8, hints8], 1)))
        top = self.merge4(double(self.narrow8(top)) + self.skip4(torch.cat([stride4, hints4], 1)))
        return double(4 * self.head(self.merge2(double(self.narrow4(top)) + self.skip2(stride2))))


def earlier(own: Array, rng: np.random.Generator) -> Array:
    """The shape as it might have been a frame ago: shifted, with the legs elsewhere, and rough."""
    height, width = own.shape
    strength = rng.choice([0.4, 1, 1, 1.8])
    moves = rng.normal(0, 1, (6, 4, 2)) * np.array([1.2, 1.2, 1.5, 2.5, 4, 5])[:, None, None]
    moves = strength * (moves * (1, 0.4) + rng.normal(0, 1.5, 2))
    grid = np.indices(own.shape)[::-1].transpose(1, 2, 0)
    origins = (grid + cv2.resize(moves, (width, height))).astype(np.float32)
    blurred = cv2.blur(warp(own, origins), (5, 5))
    errors = cv2.resize(rng.normal(0, rng.uniform(0.05, 0.3), (10, 7)), (width, height))
    near = cv2.blur(blurred, (17, 17)) > 0.03
    return (1 / (1 + np.exp(-rng.uniform(6, 14) * (blurred + errors * near - 0.5)))).astype("f4")


def train(material: Material, output: Path, steps: int, seed: int) -> None:
    """Write the model to `output`. A checkpoint beside it lets an interrupted run go on."""
    torch.manual_seed(seed)
    model, weights = RefinerModel(), load_file(fetch(*BACKBONE, "model.safetensors"))
    model.backbone.load_state_dict({name: weights[name] for name in model.backbone.state_dict()})

    def losses_from(step: int) -> Iterator[Tensor]:
        rng = np.random.default_rng([seed, step])
        stream = examples(material, SHAPE, rng)
        while True:
            drawn = list(islice(stream, 4 * BATCH))
            # Making an example costs more than learning from it, so each also serves mirrored.
            drawn += [(x[..., ::-1], y[..., ::-1].copy()) for x, y in drawn]
            for first in range(0, len(drawn), BATCH):
                batch = drawn[first : first + BATCH]
                planes = [np.concatenate([x, earlier(y[1], rng)[None]]) for x, y in batch]
                inputs = torch.from_numpy(np.stack(planes))
                logits = model(inputs.contiguous(memory_format=torch.channels_last))
                yield _loss(logits[:, 0], torch.from_numpy(np.stack([y for _, y in batch])))

    checkpoint = output.with_suffix(".checkpoint")
    export(descend(model, losses_from, steps, (1.2e-3, 5e-3), checkpoint), output)
    checkpoint.unlink()


def _loss(logits: Tensor, targets: Tensor) -> Tensor:
    truth, known = targets[:, 1], targets[:, :3].sum(dim=1)
    own = logits.sigmoid() * known
    shared = (own * truth).sum(dim=(1, 2))
    overlap = (shared + 1) / ((own + truth).sum(dim=(1, 2)) - shared + 1)
    entropy = functional.binary_cross_entropy_with_logits(logits, truth, weight=known)
    return 2 * entropy + 0.7 * (1 - overlap.mean())


def export(model: nn.Module, output: Path) -> None:
    example = torch.zeros(1, INPUT_CHANNELS + 1, *SHAPE)
    converted = ov.convert_model(model.eval(), example_input=example, input=[list(example.shape)])
    ov.save_model(converted, output, compress_to_fp16=True)

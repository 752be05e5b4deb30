"""The person detector: MobileNetV4-small, a feature pyramid, and one box per 8x8 cell."""

import math

import torch
from torch import Tensor, nn

from stream_app.core.resample import IMAGENET_DEVIATION, IMAGENET_MEAN
from stream_app.detection.own import STRIDE
from stream_app.training.depthwise import Depthwise
from stream_app.training.layers import MOBILENET, Convolution, MobileNet, double, load_imagenet

# A rare person, in a box of about 36x72 pixels.
_START_BIAS = (math.log(0.01), 0.8, 1.5, 0.8, 1.5)


def _separable(channels: int, size: int) -> nn.Module:
    return nn.Sequential(Depthwise(channels, size), Convolution(channels, channels))


def _bgr_planes(rgb: list[float]) -> Tensor:
    return torch.tensor(rgb[::-1])[:, None, None]


class DetectorModel(nn.Module):
    """Reads (N, H, W, 3) BGR bytes, with sides that 32 divides.

    Returns, per cell, (N, H/8, W/8) logits of how well its box fits a person, and
    (N, 4, H/8, W/8) distances in pixels from its centre to the sides of the visible box.
    """

    def __init__(self) -> None:
        super().__init__()
        self.mean = nn.Buffer(_bgr_planes(IMAGENET_MEAN.tolist()), persistent=False)
        self.deviation = nn.Buffer(_bgr_planes(IMAGENET_DEVIATION.tolist()), persistent=False)
        self.backbone = MobileNet(deep=True)
        self.context = nn.Sequential(_separable(128, 5), _separable(128, 5))
        self.narrow32 = Convolution(128, 96)
        self.skip16 = Convolution(96, 96)
        self.merge16 = nn.Sequential(_separable(96, 5), _separable(96, 3))
        self.narrow16 = Convolution(96, 48)
        self.skip8 = Convolution(64, 48)
        self.merge8 = nn.Sequential(_separable(48, 3), Convolution(48, 48, 3))
        self.head = nn.Conv2d(48, len(_START_BIAS), 1)
        nn.init.normal_(self.head.weight, std=0.01)
        self.head.bias = nn.Parameter(torch.tensor(_START_BIAS))

    def frozen(self) -> list[nn.Module]:
        """Generic edge and texture filters, whose gradients would double the cost of a step."""
        names = "conv_stem", "bn1", "blocks.0", "blocks.1.0"
        return [self.backbone.get_submodule(name) for name in names]

    def load_imagenet(self) -> None:
        """Those weights expect RGB, and are made to read BGR."""
        load_imagenet(self.backbone, *MOBILENET)
        self.backbone.conv_stem.weight.data = self.backbone.conv_stem.weight.data.flip(1)

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        blocks = self.backbone.blocks
        planes = (images.permute(0, 3, 1, 2).float() - self.mean) / self.deviation
        stride8 = blocks[1](blocks[0](self.backbone.stem(planes)))
        stride16 = blocks[2](stride8)
        stride32 = blocks[3](stride16)
        top = self.narrow32(stride32 + self.context(stride32))
        top = double(top) + self.skip16(stride16)
        top = double(self.narrow16(top + self.merge16(top))) + self.skip8(stride8)
        outputs = self.head(top + self.merge8(top)).float()
        return outputs[:, 0], outputs[:, 1:].clamp(max=6).exp() * STRIDE

"""The person detectors: a backbone, a feature pyramid, and one box per 8x8 cell.

Both read (N, H, W, 3) BGR bytes, with sides that 32 divides.
"""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

import torch
from torch import Tensor, nn

from stream_app.core.arrays import Array
from stream_app.core.resample import IMAGENET_DEVIATION, IMAGENET_MEAN
from stream_app.detection.own import STRIDE
from stream_app.training.layers import MOBILENET, Convolution, MobileNet, double, load_imagenet
from stream_app.training.resnet import ResNet50, pool

# A rare person, in a box of about 36x72 pixels.
_START_BIAS = (math.log(0.01), 0.8, 1.5, 0.8, 1.5)
# A side lies at most 3,200 pixels from its cell, which keeps the exponential finite.
_MAX_LOG_CELLS = 6


class Maps(NamedTuple):
    """Attributes:
    logits: (N, H/8, W/8) of how well each cell's box fits a person.
    sides: (N, 4, H/8, W/8) distances in pixels from its centre to the sides of the visible box.
    """

    logits: Tensor
    sides: Tensor


class _Residual(nn.Module):
    """Two plain convolutions, which are cheap in int8."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = Convolution(channels, channels, 3)
        self.second = Convolution(channels, channels, 3)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.second(self.first(features))


class _Level(nn.Module):
    """One level of the pyramid, which merges the level above with the backbone's features."""

    def __init__(self, above: int, lateral: int, outputs: int, depth: int) -> None:
        super().__init__()
        self.narrow = Convolution(above, outputs)
        self.skip = Convolution(lateral, outputs)
        self.merge = nn.Sequential(*(_Residual(outputs) for _ in range(depth)))

    def forward(self, above: Tensor, lateral: Tensor) -> Tensor:
        return self.merge(double(self.narrow(above)) + self.skip(lateral))


def _bgr_planes(rgb: Array) -> Tensor:
    return torch.tensor(rgb).flip(0)[:, None, None]


def _read_bgr(stem: nn.Conv2d) -> None:
    """Pretrained weights expect RGB."""
    stem.weight.data = stem.weight.data.flip(1)


class DetectorModel(nn.Module, ABC):
    """What the two detectors share: their input, and their head on `channels` features."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.mean = nn.Buffer(_bgr_planes(IMAGENET_MEAN), persistent=False)
        self.deviation = nn.Buffer(_bgr_planes(IMAGENET_DEVIATION), persistent=False)
        self.head = nn.Conv2d(channels, len(_START_BIAS), 1)
        nn.init.normal_(self.head.weight, std=0.01)
        self.head.bias = nn.Parameter(torch.tensor(_START_BIAS))

    @abstractmethod
    def features(self, planes: Tensor) -> Tensor:
        """(N, channels, H/8, W/8) from standardised BGR planes."""

    def forward(self, images: Tensor) -> Maps:
        planes = (images.permute(0, 3, 1, 2).float() - self.mean) / self.deviation
        features = self.features(planes)
        # bf16 would round a box's sides by about a hundredth.
        with torch.autocast(features.device.type, enabled=False):
            outputs = self.head(features.float())
        sides = outputs[:, 1:].clamp(max=_MAX_LOG_CELLS).exp() * STRIDE
        return Maps(outputs[:, 0], sides)


class SmallDetectorModel(DetectorModel):
    """On MobileNetV4-small."""

    def __init__(self) -> None:
        super().__init__(channels=64)
        self.backbone = MobileNet(deep=True)
        self.level32 = nn.Sequential(_Residual(128), _Residual(128))
        self.level16 = _Level(above=128, lateral=96, outputs=96, depth=2)
        self.level8 = _Level(above=96, lateral=64, outputs=64, depth=1)

    def frozen(self) -> list[nn.Module]:
        """Generic edge and texture filters, whose gradients would double the cost of a step."""
        names = "conv_stem", "bn1", "blocks.0", "blocks.1.0"
        return [self.backbone.get_submodule(name) for name in names]

    def load_backbone(self) -> None:
        load_imagenet(self.backbone, *MOBILENET)
        _read_bgr(self.backbone.conv_stem)

    def features(self, planes: Tensor) -> Tensor:
        blocks = self.backbone.blocks
        stride4 = blocks[0](self.backbone.stem(planes))
        stride8 = blocks[1](stride4)
        stride16 = blocks[2](stride8)
        top32 = self.level32(blocks[3](stride16))
        top16 = self.level16(top32, stride16)
        return self.level8(top16, stride8)


class LargeDetectorModel(DetectorModel):
    """On ResNet-50."""

    def __init__(self) -> None:
        super().__init__(channels=96)
        self.backbone = ResNet50()
        self.level32 = nn.Sequential(Convolution(2048, 192), _Residual(192))
        self.level16 = _Level(above=192, lateral=1024, outputs=160, depth=1)
        self.level8 = _Level(above=160, lateral=512, outputs=96, depth=1)
        self.last = Convolution(96, 96, 3)

    def frozen(self) -> list[nn.Module]:
        """The stem, the first stage and every norm of the backbone, as in DETR's training."""
        norms = [module for module in self.backbone.modules() if isinstance(module, nn.BatchNorm2d)]
        return [self.backbone.conv1, self.backbone.layer1, *norms]

    def load_backbone(self) -> None:
        self.backbone.load_detr()
        _read_bgr(self.backbone.conv1)

    def features(self, planes: Tensor) -> Tensor:
        stride4 = self.backbone.layer1(pool(self.backbone.stem(planes)))
        stride8 = self.backbone.layer2(stride4)
        stride16 = self.backbone.layer3(stride8)
        top32 = self.level32(self.backbone.layer4(stride16))
        top16 = self.level16(top32, stride16)
        return self.last(self.level8(top16, stride8))

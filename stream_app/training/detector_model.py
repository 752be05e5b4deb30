"""The person detector: MobileNetV4-small, a feature pyramid, and one box per 8x8 cell."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from stream_app.core.resample import IMAGENET_DEVIATION, IMAGENET_MEAN
from stream_app.detection.own import STRIDE


class _Convolution(nn.Module):
    """With timm's parameter names, which call the norm `bn1` or `bn`."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        size: int = 1,
        stride: int = 1,
        groups: int = 1,
        relu: bool = True,
        norm: str = "bn",
    ) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)
        self.add_module(norm, nn.BatchNorm2d(outputs, momentum=0.05))
        self._norm, self._relu = norm, relu

    def forward(self, features: Tensor) -> Tensor:
        features = self.get_submodule(self._norm)(self.conv(features))
        return features.relu_() if self._relu else features


class _Bottleneck(nn.Module):
    """MobileNetV4's inverted bottleneck. `start` and `middle` are depthwise sizes, or 0."""

    def __init__(self, inputs: int, outputs: int, start: int, middle: int, growth: int) -> None:
        super().__init__()
        wide, self._residual = inputs * growth, inputs == outputs
        stride, skip = 1 if self._residual else 2, nn.Identity()
        self.dw_start = _Convolution(inputs, inputs, start, 1, inputs, False) if start else skip
        self.pw_exp = _Convolution(inputs, wide)
        self.dw_mid = _Convolution(wide, wide, middle, stride, wide) if middle else skip
        self.pw_proj = _Convolution(wide, outputs, relu=False)

    def forward(self, features: Tensor) -> Tensor:
        inner = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(features))))
        return inner + features if self._residual else inner


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv_stem = nn.Conv2d(3, 32, 3, 2, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(32)
        plain = [
            [_Convolution(32, wide, 3, 2, norm="bn1"), _Convolution(wide, outputs, norm="bn1")]
            for wide, outputs in ((32, 32), (96, 64))
        ]
        stride16: list[tuple[int, ...]] = [
            (64, 96, 5, 5, 3),
            *[(96, 96, 0, 3, 2)] * 4,
            (96, 96, 3, 0, 4),
        ]
        later = [(5, 5, 4), (0, 5, 4), (0, 5, 3), (0, 3, 4), (0, 3, 4)]
        stride32: list[tuple[int, ...]] = [
            (96, 128, 3, 3, 6),
            *((128, 128, *block) for block in later),
        ]
        deep = [[_Bottleneck(*block) for block in stage] for stage in (stride16, stride32)]
        stages = [nn.Sequential(*stage) for stage in plain]
        self.blocks = nn.ModuleList(stages + [nn.Sequential(*stage) for stage in deep])


def _separable(channels: int, size: int) -> nn.Module:
    depthwise = nn.Conv2d(channels, channels, size, 1, size // 2, groups=channels, bias=False)
    return nn.Sequential(depthwise, _Convolution(channels, channels))


def _double(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class DetectorModel(nn.Module):
    """Reads (N, H, W, 3) BGR bytes, with sides that 32 divides.

    Returns, per cell, (N, H/8, W/8) logits of how well its box fits a person, and
    (N, 8, H/8, W/8) distances in pixels from its centre to the four sides of the visible box,
    then of the whole box.
    """

    def __init__(self) -> None:
        super().__init__()
        self.backbone = Backbone()
        self.context = nn.Sequential(_separable(128, 5), _separable(128, 5))
        self.narrow32 = _Convolution(128, 96)
        self.skip16 = _Convolution(96, 96)
        self.merge16 = nn.Sequential(_separable(96, 5), _separable(96, 3))
        self.narrow16 = _Convolution(96, 48)
        self.skip8 = _Convolution(64, 48)
        self.merge8 = nn.Sequential(_separable(48, 3), _Convolution(48, 48, 3))
        self.head = nn.Conv2d(48, 9, 1)
        nn.init.normal_(self.head.weight, std=0.01)
        start = [math.log(0.01), 0.8, 1.5, 0.8, 1.5, -3, -3, -3, -3]
        self.head.bias = nn.Parameter(torch.tensor(start))

    def frozen(self) -> list[nn.Module]:
        """Generic edge and texture filters, whose gradients would double the cost of a step."""
        return [
            self.backbone.get_submodule(name)
            for name in ("conv_stem", "bn1", "blocks.0", "blocks.1.0")
        ]

    def load_backbone(self, weights: dict[str, Tensor]) -> None:
        """ImageNet weights, which expect RGB, made to read BGR."""
        weights = weights | {"conv_stem.weight": weights["conv_stem.weight"].flip(1)}
        self.backbone.load_state_dict({name: weights[name] for name in self.backbone.state_dict()})

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        net = self.backbone
        mean, spread = (
            torch.tensor(rgb[::-1].tolist())[:, None, None]
            for rgb in (IMAGENET_MEAN, IMAGENET_DEVIATION)
        )
        planes = (images.permute(0, 3, 1, 2).float() - mean) / spread
        stride8 = net.blocks[1](net.blocks[0](net.bn1(net.conv_stem(planes)).relu_()))
        stride16 = net.blocks[2](stride8)
        stride32 = net.blocks[3](stride16)
        top = self.narrow32(stride32 + self.context(stride32))
        top = _double(top) + self.skip16(stride16)
        top = _double(self.narrow16(top + self.merge16(top))) + self.skip8(stride8)
        outputs = self.head(top + self.merge8(top))
        visible = outputs[:, 1:5].clamp(max=6).exp() * STRIDE
        # What is hidden is measured in the visible box's heights.
        height = (visible[:, 1:2] + visible[:, 3:4]).detach()
        whole = visible.detach() + functional.softplus(outputs[:, 5:]) * height / 2
        return outputs[:, 0], torch.cat([visible, whole], 1)

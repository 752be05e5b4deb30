"""Building blocks of the networks, and MobileNetV4-small, with timm's parameter names."""

from typing import NamedTuple

from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from stream_app.inference.hub import fetch
from stream_app.training.depthwise import Depthwise

MOBILENET = (
    "timm/mobilenetv4_conv_small.e2400_r224_in1k",
    "331fb803779522b685cf942e15f914fb6741c1eb",
)


def double(features: Tensor, mode: str = "nearest") -> Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode=mode)


class Convolution(nn.Module):
    """Convolution, batch norm and ReLU. timm calls the norm `bn1` or `bn`."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        size: int = 1,
        stride: int = 1,
        depthwise: bool = False,
        relu: bool = True,
        norm: str = "bn",
    ) -> None:
        super().__init__()
        self.conv = (
            Depthwise(inputs, size, stride)
            if depthwise
            else nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
        )
        self.add_module(norm, nn.BatchNorm2d(outputs, momentum=0.05))
        self._norm = norm
        self._relu = relu

    def forward(self, features: Tensor) -> Tensor:
        features = self.get_submodule(self._norm)(self.conv(features))
        return features.relu_() if self._relu else features


class _Plan(NamedTuple):
    """Of a bottleneck. `start` and `middle` are the sizes of its depthwise filters, or 0."""

    inputs: int
    outputs: int
    start: int
    middle: int
    growth: int


_STRIDE_16 = [_Plan(64, 96, 5, 5, 3), *[_Plan(96, 96, 0, 3, 2)] * 4, _Plan(96, 96, 3, 0, 4)]
_STRIDE_32 = [
    _Plan(96, 128, 3, 3, 6),
    _Plan(128, 128, 5, 5, 4),
    _Plan(128, 128, 0, 5, 4),
    _Plan(128, 128, 0, 5, 3),
    *[_Plan(128, 128, 0, 3, 4)] * 2,
]


class _Bottleneck(nn.Module):
    """MobileNetV4's inverted bottleneck. One that widens also halves the resolution."""

    def __init__(self, plan: _Plan) -> None:
        super().__init__()
        inputs, outputs, start, middle, growth = plan
        wide = inputs * growth
        self._residual = inputs == outputs
        stride = 1 if self._residual else 2
        skip = nn.Identity()
        self.dw_start = Convolution(inputs, inputs, start, 1, True, False) if start else skip
        self.pw_exp = Convolution(inputs, wide)
        self.dw_mid = Convolution(wide, wide, middle, stride, depthwise=True) if middle else skip
        self.pw_proj = Convolution(wide, outputs, relu=False)

    def forward(self, features: Tensor) -> Tensor:
        inner = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(features))))
        return inner + features if self._residual else inner


def _plain_stage(wide: int, outputs: int) -> nn.Module:
    halve = Convolution(32, wide, 3, 2, norm="bn1")
    return nn.Sequential(halve, Convolution(wide, outputs, norm="bn1"))


class MobileNet(nn.Module):
    """A stem of stride 2, then `blocks` of strides 4, 8, 16 and, if `deep`, 32."""

    def __init__(self, deep: bool) -> None:
        super().__init__()
        self.conv_stem = nn.Conv2d(3, 32, 3, 2, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(32)
        self.blocks = nn.ModuleList([_plain_stage(32, 32), _plain_stage(96, 64)])
        for plans in [_STRIDE_16, _STRIDE_32] if deep else [_STRIDE_16]:
            self.blocks.append(nn.Sequential(*map(_Bottleneck, plans)))

    def stem(self, planes: Tensor) -> Tensor:
        return self.bn1(self.conv_stem(planes)).relu_()


def load_imagenet(backbone: nn.Module, repository: str, revision: str) -> None:
    weights = load_file(fetch(repository, revision, "model.safetensors"))
    backbone.load_state_dict({name: weights[name] for name in backbone.state_dict()})

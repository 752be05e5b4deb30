"""The ResNet backbones (He et al. 2016), with timm's parameter names."""

from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from stream_app.detection import detr
from stream_app.inference.hub import fetch

RESNET_18 = ("timm/resnet18.tv_in1k", "bbd144b3e5565108aad885f145491d11bc6ce807")
# Where DETR's file keeps its ResNet-50.
_DETR_PREFIX = "model.backbone.conv_encoder.model."
# A bottleneck block is this many times as wide outside as inside, as in the paper.
_EXPANSION = 4


def _shortcut(inputs: int, outputs: int, stride: int) -> nn.Module:
    if inputs == outputs:
        return nn.Identity()
    projection = nn.Conv2d(inputs, outputs, 1, stride, bias=False)
    return nn.Sequential(projection, nn.BatchNorm2d(outputs))


class _BasicBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False)
        self.bn2 = nn.BatchNorm2d(outputs)
        self.downsample = _shortcut(inputs, outputs, stride)

    def forward(self, features: Tensor) -> Tensor:
        inner = self.bn1(self.conv1(features)).relu_()
        inner = self.bn2(self.conv2(inner))
        return (inner + self.downsample(features)).relu_()


class _BottleneckBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        width = outputs // _EXPANSION
        self.conv1 = nn.Conv2d(inputs, width, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(width)
        self.conv2 = nn.Conv2d(width, width, 3, stride, 1, bias=False)
        self.bn2 = nn.BatchNorm2d(width)
        self.conv3 = nn.Conv2d(width, outputs, 1, bias=False)
        self.bn3 = nn.BatchNorm2d(outputs)
        self.downsample = _shortcut(inputs, outputs, stride)

    def forward(self, features: Tensor) -> Tensor:
        inner = self.bn1(self.conv1(features)).relu_()
        inner = self.bn2(self.conv2(inner)).relu_()
        inner = self.bn3(self.conv3(inner))
        return (inner + self.downsample(features)).relu_()


def _bottleneck_stage(inputs: int, outputs: int, blocks: int, stride: int) -> nn.Module:
    first = _BottleneckBlock(inputs, outputs, stride)
    rest = [_BottleneckBlock(outputs, outputs, 1) for _ in range(blocks - 1)]
    return nn.Sequential(first, *rest)


def pool(stride2: Tensor) -> Tensor:
    """From the stem's stride of 2 to the first stage's of 4."""
    return functional.max_pool2d(stride2, 3, 2, 1)


class _ResNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False)
        self.bn1 = nn.BatchNorm2d(64)

    def stem(self, planes: Tensor) -> Tensor:
        return self.bn1(self.conv1(planes)).relu_()


class ResNet18(_ResNet):
    """Up to its third stage."""

    def __init__(self) -> None:
        super().__init__()
        self.layer1 = nn.Sequential(_BasicBlock(64, 64), _BasicBlock(64, 64))
        self.layer2 = nn.Sequential(_BasicBlock(64, 128), _BasicBlock(128, 128))
        self.layer3 = nn.Sequential(_BasicBlock(128, 256), _BasicBlock(256, 256))


class ResNet50(_ResNet):
    def __init__(self) -> None:
        super().__init__()
        self.layer1 = _bottleneck_stage(64, 256, blocks=3, stride=1)
        self.layer2 = _bottleneck_stage(256, 512, blocks=4, stride=2)
        self.layer3 = _bottleneck_stage(512, 1024, blocks=6, stride=2)
        self.layer4 = _bottleneck_stage(1024, 2048, blocks=3, stride=2)

    def load_detr(self) -> None:
        """DETR's norms were frozen, so its file has no counts of batches."""
        weights = load_file(fetch(detr.REPOSITORY, detr.REVISION, detr.WEIGHTS))
        names = [name for name in self.state_dict() if not name.endswith("num_batches_tracked")]
        self.load_state_dict({name: weights[_DETR_PREFIX + name] for name in names})

"""The shape network: ResNet-18 up to its third stage, with a light decoder."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from stream_app.shapes.network_input import INPUT_CHANNELS


class _Block(nn.Module):
    """ResNet's basic block, with timm's parameter names."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False)
        self.bn2 = nn.BatchNorm2d(outputs)
        self.downsample: nn.Module = nn.Identity()
        if stride > 1:
            shortcut = nn.Conv2d(inputs, outputs, 1, stride, bias=False)
            self.downsample = nn.Sequential(shortcut, nn.BatchNorm2d(outputs))

    def forward(self, features: Tensor) -> Tensor:
        inner = self.bn1(self.conv1(features)).relu_()
        return functional.relu(self.bn2(self.conv2(inner)) + self.downsample(features), True)


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False)
        self.bn1 = nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(_Block(64, 64), _Block(64, 64))
        self.layer2 = nn.Sequential(_Block(64, 128), _Block(128, 128))
        self.layer3 = nn.Sequential(_Block(128, 256), _Block(256, 256))


def convolve(inputs: int, outputs: int, size: int = 3, dilation: int = 1) -> nn.Module:
    padding = size // 2 * dilation
    convolution = nn.Conv2d(inputs, outputs, size, 1, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def double(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode="bilinear")


def _pool(features: Tensor, weights: Tensor, stride: int) -> Tensor:
    weights = functional.avg_pool2d(weights, stride) + 1e-6
    return (features * weights).sum(dim=(2, 3)) / weights.sum(dim=(2, 3))


class ShapeModel(nn.Module):
    """Reads (N, 6, H, W) crops.

    Returns (N, 4, H, W) logits of background, this person, another person and silhouette, and
    (N, 192) early features averaged over this person's pixels, which help to tell people apart.
    With `parts`, that many logits of garment parts follow the first four.
    """

    def __init__(self, parts: int = 0) -> None:
        super().__init__()
        planes = INPUT_CHANNELS - 3
        self.backbone = Backbone()
        # The boxes enter after the first stage, which can then stay as ImageNet left it.
        self.boxes = nn.Conv2d(planes, 64, 3, padding=1)
        nn.init.normal_(self.boxes.weight, std=0.02)
        self.reduce16 = convolve(256 + planes, 96, 1)
        self.context = nn.Sequential(convolve(96, 96, dilation=2), convolve(96, 96))
        self.narrow16 = convolve(96, 64, 1)
        self.skip8, self.merge8 = convolve(128 + planes, 64, 1), convolve(64, 64)
        self.narrow8 = convolve(64, 32, 1)
        self.skip4, self.merge4 = convolve(64 + planes, 32, 1), convolve(32, 32)
        self.narrow4 = convolve(32, 16, 1)
        self.skip2 = nn.Conv2d(64, 16, 1)
        self.boxes2 = nn.Conv2d(planes, 16, 1)
        self.merge2 = convolve(16, 16)
        self.head = nn.Conv2d(16, 4 + parts, 1)
        # Set after training, so that the features come out standardised.
        self.feature_mean, self.feature_spread = torch.zeros(192), torch.ones(192)

    def frozen(self) -> list[nn.Module]:
        """Generic edge and texture filters, whose gradients would double the cost of a step."""
        return [self.backbone.conv1, self.backbone.bn1, self.backbone.layer1]

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        net = self.backbone
        boxes2, boxes4, boxes8, boxes16 = (
            functional.avg_pool2d(inputs[:, 3:], stride) for stride in (2, 4, 8, 16)
        )
        stride2 = net.bn1(net.conv1(inputs[:, :3])).relu_()
        stride4 = net.layer1(functional.max_pool2d(stride2, 3, 2, 1))
        stride8 = net.layer2(stride4 + self.boxes(boxes4))
        top = self.reduce16(torch.cat([net.layer3(stride8), boxes16], 1))
        top = self.narrow16(top + self.context(top))
        top = self.merge8(double(top) + self.skip8(torch.cat([stride8, boxes8], 1)))
        top = self.merge4(double(self.narrow8(top)) + self.skip4(torch.cat([stride4, boxes4], 1)))
        top = self.merge2(double(self.narrow4(top)) + self.skip2(stride2) + self.boxes2(boxes2))
        logits = self.head(top)
        own = logits[:, :3].softmax(dim=1)[:, 1:2].square()
        features = [_pool(stride4, own, 2), _pool(stride8, own, 4)]
        return double(logits), (torch.cat(features, 1) - self.feature_mean) / self.feature_spread

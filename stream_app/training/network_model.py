"""The shape networks: a small one on MobileNetV4, and a large one on ResNet-18.

Both read (N, 6, H, W) crops, whose sides 16 divides, and return:
    (N, 4, H/2, W/2) logits of background, this person, another person, and silhouette,
    (N, 192) features averaged over this person's pixels, which help to tell people apart,
    (N, 1, H/2, W/2) logits that another person there is in front of this one, and not behind.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from stream_app.solver.shapes.network_input import BOX_PLANES, INPUT_CHANNELS
from stream_app.training.layers import MOBILENET, Convolution, MobileNet, double, load_imagenet
from stream_app.training.resnet import RESNET_18, ResNet18, pool

FEATURES = 192


class Outputs(NamedTuple):
    logits: Tensor
    features: Tensor
    order: Tensor


class ShapeModel(nn.Module):
    """What the two networks share. The features' statistics are set after training.

    With a `feature_basis`, the features are projected onto its columns.
    """

    def __init__(self) -> None:
        super().__init__()
        self.feature_mean = nn.Buffer(torch.zeros(FEATURES), persistent=False)
        self.feature_spread = nn.Buffer(torch.ones(FEATURES), persistent=False)
        self.feature_basis: Tensor | None = None

    def _features(self, logits: Tensor, stages: dict[int, Tensor]) -> Tensor:
        """`stages` are keyed by their stride. Training learns nothing from the features."""
        if self.training:
            return logits.new_zeros(len(logits), FEATURES)
        own = logits[:, :3].softmax(dim=1)[:, 1:2].square()
        means = []
        for stride, stage in stages.items():
            weights = functional.avg_pool2d(own, stride // 2).flatten(2) + 1e-6
            means.append(
                stage.flatten(2) @ (weights / weights.sum(2, keepdim=True)).transpose(1, 2)
            )
        features = (torch.cat(means, 1).flatten(1) - self.feature_mean) / self.feature_spread
        return features if self.feature_basis is None else features @ self.feature_basis


class SmallShapeModel(ShapeModel):
    """A U-Net. Beside its ImageNet encoder runs a thin one that also reads the boxes."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone = MobileNet(deep=False)
        self.thin2 = Convolution(INPUT_CHANNELS, 16, 3, stride=2)
        self.thin4 = Convolution(16, 16, 3, stride=2)
        self.thin8 = nn.Conv2d(16, 64, 3, stride=2, padding=1)
        nn.init.normal_(self.thin8.weight, std=0.01)
        self.context = Convolution(96, 96, 3)
        self.narrow16 = Convolution(96, 64)
        self.merge8 = nn.Sequential(Convolution(64, 64, 3), Convolution(64, 64, 3))
        self.narrow8 = Convolution(64, 32)
        self.skip4 = Convolution(32 + 16, 32)
        self.merge4 = nn.Sequential(Convolution(32, 32, 3), Convolution(32, 32, 3))
        self.narrow4 = Convolution(32, 16)
        self.merge2 = Convolution(16, 16, 3)
        self.head = nn.Conv2d(16, 4, 1)
        self.order = nn.Conv2d(32, 1, 1)

    def frozen(self) -> list[nn.Module]:
        """Generic edge and texture filters, whose gradients are the dearest."""
        return [self.backbone.conv_stem, self.backbone.bn1, self.backbone.blocks[0]]

    def load_backbone(self) -> None:
        load_imagenet(self.backbone, *MOBILENET)

    def forward(self, inputs: Tensor) -> Outputs:
        blocks = self.backbone.blocks
        thin2 = self.thin2(inputs)
        thin4 = self.thin4(thin2)
        stride4 = blocks[0](self.backbone.stem(inputs[:, :3]))
        stride8 = blocks[1](stride4)
        with_boxes = stride8 + self.thin8(thin4)
        stride16 = blocks[2](with_boxes)
        top16 = self.narrow16(self.context(stride16))
        top8 = self.merge8(double(top16) + with_boxes)
        top4 = self.merge4(double(self.narrow8(top8)) + self.skip4(torch.cat([stride4, thin4], 1)))
        logits = self.head(self.merge2(double(self.narrow4(top4)) + thin2))
        features = self._features(logits, {4: stride4, 8: stride8, 16: stride16})
        return Outputs(logits, features, double(self.order(top4)))


def _convolve(inputs: int, outputs: int, size: int = 3, dilation: int = 1) -> nn.Module:
    padding = size // 2 * dilation
    convolution = nn.Conv2d(inputs, outputs, size, 1, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class LargeShapeModel(ShapeModel):
    """With `parts`, that many logits of garment parts follow the first four."""

    def __init__(self, parts: int = 0) -> None:
        super().__init__()
        self.backbone = ResNet18()
        # The boxes enter after the first stage, which can then stay as ImageNet left it.
        self.boxes = nn.Conv2d(BOX_PLANES, 64, 3, padding=1)
        nn.init.normal_(self.boxes.weight, std=0.02)
        self.reduce16 = _convolve(256 + BOX_PLANES, 96, 1)
        self.context = nn.Sequential(_convolve(96, 96, dilation=2), _convolve(96, 96))
        self.narrow16 = _convolve(96, 64, 1)
        self.skip8 = _convolve(128 + BOX_PLANES, 64, 1)
        self.merge8 = _convolve(64, 64)
        self.narrow8 = _convolve(64, 32, 1)
        self.skip4 = _convolve(64 + BOX_PLANES, 32, 1)
        self.merge4 = _convolve(32, 32)
        self.narrow4 = _convolve(32, 16, 1)
        self.skip2 = nn.Conv2d(64, 16, 1)
        self.boxes2 = nn.Conv2d(BOX_PLANES, 16, 1)
        self.merge2 = _convolve(16, 16)
        self.head = nn.Conv2d(16, 4 + parts, 1)
        self.order = nn.Sequential(_convolve(64, 32), nn.Conv2d(32, 1, 1))

    def frozen(self) -> list[nn.Module]:
        """Generic edge and texture filters, whose gradients would double the cost of a step."""
        return [self.backbone.conv1, self.backbone.bn1, self.backbone.layer1]

    def load_backbone(self) -> None:
        load_imagenet(self.backbone, *RESNET_18)

    def forward(self, inputs: Tensor) -> Outputs:
        net = self.backbone
        boxes = {stride: functional.avg_pool2d(inputs[:, 3:], stride) for stride in (2, 4, 8, 16)}
        stride2 = net.stem(inputs[:, :3])
        stride4 = net.layer1(pool(stride2))
        stride8 = net.layer2(stride4 + self.boxes(boxes[4]))
        top16 = self.reduce16(torch.cat([net.layer3(stride8), boxes[16]], 1))
        top16 = self.narrow16(top16 + self.context(top16))
        skip8 = self.skip8(torch.cat([stride8, boxes[8]], 1))
        top8 = self.merge8(double(top16, "bilinear") + skip8)
        skip4 = self.skip4(torch.cat([stride4, boxes[4]], 1))
        top4 = self.merge4(double(self.narrow8(top8), "bilinear") + skip4)
        skip2 = self.skip2(stride2) + self.boxes2(boxes[2])
        logits = self.head(self.merge2(double(self.narrow4(top4), "bilinear") + skip2))
        order = functional.interpolate(self.order(top8), scale_factor=4.0)
        return Outputs(logits, self._features(logits, {4: stride4, 8: stride8}), order)

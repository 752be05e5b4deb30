"""A depthwise convolution whose gradients are quick on a processor.

PyTorch's own take a third of a MobileNet's training step in f32, and two thirds in bf16.
"""

from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from stream_app.core.arrays import Array


class Depthwise(nn.Conv2d):
    def __init__(self, channels: int, size: int, stride: int = 1) -> None:
        super().__init__(channels, channels, size, stride, size // 2, groups=channels, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        if not (self.training and features.is_cpu):
            return super().forward(features)
        return _Convolve.apply(features, self.weight.to(features.dtype), self.stride[0])


class _Convolve(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, features: Tensor, filters: Tensor, stride: int) -> Tensor:
        context.save_for_backward(features, filters)
        context.stride = stride
        return _convolve(features, filters, stride)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        features, filters = context.saved_tensors
        stride = context.stride
        spread = gradient
        if stride > 1:
            spread = torch.zeros_like(features)
            spread[..., ::stride, ::stride] = gradient
        of_features = _convolve(spread, filters.flip(2, 3), 1)
        sums = filter_gradient(_pixels(features), _pixels(gradient), filters.shape[-1], stride)
        return of_features, torch.from_numpy(sums).permute(2, 0, 1)[:, None], None


def _convolve(features: Tensor, filters: Tensor, stride: int) -> Tensor:
    padding = filters.shape[-1] // 2
    return functional.conv2d(features, filters, None, stride, padding, groups=len(filters))


def _pixels(features: Tensor) -> Array:
    return features.detach().permute(0, 2, 3, 1).float().contiguous().numpy()


@numba.njit(fastmath=True)
def filter_gradient(features: Array, gradient: Array, size: int, stride: int) -> Array:
    """(size, size, C) from the (N, H, W, C) input and the output's gradient."""
    count, height, width, channels = features.shape
    sums = np.zeros((size, size, channels), np.float32)
    for sample, row, column in np.ndindex(count, *gradient.shape[1:3]):
        top = row * stride - size // 2
        left = column * stride - size // 2
        for y in range(max(top, 0), min(top + size, height)):
            for x in range(max(left, 0), min(left + size, width)):
                total = sums[y - top, x - left]
                inputs = features[sample, y, x]
                errors = gradient[sample, row, column]
                for channel in range(channels):
                    total[channel] += inputs[channel] * errors[channel]
    return sums

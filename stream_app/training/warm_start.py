"""Loading an exported network's weights back into PyTorch, to go on training it."""

from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from stream_app.core.arrays import Array
from stream_app.inference.runtime import compile_model, ov, read_model

# The converter names an operation "__module.NAME/aten::...", after the module that it came from.
_PREFIX = "__module."


class _Layer(NamedTuple):
    """A convolution, into which the export has folded any batch norm that followed it."""

    weight: Tensor
    bias: Tensor | None


def warm_start(model: nn.Module, path: Path, inputs: Array) -> None:
    """Make `model` compute what the network at `path` does. Layers that it lacks stay as they are.

    `inputs` is a typical batch, from which the batch norms take their statistics.
    """
    layers = _read_layers(path)
    modules = list(model.named_modules())
    hooks = []
    for (name, module), (next_name, following) in pairwise([*modules, ("", None)]):
        if not isinstance(module, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d) and next_name in layers:
            hooks.append(_unfold(layers[next_name], module, following))
        elif name in layers:
            _copy(layers[name], module)
    with torch.no_grad():
        model.eval()(torch.from_numpy(inputs))
    for hook in hooks:
        hook.remove()
    model.train()


@torch.no_grad()
def _copy(layer: _Layer, convolution: nn.Conv2d) -> None:
    """Only the outputs that both have are copied."""
    count = min(convolution.out_channels, len(layer.weight))
    convolution.weight[:count] = layer.weight[:count]
    if convolution.bias is not None and layer.bias is not None:
        convolution.bias[:count] = layer.bias[:count]


@torch.no_grad()
def _unfold(layer: _Layer, convolution: nn.Conv2d, norm: Any) -> Any:
    """Filters get unit length, so that one learning rate suits them all. The norm undoes that.

    Returns the hook that sets the norm in the next forward pass.
    """
    lengths = layer.weight.flatten(1).norm(dim=1).clamp(min=1e-8)
    convolution.weight.copy_(layer.weight / lengths[:, None, None, None])

    def calibrate(_: nn.Module, arguments: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(arguments[0], dim=(0, 2, 3))
        norm.running_mean.copy_(mean)
        norm.running_var.copy_(variance)
        norm.weight.copy_(lengths * (variance + norm.eps).sqrt())
        norm.bias.copy_(layer.bias + lengths * mean)

    return norm.register_forward_pre_hook(calibrate)


def _read_layers(path: Path) -> dict[str, _Layer]:
    """By the name of the batch norm, or else of the convolution."""
    network = read_model(path)
    layers = {}
    for operation in network.get_ordered_ops():
        if operation.get_type_name() not in ("Convolution", "GroupConvolution"):
            continue
        weight = _evaluate(operation.input_value(1))
        weight = weight.reshape(-1, *weight.shape[-3:])
        consumer = next(iter(operation.output(0).get_target_inputs())).get_node()
        if consumer.get_type_name() == "Add":
            layers[_module_name(consumer)] = _Layer(
                weight, _evaluate(consumer.input_value(1)).flatten()
            )
        else:
            layers[_module_name(operation)] = _Layer(weight, None)
    return layers


def _module_name(operation: Any) -> str:
    return operation.get_friendly_name().removeprefix(_PREFIX).partition("/")[0]


def _evaluate(constant: Any) -> Tensor:
    """Weights are stored as f16 or int8, behind the operations that expand them."""
    compiled = compile_model(ov.Model([constant], []), "CPU:f32")
    return torch.from_numpy(compiled({})[0].copy())

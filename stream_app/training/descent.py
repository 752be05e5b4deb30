"""The training loop that all networks share: AdamW, a cosine schedule and checkpoints."""

import logging
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from stream_app.core.arrays import Array
from stream_app.core.errors import InputError
from stream_app.training.network_run import NetworkRun
from stream_app.training.warm_start import warm_start

log = logging.getLogger(__name__)

CHECKPOINT_STEPS = 250
WARM_UP_STEPS = 150
AVERAGE_DECAY = 0.997
# Of the learning rates. The shipped networks had far larger batches than ours. With this share,
# the small detector keeps 1.3 more box AP on COCO's tuning photos after 150 steps.
FINE_TUNING_SHARE = 0.1


class Batch(NamedTuple):
    """A network's input, and the function that gives the loss of its outputs."""

    inputs: Array
    loss: Callable[..., Tensor]


class Rates(NamedTuple):
    """Peak learning rates."""

    backbone: float
    rest: float


def fit(
    build: Callable[[], Any],
    batches_from: Callable[[int], Iterator[Batch]],
    rates: Rates,
    run: NetworkRun,
) -> Any:
    """Build a model, give it the run's starting weights, and `descend`."""
    torch.manual_seed(run.seed)
    model = build()
    if run.start:
        warm_start(model, run.start, next(batches_from(0)).inputs)
    else:
        model.load_backbone()
    if run.is_fine_tuning:
        rates = Rates(FINE_TUNING_SHARE * rates.backbone, FINE_TUNING_SHARE * rates.rest)
    return descend(model, batches_from, run.steps, rates, run.checkpoint)


def descend(
    model: Any,
    batches_from: Callable[[int], Iterator[Batch]],
    steps: int,
    rates: Rates,
    checkpoint: Path,
) -> Any:
    """Train, going on from `checkpoint` if it exists, and return a running average of the model.

    Args:
        batches_from: given a step, one batch after another. The same step must give the same
            batches, so that an interrupted run ends as an unbroken one would.
    """
    device = "cuda" if torch.cuda.is_available() else "cpu"
    for module in model.frozen():
        module.requires_grad_(False).eval()
    model.to(device, memory_format=torch.channels_last)
    average = AveragedModel(model, multi_avg_fn=_update_average, use_buffers=True)
    optimiser = _optimiser(model, rates)
    parts: dict[str, Any] = {"model": model, "average": average, "optimiser": optimiser}
    first = _resume(parts, checkpoint)

    for start in range(first, steps, CHECKPOINT_STEPS):
        end = min(start + CHECKPOINT_STEPS, steps)
        losses = []
        for step, batch in zip(range(start, end), batches_from(start), strict=False):
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * _rate_share(step, steps)
            loss = batch.loss(*_forward(model, batch.inputs, device))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            average.update_parameters(model)
            losses.append(loss.item())
        log.info("Step %d of %d: loss %.4f", end, steps, np.mean(losses))
        _save(parts, end, checkpoint)
    return average.module.cpu().eval()


def _update_average(averaged: Any, current: Any, count: Any) -> None:
    """An exponential mean, whose memory is short at first so that the start soon fades."""
    decay = min(AVERAGE_DECAY, float(count) / (float(count) + 10))
    get_ema_multi_avg_fn(decay)(averaged, current, count)


def _optimiser(model: Any, rates: Rates) -> torch.optim.Optimizer:
    backbone = [p for p in model.backbone.parameters() if p.requires_grad]
    rest = [p for name, p in model.named_parameters() if not name.startswith("backbone")]
    groups = [{"params": backbone, "peak": rates.backbone}, {"params": rest, "peak": rates.rest}]
    return torch.optim.AdamW(groups, weight_decay=0.05, fused=True)


def _rate_share(step: int, steps: int) -> float:
    decay = 0.51 + 0.49 * math.cos(math.pi * (step / steps) ** 1.3)
    return decay * min(1, (step + 1) / WARM_UP_STEPS)


def _forward(model: Any, inputs: Array, device: str) -> list[Tensor]:
    """In bf16 where the hardware has it. Losses are computed in f32, on the processor."""
    with torch.autocast(device, torch.bfloat16, enabled=has_bf16(device)):
        outputs = model(torch.from_numpy(inputs).to(device))
    return [output.float().cpu() for output in outputs]


def has_bf16(device: str) -> bool:
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _resume(parts: dict[str, Any], checkpoint: Path) -> int:
    """The step to go on from."""
    if not checkpoint.exists():
        return 0
    state = torch.load(checkpoint, weights_only=True, map_location="cpu")
    try:
        for name, part in parts.items():
            part.load_state_dict(state[name])
    except RuntimeError as error:
        raise InputError(
            f"{checkpoint} is of another network, perhaps an earlier release's. Delete it."
        ) from error
    return state["step"]


def _save(parts: dict[str, Any], step: int, checkpoint: Path) -> None:
    state = {name: part.state_dict() for name, part in parts.items()}
    unfinished = checkpoint.with_suffix(".unfinished")
    torch.save({"step": step, **state}, unfinished)
    unfinished.replace(checkpoint)

"""The training loop that both networks share: AdamW, a cosine schedule and checkpoints."""

import logging
import math
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

log = logging.getLogger(__name__)

CHECKPOINT_STEPS = 250
WARM_UP_STEPS = 150


def descend(
    model: Any,
    losses_from: Callable[[int], Iterator[Tensor]],
    steps: int,
    rates: tuple[float, float],
    checkpoint: Path,
) -> Any:
    """Train, going on from `checkpoint` if it exists, and return a running average of the model.

    Args:
        losses_from: given a step, one batch's loss after another. The same step must give the
            same batches, so that an interrupted run ends as an unbroken one would.
        rates: the peak learning rates of `model.backbone` and of the rest.
    """
    for module in model.frozen():
        module.requires_grad_(False).eval()
    model.to(memory_format=torch.channels_last)
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.997), use_buffers=True)
    backbone = [p for p in model.backbone.parameters() if p.requires_grad]
    rest = [p for name, p in model.named_parameters() if not name.startswith("backbone")]
    groups = [{"params": backbone, "peak": rates[0]}, {"params": rest, "peak": rates[1]}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    parts: dict[str, Any] = {"model": model, "average": average, "optimiser": optimiser}
    first = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True)
        first = state["step"]
        for name, part in parts.items():
            part.load_state_dict(state[name])

    for start in range(first, steps, CHECKPOINT_STEPS):
        stream, losses = losses_from(start), []
        for step in range(start, min(start + CHECKPOINT_STEPS, steps)):
            decay = 0.51 + 0.49 * math.cos(math.pi * (step / steps) ** 1.3)
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * decay * min(1, (step + 1) / WARM_UP_STEPS)
            loss = next(stream)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            average.update_parameters(model)
            losses.append(loss.item())
        log.info("Step %d of %d: loss %.4f", step + 1, steps, np.mean(losses))
        state = {name: part.state_dict() for name, part in parts.items()}
        unfinished = checkpoint.with_suffix(".unfinished")
        torch.save({"step": step + 1, **state}, unfinished)
        unfinished.replace(checkpoint)
    return average.module

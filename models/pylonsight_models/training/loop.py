"""One time-boxed, resumable training loop for every network."""

import copy
import logging
import math
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

log = logging.getLogger(__name__)

_WARM_UP = 0.02
_SAVE_EVERY_SECONDS = 120


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def _optimiser(net: nn.Module, rate_of: Callable[[str], float]) -> torch.optim.Optimizer:
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, parameter in net.named_parameters():
        if parameter.requires_grad:
            decay = 0.05 if parameter.ndim > 1 else 0.0
            groups.setdefault((rate_of(name), decay), []).append(parameter)
    return torch.optim.AdamW(
        [{"params": p, "peak": rate, "weight_decay": decay} for (rate, decay), p in groups.items()],
        betas=(0.9, 0.99),
        fused=True,
    )


@torch.no_grad()
def _blend(average: nn.Module, net: nn.Module, share: float) -> None:
    for kept, new in zip(average.state_dict().values(), net.state_dict().values(), strict=True):
        if kept.is_floating_point():
            kept.lerp_(new, share)


def fit(
    net: nn.Module,
    loss_of_batch: Callable[[Generator], Tensor],
    rate_of: Callable[[str], float],
    minutes: float,
    checkpoint: Path,
    seed: int = 0,
) -> int:
    """Train for `minutes` in all, counting what `checkpoint` already holds; return the steps.

    The rate follows the clock, so the schedule ends on time on any machine. `net` is left
    holding the moving average of its weights. `rate_of` gives a parameter's peak rate by name.
    """
    optimiser = _optimiser(net, rate_of)
    average = copy.deepcopy(net)
    parts: dict[str, nn.Module | torch.optim.Optimizer]
    parts = {"net": net, "average": average, "optimiser": optimiser}
    steps, seconds = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
        for name, part in parts.items():
            part.load_state_dict(saved[name])
        steps, seconds = saved["steps"], saved["seconds"]
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng([seed, steps])
    started, saved_at, losses = time.monotonic() - seconds, seconds, []
    while (progress := seconds / (minutes * 60)) < 1:
        factor = min(1, 0.02 + progress / _WARM_UP) * (0.51 + 0.49 * math.cos(math.pi * progress))
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * factor
        loss = loss_of_batch(rng)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(net.parameters(), 10.0)
        optimiser.step()
        steps += 1
        if steps % 4 == 1:
            _blend(average, net, min(1.0, max(0.008, 40 / steps)))
        losses.append(loss.item())
        seconds = time.monotonic() - started
        if seconds - saved_at > _SAVE_EVERY_SECONDS or seconds >= minutes * 60:
            state = {name: part.state_dict() for name, part in parts.items()}
            partial = checkpoint.with_suffix(".partial")
            torch.save({**state, "steps": steps, "seconds": seconds}, partial)
            partial.replace(checkpoint)
            log.info(
                "%.1f of %g min, step %d, loss %.3f", seconds / 60, minutes, steps, np.mean(losses)
            )
            saved_at, losses = seconds, []
    net.load_state_dict(average.state_dict())
    net.eval()
    return steps

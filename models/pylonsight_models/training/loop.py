"""One time-boxed, resumable training loop for every network, on one device or several."""

import atexit
import copy
import logging
import math
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from rich.console import Console
from rich.progress import Progress
from torch import Tensor, distributed, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn

from pylonsight_models.training.feeding import Feed, batches_on

log = logging.getLogger(__name__)

_WARM_UP = 0.02
_SAVE_EVERY_SECONDS = 120


@dataclass(frozen=True)
class Budget:
    """How long to train in all, counting what `checkpoint` already holds."""

    checkpoint: Path
    minutes: float = math.inf
    steps: float = math.inf
    half_precision: bool | None = None
    """By default, where the hardware has it."""

    def part(self, number: int, parts: int) -> "Budget":
        checkpoint = self.checkpoint.with_suffix(f".{number}.pt")
        return replace(
            self, checkpoint=checkpoint, minutes=self.minutes / parts, steps=self.steps / parts
        )


@dataclass
class Run:
    seconds: float = 0
    losses: list[float] = field(default_factory=list)
    """One for each step."""

    def progress(self, budget: Budget) -> float:
        return max(self.seconds / 60 / budget.minutes, len(self.losses) / budget.steps)


def device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
    return torch.device("cpu")


def has_half_precision() -> bool:
    return device().type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))


@contextmanager
def _quick_depthwise(net: nn.Module, needed: bool) -> Iterator[None]:
    """On a CPU, the gradient of a wide or strided depthwise layer is ten times slower in half."""

    def exactly(layer: nn.Conv2d, features: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            return type(layer).forward(layer, features.float()).to(features.dtype)

    slow = [
        layer
        for layer in net.modules()
        if needed and isinstance(layer, nn.Conv2d) and layer.groups > 1
        if layer.stride[0] > 1 or layer.kernel_size[0] > 3
    ]
    for layer in slow:
        vars(layer)["forward"] = partial(exactly, layer)
    try:
        yield
    finally:
        for layer in slow:
            del layer.forward


def rank() -> int:
    """Which of torchrun's processes this is. Only the first writes files."""
    return int(os.environ.get("RANK", 0))


def _averaged(values: list[Tensor]) -> None:
    """Over torchrun's processes, in place."""
    if distributed.is_initialized():
        joined = torch.cat([value.flatten() for value in values])
        distributed.all_reduce(joined)
        for value, total in zip(
            values, torch.split(joined, [v.numel() for v in values]), strict=True
        ):
            value.copy_(total.reshape(value.shape) / distributed.get_world_size())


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
    kept, new = (
        [value for value in module.state_dict().values() if value.is_floating_point()]
        for module in (average, net)
    )
    get_ema_multi_avg_fn(1 - share)(kept, new, None)  # type: ignore[no-untyped-call]


def fit(
    net: nn.Module,
    feed: Feed,
    loss_of: Callable[..., Tensor],
    rate_of: Callable[[str], float],
    budget: Budget,
) -> Run:
    """The rate follows the budget, so the schedule ends on time on any machine.

    `net` is left holding the moving average of its weights. `loss_of` takes the parts of a
    batch, and `rate_of` gives a parameter's peak rate by name.
    """
    if "RANK" in os.environ and not distributed.is_initialized():
        distributed.init_process_group(device_id=device() if device().type == "cuda" else None)
        # Its threads would otherwise abort the process now and then, as that exits.
        atexit.register(distributed.destroy_process_group)
    kind, average, run = device().type, copy.deepcopy(net), Run()
    half = has_half_precision() if budget.half_precision is None else budget.half_precision
    narrow = kind == "cuda" and not torch.cuda.is_bf16_supported(including_emulation=False)
    optimiser, scaler = _optimiser(net, rate_of), torch.GradScaler(kind, enabled=half and narrow)
    parts: dict[str, nn.Module | torch.optim.Optimizer]
    parts = {"net": net, "average": average, "optimiser": optimiser}
    if budget.checkpoint.exists():
        saved = torch.load(budget.checkpoint, map_location="cpu", weights_only=True)
        for name, part in parts.items():
            part.load_state_dict(saved[name])
        run = Run(**saved["run"])
    torch.backends.cudnn.benchmark = True
    first_step, saved_at = True, run.seconds
    watched = sys.stderr.isatty() and not rank()
    with (
        Progress(console=Console(stderr=True), disable=not watched, transient=True) as bar,
        _quick_depthwise(net, half and kind == "cpu"),
        closing(batches_on(device(), feed, [rank(), len(run.losses)])) as batches,
    ):
        task = bar.add_task("training", total=1)
        while (progress := run.progress(budget)) < 1:
            factor = min(1, 0.02 + progress / _WARM_UP) * (
                0.51 + 0.49 * math.cos(math.pi * progress)
            )
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * factor
            batch = next(batches)
            with torch.autocast(kind, torch.float16 if narrow else torch.bfloat16, half):
                loss = loss_of(*batch)
            optimiser.zero_grad()
            torch.autograd.backward(scaler.scale(loss))
            if first_step:
                # Decoding photos and choosing kernels would use up the warm-up.
                started, first_step = time.monotonic() - run.seconds, False
            # The clock is shared too, so that every process stops at the same step.
            shared = torch.tensor([loss.item(), time.monotonic() - started], device=loss.device)
            _averaged([shared, *(p.grad for p in net.parameters() if p.grad is not None)])
            if not (shared.isfinite().all() or scaler.is_enabled()):
                raise ValueError("the loss is no longer a number: train again with a lower rate")
            scaler.unscale_(optimiser)
            nn.utils.clip_grad_norm_(net.parameters(), 10.0)
            scaler.step(optimiser)
            scaler.update()
            run.losses.append(round(shared[0].item(), 4))
            run.seconds, steps = shared[1].item(), len(run.losses)
            if steps % 4 == 1 or steps < 40:
                _blend(average, net, min(1.0, max(0.008, 40 / steps)))
            remark = f"step {steps}, loss {np.mean(run.losses[-50:]):.3f}"
            bar.update(task, completed=progress, description=remark)
            if run.seconds - saved_at > _SAVE_EVERY_SECONDS or run.progress(budget) >= 1:
                saved_at = run.seconds
                _save(budget.checkpoint, parts, run)
                if not (watched or rank()):
                    log.info("%.0f%% trained, %s", min(run.progress(budget), 1) * 100, remark)
    net.load_state_dict(average.state_dict())
    net.eval()
    return run


def _save(checkpoint: Path, parts: dict[str, nn.Module | torch.optim.Optimizer], run: Run) -> None:
    if not rank():
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        draft = checkpoint.with_suffix(".partial")
        torch.save({"run": vars(run)} | {n: part.state_dict() for n, part in parts.items()}, draft)
        draft.replace(checkpoint)

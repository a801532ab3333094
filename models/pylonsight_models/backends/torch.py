"""Torch: the reference on a CPU, and half precision on GPUs. The code is the same."""

import queue
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import nn

from pylonsight_models.arrays import Array
from pylonsight_models.backends.replay import Forward, Replica, Shape
from pylonsight_models.bundle import Bundle
from pylonsight_models.networks import registry
from pylonsight_models.vision import Outputs

GPU_BATCHES = (1, 4, 16)
"""A CUDA graph holds one shape, so batches are padded to a few sizes."""


def gpus() -> list[str]:
    return [f"cuda:{number}" for number in range(torch.cuda.device_count())]


def halved(net: nn.Module) -> nn.Module:
    # Batch norm keeps single precision: its variances can leave the range of half.
    for part in net.modules():
        if not isinstance(part, nn.BatchNorm1d | nn.BatchNorm2d):
            part._apply(torch.Tensor.half, recurse=False)  # type: ignore[no-untyped-call]
    return net


class _Network:
    """Each batch goes to the device that has been idle longest."""

    def __init__(self, replicas: Sequence[Replica], precision: str, max_batch: int) -> None:
        self.precision, self._max_batch = precision, max_batch
        self._idle: queue.SimpleQueue[Replica] = queue.SimpleQueue()
        for replica in replicas:
            self._idle.put(replica)

    def __call__(self, images: Array) -> Outputs:
        replica, step = self._idle.get(), self._max_batch
        try:
            parts = [replica(images[first : first + step]) for first in range(0, len(images), step)]
        finally:
            self._idle.put(replica)
        return tuple(np.concatenate(outputs) for outputs in zip(*parts, strict=True))


class Torch:
    def __init__(
        self, devices: Sequence[str], half: bool, batches: Sequence[int] = (1, 2, 3, 4)
    ) -> None:
        self._devices, self._half, self._batches = list(map(torch.device, devices)), half, batches
        self.name = "torch" if devices[0] == "cpu" else "cuda"
        self.max_batch, self.workers = batches[-1], len(devices)

    def load(self, bundle: Bundle) -> _Network:
        replicas = [
            Replica(self._forward_for(bundle, device), device, self._batches)
            for device in self._devices
        ]
        return _Network(replicas, "fp16" if self._half else "fp32", self.max_batch)

    def _module(self, bundle: Bundle, device: torch.device) -> nn.Module:
        net = registry.load(bundle)
        return (halved(net) if self._half else net).to(device)

    def _forward_for(self, bundle: Bundle, device: torch.device) -> Callable[[Shape], Forward]:
        net = self._module(bundle, device)
        return lambda shape: net

"""Eager torch: the reference on a CPU, and half precision on a GPU. The code is the same."""

from dataclasses import dataclass

import torch
from torch import nn

from pylonsight_models.arrays import Array
from pylonsight_models.bundle import Bundle
from pylonsight_models.networks import registry
from pylonsight_models.vision import Outputs


@dataclass
class _Network:
    net: nn.Module
    device: str
    precision: str

    def __call__(self, images: Array) -> Outputs:
        with torch.inference_mode():
            outputs = self.net(torch.tensor(images, device=self.device))
            return tuple(output.float().cpu().numpy() for output in outputs)


class Torch:
    workers = 1

    def __init__(self, device: str, half: bool) -> None:
        self.name = "torch" if device == "cpu" else device
        self.max_batch = 4 if device == "cpu" else 32
        self._device, self._half = device, half

    def load(self, bundle: Bundle) -> _Network:
        net = registry.load(bundle).to(self._device)
        if self._half:
            # Batch norm keeps single precision: its variances can leave the range of half.
            for part in net.modules():
                if not isinstance(part, nn.BatchNorm1d | nn.BatchNorm2d):
                    part._apply(torch.Tensor.half, recurse=False)  # type: ignore[no-untyped-call]
        return _Network(net, self._device, "fp16" if self._half else "fp32")

"""Parts that several networks share."""

from collections.abc import Mapping

import timm
import torch
from torch import Tensor, nn


class Normalise(nn.Module):
    """(n, height, width, 3) uint8 RGB to the standardised (n, 3, height, width) of ImageNet."""

    mean: Tensor
    gain: Tensor

    def __init__(self) -> None:
        super().__init__()
        mean = torch.tensor([0.485, 0.456, 0.406]).view(1, 3, 1, 1) * 255
        deviation = torch.tensor([0.229, 0.224, 0.225]).view(1, 3, 1, 1) * 255
        self.register_buffer("mean", mean, persistent=False)
        self.register_buffer("gain", 1 / deviation, persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        return (images.permute(0, 3, 1, 2).to(self.mean.dtype) - self.mean) * self.gain


def conv(inputs: int, outputs: int, kernel: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def separable(channels: int, kernel: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(channels, channels, kernel, stride, kernel // 2, groups=channels, bias=False),
        conv(channels, channels),
    )


def mobilenet_stages(name: str, pretrained: bool) -> nn.ModuleList:
    """A timm MobileNetV4 as stages that end at strides 4, 8, 16 and 32, then its widening layer."""
    if not name.startswith("mobilenetv4_conv"):
        raise ValueError(f"this network is built on a timm mobilenetv4_conv model, not {name!r}")
    net = timm.create_model(timm_name(name), pretrained=pretrained)
    first, *rest = net.get_submodule("blocks").children()
    stem = nn.Sequential(net.get_submodule("conv_stem"), net.get_submodule("bn1"), first)
    return nn.ModuleList([stem, *rest])


def stage_widths(stages: nn.ModuleList) -> list[int]:
    return [
        [m.num_features for m in stage.modules() if isinstance(m, nn.BatchNorm2d)][-1]
        for stage in stages
    ]


def named[T](parts: Mapping[str, T], what: str, name: str) -> T:
    if name not in parts:
        raise ValueError(f"unknown {what} {name!r}: choose from {', '.join(parts)}")
    return parts[name]


def timm_name(name: str) -> str:
    """timm would take a name such as "hf-hub:..." as leave to fetch a stranger's configuration."""
    if ":" in name or not timm.is_model(name):
        raise ValueError(f"timm has no model {name!r}")
    return name

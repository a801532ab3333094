"""Parts that several networks share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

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


class Layer(NamedTuple):
    conv: nn.Conv2d
    norm: nn.BatchNorm2d


def layers_of(part: nn.Module) -> list[Layer]:
    convs = (m for m in part.modules() if isinstance(m, nn.Conv2d))
    norms = (m for m in part.modules() if isinstance(m, nn.BatchNorm2d))
    return [Layer(*pair) for pair in zip(convs, norms, strict=True)]


@torch.no_grad()
def keep_channels(makers: Sequence[Layer], reader: nn.Conv2d, kept: Tensor) -> None:
    """`makers` are a layer and any depthwise ones after it."""
    for layer, norm in makers:
        layer.weight = nn.Parameter(layer.weight[kept])
        norm.weight, norm.bias = nn.Parameter(norm.weight[kept]), nn.Parameter(norm.bias[kept])
        for name in ("running_mean", "running_var"):
            norm.register_buffer(name, norm.get_buffer(name)[kept])
        layer.out_channels = norm.num_features = len(kept)
        if layer.groups > 1:
            layer.in_channels = layer.groups = len(kept)
    reader.weight, reader.in_channels = nn.Parameter(reader.weight[:, kept]), len(kept)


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

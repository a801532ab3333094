"""An anchor-free detector: MobileNetV4, a depthwise pyramid and one head per level."""

import itertools
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.networks.cells import CellDetector, Cells, around, flat, grid
from pylonsight_models.networks.layers import (
    Layer,
    Normalise,
    conv,
    keep_channels,
    layers_of,
    mobilenet_stages,
    separable,
    stage_widths,
)

STRIDES = (8, 16, 32)


class Context(nn.Module):
    """Stacked max pools, so that a cell sees enough of the picture to box a whole tower."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.reduce = conv(inputs, outputs)
        self.mix = conv(4 * outputs, outputs)

    def forward(self, features: Tensor) -> Tensor:
        pooled = [self.reduce(features)]
        for _ in range(3):
            pooled.append(functional.max_pool2d(pooled[-1], 5, 1, 2))
        mixed: Tensor = self.mix(torch.cat(pooled, 1))
        return mixed


class Head(nn.Module):
    def __init__(self, width: int, classes: int, kernel: int) -> None:
        super().__init__()
        self.trunk = separable(width, 3) if kernel == 1 else conv(width, width, kernel)
        self.distances = nn.Conv2d(width, 4, 1)
        self.logits = nn.Conv2d(width, classes, 1)
        for layer, bias in ((self.distances, 0.7), (self.logits, -5.0)):
            nn.init.normal_(layer.weight, std=0.01)
            nn.init.constant_(layer.get_parameter("bias"), bias)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        features = self.trunk(features)
        return self.distances(features), self.logits(features)


class Detector(CellDetector):
    def __init__(
        self,
        backbone: str,
        classes: int,
        width: int,
        channels: Sequence[int] = (),
        pretrained: bool = False,
    ) -> None:
        """`channels` are what pruning has left of each of `chains`."""
        super().__init__()
        self.normalise = Normalise()
        self.stages = nn.ModuleList(list(mobilenet_stages(backbone, pretrained))[:4])
        for (*makers, reader), count in zip(self.chains(), channels, strict=False):
            keep_channels(makers, reader.conv, torch.arange(count))
        _, fine, middle, coarse = stage_widths(self.stages)
        self.context = Context(coarse, width)
        self.lateral = nn.ModuleList([conv(fine, width), conv(middle, width)])
        self.top_down = nn.ModuleList([separable(width, 3), separable(width, 5)])
        self.shrink = nn.ModuleList([separable(width, 3, 2), separable(width, 3, 2)])
        self.bottom_up = nn.ModuleList([separable(width, 5), separable(width, 5)])
        # Dense 3x3 layers are affordable everywhere but on the finest level.
        self.heads = nn.ModuleList([Head(width, classes, kernel) for kernel in (1, 3, 3)])

    def chains(self) -> Iterator[Sequence[Layer]]:
        """A backbone layer, any depthwise one after it, and the only one that reads them."""
        yield from itertools.pairwise(layers_of(self.stages[:2]))
        for block in itertools.chain(*(stage.children() for stage in self.stages[2:])):
            layers = layers_of(block)
            yield layers[layers[0].conv.groups > 1 :]

    def pyramid(self, images: Tensor) -> list[Tensor]:
        features = [self.normalise(images)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        levels = [self.lateral[0](features[2]), self.lateral[1](features[3])]
        levels.append(self.context(features[4]))
        for i in (1, 0):
            joined = levels[i] + functional.interpolate(levels[i + 1], scale_factor=2.0)
            levels[i] = joined + self.top_down[i](joined)
        for i in (0, 1):
            joined = levels[i + 1] + self.shrink[i](levels[i])
            levels[i + 1] = joined + self.bottom_up[i](joined)
        return levels

    def cells(self, images: Tensor) -> Cells:
        parts = []
        for level, head, stride in zip(self.pyramid(images), self.heads, STRIDES, strict=True):
            distances, logits = map(flat, head(level))
            centres, strides = grid(level, stride)
            reach = distances.clamp(max=5).exp() * stride
            parts.append(Cells(around(centres, reach), logits, centres, strides))
        return Cells.joined(parts)

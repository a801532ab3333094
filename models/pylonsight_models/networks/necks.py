"""Feature pyramids. Each takes a backbone's levels at strides 8, 16 and 32."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.networks.csp import C3, Block, C2f, cbs, two_layers


class Neck(nn.Module):
    widths: list[int]
    """Of the levels that it gives, whose strides double from 8."""


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


class PathAggregation(Neck):
    """YOLO's: down, then up again, joining levels side by side. It keeps the backbone's widths."""

    def __init__(self, block: Block, narrows: bool, inputs: list[int], width: int) -> None:
        """YOLOv5 `narrows` a level before it goes down, and YOLOv8 does not."""
        super().__init__()
        self.widths = inputs
        passed = inputs[:2] if narrows else inputs[1:]
        self.narrow, self.down, self.shrink, self.up = (nn.ModuleList() for _ in range(4))
        for fine, coarse, kept in zip(inputs, inputs[1:], passed, strict=False):
            self.narrow.append(cbs(coarse, kept) if narrows else nn.Identity())
            self.down.append(block(fine + kept, fine, 1, False))
            self.shrink.append(cbs(fine, fine, 3, 2))
            self.up.append(block(fine + kept, coarse, 1, False))

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        levels = list(features)
        for i in (1, 0):
            levels[i + 1] = self.narrow[i](levels[i + 1])
            levels[i] = self.down[i](torch.cat([levels[i], _doubled(levels[i + 1])], 1))
        for i in (0, 1):
            levels[i + 1] = self.up[i](torch.cat([self.shrink[i](levels[i]), levels[i + 1]], 1))
        return levels


class Fpn(Neck):
    """FCOS's own: top-down by interpolation, and two coarser levels."""

    def __init__(self, inputs: list[int], width: int) -> None:
        super().__init__()
        self.widths = [width] * 5
        self.lateral = nn.ModuleList(nn.Conv2d(channels, width, 1) for channels in inputs)
        self.coarser = nn.ModuleList(nn.Conv2d(width, width, 3, 2, 1) for _ in range(2))
        self.smooth = self._smoothing(width)

    def _smoothing(self, width: int) -> nn.ModuleList:
        return nn.ModuleList(nn.Conv2d(width, width, 3, padding=1) for _ in range(3))

    def _fuse(self, features: list[Tensor], levels: list[Tensor]) -> list[Tensor]:
        for i in (1, 0):
            levels[i] = levels[i] + _doubled(levels[i + 1])
        return [smooth(level) for smooth, level in zip(self.smooth, levels, strict=True)]

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        levels = [lateral(f) for lateral, f in zip(self.lateral, features, strict=True)]
        sixth = self.coarser[0](levels[2])
        return [*self._fuse(features, levels), sixth, self.coarser[1](sixth.relu())]


class Rfi(Fpn):
    """The fitting paper's "real feature information": sub-pixel top-down, then bottom-up.

    The backbone's channels are shuffled into pixels, so nothing is invented by interpolation.
    """

    def __init__(self, inputs: list[int], width: int) -> None:
        super().__init__(inputs, width)
        self.sub_pixel = nn.ModuleList(
            nn.Sequential(
                nn.Identity() if channels == 4 * width else nn.Conv2d(channels, 4 * width, 1),
                nn.PixelShuffle(2),
            )
            for channels in inputs[1:]
        )
        self.shrink = nn.ModuleList(nn.Conv2d(width, width, 3, 2, 1) for _ in range(2))

    def _smoothing(self, width: int) -> nn.ModuleList:
        return nn.ModuleList(nn.Conv2d(width, width, 1) for _ in range(3))

    def _fuse(self, features: list[Tensor], levels: list[Tensor]) -> list[Tensor]:
        for i in (0, 1):
            levels[i] = levels[i] + self.sub_pixel[i](features[i + 1])
        levels[0] = self.smooth[0](levels[0])
        for i in (1, 2):
            levels[i] = self.smooth[i](levels[i] + self.shrink[i - 1](levels[i - 1]))
        return levels


NECKS: dict[str, Callable[[list[int], int], Neck]] = {
    "pan-c3": partial(PathAggregation, C3, True),
    "pan-c2f": partial(PathAggregation, C2f, True),
    "pan-conv": partial(PathAggregation, two_layers, True),
    "pan-v8": partial(PathAggregation, C2f, False),
    "fpn": Fpn,
    "rfi": Rfi,
}

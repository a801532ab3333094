"""The cross-stage blocks of YOLOv5 and YOLOv8, and the backbones made of them."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

Block = Callable[[int, int, int, bool], nn.Module]
"""From inputs, outputs, depth, and whether its bottlenecks add their input."""


def cbs(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Sequential:
    """Convolution, batch norm, SiLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.SiLU(inplace=True),
    )


class Bottleneck(nn.Module):
    def __init__(self, width: int, first_kernel: int, residual: bool) -> None:
        super().__init__()
        self.layers = nn.Sequential(cbs(width, width, first_kernel), cbs(width, width, 3))
        self.residual = residual

    def forward(self, features: Tensor) -> Tensor:
        changed: Tensor = self.layers(features)
        return features + changed if self.residual else changed


class C3(nn.Module):
    """Half the channels go through the bottlenecks, and half go round them."""

    def __init__(self, inputs: int, outputs: int, depth: int, residual: bool) -> None:
        super().__init__()
        half = outputs // 2
        self.through = nn.Sequential(
            cbs(inputs, half), *(Bottleneck(half, 1, residual) for _ in range(depth))
        )
        self.past, self.mix = cbs(inputs, half), cbs(outputs, outputs)

    def forward(self, features: Tensor) -> Tensor:
        mixed: Tensor = self.mix(torch.cat([self.through(features), self.past(features)], 1))
        return mixed


class C2f(nn.Module):
    """Like C3, but every bottleneck's output reaches the last layer."""

    def __init__(self, inputs: int, outputs: int, depth: int, residual: bool) -> None:
        super().__init__()
        half = outputs // 2
        self.split, self.mix = cbs(inputs, outputs), cbs((2 + depth) * half, outputs)
        self.steps = nn.ModuleList(Bottleneck(half, 3, residual) for _ in range(depth))

    def forward(self, features: Tensor) -> Tensor:
        parts = list(self.split(features).chunk(2, 1))
        for step in self.steps:
            parts.append(step(parts[-1]))
        mixed: Tensor = self.mix(torch.cat(parts, 1))
        return mixed


def two_layers(inputs: int, outputs: int, depth: int, residual: bool) -> nn.Module:
    """What the tower paper's conv head has in place of C3. It gives no kernel sizes."""
    return nn.Sequential(cbs(inputs, outputs), cbs(outputs, outputs))


class Sppf(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.reduce, self.mix = cbs(width, width // 2), cbs(2 * width, width)

    def forward(self, features: Tensor) -> Tensor:
        pooled = [self.reduce(features)]
        for _ in range(3):
            pooled.append(functional.max_pool2d(pooled[-1], 5, 1, 2))
        mixed: Tensor = self.mix(torch.cat(pooled, 1))
        return mixed


class Darknet(nn.Module):
    """Features at strides 8, 16 and 32."""

    def __init__(self, block: Block, width: int, depths: tuple[int, ...], stem_kernel: int) -> None:
        super().__init__()
        self.widths = [4 * width, 8 * width, 16 * width]
        self.stem = cbs(3, width, stem_kernel, 2)
        self.stages = nn.ModuleList(
            nn.Sequential(cbs(w // 2, w, 3, 2), block(w, w, depth, True))
            for w, depth in zip([2 * width, *self.widths], depths, strict=True)
        )
        self.context = Sppf(self.widths[-1])

    def forward(self, images: Tensor) -> list[Tensor]:
        features = [self.stem(images)]
        for stage in self.stages:
            features.append(stage(features[-1]))
        return [features[2], features[3], self.context(features[4])]


DARKNETS: dict[str, Callable[[], Darknet]] = {
    "yolov5n": lambda: Darknet(C3, 16, (1, 2, 3, 1), stem_kernel=6),
    "yolov5s": lambda: Darknet(C3, 32, (1, 2, 3, 1), stem_kernel=6),
    "yolov8n": lambda: Darknet(C2f, 16, (1, 2, 2, 1), stem_kernel=3),
    "yolov8s": lambda: Darknet(C2f, 32, (1, 2, 2, 1), stem_kernel=3),
}

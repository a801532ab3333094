"""Inception-ResNet-v1 (Szegedy et al., 2017), which timm lacks."""

import torch
from torch import Tensor, nn

Layer = tuple[int, int | tuple[int, int], int]
"""Outputs, kernel and stride. One that strides is not padded."""
FEATURES = 1792


def _path(inputs: int, *layers: Layer) -> nn.Sequential:
    steps: list[nn.Module] = []
    for outputs, kernel, stride in layers:
        padding = "same" if stride == 1 else "valid"
        steps += [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)]
        steps += [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*steps)


class _Branches(nn.Module):
    def __init__(self, *branches: nn.Module) -> None:
        super().__init__()
        self.branches = nn.ModuleList(branches)

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([branch(features) for branch in self.branches], 1)


class _Residual(nn.Module):
    def __init__(self, width: int, scale: float, *branches: list[Layer]) -> None:
        super().__init__()
        self.scale = scale
        self.branches = _Branches(*(_path(width, *layers) for layers in branches))
        self.widen = nn.Conv2d(sum(layers[-1][0] for layers in branches), width, 1)

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.scale * self.widen(self.branches(features)))


def _reduction(inputs: int, *branches: list[Layer]) -> nn.Module:
    return _Branches(nn.MaxPool2d(3, 2), *(_path(inputs, *layers) for layers in branches))


def _crossed(width: int, length: int) -> tuple[list[Layer], list[Layer]]:
    return [(width, 1, 1)], [(width, 1, 1), (width, (1, length), 1), (width, (length, 1), 1)]


def inception_resnet_v1() -> nn.Sequential:
    """Pictures of at least 64 pixels in, pooled features out."""
    narrow: Layer = (32, 1, 1)
    first = [narrow], [narrow, (32, 3, 1)], [narrow, (32, 3, 1), (32, 3, 1)]
    squeeze: Layer = (256, 1, 1)
    return nn.Sequential(
        _path(3, (32, 3, 2), (32, 3, 1), (64, 3, 1)),
        nn.MaxPool2d(3, 2),
        _path(64, (80, 1, 1), (192, 3, 1), (256, 3, 2)),
        *(_Residual(256, 0.17, *first) for _ in range(5)),
        _reduction(256, [(384, 3, 2)], [(192, 1, 1), (192, 3, 1), (256, 3, 2)]),
        *(_Residual(896, 0.1, *_crossed(128, 7)) for _ in range(10)),
        _reduction(
            896, [squeeze, (384, 3, 2)], [squeeze, (256, 3, 2)], [squeeze, (256, 3, 1), (256, 3, 2)]
        ),
        *(_Residual(FEATURES, 0.2, *_crossed(192, 3)) for _ in range(5)),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
    )

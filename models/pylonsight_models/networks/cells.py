"""What every detector gives for each of its cells, in training and in serving."""

from dataclasses import dataclass, fields
from typing import Self

import torch
from torch import Tensor, nn


@dataclass(frozen=True)
class Cells:
    """All in single precision: half cannot hold a pixel position exactly."""

    boxes: Tensor
    """(n, cells, 4) xyxy."""
    logits: Tensor
    """(n, cells, classes)"""
    centres: Tensor
    """(1, cells, 2)"""
    strides: Tensor
    """(1, cells, 1)"""
    objectness: Tensor | None = None
    """(n, cells, 1) logits. With it, a score is the product of the two chances."""
    anchors: Tensor | None = None
    """(1, cells, 2): the width and height that a cell's box is a multiple of."""
    bins: Tensor | None = None
    """(n, cells, 4, bins): logits for each edge's distance, in strides."""

    @classmethod
    def joined(cls, levels: list[Self]) -> Self:
        columns = {f.name: [getattr(level, f.name) for level in levels] for f in fields(cls)}
        return cls(**{name: torch.cat(c, 1) for name, c in columns.items() if c[0] is not None})

    @property
    def scores(self) -> Tensor:
        chances = self.logits.sigmoid()
        return chances if self.objectness is None else chances * self.objectness.sigmoid()


def flat(maps: Tensor) -> Tensor:
    """(n, channels, rows, columns) to (n, cells, channels)."""
    return maps.flatten(2).transpose(1, 2).float()


def grid(level: Tensor, stride: int) -> tuple[Tensor, Tensor]:
    """The centres and strides of a level's cells."""
    rows, columns = (torch.arange(n, device=level.device) for n in level.shape[2:])
    places = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), -1)
    centres = (places.reshape(1, -1, 2).float() + 0.5) * stride
    return centres, torch.full_like(centres[..., :1], stride)


def around(centres: Tensor, reach: Tensor) -> Tensor:
    return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], -1)


class CellDetector(nn.Module):
    """Pictures whose sides are multiples of 32 in; boxes (n, cells, 4) and class scores out."""

    def cells(self, images: Tensor) -> Cells:
        raise NotImplementedError

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        cells = self.cells(images)
        return cells.boxes, cells.scores

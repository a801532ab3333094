"""What a training view holds, and which cells may be taught as background."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

_SMALLEST_REACH_PX = 5


def inside(centres: Tensor, xyxy: Tensor) -> Tensor:
    """(boxes, cells) bool. A box narrower than a cell still holds the nearest cells."""
    middle = (xyxy[:, :2] + xyxy[:, 2:]) / 2
    reach = ((xyxy[:, 2:] - xyxy[:, :2]) / 2).clamp(min=_SMALLEST_REACH_PX)
    return ((centres[None] - middle[:, None]).abs() < reach[:, None]).all(-1)


@dataclass(frozen=True)
class Truth:
    xyxy: Tensor
    labels: Tensor
    marks: Tensor
    """(n, classes) float: 1 for each object's class, and for a tower's type."""
    ignore: Tensor
    """(m, 4) regions that are not background."""
    ignore_classes: Tensor
    """(m, classes) float: 1 for the classes that each region hides."""
    labelled: Tensor
    """(classes,) float: 1 where an unmarked cell really is background."""

    def background(self, centres: Tensor) -> Tensor:
        """(cells, classes) float: 1 where the lack of an object means something."""
        hidden = inside(centres, self.ignore).T.float() @ self.ignore_classes
        return self.labelled * (hidden == 0)


def backgrounds(centres: Tensor, truths: list[Truth]) -> Tensor:
    return torch.stack([truth.background(centres[0]) for truth in truths])


class Loss(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()

    def needs(self, output: Tensor | None, heads: str) -> Tensor:
        if output is None:
            raise ValueError(f"this loss needs the head {heads}")
        return output

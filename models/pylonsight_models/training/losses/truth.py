"""What a training view holds, and which cells may be taught as background."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

_SMALLEST_REACH_PX = 5


def inside(centres: Tensor, xyxy: Tensor) -> Tensor:
    """(..., boxes, cells) bool. A box narrower than a cell still holds the nearest cells."""
    middle = (xyxy[..., None, :2] + xyxy[..., None, 2:]) / 2
    reach = ((xyxy[..., None, 2:] - xyxy[..., None, :2]) / 2).clamp(min=_SMALLEST_REACH_PX)
    return ((centres - middle).abs() < reach).all(-1)


class Truth(NamedTuple):
    """Of one view, or of a batch: that has one more dimension, and is padded with zeros."""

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

    @classmethod
    def batch(cls, views: Sequence[Self]) -> Self:
        return cls(
            *(pad_sequence(list(part), batch_first=True) for part in zip(*views, strict=True))
        )

    def views(self) -> Iterator["Truth"]:
        for i, count in enumerate(self.marks.any(-1).sum(-1).tolist()):
            yield Truth(*(part[i, :count] for part in self[:3]), *(part[i] for part in self[3:]))

    def background(self, centres: Tensor) -> Tensor:
        """(..., cells, classes) float: 1 where the lack of an object means something."""
        hidden = inside(centres[0], self.ignore).mT.float() @ self.ignore_classes
        return self.labelled[..., None, :] * (hidden == 0)


class Loss(nn.Module):
    def __init__(self, classes: int) -> None:
        super().__init__()

    def needs(self, output: Tensor | None, heads: str) -> Tensor:
        if output is None:
            raise ValueError(f"this loss needs the head {heads}")
        return output

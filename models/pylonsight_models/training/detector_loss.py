"""Task-aligned assignment and the detector's loss, for partly labelled photos."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou, complete_box_iou_loss

_CELLS_PER_OBJECT = 10
_SMALLEST_REACH_PX = 5


@dataclass(frozen=True)
class Truth:
    """What one training view holds."""

    xyxy: Tensor
    labels: Tensor
    ignore: Tensor
    """(m, 4) regions that are not background."""
    ignore_classes: Tensor
    """(m, classes) float: 1 for the classes that each region hides."""
    labelled: Tensor
    """(classes,) float: 1 where an unmarked cell really is background."""


def _inside(centres: Tensor, xyxy: Tensor) -> Tensor:
    """(boxes, cells) bool. A box narrower than a cell still holds the nearest cells."""
    middle = (xyxy[:, :2] + xyxy[:, 2:]) / 2
    reach = ((xyxy[:, 2:] - xyxy[:, :2]) / 2).clamp(min=_SMALLEST_REACH_PX)
    return ((centres[None] - middle[:, None]).abs() < reach[:, None]).all(-1)


@torch.no_grad()
def _assign(
    boxes: Tensor, logits: Tensor, centres: Tensor, truth: Truth
) -> tuple[Tensor, Tensor, Tensor]:
    """The positive cells, the object of each, and the score that each should give."""
    overlap = box_iou(truth.xyxy, boxes) * _inside(centres, truth.xyxy)
    fit = logits.sigmoid().T[truth.labels].sqrt() * overlap**4
    best = fit.topk(min(_CELLS_PER_OBJECT, len(boxes)), dim=1).indices
    chosen = torch.zeros_like(fit).scatter_(1, best, 1.0) * overlap
    chosen = (chosen > 0) & (chosen == chosen.amax(0))
    fit = fit * chosen
    # The floor keeps small objects, whose boxes fit loosely, from being taught a low score.
    ceiling = 0.25 + 0.75 * (overlap * chosen).amax(1, keepdim=True)
    quality = fit / fit.amax(1, keepdim=True).clamp(min=1e-30) * ceiling
    objects, cells = chosen.nonzero(as_tuple=True)
    return cells, objects, quality[objects, cells]


def detection_loss(boxes: Tensor, logits: Tensor, centres: Tensor, truths: list[Truth]) -> Tensor:
    targets, counted = torch.zeros_like(logits), torch.zeros_like(logits)
    positives = torch.zeros_like(logits[..., 0])
    wanted = torch.zeros_like(boxes)
    for i, truth in enumerate(truths):
        hidden = _inside(centres, truth.ignore).T.float() @ truth.ignore_classes
        counted[i] = truth.labelled * (hidden == 0)
        if len(truth.labels):
            cells, objects, quality = _assign(boxes[i], logits[i], centres, truth)
            targets[i, cells, truth.labels[objects]] = quality
            counted[i, cells, truth.labels[objects]] = 1
            positives[i, cells], wanted[i, cells] = quality, truth.xyxy[objects]
    naming = functional.binary_cross_entropy_with_logits(logits, targets, counted, reduction="sum")
    used = positives > 0
    placing: Tensor = (complete_box_iou_loss(boxes[used], wanted[used]) * positives[used]).sum()
    return (naming + 4 * placing) / positives.sum().clamp(min=10)

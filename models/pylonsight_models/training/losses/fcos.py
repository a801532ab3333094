"""FCOS's loss: an object goes to the cells round its middle, on the level that suits its size."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss, sigmoid_focal_loss

from pylonsight_models.networks.cells import Cells
from pylonsight_models.training.losses.truth import Loss, Truth, inside

_RADIUS_STRIDES = 1.5
_REACH_STRIDES = (4, 8)
"""A level takes boxes whose furthest edge is this far from the cell."""


def _assign(cells: Cells, truth: Truth) -> tuple[Tensor, Tensor, Tensor]:
    """The positive cells, the object of each, and how central each is."""
    centres, strides, xyxy = cells.centres[0], cells.strides[0, :, 0], truth.xyxy[:, None]
    before, after = centres - xyxy[..., :2], xyxy[..., 2:] - centres
    furthest = torch.maximum(before, after).amax(-1) / strides
    fits = (furthest > _REACH_STRIDES[0]) | (strides == strides.min())
    fits &= (furthest <= _REACH_STRIDES[1]) | (strides == strides.max())
    fits &= ((before - after).abs().amax(-1) / 2 < _RADIUS_STRIDES * strides) & inside(
        centres, truth.xyxy
    )
    # Where two objects claim a cell, the smaller has it.
    least, objects = (before + after).prod(-1).masked_fill(~fits, torch.inf).min(0)
    (chosen,) = least.isfinite().nonzero(as_tuple=True)
    shares = torch.minimum(before, after).clamp(min=0.5) / torch.maximum(before, after)
    return chosen, objects[chosen], shares[objects[chosen], chosen].prod(-1).clamp(max=1).sqrt()


class FcosLoss(Loss):
    def forward(self, cells: Cells, truths: Truth) -> Tensor:
        centreness = self.needs(cells.objectness, "fcos")[..., 0]
        counted, targets = truths.background(cells.centres), torch.zeros_like(cells.logits)
        central, wanted = torch.zeros_like(centreness), torch.zeros_like(cells.boxes)
        for i, truth in enumerate(truths.views()):
            if len(truth.labels):
                chosen, objects, shares = _assign(cells, truth)
                central[i, chosen], wanted[i, chosen] = shares, truth.xyxy[objects]
                targets[i, chosen] = truth.marks[objects]
        used = central > 0
        naming = sigmoid_focal_loss(cells.logits, targets) * torch.maximum(counted, targets)
        centring = functional.binary_cross_entropy_with_logits(
            centreness[used], central[used], reduction="sum"
        )
        placing = generalized_box_iou_loss(cells.boxes[used], wanted[used]) @ central[used]
        loss: Tensor = (naming.sum() + centring) / used.sum().clamp(min=1)
        return loss + torch.div(placing, central.sum().clamp(min=1e-6))

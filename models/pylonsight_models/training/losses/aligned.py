"""Task-aligned assignment: an object goes to the cells that both name and box it best."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou, complete_box_iou_loss

from pylonsight_models.networks.cells import Cells
from pylonsight_models.training.losses.truth import Loss, Truth, backgrounds, inside

_CELLS_PER_OBJECT = 10


class AlignedLoss(Loss):
    """The shipped detector's."""

    overlap_power = 4
    floor = 0.25
    """Keeps small objects, whose boxes fit loosely, from being taught a low score."""

    @torch.no_grad()
    def _assign(
        self, boxes: Tensor, scores: Tensor, centres: Tensor, truth: Truth
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The positive cells, the object of each, and the score that each should give."""
        overlap = box_iou(truth.xyxy, boxes) * inside(centres, truth.xyxy)
        fit = scores.T[truth.labels].sqrt() * overlap**self.overlap_power
        best = fit.topk(min(_CELLS_PER_OBJECT, len(boxes)), dim=1).indices
        chosen = torch.zeros_like(fit).scatter_(1, best, 1.0) * overlap
        chosen = (chosen > 0) & (chosen == chosen.amax(0))
        fit = fit * chosen
        ceiling = self.floor + (1 - self.floor) * (overlap * chosen).amax(1, keepdim=True)
        quality = fit / fit.amax(1, keepdim=True).clamp(min=1e-30) * ceiling
        objects, cells = chosen.nonzero(as_tuple=True)
        return cells, objects, quality[objects, cells]

    def forward(self, cells: Cells, truths: list[Truth]) -> Tensor:
        scores, counted = cells.scores, backgrounds(cells.centres, truths)
        targets, wanted = torch.zeros_like(scores), torch.zeros_like(cells.boxes)
        for i, truth in enumerate(truths):
            if len(truth.labels):
                chosen, objects, quality = self._assign(
                    cells.boxes[i], scores[i], cells.centres[0], truth
                )
                marks = truth.marks[objects]
                targets[i, chosen], wanted[i, chosen] = (
                    marks * quality[:, None],
                    truth.xyxy[objects],
                )
                counted[i, chosen] = torch.maximum(counted[i, chosen], marks)
        logits = cells.logits if cells.objectness is None else scores.logit(1e-6)
        naming = functional.binary_cross_entropy_with_logits(
            logits, targets, counted, reduction="sum"
        )
        weights = targets.amax(-1)
        used = weights > 0
        placing = complete_box_iou_loss(cells.boxes[used], wanted[used]) @ weights[used]
        total = self._total(naming, placing, cells, wanted, weights)
        return total / weights.sum().clamp(min=10)

    def _total(
        self, naming: Tensor, placing: Tensor, cells: Cells, wanted: Tensor, weights: Tensor
    ) -> Tensor:
        return naming + 4 * placing


class Yolov8Loss(AlignedLoss):
    """With the distribution focal loss, and the weights that the tower paper gives."""

    overlap_power = 6
    floor = 0

    def _total(
        self, naming: Tensor, placing: Tensor, cells: Cells, wanted: Tensor, weights: Tensor
    ) -> Tensor:
        used = weights > 0
        bins = self.needs(cells.bins, "distribution")[used]
        reach = torch.cat([cells.centres - wanted[..., :2], wanted[..., 2:] - cells.centres], -1)
        reach = (reach / cells.strides)[used].clamp(0, bins.shape[-1] - 1)
        # The two bins on either side of the true distance share it.
        shares = (1 - (reach[..., None] - torch.arange(bins.shape[-1]).to(reach)).abs()).relu()
        spread = -(shares * bins.log_softmax(-1)).sum(-1).mean(-1) @ weights[used]
        return 0.5 * naming + 7.5 * placing + 1.5 * spread

"""Task-aligned assignment: an object goes to the cells that both name and box it best."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou, complete_box_iou_loss

from pylonsight_models.networks.cells import Cells
from pylonsight_models.training.losses.truth import Loss, Truth, inside

_CELLS_PER_OBJECT = 10


class AlignedLoss(Loss):
    """The shipped detector's."""

    overlap_power = 4
    floor = 0.25
    """Keeps small objects, whose boxes fit loosely, from being taught a low score."""

    @torch.no_grad()
    def _assign(self, cells: Cells, truths: Truth) -> tuple[Tensor, Tensor]:
        """Each cell's object, and the score that it should give: 0 if it has none."""
        overlap = box_iou(truths.xyxy, cells.boxes) * inside(cells.centres[0], truths.xyxy)
        overlap = overlap.nan_to_num() * truths.marks.amax(-1, keepdim=True)
        scores = cells.scores.mT.take_along_dim(truths.labels[..., None], 1)
        fit = scores.sqrt() * overlap**self.overlap_power
        best = fit.topk(min(_CELLS_PER_OBJECT, fit.shape[-1])).indices
        chosen = torch.zeros_like(fit).scatter_(-1, best, 1.0) * overlap
        chosen = (chosen > 0) & (chosen == chosen.amax(1, keepdim=True))
        fit = fit * chosen
        ceiling = self.floor + (1 - self.floor) * (overlap * chosen).amax(-1, keepdim=True)
        quality, objects = (fit / fit.amax(-1, keepdim=True).clamp(min=1e-30) * ceiling).max(1)
        return objects[..., None], quality[..., None]

    def forward(self, cells: Cells, truths: Truth) -> Tensor:
        scores, counted = cells.scores, truths.background(cells.centres)
        targets, wanted = torch.zeros_like(scores), torch.zeros_like(cells.boxes)
        if truths.labels.numel():
            objects, quality = self._assign(cells, truths)
            marks = truths.marks.take_along_dim(objects, 1) * (quality > 0)
            targets, wanted = marks * quality, truths.xyxy.take_along_dim(objects, 1)
            counted = torch.maximum(counted, marks)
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

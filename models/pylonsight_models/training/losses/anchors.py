"""YOLOv5's loss: an object goes to the anchors of about its shape, in the cells nearest to it."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import complete_box_iou_loss

from pylonsight_models.networks.cells import Cells
from pylonsight_models.training.losses.truth import Loss, Truth

_WIDEST_RATIO = 4
_LEVEL_WEIGHTS = {8: 4.0, 16: 1.0, 32: 0.4}
"""Of objectness: fine levels have far more empty cells."""


def _matches(cells: Cells, anchors: Tensor, truth: Truth) -> tuple[Tensor, ...]:
    """Objects and cells: the cell that holds the centre, and its two nearest neighbours."""
    middles, sizes = (
        (truth.xyxy[:, :2] + truth.xyxy[:, 2:]) / 2,
        truth.xyxy[:, 2:] - truth.xyxy[:, :2],
    )
    offsets = ((middles[:, None] - cells.centres) / cells.strides).abs()
    near = (offsets.amax(-1) < 1) & (offsets.amin(-1) <= 0.5)
    misfit = (sizes[:, None] / anchors).log().abs().amax(-1).exp()
    # An object unlike every anchor still goes to the least unlike.
    allowed = misfit.amin(1, keepdim=True).clamp(min=_WIDEST_RATIO)
    return (near & (misfit <= allowed)).nonzero(as_tuple=True)


class Yolov5Loss(Loss):
    def forward(self, cells: Cells, truths: Truth) -> Tensor:
        anchors = self.needs(cells.anchors, "anchors")
        objectness = self.needs(cells.objectness, "anchors")[..., 0]
        # Objectness knows no classes, so a cell counts as far as its guess is a labelled class.
        guesses = cells.logits.detach().softmax(-1)
        counted = (truths.background(cells.centres) * guesses).sum(-1)
        targets, placing, naming = torch.zeros_like(objectness), [], []
        for i, truth in enumerate(truths.views()):
            objects, chosen = _matches(cells, anchors, truth)
            placing.append(complete_box_iou_loss(cells.boxes[i, chosen], truth.xyxy[objects]))
            targets[i].scatter_reduce_(0, chosen, 1 - placing[-1].detach(), "amax")
            counted[i, chosen] = 1
            naming.append(
                functional.binary_cross_entropy_with_logits(
                    cells.logits[i, chosen], truth.marks[objects], reduction="none"
                ).mean(-1)
            )
        missing = functional.binary_cross_entropy_with_logits(
            objectness, targets, counted, reduction="none"
        )
        finding = sum(
            weight * missing[:, cells.strides[0, :, 0] == stride].mean()
            for stride, weight in _LEVEL_WEIGHTS.items()
        )
        found = 0.05 * torch.cat(placing) + 0.5 * torch.cat(naming)
        return finding + len(_LEVEL_WEIGHTS) * found.sum() / max(len(found), 1)

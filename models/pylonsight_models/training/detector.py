"""Training of a detector, from nothing or from one that already knows some of the classes."""

from collections.abc import Sequence

import numpy as np
import torch
from scipy.cluster.vq import kmeans
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import complete_box_iou_loss

from pylonsight_models.networks.cells import CellDetector, Cells
from pylonsight_models.networks.detector import Detector
from pylonsight_models.networks.layers import named
from pylonsight_models.training.loop import Budget, Run, device, fit
from pylonsight_models.training.losses import LOSSES, Truth
from pylonsight_models.training.presets import Recipe
from pylonsight_models.training.views import Views

_TAUGHT_BACKBONE_RATE = 0.3
_ANCHOR_VIEWS = 300


def fitted_anchors(views: Views) -> list[list[list[float]]]:
    """Three for each of three levels: k-means over the shapes that training will show."""
    rng = np.random.default_rng(0)
    boxes = torch.cat([views.draw(rng)[1].xyxy for _ in range(_ANCHOR_VIEWS)]).numpy()
    if len(boxes) < 9:
        raise ValueError(
            "the objects are too few, or too small at this input_px, to choose anchors"
        )
    shapes = np.exp(kmeans(np.log(boxes[:, 2:] - boxes[:, :2]), 9, rng=0)[0], dtype=float)
    shapes = np.resize(shapes, (9, 2))
    return list(shapes[shapes.prod(1).argsort()].round(1).reshape(3, 3, 2).tolist())


@torch.no_grad()
def inherit(net: CellDetector, earlier: CellDetector, classes: int, earlier_classes: int) -> None:
    """Take the weights of a network whose classes are the first of this one's."""
    for ours, theirs in zip(net.state_dict().values(), earlier.state_dict().values(), strict=True):
        if ours.shape == theirs.shape:
            ours.copy_(theirs)
        else:
            ours.unflatten(0, (-1, classes))[:, :earlier_classes] = theirs.unflatten(
                0, (-1, earlier_classes)
            )


def _straying(cells: Cells, earlier: Cells, kept: Sequence[int]) -> Tensor:
    """How far these classes are from what the earlier network says of them."""
    wanted = earlier.scores[..., kept]
    naming = functional.binary_cross_entropy_with_logits(
        cells.scores[..., kept].logit(1e-6), wanted, reduction="sum"
    )
    weights = wanted.amax(-1)
    used = weights > 0.05
    placing: Tensor = complete_box_iou_loss(cells.boxes[used], earlier.boxes[used]) @ weights[used]
    return (naming + 4 * placing) / weights[used].sum().clamp(min=10)


def train_detector(
    net: CellDetector,
    views: Views,
    recipe: Recipe,
    classes: int,
    budget: Budget,
    *,
    taught: bool,
    earlier: CellDetector | None = None,
    kept: Sequence[int] = (),
) -> Run:
    """`taught` says that the backbone has learnt before. `earlier` teaches the classes `kept`."""
    both = nn.ModuleDict({"net": net, "loss": named(LOSSES, "loss", recipe.loss)(classes)})
    both.to(device(), memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    if taught and isinstance(net, Detector) and not recipe.prune:
        # The first stage holds generic edge filters and costs most to train.
        net.stages[0].requires_grad_(False).eval()
    teacher = earlier.to(device()) if earlier and kept else None

    def loss_of(images: Tensor, *truths: Tensor) -> Tensor:
        cells, remembered = net.cells(images), teacher.cells(images) if teacher else None
        with torch.autocast(device().type, enabled=False):
            loss: Tensor = both["loss"](cells, Truth(*truths))
            return loss + _straying(cells, remembered, kept) if remembered else loss

    def rate_of(name: str) -> float:
        slow = taught and name.startswith(("net.stages.", "net.backbone."))
        return recipe.rate * (_TAUGHT_BACKBONE_RATE if slow else 1)

    return fit(both, views.feed(recipe.batch), loss_of, rate_of, budget)

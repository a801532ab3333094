"""Label adaptive allocation: the network learns which cells of a box are the object.

This is the fitting paper's extension of AutoAssign (Zhu et al., 2020), and numbers in brackets are
its equations.
"""

import torch
from torch import Tensor, nn
from torchvision.ops import box_iou, generalized_box_iou_loss

from pylonsight_models.networks.cells import Cells
from pylonsight_models.training.losses.truth import Loss, Truth, inside

_TEMPERATURE = 1 / 3
_PLACING_WEIGHT = 5
_POSITIVE_SHARE = 0.25


class AdaptiveLoss(Loss):
    """Holds a bivariate Gaussian for each class, which is trained along with the network."""

    def __init__(self, classes: int) -> None:
        super().__init__(classes)
        self.means = nn.Parameter(torch.zeros(classes, 2))
        # A Cholesky factor, which keeps the covariance positive definite: the logarithms of its
        # diagonal, then the entry below.
        self.factors = nn.Parameter(torch.zeros(classes, 3))

    def covariances(self) -> Tensor:
        """(classes, 2, 2), in strides."""
        a, b, below = self.factors.unbind(1)
        lower = torch.stack([a.exp(), 0 * a, below, b.exp()], 1).reshape(-1, 2, 2)
        return lower @ lower.mT

    def _log_prior(self, offsets: Tensor, labels: Tensor) -> Tensor:
        """(5), less the constant that cancels in (6)."""
        a, b, below = self.factors[labels].unbind(1)
        x, y = (offsets - self.means[labels]).unbind(1)
        first = x / a.exp()
        return -(first**2 + ((y - below * first) / b.exp()) ** 2) / 2

    def forward(self, cells: Cells, truths: Truth) -> Tensor:
        self.needs(cells.objectness, "fcos or anchors")
        scores, negative = cells.scores, truths.background(cells.centres)
        positive, priors = [scores.new_zeros(0)], [scores.new_zeros(0)]
        for i, truth in enumerate(truths.views()):
            within = inside(cells.centres[0], truth.xyxy)
            objects, chosen = within.nonzero(as_tuple=True)
            if not len(objects):
                continue
            xyxy, labels, some = truth.xyxy[objects], truth.labels[objects], within.any(1)
            offsets = cells.centres[0, chosen] - (xyxy[:, :2] + xyxy[:, 2:]) / 2
            prior = self._log_prior(offsets / cells.strides[0, chosen], labels)
            misfit = generalized_box_iou_loss(cells.boxes[i, chosen], xyxy)
            marks = truth.marks[objects]
            naming = (scores[i, chosen].clamp(min=1e-9).log() * marks).sum(1)
            log_joint = naming - _PLACING_WEIGHT * misfit  # (3)

            def by_object(values: Tensor, within: Tensor = within, some: Tensor = some) -> Tensor:
                empty = torch.full(within.shape, -torch.inf, device=values.device)
                return empty.masked_scatter(within, values)[some]

            weights = by_object(log_joint.exp() / _TEMPERATURE + prior).log_softmax(1)  # (4), (6)
            positive.append(-(weights + by_object(log_joint)).logsumexp(1))
            priors.append(by_object(prior).exp().sum(1))
            negative[i] *= self._negative_weights(cells.boxes[i].detach(), truth, within)
        wrong = (scores * negative).clamp(max=1 - 1e-6)
        # (9), with AutoAssign's focal factor, without which the background drowns the objects.
        against = -(wrong**2 * torch.log1p(-wrong)).sum()
        found, mass = torch.cat(positive), torch.cat(priors).sum().clamp(min=1)
        # The last term keeps the Gaussians from shrinking to nothing.
        others = (against + len(found)) / mass
        return _POSITIVE_SHARE * found.sum() / max(len(found), 1) + (1 - _POSITIVE_SHARE) * others

    def _negative_weights(self, boxes: Tensor, truth: Truth, within: Tensor) -> Tensor:
        """(7) and (8), with 1 / (1 - IoU) scaled to run from 0 to 1 within each object."""
        fit = (1 / (1 - box_iou(truth.xyxy, boxes).amax(0)).clamp(min=1e-6)).expand(within.shape)
        low = fit.masked_fill(~within, torch.inf).amin(1, keepdim=True)
        high = fit.masked_fill(~within, 0).amax(1, keepdim=True)
        scaled = torch.where(within, (fit - low + 1e-9) / (high - low + 1e-9), 0)
        return 1 - (scaled[..., None] * truth.marks[:, None]).amax(0)

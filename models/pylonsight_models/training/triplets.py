"""Triplet losses on unit vectors, by how they choose each anchor's negative."""

from collections.abc import Callable

import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor

MARGIN = 0.15


def _violations(vectors: Tensor) -> Tensor:
    """(anchors, negatives), for a batch of anchors, then their positives, then negatives."""
    anchors, positives, negatives = vectors.chunk(3)
    near = (anchors - positives).square().sum(1, keepdim=True)
    return (near - (2 - 2 * anchors @ negatives.T) + MARGIN).relu()


def as_drawn(vectors: Tensor, towers: Tensor) -> Tensor:
    return _violations(vectors).diagonal().mean()


def hungarian(vectors: Tensor, towers: Tensor) -> Tensor:
    """The tower paper's: the negatives are dealt out again, one each, to make the loss greatest."""
    anchors, _, negatives = towers.chunk(3)
    violations = _violations(vectors) * (anchors[:, None] != negatives)
    chosen = linear_sum_assignment(violations.detach().cpu().numpy(), maximize=True)
    return violations[chosen].mean()


def hardest(vectors: Tensor, towers: Tensor) -> Tensor:
    """Every picture is an anchor, with its furthest positive and its nearest negative."""
    distances = (2 - 2 * vectors @ vectors.T).clamp(min=1e-6).sqrt()
    same = towers[:, None] == towers
    return torch.relu((distances * same).amax(1) - (distances + 4 * same).amin(1) + MARGIN).mean()


TRIPLETS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "hungarian": hungarian,
    "random": as_drawn,
    "hardest": hardest,
}

"""Removal of a detector's channels that the next layer can work out from the others."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.networks.detector import Detector
from pylonsight_models.networks.layers import keep_channels
from pylonsight_models.training.rounding import watch

_AT_ONCE = 8
"""Channels: a processor's vector holds as many."""
_DAMPING = 1e-4


def _moments(net: Detector, reader: nn.Conv2d, views: Tensor) -> tuple[Tensor, Tensor]:
    """The mean and the covariance of what a layer reads."""
    seen = []

    def see(layer: nn.Conv2d, inputs: Tensor) -> None:
        patches = functional.unfold(inputs, layer.kernel_size, stride=layer.stride)[0]
        seen.append((patches.mean(1), patches @ patches.T / patches.shape[1]))

    watch(net, [reader], views, see)
    mean, product = (torch.stack(parts).double().mean(0) for parts in zip(*seen, strict=True))
    return mean, product - mean.outer(mean)


def _thinned(
    weights: Tensor, covariance: Tensor, channels: int, most_error: float
) -> tuple[Tensor, Tensor]:
    """The channels to keep, and their weights (Optimal Brain Surgeon, a channel at a time)."""
    taps, allowed = (
        len(covariance) // channels,
        (weights @ covariance * weights).sum() * most_error,
    )
    inverse = torch.linalg.inv(
        covariance + _DAMPING * covariance.diag().mean() * torch.eye(len(covariance))
    )
    kept = torch.ones(channels, dtype=torch.bool)
    best = kept.clone(), weights
    while kept.sum() > _AT_ONCE:
        blocks = inverse.view(channels, taps, channels, taps).diagonal(0, 0, 2).permute(2, 0, 1)
        parts = weights.view(-1, channels, taps).permute(1, 2, 0)[kept]
        errors = (torch.linalg.solve(blocks[kept], parts) * parts).sum((1, 2))
        if (allowed := allowed - errors.min()) < 0:
            break
        gone = int(kept.nonzero()[errors.argmin()])
        own = slice(gone * taps, (gone + 1) * taps)
        spread = torch.linalg.solve(inverse[own, own], inverse[own])
        weights, inverse = weights - weights[:, own] @ spread, inverse - inverse[:, own] @ spread
        kept[gone] = False
        if kept.sum() % _AT_ONCE == 0:
            best = kept.clone(), weights
    return best


@torch.no_grad()
def prune(net: Detector, views: Tensor, most_error: float) -> list[int]:
    """Gives the network's new `channels`. `most_error` is a share of each layer's variance."""
    net.eval()
    for *makers, (reader, norm) in net.chains():
        mean, covariance = _moments(net, reader, views)
        gain = (norm.weight / (norm.get_buffer("running_var") + norm.eps).sqrt())[:, None]
        before = reader.weight.flatten(1).double()
        kept, weights = _thinned(before * gain, covariance, reader.in_channels, most_error)
        after = weights / gain
        norm.get_buffer("running_mean").add_((after - before) @ mean)
        reader.weight.copy_(after.view_as(reader.weight))
        keep_channels(makers, reader, kept.nonzero()[:, 0])
    return [first.conv.out_channels for first, *_ in net.chains()]

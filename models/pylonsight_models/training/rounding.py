"""Changes to a detector's weights that make it lose less when it is quantised."""

import itertools
from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.networks.detector import Detector
from pylonsight_models.networks.layers import layers_of

MIDDLE_GREY = 116
"""Near the mean, for which padding stands."""
_STEPS = 63.5
"""To a filter's largest weight, in the 7 bits that NNCF gives it."""
_DAMPING = 0.01
_EVENNESS = 0.75


def watch(
    net: nn.Module, layers: list[nn.Conv2d], views: Tensor, see: Callable[[nn.Conv2d, Tensor], None]
) -> None:
    hooks = [layer.register_forward_pre_hook(lambda m, inputs: see(m, *inputs)) for layer in layers]
    for view in views:
        net(view[None])
    for hook in hooks:
        hook.remove()


@torch.no_grad()
def equalise(net: Detector, views: Tensor) -> None:
    """Bring the first layers' channels to like ranges, since all share one scale in 8 bits.

    A gain passes through a ReLU, so the next layer can undo it exactly.
    """
    stem = list(
        itertools.takewhile(lambda layer: layer.conv.groups == 1, layers_of(net.stages[:2]))
    )
    layers = [layer.conv for layer in stem[1:5]]
    peaks: dict[nn.Conv2d, list[Tensor]] = {layer: [] for layer in layers}
    watch(net, layers, views, lambda layer, x: peaks[layer].append(x.amax((0, 2, 3))))
    for (_, norm), layer in zip(stem, layers, strict=False):
        peak = torch.stack(peaks[layer]).mean(0)
        gain = (peak / peak.median()).clamp(min=0.05) ** _EVENNESS
        norm.weight.div_(gain)
        norm.bias.div_(gain)
        layer.weight.mul_(gain[:, None, None])


@torch.no_grad()
def take_raw_pixels(net: Detector) -> None:
    """Move the normalisation into the first layer. Its input is then exact in 8 bits."""
    layer, norm = layers_of(net.stages[0])[0]
    weight = layer.get_parameter("weight").mul_(net.normalise.gain)
    shift = (weight * (MIDDLE_GREY - net.normalise.mean)).sum((1, 2, 3))
    norm.get_buffer("running_mean").sub_(shift)
    net.normalise.mean.fill_(MIDDLE_GREY)
    net.normalise.gain.fill_(1)


def _add_products(products: dict[nn.Conv2d, Tensor], layer: nn.Conv2d, inputs: Tensor) -> None:
    patches = functional.unfold(inputs, layer.kernel_size, stride=2)[0]
    patches = patches.reshape(layer.groups, -1, patches.shape[-1])
    products[layer] = patches @ patches.mT + products.get(layer, 0)


@torch.no_grad()
def round_weights(net: nn.Module, views: Tensor) -> None:
    """Round each filter's weights in turn, and let the rest make up for the error (GPTQ).

    Plain rounding upsets the balance of an edge filter, which then answers to brightness.
    """
    products: dict[nn.Conv2d, Tensor] = {}
    layers = [part for part in net.modules() if isinstance(part, nn.Conv2d) and part.bias is None]
    watch(net, layers, views, partial(_add_products, products))
    for layer, product in products.items():
        weights = layer.weight.view(layer.groups, -1, product.shape[-1])
        largest, place = weights.abs().max(-1, keepdim=True)
        kept, step = weights.gather(-1, place), largest[..., 0].clamp(min=1e-12) / _STEPS
        damping = _DAMPING * product.diagonal(dim1=1, dim2=2).mean(1) + 1e-6
        product = product + damping[:, None, None] * torch.eye(product.shape[-1])
        spread = torch.linalg.cholesky(torch.linalg.inv(product.double()), upper=True).float()
        for i in range(weights.shape[-1]):
            rounded = (weights[..., i] / step).round().clamp(-63, 63) * step
            error = (weights[..., i] - rounded) / spread[:, i, i, None]
            weights[..., i:] -= error[..., None] * spread[:, None, i, i:]
        # NNCF finds the same steps again from each filter's largest weight.
        weights.scatter_(-1, place, kept * (1 - 1e-4))

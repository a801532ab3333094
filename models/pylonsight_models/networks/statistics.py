"""An embedder that learns no features: statistics of frozen ones, and of colour, whitened.

A few hundred photos of towers are too few for gradients, which learn those towers by heart.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.networks.layers import Normalise, mobilenet_stages, stage_widths

_TEXTURE_STAGES = 3
_BINS = (7, 11, 11)
"""Of lightness, and of two opponent colours."""
_CHROMA = 0.16
"""The opponent colours' bins span this either way. Land and sky are seldom more vivid."""
_SHARES = (0.375, 0.375, 0.25)
"""Of the vector's dimensions: the surroundings' texture, their colours, and the tower."""
_WEIGHTS = (0.4, 0.42, 0.18)
"""Of a similarity."""


def _memberships(values: Tensor, bins: int) -> Tensor:
    """(..., bins) for values from 0 to 1. Each is shared between its two nearest bins."""
    centres = torch.arange(bins, device=values.device, dtype=values.dtype)
    return (1 - (values.clamp(0, 1)[..., None] * (bins - 1) - centres).abs()).clamp(min=0)


def _colours(images: Tensor) -> Tensor:
    pixels = functional.avg_pool2d(images.permute(0, 3, 1, 2).float() / 255, 4).flatten(2)
    red, green, blue = pixels.unbind(1)
    axes = (
        0.3 * red + 0.6 * green + 0.1 * blue,
        (red - green) / (2 * _CHROMA) + 0.5,
        ((red + green) / 2 - blue) / (4 * _CHROMA) + 0.5,
    )
    light, first, second = map(_memberships, axes, _BINS)
    counts = (light[..., None] * first[:, :, None]).flatten(2).transpose(1, 2) @ second
    return (counts.flatten(1) / counts.sum((1, 2))[:, None]).sqrt()


class StatisticsEmbedder(nn.Module):
    """Takes the two-part input of `crops.tower_parts`."""

    def __init__(self, backbone: str, dimensions: int, pretrained: bool = False) -> None:
        super().__init__()
        if dimensions % 8:
            raise ValueError("dimensions must be a multiple of 8")
        self.normalise = Normalise()
        self.stages = mobilenet_stages(backbone, pretrained)
        widths = stage_widths(self.stages)
        texture = 2 * sum(widths[:_TEXTURE_STAGES]) + widths[-1]
        inputs = (texture, 2 * _BINS[0] * _BINS[1] * _BINS[2], texture)
        self.whiten = nn.ModuleList(
            nn.Linear(n, round(dimensions * share))
            for n, share in zip(inputs, _SHARES, strict=True)
        )

    def _texture(self, images: Tensor) -> Tensor:
        features, pooled = self.normalise(images), []
        for number, stage in enumerate(self.stages):
            features = stage(features)
            if number < _TEXTURE_STAGES:
                mean = features.mean((2, 3), keepdim=True)
                pooled += [mean.flatten(1), (features - mean).square().mean((2, 3)).sqrt()]
        return torch.cat([*pooled, features.mean((2, 3))], 1)

    def statistics(self, images: Tensor) -> list[Tensor]:
        """One (n, features) for each layer of `whiten`."""
        surroundings, tower = images[:, :, : images.shape[1]], images[:, :, images.shape[1] :]
        texture = self._texture(surroundings)
        # The ground is the same from any side, and the sky is not.
        ground = surroundings[:, images.shape[1] // 2 :]
        colours = torch.cat([_colours(surroundings), _colours(ground)], 1)
        return [texture, colours.to(texture.dtype), self._texture(tower)]

    def vectors(self, statistics: list[Tensor]) -> Tensor:
        parts = zip(self.whiten, statistics, _WEIGHTS, strict=True)
        return torch.cat([functional.normalize(f(x).float()) * w**0.5 for f, x, w in parts], 1)

    def forward(self, images: Tensor) -> tuple[Tensor]:
        return (self.vectors(self.statistics(images)),)

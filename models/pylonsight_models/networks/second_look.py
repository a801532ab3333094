"""The second look: frozen DINOv2 features of one insulator string, under small heat-map heads."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from pylonsight_models.crops import PATCH_PX
from pylonsight_models.networks.vit import WIDTH, PatchFeatures

DAMAGE, FLASHOVER, BROKEN = 0, 1, 2
"""Channels of a head: two heat maps, then whether a damaged disc is broken rather than missing."""
BOX = slice(3, 7)
"""Then the offset of the box's centre and the logarithm of its size, in patches."""


def heat_head(inputs: int, width: int) -> nn.Sequential:
    last = nn.Conv2d(width, 7, 3, padding=1)
    nn.init.normal_(last.weight, std=0.01)
    with torch.no_grad():
        last.get_parameter("bias").copy_(torch.tensor([-4.0, -4.0, 0, 0, 0, 1, 1]))
    return nn.Sequential(
        nn.Conv2d(inputs, width, 1),
        nn.GELU(),
        nn.Dropout2d(0.1),
        nn.Conv2d(width, width, 3, padding=1),
        nn.GELU(),
        last,
    )


def vote(heads: Iterable[nn.Module], features: Tensor) -> Tensor:
    return torch.stack([head(features) for head in heads]).mean(0)


def decode(maps: Tensor) -> tuple[Tensor, Tensor]:
    """Each patch's box, and its scores for STRING_DEFECTS, which are zero off the peaks."""
    heat = maps[:, :2].float().sigmoid()
    heat = heat * (heat >= nn.functional.max_pool2d(heat, 3, 1, 1))
    broken = (maps[:, BROKEN] > 0).float()
    scores = torch.stack(
        [heat[:, DAMAGE] * (1 - broken), heat[:, DAMAGE] * broken, heat[:, FLASHOVER]], -1
    )
    rows, columns = (torch.arange(n, device=maps.device) for n in maps.shape[2:])
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), -1).float() + 0.5
    shape = maps[:, BOX].permute(0, 2, 3, 1).float()
    centre, half = grid + shape[..., :2], shape[..., 2:].clamp(max=4).exp() / 2
    boxes = torch.cat([centre - half, centre + half], -1) * PATCH_PX
    return boxes.flatten(1, 2), scores.flatten(1, 2)


class SecondLook(nn.Module):
    """String crops in; boxes and scores out, as the detector gives them.

    Each head is trained without one part of the sites, and they vote.
    """

    def __init__(self, taps: list[int], width: int, heads: int) -> None:
        super().__init__()
        self.features = PatchFeatures(taps)
        self.heads = nn.ModuleList(heat_head(WIDTH * len(taps), width) for _ in range(heads))

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        return decode(vote(self.heads, self.features(images)))

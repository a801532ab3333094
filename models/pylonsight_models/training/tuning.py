"""How fast each part of a pretrained transformer may change."""

import math

from pylonsight_models.networks.vit import PatchFeatures

_SLOWER_PER_BLOCK = 0.85
_USUAL_SIZE = 0.04


def rate_shares(features: PatchFeatures) -> dict[str, float]:
    """By parameter, the share of the usual rate. What is not a block's is frozen.

    DINOv2's layer scales are folded into its weights, whose sizes then differ a hundredfold, so
    each moves in proportion to its size. Powers of two keep the optimiser's groups few.
    """
    features.requires_grad_(False).blocks.requires_grad_()
    shares = {}
    for depth, block in enumerate(features.blocks):
        for name, value in block.named_parameters(f"features.blocks.{depth}"):
            size = min(max(value.detach().square().mean().sqrt().item(), 1e-4), _USUAL_SIZE)
            share = size * _SLOWER_PER_BLOCK ** (len(features.blocks) - 1 - depth)
            shares[name] = 2.0 ** round(math.log2(share))
    return shares

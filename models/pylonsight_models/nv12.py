"""A frame as hardware decoders give it, scaled and turned into RGB on the device that holds it."""

import torch
from torch import Tensor
from torch.nn import functional

from pylonsight_models.arrays import Image

BT601, BT709, BT2020 = (0.299, 0.114), (0.2126, 0.0722), (0.2627, 0.0593)
"""The shares of red and of blue in brightness."""


def _scaled(planes: Tensor, width: int, height: int) -> Tensor:
    """(rows, columns, n) of 8 or 16 bits to (n, height, width), from 0 to 255."""
    values = planes.permute(2, 0, 1)[None].float() / 256 ** (planes.element_size() - 1)
    return functional.interpolate(values, (height, width), mode="bilinear", antialias=True)[0]


def to_rgb(
    luma: Tensor,
    chroma: Tensor,
    size: tuple[int, int],
    shares: tuple[float, float],
    full_range: bool,
) -> Image:
    """`luma` is (rows, columns), and `chroma` (rows / 2, columns / 2, 2)."""
    (light,), differences = _scaled(luma[..., None], *size), _scaled(chroma, *size) - 128
    if not full_range:
        light, differences = (light - 16) * (255 / 219), differences * (255 / 224)
    red = light + 2 * (1 - shares[0]) * differences[1]
    blue = light + 2 * (1 - shares[1]) * differences[0]
    green = (light - shares[0] * red - shares[1] * blue) / (1 - sum(shares))
    return torch.stack([red, green, blue], -1).round().clamp(0, 255).byte().cpu().numpy()

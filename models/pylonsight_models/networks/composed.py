"""A detector from a backbone, a neck and a head, each chosen by name."""

from typing import Any

import timm
from torch import Tensor, nn

from pylonsight_models.networks.cells import CellDetector, Cells
from pylonsight_models.networks.csp import DARKNETS
from pylonsight_models.networks.heads import HEADS
from pylonsight_models.networks.layers import Normalise, named, timm_name
from pylonsight_models.networks.necks import NECKS


def _backbone(name: str, pretrained: bool) -> tuple[nn.Module, list[int]]:
    if name in DARKNETS:
        darknet = DARKNETS[name]()
        return darknet, darknet.widths
    try:
        probe: Any = timm.create_model(timm_name(name), features_only=True)
        indices = [probe.feature_info.reduction().index(stride) for stride in (8, 16, 32)]
    except (RuntimeError, ValueError) as error:
        raise ValueError(
            f"the backbone {name!r} is not {', '.join(DARKNETS)}, or a timm model with features at "
            "strides 8, 16 and 32"
        ) from error
    net: Any = timm.create_model(name, pretrained, features_only=True, out_indices=indices)
    return net, net.feature_info.channels()


class ComposedDetector(CellDetector):
    def __init__(
        self,
        classes: int,
        backbone: str,
        neck: str,
        head: str,
        width: int = 256,
        pretrained: bool = False,
        **head_options: Any,
    ) -> None:
        """`width` is that of the `fpn` and `rfi` necks."""
        super().__init__()
        self.normalise = Normalise()
        self.backbone, widths = _backbone(backbone, pretrained)
        self.neck = named(NECKS, "neck", neck)(widths, width)
        if head != "fcos":
            head_options.pop("depth", None)
        self.head = named(HEADS, "head", head)(self.neck.widths, classes, **head_options)

    def cells(self, images: Tensor) -> Cells:
        cells: Cells = self.head(self.neck(self.backbone(self.normalise(images))))
        return cells

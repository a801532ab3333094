"""The detectors' losses, by name. Each respects labels that are only partial."""

from collections.abc import Callable

from torch import nn

from pylonsight_models.training.losses.adaptive import AdaptiveLoss
from pylonsight_models.training.losses.aligned import AlignedLoss, Yolov8Loss
from pylonsight_models.training.losses.anchors import Yolov5Loss
from pylonsight_models.training.losses.fcos import FcosLoss
from pylonsight_models.training.losses.truth import Truth

__all__ = ["LOSSES", "Truth"]

LOSSES: dict[str, Callable[[int], nn.Module]] = {
    "aligned": AlignedLoss,
    "yolov5": Yolov5Loss,
    "yolov8": Yolov8Loss,
    "fcos": FcosLoss,
    "laa": AdaptiveLoss,
}
"""Made from the number of classes, and called with a batch's cells and truths."""

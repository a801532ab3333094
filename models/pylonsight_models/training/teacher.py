"""A detector that is too slow to serve, and only teaches another.

It also boxes the classes that a photo's source leaves unmarked, so its pupil learns every class
from every photo.
"""

from torch import Tensor
from torch.nn import functional

from pylonsight_models.crops import PATCH_PX
from pylonsight_models.networks.detector import STRIDES, Detector
from pylonsight_models.networks.layers import conv
from pylonsight_models.networks.vit import WIDTH, PatchFeatures

_TAPS = [6, 9, 12]
_WIDTH = 128


class Teacher(Detector):
    """A wider pyramid, which is given DINOv2's view of the picture as well."""

    def __init__(self, backbone: str, classes: int, pretrained: bool) -> None:
        super().__init__(backbone, classes, _WIDTH, pretrained=pretrained)
        self.features = PatchFeatures(_TAPS)
        self.guide = conv(len(_TAPS) * WIDTH, _WIDTH)

    def laterals(self, images: Tensor) -> list[Tensor]:
        fine, middle, coarse = super().laterals(images)
        size = [PATCH_PX * side // STRIDES[1] for side in images.shape[1:3]]
        fitted = functional.interpolate(images.permute(0, 3, 1, 2).float(), size, mode="bilinear")
        guide = self.guide(self.features(fitted.permute(0, 2, 3, 1)))
        return [fine, middle + guide, coarse + functional.avg_pool2d(guide, 2)]

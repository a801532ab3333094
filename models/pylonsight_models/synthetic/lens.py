"""From rendered layers to what a camera records: defocus, smear and grain."""

import cv2
import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array, Image
from pylonsight_models.synthetic.camera import Camera

_APERTURE_M = 0.012
_SHARPEST_SCENERY = 0.7


def defocus_px(camera: Camera) -> float:
    """How far a point at the horizon spreads."""
    # A zoom lens's aperture grows with its focal length, up to the size of its front glass.
    aperture = _APERTURE_M * min(1, 0.15 / camera.field)
    return aperture * camera.focal_px / camera.focus_m


def scenery_scale(camera: Camera) -> float:
    """Scenery that will be blurred need not be drawn sharp."""
    return float(np.clip(1 / defocus_px(camera), 0.2, _SHARPEST_SCENERY))


def smeared(image: Array, shift_px: Array) -> Array:
    """As if it moved by `shift_px` while the shutter was open."""
    length = float(np.linalg.norm(shift_px))
    if length < 1:
        return image
    # Each pass averages two copies, which doubles the number of points along the smear.
    for halving in range(1, min(4, int(np.log2(length)) + 1) + 1):
        x, y = shift_px / 2 ** (halving + 1)
        copies = [
            cv2.warpAffine(
                image,
                np.array([[1, 0, sign * x], [0, 1, sign * y]]),
                image.shape[1::-1],
                borderMode=cv2.BORDER_REPLICATE,
            )
            for sign in (-1, 1)
        ]
        image = cv2.addWeighted(copies[0], 0.5, copies[1], 0.5, 0)
    return image


def over(hardware: Array, background: Image) -> Image:
    background = cv2.resize(background, hardware.shape[1::-1])
    behind = cv2.cvtColor(255 - hardware[..., 3], cv2.COLOR_GRAY2RGB)
    through = cv2.multiply(background, behind, scale=1 / 255)
    return cv2.add(cv2.cvtColor(hardware, cv2.COLOR_RGBA2RGB), through)


def grainy(image: Image, rng: Generator, deviation: float) -> Image:
    noise = rng.standard_normal((*image.shape[:2], 1), np.float32) * deviation
    return np.asarray((image + noise + 0.5).clip(0, 255), np.uint8)

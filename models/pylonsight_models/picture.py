"""An upright picture that is converted to RGB only at the sizes that someone asks for."""

import io
from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError

from pylonsight_models.arrays import Boxes, Image
from pylonsight_models.detections import clipped

PADDING = 114
"""The grey that stands for whatever lies outside a picture."""
MAX_PIXELS = 85_000_000
"""Above a 61-megapixel mapping camera, and below the point where Pillow warns."""
MAX_SIDE_PX = 16_384
MIN_SIDE_PX = 16
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")


class BadPictureError(ValueError):
    """Bytes that are not a picture, or a picture of an absurd size."""


def check_size(width: int, height: int) -> None:
    shortest, longest = sorted((width, height))
    if shortest < MIN_SIDE_PX or longest > MAX_SIDE_PX or width * height > MAX_PIXELS:
        raise BadPictureError(
            f"a frame of {width}x{height} is outside the limits: {MIN_SIDE_PX} to {MAX_SIDE_PX} "
            f"pixels a side, and {MAX_PIXELS // 10**6} megapixels"
        )


def resized(image: Image, width: int, height: int) -> Image:
    """Halving first is free of aliasing, and much faster than one large area filter."""
    while image.shape[1] >= 2 * width and image.shape[0] >= 2 * height:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return image if image.shape[:2] == (height, width) else cv2.resize(image, (width, height))


def padded(image: Image, width: int, height: int) -> Image:
    below, right = height - image.shape[0], width - image.shape[1]
    return cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_CONSTANT, value=(PADDING,) * 3)


def jpeg(image: Image) -> bytes:
    file = io.BytesIO()
    Pillow.fromarray(image).save(file, "JPEG", quality=90)
    return file.getvalue()


class Picture:
    def __init__(self, width: int, height: int, render: Callable[[int, int], Image]) -> None:
        """`render(width, height)` draws the whole picture at that size."""
        self.width, self.height = width, height
        self._render = render
        self._rendered: dict[tuple[int, int], Image] = {}

    @classmethod
    def of(cls, image: Image) -> "Picture":
        return cls(image.shape[1], image.shape[0], lambda w, h: resized(image, w, h))

    @classmethod
    def from_photo(cls, data: bytes) -> "Picture":
        """A JPEG, PNG or WebP file, turned as its EXIF orientation says."""
        try:
            with Pillow.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP")) as photo:
                check_size(*photo.size)
                ImageOps.exif_transpose(photo, in_place=True)
                if photo.mode == "I;16":
                    return cls.of(np.dstack([(np.asarray(photo) >> 8).astype(np.uint8)] * 3))
                return cls.of(np.asarray(photo if photo.mode == "RGB" else photo.convert("RGB")))
        except BadPictureError:
            raise
        except Pillow.DecompressionBombError as error:
            raise BadPictureError(f"over the limit of {MAX_PIXELS // 10**6} megapixels") from error
        except UnidentifiedImageError as error:
            raise BadPictureError("not a JPEG, PNG or WebP photo") from error
        except (OSError, SyntaxError, ValueError, LookupError, TypeError) as error:
            raise BadPictureError(f"the photo is damaged: {error}") from error

    @property
    def xyxy(self) -> Boxes:
        return np.array([0.0, 0.0, self.width, self.height])

    def scaled(self, scale: float) -> Image:
        size = (max(1, round(self.width * scale)), max(1, round(self.height * scale)))
        if size not in self._rendered:
            self._rendered[size] = self._render(*size)
        return self._rendered[size]

    def crop(self, xyxy: Boxes, width: int, height: int) -> Image:
        """The region at the given size, padded where it leaves the picture."""
        left, top = np.floor(xyxy[:2]).astype(int).clip(0, (self.width - 1, self.height - 1))
        right, bottom = (
            np.ceil(xyxy[2:]).astype(int).clip((left + 1, top + 1), (self.width, self.height))
        )
        scale = np.array([width, height]) / np.maximum(xyxy[2:] - xyxy[:2], 1e-3)
        part = self.scaled(1)[top:bottom, left:right]
        size = np.array([right - left, bottom - top])
        reduced = np.maximum(np.round(size * np.minimum(scale, 1)), 1).astype(int)
        gain = scale * size / reduced
        shift = ((left, top) - xyxy[:2]) * scale + gain / 2 - 0.5
        matrix = np.column_stack([np.diag(gain), shift])
        return cv2.warpAffine(
            resized(part, *reduced), matrix, (width, height), borderValue=(PADDING,) * 3
        )

    def region(self, xyxy: Boxes, longest_px: int) -> Image:
        """The part of the region that is in the picture, never enlarged."""
        box = clipped(np.round(xyxy), self.xyxy)
        size = np.maximum(box[2:] - box[:2], 1)
        size = np.maximum(np.round(size * min(1, longest_px / size.max())), 1)
        return self.crop(box, *size.astype(int).tolist())


def sharpness(image: Image) -> float:
    """The share of edge contrast that a further blur would remove, in the worse direction.

    Near 0 for a smeared picture. It does not depend on exposure.
    """
    # Noise and compression make fine edges even in a smear, so the finest are smoothed away.
    grey = cv2.GaussianBlur(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY).astype(np.float32), (5, 5), 1.2)
    shares = []
    for axis, kernel in ((0, (1, 11)), (1, (11, 1))):
        edges = np.square(np.diff(grey, axis=axis)).sum()
        softened = np.square(np.diff(cv2.blur(grey, kernel), axis=axis)).sum()
        shares.append((edges - softened) / max(edges, 1.0))
    return float(min(shares))

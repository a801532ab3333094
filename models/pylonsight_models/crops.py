"""Where the embedder and the second look cut their crops. Training and serving share this."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.detections import areas, centres, grown, sides
from pylonsight_models.picture import Picture
from pylonsight_models.sizes import STRING_CROP_SIZES, TRIMMED_CROP_SIZES

PATCH_PX = 14
_STRING_MARGIN = 1.08
_CLOSE_DISCS = 8
_LEAST_FIT = 0.89
"""How far a trimmed crop may shrink a string. At 0.72, one damaged disc in ten is lost."""
TOWER_MARGIN, SURROUNDINGS_MARGIN = 0.15, 1.0


@dataclass(frozen=True)
class StringCrop:
    """A region of the frame, scaled to `size`. An upright string is transposed to lie flat."""

    xyxy: Boxes
    size: tuple[int, int]
    transposed: bool

    @classmethod
    def around(cls, string_xyxy: Boxes) -> "StringCrop":
        extent = np.maximum(sides(string_xyxy), 1) * _STRING_MARGIN
        transposed = bool(extent[1] > extent[0])
        flat = extent[::-1] if transposed else extent
        size = max(STRING_CROP_SIZES, key=lambda size: (size / flat).min())
        return cls._moved(centres(string_xyxy), size, (size / flat).min(), transposed)

    @classmethod
    def close_to(cls, disc_xyxy: Boxes) -> "StringCrop":
        """A disc with a few of its neighbours."""
        size = STRING_CROP_SIZES[0]
        half = max(_CLOSE_DISCS * float(np.sqrt(areas(disc_xyxy))), size[0] * 0.8) / 2
        centre = centres(disc_xyxy)
        return cls(np.hstack([centre - half, centre + half]), size, transposed=False)

    def trimmed(self, size: tuple[int, int]) -> "StringCrop":
        """Its middle, at the same scale."""
        return self._moved(centres(self.xyxy), size, self.scale, self.transposed)

    def fitted(self, part_xyxy: Boxes) -> "StringCrop":
        """The smallest crop that shows this part of it about as large."""
        needed = sides(part_xyxy) * self.scale
        transposed = bool(needed[1] > needed[0])
        for size in TRIMMED_CROP_SIZES:
            fit = float((size / (needed[::-1] if transposed else needed)).min())
            if fit >= _LEAST_FIT:
                return self._moved(centres(part_xyxy), size, self.scale * min(fit, 1), transposed)
        return self

    @classmethod
    def _moved(
        cls, centre: Array, size: tuple[int, int], scale: float, transposed: bool
    ) -> "StringCrop":
        half = np.array(size[::-1] if transposed else size) / scale / 2
        return cls(np.hstack([centre - half, centre + half]), size, transposed)

    def cut(self, picture: Picture) -> Image:
        if self.transposed:
            return np.ascontiguousarray(picture.crop(self.xyxy, *self.size[::-1]).swapaxes(0, 1))
        return picture.crop(self.xyxy, *self.size)

    @property
    def scale(self) -> float:
        """Crop pixels for each frame pixel."""
        return float(self.size[0] / sides(self.xyxy).max())

    @property
    def detail(self) -> float:
        """`scale`, but no more than 1: enlarging shows nothing new."""
        return min(self.scale, 1)

    def to_frame(self, xyxy: Boxes) -> Boxes:
        upright = xyxy[:, [1, 0, 3, 2]] if self.transposed else xyxy
        return np.asarray(upright / self.scale + np.tile(self.xyxy[:2], 2))


def tower_region(tower_xyxy: Boxes, width: int, height: int, margin: float) -> Boxes:
    """`margin` is a share of the tower's longer side."""
    return grown(tower_xyxy, sides(tower_xyxy).max() * margin).clip(0, (width, height) * 2)


def tower_parts(size: Sequence[int]) -> list[tuple[float, tuple[int, int]]]:
    """The margin and size of each part of an embedder's input, from the left.

    A square input is the tower. A wider one is a square of its surroundings, which tell look-alike
    towers apart, and then the tower, which tells it from another that stands in the same place.
    """
    width, height = size
    if width == height:
        return [(TOWER_MARGIN, (width, height))]
    return [(SURROUNDINGS_MARGIN, (height, height)), (TOWER_MARGIN, (width - height, height))]

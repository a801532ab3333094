"""A pinhole camera."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pylonsight_models.arrays import Array
from pylonsight_models.synthetic.shapes import turn


def aim(offset: Array) -> Array:
    """(..., 2): the yaw and pitch that look along `offset`."""
    x, y, z = np.moveaxis(offset, -1, 0)
    return np.stack([np.arctan2(y, x), np.arctan2(z, np.hypot(x, y))], -1)


@dataclass(frozen=True, eq=False)
class Camera:
    """Angles are radians."""

    position: Array
    yaw: float
    """Anticlockwise from x."""
    pitch: float
    field: float
    """Across the width."""
    size: tuple[int, int]
    focus_m: float
    roll: float = 0

    @cached_property
    def basis(self) -> Array:
        """Rows: right, down and ahead."""
        ahead, left, up = (turn(2, self.yaw) @ turn(1, -self.pitch) @ turn(0, self.roll)).T
        return np.array([-left, -up, ahead])

    @property
    def focal_px(self) -> float:
        return self.size[0] / 2 / math.tan(self.field / 2)

    @property
    def focus(self) -> Array:
        return np.asarray(self.position + self.basis[2] * self.focus_m)

    def project(self, points: Array) -> Array:
        """(..., 2) pixels. A point behind the camera lands far outside the frame."""
        seen = (points - self.position) @ self.basis.T
        xy = seen[..., :2] / seen[..., 2:].clip(1e-3) * self.focal_px
        return np.asarray(xy + np.array(self.size) / 2)

    def sees(self, centres: Array, radii: Array) -> Array:
        """Whether each sphere may reach into the frame."""
        seen = (centres - self.position) @ self.basis.T
        slopes = np.array(self.size) / 2 / self.focal_px
        outside = (np.abs(seen[:, :2]) - seen[:, 2:] * slopes) / np.hypot(1, slopes)
        return np.asarray(outside.max(1) < radii)

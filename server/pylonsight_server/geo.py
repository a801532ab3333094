"""Places on the ground, and where a tower in a frame must stand."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import centres, sides

_METRES_PER_DEGREE = 111_195.0
_WIDE_LENS_DEGREES = 70.0
_TOWER_M = 33.0
"""The usual height of a tower. Real ones differ, hence `_RANGE_ERROR`."""
_CUT_TOWER_M = 24.0
"""The usual part in view when the frame cuts a tower off."""
_RANGE_ERROR = 0.35
_INSPECTION_RANGE_M = 30.0
"""From where hardware is usually filmed, whatever the lens."""
_COMPASS_ERROR_RADIANS = math.radians(5)
_GPS_ERROR_M = 3.0
_TAILS = 5
"""Degrees of freedom of the errors. A Gaussian would call a bad compass impossible."""


def wrapped(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


@dataclass(frozen=True)
class Position:
    latitude: float
    longitude: float

    def offset_m(self, latitudes: Array | float, longitudes: Array | float) -> Array:
        """(..., 2) metres east and north of here. Good to a metre within a few kilometres."""
        shrink = np.cos(np.radians((latitudes + self.latitude) / 2))
        east = ((longitudes - self.longitude + 180) % 360 - 180) * shrink
        return np.asarray(np.stack([east, latitudes - self.latitude], -1) * _METRES_PER_DEGREE)

    def towards(self, other: "Position") -> Array:
        return self.offset_m(other.latitude, other.longitude)

    def moved(self, east_north_m: Array) -> "Position":
        east, north = (east_north_m / _METRES_PER_DEGREE).tolist()
        latitude = min(max(self.latitude + north, -90), 90)
        shrink = max(math.cos(math.radians((latitude + self.latitude) / 2)), 1e-6)
        return Position(latitude, wrapped(self.longitude + east / shrink))


@dataclass(frozen=True)
class Pose:
    """The camera, as the protocol's Pose describes it. Without a position there is no Pose."""

    latitude: float
    longitude: float
    altitude_m: float | None = None
    relative_altitude_m: float | None = None
    heading_degrees: float | None = None
    pitch_degrees: float | None = None
    field_of_view_degrees: float | None = None

    @property
    def position(self) -> Position:
        return Position(self.latitude, self.longitude)


@dataclass(frozen=True)
class Estimate:
    """Where a tower probably stands."""

    position: Position
    covariance: Array
    """(2, 2) square metres, east and north."""
    least_distance_m: float = 0
    """For a sighting: a tower nearer to the camera than this would look far larger."""

    @property
    def error_m(self) -> float:
        return math.sqrt(np.linalg.eigvalsh(self.covariance)[-1])

    def _misfit(self, other: "Estimate") -> tuple[float, Array]:
        offset, spread = self.position.towards(other.position), self.covariance + other.covariance
        return float(offset @ np.linalg.solve(spread, offset)), spread

    def log_agreement(self, other: "Estimate") -> float:
        """The log density, per square metre, of seeing one tower at both estimates."""
        misfit, spread = self._misfit(other)
        peak = -math.log(2 * math.pi) - math.log(np.linalg.det(spread)) / 2
        return peak - (_TAILS + 2) / 2 * math.log1p(misfit / _TAILS)


def is_close_up(xyxy: Boxes, height: int) -> bool:
    """Whether the frame holds only a part of the tower, and there is no telling which."""
    cut = xyxy[1] < 0.02 * height or xyxy[3] > 0.98 * height
    return bool(cut and sides(xyxy)[1] > height / 2)


def locate(pose: Pose, xyxy: Boxes, width: int, height: int) -> Estimate:
    """The bearing comes from where the box lies in the frame, and the range from its size."""
    lens = math.radians(pose.field_of_view_degrees or _WIDE_LENS_DEGREES)
    focal_px = max(width, height) / 2 / math.tan(max(lens, 1e-4) / 2)
    cut = xyxy[1] < 0.02 * height and xyxy[3] > 0.98 * height
    range_m = min((_CUT_TOWER_M if cut else _TOWER_M) * focal_px / max(sides(xyxy).max(), 1), 2000)
    # Through a long lens, what fills the frame is more often a cross-arm than a distant tower.
    doubt = math.sqrt(max(range_m / _INSPECTION_RANGE_M, 1)) if is_close_up(xyxy, height) else 1
    range_m, range_error = range_m / doubt, _RANGE_ERROR + 0.25 * math.log(doubt)
    pitch = math.radians(pose.pitch_degrees or 0)
    if pose.heading_degrees is None:
        spread = np.eye(2) * (0.4 * range_m**2 + _GPS_ERROR_M**2)
        return Estimate(pose.position, spread, range_m * math.cos(pitch) / 2 / doubt)
    right, down = (centres(xyxy) - (width / 2, height / 2)) / focal_px
    heading = math.radians(pose.heading_degrees)
    ahead = math.cos(pitch) + down * math.sin(pitch)
    turn = np.array(
        [[math.cos(heading), math.sin(heading)], [-math.sin(heading), math.cos(heading)]]
    )
    offset = turn @ (right, ahead) * range_m / math.hypot(1, right, down)
    # The middle of a box is not the middle of a tower, least of all when the frame cuts it.
    aim_m = range_m * math.hypot(_COMPASS_ERROR_RADIANS, 0.1 * sides(xyxy)[0] / focal_px)
    covariance = np.outer(offset, offset) * range_error**2 + np.eye(2) * (
        aim_m**2 + _GPS_ERROR_M**2
    )
    return Estimate(pose.position.moved(offset), covariance, math.hypot(*offset) / 2 / doubt)


def triangulate(sightings: Sequence[Estimate]) -> Estimate:
    """One estimate from several. A stray one, such as a misfiled photo, counts for little."""
    places = np.array([(s.position.latitude, s.position.longitude) for s in sightings]).T
    anchor = sightings[0].position
    offsets = anchor.offset_m(*places)
    origin = sightings[np.abs(offsets - np.median(offsets, axis=0)).sum(1).argmin()].position
    offsets = origin.offset_m(*places)
    precisions = np.linalg.inv([s.covariance for s in sightings])
    centre, weights = np.zeros(2), np.ones(len(sightings))
    for _ in range(5):
        misfits = np.einsum("ni,nij,nj->n", offsets - centre, precisions, offsets - centre)
        weights = np.minimum(1, (_TAILS + 2) / (_TAILS + misfits))
        precision = np.einsum("n,nij->ij", weights, precisions)
        centre = np.linalg.solve(precision, np.einsum("n,nij,nj->i", weights, precisions, offsets))
    # Photos of one tower share their errors: many are worth little more than two.
    covariance = np.linalg.inv(precision) * max(1, weights.sum() / 2)
    return Estimate(origin.moved(centre), covariance)

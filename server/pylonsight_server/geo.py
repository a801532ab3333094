"""Places on the ground, and where a tower in a frame must stand."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import h3.api.basic_int as h3
import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import centres, sides

MAX_RADIUS_M = 2000.0
"""No tower further away is considered."""
_METRES_PER_DEGREE = 111_195.0
_WIDE_LENS_DEGREES = 70.0
USUAL_TOWER_M = 33.0
"""The usual height of a tower. Real ones differ, hence `_RANGE_ERROR`."""
_CUT_SHARE = 0.73
"""The usual part in view when the frame cuts off both ends of a tower."""
_EDGE = 0.02
_RANGE_ERROR = 0.35
_KNOWN_HEIGHT_ERROR = 0.12
"""Of a range, when the tower's height, the lens and the tilt are known, and all of it shows."""
_STRING_M, _STRING_ERROR, _ARM_M = 2.5, 0.5, 6.0
"""An insulator string's usual length, and how far from the tower's axis it hangs."""
_STEEP_DEGREES = 50
_INSPECTION_RANGE_M = 30.0
"""From where hardware is usually filmed, whatever the lens."""
_AIM_RADIANS = math.radians(1)
COMPASS_ERROR_RADIANS = math.radians(5)
GPS_ERROR_M = 3.0
TAILS = 5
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

    def distance_m(self, other: "Position") -> float:
        return math.hypot(*self.towards(other))

    def bearing_degrees(self, other: "Position") -> float:
        return math.degrees(math.atan2(*self.towards(other)))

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

    @cached_property
    def error_m(self) -> float:
        """One deviation, in the worse direction."""
        (east, both), (_, north) = self.covariance.tolist()
        return math.sqrt((east + north) / 2 + math.hypot((east - north) / 2, both))


@dataclass(frozen=True)
class Sight:
    """Where a box puts a tower, as seen from the camera. Errors are the picture's alone."""

    turn_radians: float
    """Clockwise from the camera's heading."""
    distance_m: float
    """Over the ground."""
    range_error_m: float
    aim_error_m: float
    least_distance_m: float
    """A tower nearer than this would look far larger."""
    plain: bool = False
    """Whether the tower stands whole in a frame whose extent is known."""


@dataclass(frozen=True)
class Camera:
    pose: Pose
    width: int
    height: int

    @cached_property
    def focal_px(self) -> float:
        lens = math.radians(self.pose.field_of_view_degrees or _WIDE_LENS_DEGREES)
        return max(self.width, self.height) / 2 / math.tan(max(lens, 1e-4) / 2)

    @property
    def is_level(self) -> bool:
        """Whether it is known to look more out than down, so that heights can be read."""
        pitch = self.pose.pitch_degrees
        return pitch is not None and abs(pitch) < _STEEP_DEGREES

    def ray(self, x: float, y: float) -> tuple[float, float]:
        """A pixel's turn from the heading in radians, and its rise for each metre of ground."""
        pitch = math.radians(self.pose.pitch_degrees or 0)
        right, down = (x - self.width / 2) / self.focal_px, (y - self.height / 2) / self.focal_px
        ahead = math.cos(pitch) + down * math.sin(pitch)
        rise = math.sin(pitch) - down * math.cos(pitch)
        return math.atan2(right, ahead), rise / max(math.hypot(right, ahead), 1e-6)

    def tower(self, xyxy: Boxes, height_m: float | None = None) -> Sight:
        """The bearing comes from where the box lies in the frame, and the range from its size."""
        left, top, right, bottom = xyxy.tolist()
        x, tall_m = (left + right) / 2, height_m or USUAL_TOWER_M
        turn, rise = self.ray(x, (top + bottom) / 2)
        ends = (top < _EDGE * self.height) + (bottom > (1 - _EDGE) * self.height)
        shown_m = tall_m * (_CUT_SHARE if ends == 2 else 1)
        range_m = min(shown_m * self.focal_px / max(right - left, bottom - top, 1), 2000)
        # Through a long lens, what fills the frame is more often a cross-arm than a distant tower.
        close = is_close_up(xyxy, self.height)
        doubt = math.sqrt(max(range_m / _INSPECTION_RANGE_M, 1)) if close else 1
        range_m, error = range_m / doubt, _RANGE_ERROR + 0.25 * math.log(doubt)
        distance_m = range_m / math.hypot(1, rise)
        plain = not ends and self.is_level and bool(self.pose.field_of_view_degrees)
        if plain:
            head, foot = self.ray(x, top)[1], self.ray(x, bottom)[1]
            # The box reaches to the nearest foot and the furthest arm, which stand off the axis.
            distance_m = min(tall_m * (1.04 + 0.1 * abs(foot)) / max(head - foot, 1e-3), 2000)
            error = _KNOWN_HEIGHT_ERROR * math.hypot(1, 2 * rise) if height_m else error
        # The middle of a box is not the middle of a tower, least of all when the frame cuts it.
        aim = math.hypot(_AIM_RADIANS, 0.1 * (right - left) / self.focal_px)
        if not self.pose.field_of_view_degrees:
            aim = math.hypot(aim, 0.2 * (x - self.width / 2) / self.focal_px)
        return Sight(
            turn, distance_m, error * distance_m, aim * range_m, distance_m / 2 / doubt, plain
        )

    def string(self, xyxy: Boxes) -> Sight:
        """Of the tower that an insulator string hangs on."""
        turn, rise = self.ray(*centres(xyxy).tolist())
        range_m = _STRING_M * self.focal_px / max(float(sides(xyxy).max()), 1)
        distance_m = min(range_m, 300) / math.hypot(1, rise)
        return Sight(turn, distance_m, math.hypot(_STRING_ERROR * distance_m, _ARM_M), _ARM_M, 0)

    def locate(self, xyxy: Boxes) -> Estimate:
        """Where a tower of unknown height stands, with the errors of the compass and the GPS."""
        sight, pose = self.tower(xyxy), self.pose
        if pose.heading_degrees is None:
            return Estimate(pose.position, np.eye(2) * (0.4 * sight.distance_m**2 + GPS_ERROR_M**2))
        bearing = math.radians(pose.heading_degrees) + sight.turn_radians
        ahead = np.array([math.sin(bearing), math.cos(bearing)])
        aim_m = math.hypot(sight.aim_error_m, sight.distance_m * COMPASS_ERROR_RADIANS, GPS_ERROR_M)
        covariance = np.outer(ahead, ahead) * sight.range_error_m**2 + np.eye(2) * aim_m**2
        return Estimate(pose.position.moved(ahead * sight.distance_m), covariance)


def is_whole(xyxy: Boxes, height: int) -> bool:
    """Whether the frame holds the tower from its foot to its top."""
    return bool(xyxy[1] >= _EDGE * height and xyxy[3] <= (1 - _EDGE) * height)


def is_close_up(xyxy: Boxes, height: int) -> bool:
    """Whether the frame holds only a part of the tower, and there is no telling which."""
    return bool(not is_whole(xyxy, height) and xyxy[3] - xyxy[1] > height / 2)


def cell_of(position: Position) -> int:
    """Its H3 cell. Edges are at least 2.7 km, so the neighbours hold all within MAX_RADIUS_M."""
    return int(h3.latlng_to_cell(position.latitude, position.longitude, 6))


def cells_around(position: Position) -> list[int]:
    return list(h3.grid_disk(cell_of(position), 1))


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
        weights = np.minimum(1, (TAILS + 2) / (TAILS + misfits))
        precision = np.einsum("n,nij->ij", weights, precisions)
        centre = np.linalg.solve(precision, np.einsum("n,nij,nj->i", weights, precisions, offsets))
    # Photos of one tower share their errors: many are worth little more than two.
    covariance = np.linalg.inv(precision) * max(1, weights.sum() / 2)
    return Estimate(origin.moved(centre), covariance)

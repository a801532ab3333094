"""A pose from a device's numbers, some of which may be absent or nonsense."""

import math
from typing import Any

from pylonsight_proto.v1.geometry_pb2 import Pose

FOOT_M = 0.3048
_FILM_DIAGONAL_MM = math.hypot(36, 24)


def as_number(value: Any) -> float | None:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return None


def _within(value: float | None, limit: float) -> float | None:
    return value if value is not None and abs(value) <= limit else None


def field_of_view(focal_35mm: float | None, width: float, height: float) -> float | None:
    """Degrees across the longer side. An equivalent focal length is defined by the diagonal."""
    if focal_35mm is None or not 5 <= focal_35mm <= 10_000:
        return None
    across_mm = _FILM_DIAGONAL_MM * max(width, height) / math.hypot(width, height)
    return math.degrees(2 * math.atan(across_mm / 2 / focal_35mm))


def camera_heading(gimbal: float | None, airframe: float | None) -> float | None:
    """Some DJI models leave the gimbal's yaw near 0, wherever it points."""
    return airframe if airframe is not None and (gimbal is None or abs(gimbal) < 1) else gimbal


def make_pose(
    latitude: float | None,
    longitude: float | None,
    *,
    altitude_m: float | None = None,
    relative_altitude_m: float | None = None,
    ellipsoid_height_m: float | None = None,
    heading_degrees: float | None = None,
    pitch_degrees: float | None = None,
    field_of_view_degrees: float | None = None,
) -> Pose:
    """A pose with no position if there is no valid fix. Other bad values are left unset."""
    latitude, longitude = _within(latitude, 90), _within(longitude, 180)
    if latitude is None or longitude is None or latitude == longitude == 0:
        return Pose()
    lens = field_of_view_degrees
    return Pose(
        latitude=latitude,
        longitude=longitude,
        altitude_m=_within(altitude_m, 20_000),
        relative_altitude_m=_within(relative_altitude_m, 20_000),
        ellipsoid_height_m=_within(ellipsoid_height_m, 20_000),
        heading_degrees=_within(heading_degrees, 360),
        pitch_degrees=_within(pitch_degrees, 180),
        field_of_view_degrees=lens if lens and 0.02 < lens < 179 else None,
    )


def is_fix(pose: Pose) -> bool:
    return pose.HasField("latitude")


def timed(pose: Pose, seconds: float) -> Pose:
    pose.pts_seconds = seconds
    return pose

"""A photo's pose and time, from EXIF and from DJI's XMP."""

import io
import re
import warnings
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from pylonsight.telemetry.fix import as_number, camera_heading, field_of_view, make_pose
from pylonsight_proto.v1.geometry_pb2 import Pose

# XMP may hold a value as an attribute or as an element.
_DJI_VALUE = re.compile(rb"""drone-dji:(\w+)\s*(?:=\s*["']|>)\s*([-+]?\d+(?:\.\d+)?)\s*["'<]""")
_THERMAL_XMP = re.compile(
    rb"(?:ImageSource|BandName)\b[^/]{0,60}?(?:Infrared|Thermal|[LM]WIR)", re.IGNORECASE
)
_THERMAL_PALETTE = re.compile("(white|black) ?hot|iron ?red", re.IGNORECASE)
_UNREADABLE = (
    OSError,
    SyntaxError,
    ValueError,
    LookupError,
    TypeError,
    Image.DecompressionBombError,
)
THERMAL_SIZES = ((640, 512), (336, 256))
"""Of thermal sensors. No camera for visible light has them."""


def _degrees(parts: Any, hemisphere: Any) -> float | None:
    try:
        degrees = sum(float(part) / 60**i for i, part in enumerate(parts))
    except (TypeError, ValueError):
        return None
    return -degrees if str(hemisphere).upper().startswith(("S", "W")) else degrees


def _heading(dji: Mapping[str, float], gps: Mapping[int, Any]) -> float | None:
    heading = camera_heading(dji.get("GimbalYawDegree"), dji.get("FlightYawDegree"))
    return as_number(gps.get(GPS.GPSImgDirection)) if heading is None else heading


def _taken(details: Mapping[int, Any], gps: Mapping[int, Any]) -> datetime | None:
    """A camera's clock is in an unknown zone, so it counts only with a stated offset."""
    text = f"{details.get(Base.DateTimeOriginal)}{details.get(Base.OffsetTimeOriginal)}"
    try:
        if Base.OffsetTimeOriginal not in details:
            hours, minutes, seconds = map(int, gps[GPS.GPSTimeStamp])
            text = f"{gps[GPS.GPSDateStamp]} {hours}:{minutes}:{seconds}Z"
        taken = datetime.strptime(text, "%Y:%m:%d %H:%M:%S%z")
    except (KeyError, TypeError, ValueError, ZeroDivisionError):
        return None
    return taken if 1970 < taken.year < 9999 else None


def read_tags(photo: bytes) -> tuple[Pose, datetime | None]:
    """Whatever can be read. Judging whether the bytes are a picture is left to the server."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(photo)) as image:
            exif, size, xmp = image.getexif(), image.size, image.info.get("xmp", b"")
            gps, details = exif.get_ifd(IFD.GPSInfo), exif.get_ifd(IFD.Exif)
    except _UNREADABLE:
        return Pose(), None
    dji = {key.decode(): float(value) for key, value in _DJI_VALUE.findall(xmp)}
    latitude = _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef))
    longitude = _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef))
    if latitude is None or longitude is None:
        latitude, longitude = (
            dji.get("GpsLatitude"),
            dji.get("GpsLongitude", dji.get("GpsLongtitude")),
        )
    altitude_m = as_number(gps.get(GPS.GPSAltitude))
    if altitude_m and gps.get(GPS.GPSAltitudeRef) in (1, b"\x01"):
        altitude_m = -altitude_m
    pose = make_pose(
        latitude,
        longitude,
        altitude_m=altitude_m,
        relative_altitude_m=dji.get("RelativeAltitude"),
        heading_degrees=_heading(dji, gps),
        pitch_degrees=dji.get("GimbalPitchDegree"),
        field_of_view_degrees=field_of_view(
            as_number(details.get(Base.FocalLengthIn35mmFilm)), *size
        ),
    )
    return pose, _taken(details, gps)


def is_thermal(photo: Path) -> bool:
    """By its tags, so that a renamed copy is known too. Only the header is read."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(photo) as image:
            # For a PNG, getexif would decode the whole picture.
            exif = image.getexif() if "exif" in image.info else Image.Exif()
            segments = getattr(image, "applist", [])
            return bool(
                _THERMAL_XMP.search(image.info.get("xmp", b""))
                or _THERMAL_PALETTE.match(str(exif.get(Base.ImageDescription)))
                or any(data.startswith(b"FLIR\0") for _, data in segments)
                or (Base.Make in exif and image.size in THERMAL_SIZES)
            )
    except _UNREADABLE:
        return False

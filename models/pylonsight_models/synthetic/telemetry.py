"""What an aircraft would record of a flight, errors included: DJI subtitles and photo tags."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image as Pillow
from PIL.ExifTags import GPS, IFD, Base

from pylonsight_models.arrays import Image
from pylonsight_models.synthetic.camera import Camera
from pylonsight_models.synthetic.choices import (
    Outing,
)
from pylonsight_models.synthetic.world import World

_SEA_LEVEL_M = 180
_GPS_MEMORY_SECONDS = 20
_DROP_OUT_SECONDS = (2, 6)
_FILM_DIAGONAL_MM = math.hypot(36, 24)


@dataclass(frozen=True)
class Reading:
    latitude: float
    longitude: float
    """Both are 0 without a fix."""
    altitude_m: float
    relative_altitude_m: float
    heading_degrees: float
    pitch_degrees: float
    focal_35mm: float


class Recorder:
    def __init__(self, world: World, faults: Outing, rng: Generator) -> None:
        self._world, self._faults, self._rng = world, faults, rng
        self._error, self._seconds, self._lost_until = rng.normal(size=3), 0.0, -1.0

    def read(self, camera: Camera, seconds: float) -> Reading:
        """Times must rise."""
        rng, faults, elapsed = self._rng, self._faults, seconds - self._seconds
        kept, self._seconds = math.exp(-elapsed / _GPS_MEMORY_SECONDS), seconds
        self._error = self._error * kept + rng.normal(size=3) * math.sqrt(1 - kept**2)
        if rng.random() < faults.drop_outs_per_minute * elapsed / 60:
            self._lost_until = seconds + rng.uniform(*_DROP_OUT_SECONDS)
        place = camera.position + self._error * faults.gps_error_m
        heading = self._world.bearing_of_x - math.degrees(camera.yaw) + faults.compass_bias_degrees
        latitude, longitude = (0, 0) if seconds < self._lost_until else self._world.degrees(place)
        return Reading(
            latitude,
            longitude,
            altitude_m=place[2] + _SEA_LEVEL_M,
            relative_altitude_m=camera.position[2] - self._world.route[0, 2],
            heading_degrees=(heading + 180) % 360 - 180,
            pitch_degrees=math.degrees(camera.pitch),
            focal_35mm=camera.focal_px / math.hypot(*camera.size) * _FILM_DIAGONAL_MM,
        )


def cue(frame: int, fps: int, began: datetime, reading: Reading) -> str:
    def clock(number: int) -> str:
        minutes, milliseconds = divmod(round(number * 1000 / fps), 60_000)
        return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}".replace(".", ",")

    taken = began + timedelta(seconds=frame / fps)
    return (
        f"{frame + 1}\n{clock(frame)} --> {clock(frame + 1)}\n"
        f'<font size="28">FrameCnt: {frame + 1}, DiffTime: {1000 // fps}ms\n'
        f"{taken:%Y-%m-%d %H:%M:%S}.{taken.microsecond // 1000:03}\n"
        f"[focal_len: {reading.focal_35mm:.2f}] [latitude: {reading.latitude:.6f}] "
        f"[longitude: {reading.longitude:.6f}] [rel_alt: {reading.relative_altitude_m:.3f} "
        f"abs_alt: {reading.altitude_m:.3f}] [gb_yaw: {reading.heading_degrees:.1f} "
        f"gb_pitch: {reading.pitch_degrees:.1f} gb_roll: 0.0] </font>\n\n"
    )


def write_photo(path: Path, image: Image, reading: Reading) -> None:
    def sexagesimal(degrees: float) -> tuple[float, float, float]:
        minutes, seconds = divmod(abs(degrees) * 3600, 60)
        return minutes // 60, minutes % 60, float(np.round(seconds, 4))

    exif = Pillow.Exif()
    exif[Base.ImageDescription] = "A synthetic scene, rendered by Pylonsight"
    exif.get_ifd(IFD.Exif)[Base.FocalLengthIn35mmFilm] = round(reading.focal_35mm)
    exif.get_ifd(IFD.GPSInfo).update(
        {
            GPS.GPSLatitudeRef: "S" if reading.latitude < 0 else "N",
            GPS.GPSLatitude: sexagesimal(reading.latitude),
            GPS.GPSLongitudeRef: "W" if reading.longitude < 0 else "E",
            GPS.GPSLongitude: sexagesimal(reading.longitude),
        }
    )
    xmp = (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        '<rdf:Description xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/" '
        f'drone-dji:RelativeAltitude="{reading.relative_altitude_m:+.2f}" '
        f'drone-dji:GimbalYawDegree="{reading.heading_degrees:+.2f}" '
        f'drone-dji:GimbalPitchDegree="{reading.pitch_degrees:+.2f}"/></rdf:RDF></x:xmpmeta>'
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    Pillow.fromarray(image).save(path, quality=80, exif=exif, xmp=xmp.encode())

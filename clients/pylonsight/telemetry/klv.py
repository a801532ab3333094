"""KLV metadata from a turret: MISB ST 0601 local sets, and the older EG 0104 universal sets."""

import math
import re
import struct
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pylonsight.telemetry.fix import is_fix, make_pose, timed
from pylonsight.telemetry.track import BAD_CHECKSUM, CUT_OFF, NO_FIX, nearest_turn
from pylonsight_proto.v1.geometry_pb2 import Pose

# A demuxer may take a key's first five bytes for a cell header, so only the rest is looked for.
_KEY_START = bytes.fromhex("060e2b3402")
KEY = re.compile(
    rb"(\x0b\x01.\x0e\x01\x03\x01\x01...)|\x01\x01.\x0e\x01\x01\x02\x01\x01..", re.DOTALL
)
_MOST_BYTES = 65_535
_FIFTY_METRES_DEGREES = 0.00045
_HELD_SECONDS = 30
"""For how long ST 0601 lets a sender leave out a value that has not changed."""
_INFRARED = re.compile(r"(?<![a-z])(ir[nmw]?|[lms]wir|thermal|infra-?red)(?![a-z])")
_DAYLIGHT = re.compile(r"(?<![a-z])(eo[nmw]?|d?l?tv|day\w*|visible)(?![a-z])")

_LOCAL_TAGS = {
    # The name, the size in bytes, and the range that the integer is mapped onto.
    5: ("platform_heading", 2, 0, 360),
    6: ("platform_pitch", 2, -20, 20),
    7: ("platform_roll", 2, -50, 50),
    13: ("latitude", 4, -90, 90),
    14: ("longitude", 4, -180, 180),
    15: ("altitude", 2, -900, 19_000),
    16: ("field_of_view", 2, 0, 180),
    18: ("azimuth", 4, 0, 360),
    19: ("elevation", 4, -180, 180),
    23: ("centre_latitude", 4, -90, 90),
    24: ("centre_longitude", 4, -180, 180),
    75: ("ellipsoid_height", 2, -900, 19_000),
    90: ("full_pitch", 4, -90, 90),
    91: ("full_roll", 4, -90, 90),
}
_UNIVERSAL_KEYS = {
    # By the six bytes that tell an element, whatever the dictionary's version.
    "070102010204": "latitude",
    "070102010206": "longitude",
    "070102010202": "altitude",
    "042002010108": "field_of_view",
    "070110010200": "heading",
    "070110010300": "pitch",
    "070102010302": "centre_latitude",
    "070102010304": "centre_longitude",
}


@dataclass
class _Set:
    values: dict[str, float | None]
    seconds: float | None = None
    sensor: bytes | None = None


def _length(data: bytes, at: int) -> tuple[int, int]:
    """A BER length, and where the value starts."""
    if data[at] < 128:
        return data[at], at + 1
    start = at + 1 + (data[at] & 127)
    return int.from_bytes(data[at + 1 : start]), start


def _elements(data: bytes, universal: bool) -> Iterator[tuple[bytes, bytes]]:
    """Raises IndexError if they do not fill `data` exactly."""
    at = 0
    while at < len(data):
        end = at + (16 if universal else 1)
        while not universal and data[end - 1] & 128:
            end += 1
        size, start = _length(data, end)
        if start + size > len(data):
            raise IndexError
        yield data[at:end], data[start : start + size]
        at = start + size


def _mapped(value: bytes, size: int, low: float, high: float) -> float | None:
    if len(value) != size:
        return None
    if low != -high:
        return low + int.from_bytes(value) * (high - low) / ((1 << 8 * size) - 1)
    number, most = int.from_bytes(value, signed=True), (1 << 8 * size - 1) - 1
    return None if number < -most else number * high / most


def _local_set(data: bytes) -> _Set:
    found = _Set({})
    for key, value in _elements(data, universal=False):
        if (tag := key[0]) in _LOCAL_TAGS:
            name, *mapping = _LOCAL_TAGS[tag]
            found.values[name] = _mapped(value, *mapping)
        elif tag == 2 and len(value) == 8:
            found.seconds = int.from_bytes(value) / 1e6
        elif tag == 11:
            found.sensor = value
        elif tag == 104 and 0 < len(value) <= 8:  # ST 1201's mapping of -900 to 40,000.
            found.values["ellipsoid_height"] = (
                int.from_bytes(value) / 2 ** (8 * len(value) - 17) - 900
            )
    return found


def _universal_set(data: bytes) -> _Set:
    found = _Set({})
    for key, value in _elements(data, universal=True):
        element = key[8:14].hex()
        if element in _UNIVERSAL_KEYS and len(value) in (4, 8):
            (number,) = struct.unpack(">f" if len(value) == 4 else ">d", value)
            found.values[_UNIVERSAL_KEYS[element]] = number
        elif element == "070201010105" and len(value) == 8:
            found.seconds = int.from_bytes(value) / 1e6
        elif element == "042001020101":
            found.sensor = value
    # Senders differ on what a positive obliquity means.
    if not -90 <= (found.values.get("pitch") or 0) <= 0:
        del found.values["pitch"]
    return found


def _checksum_holds(packet: bytes) -> bool:
    summed = packet[:-2]
    total = (sum(summed[::2]) << 8) + sum(summed[1::2])
    return packet[-4:] == b"\x01\x02" + (total & 0xFFFF).to_bytes(2)


def _aim(values: dict[str, float]) -> tuple[float | None, float | None]:
    """The camera's heading and pitch. ST 0601 gives its angles relative to the platform."""
    if not {"platform_heading", "azimuth", "elevation"} <= values.keys():
        return values.get("heading"), values.get("pitch")
    azimuth, elevation = math.radians(values["azimuth"]), math.radians(values["elevation"])
    pitch = math.radians(values.get("full_pitch", values.get("platform_pitch", 0)))
    roll = math.radians(values.get("full_roll", values.get("platform_roll", 0)))
    ahead, right = math.cos(elevation) * math.cos(azimuth), math.cos(elevation) * math.sin(azimuth)
    up = math.sin(elevation)
    right, up = (
        right * math.cos(roll) + up * math.sin(roll),
        up * math.cos(roll) - right * math.sin(roll),
    )
    ahead, up = (
        ahead * math.cos(pitch) - up * math.sin(pitch),
        up * math.cos(pitch) + ahead * math.sin(pitch),
    )
    return (
        (values["platform_heading"] + math.degrees(math.atan2(right, ahead))) % 360,
        math.degrees(math.atan2(up, math.hypot(ahead, right))),
    )


def _set_centre(pose: Pose, centre: Pose) -> None:
    """Some turrets give their azimuth from north. The place that they look at shows it up."""
    pose.frame_centre.latitude, pose.frame_centre.longitude = centre.latitude, centre.longitude
    east = nearest_turn(centre.longitude - pose.longitude, 0, 360)
    east, north = east * math.cos(math.radians(pose.latitude)), centre.latitude - pose.latitude
    bearing = math.degrees(math.atan2(east, north)) % 360
    error = nearest_turn(bearing - pose.heading_degrees, 0, 360)
    if abs(error) > 20 and math.hypot(east, north) > _FIFTY_METRES_DEGREES:
        pose.heading_degrees = bearing


class KlvParser:
    def __init__(self) -> None:
        self.kind = "KLV"
        self.left_out: Counter[str] = Counter()
        self.thermal = False
        """Whether the sensor last named is an infrared one."""
        self._buffer = b""
        self._seconds = 0.0
        self._held: dict[str, tuple[float, float | None]] = {}

    def feed(self, data: bytes) -> list[Pose]:
        return [self._pose(found) for found in self._sets(self._buffer + data)]

    def finish(self) -> None:
        if KEY.match(self._buffer):
            self.left_out[CUT_OFF] += 1

    def _sets(self, data: bytes) -> Iterator[_Set]:
        at = 0
        while key := KEY.search(data, at):
            at = key.end()
            size, start = _length(data, at) if at < len(data) else (0, at + 1)
            if size > _MOST_BYTES or KEY.search(data, at, start + size):
                self.left_out[CUT_OFF] += 1
            elif start + size > len(data):
                self._buffer = data[key.start() :]
                return
            elif key[1] and not _checksum_holds(_KEY_START + data[key.start() : start + size]):
                self.left_out[BAD_CHECKSUM] += 1
            else:
                self.kind = "MISB ST 0601 KLV" if key[1] else "MISB EG 0104 KLV"
                at = start + size
                try:
                    yield (_local_set if key[1] else _universal_set)(data[start:at])
                except IndexError:
                    self.left_out["damaged"] += 1
        self._buffer = data[max(at, len(data) - 10) :]

    def _pose(self, found: _Set) -> Pose:
        self._seconds = now = self._seconds if found.seconds is None else found.seconds
        if found.sensor is not None:
            sensor = found.sensor.decode(errors="replace").lower()
            self.thermal = bool(_INFRARED.search(sensor)) and not _DAYLIGHT.search(sensor)
        self._held |= {name: (now, value) for name, value in found.values.items()}
        values = {
            name: value
            for name, (seconds, value) in self._held.items()
            if value is not None and abs(now - seconds) <= _HELD_SECONDS
        }
        heading, pitch = _aim(values)
        pose = make_pose(
            values.get("latitude"),
            values.get("longitude"),
            altitude_m=values.get("altitude"),
            ellipsoid_height_m=values.get("ellipsoid_height"),
            heading_degrees=heading,
            pitch_degrees=pitch,
            field_of_view_degrees=values.get("field_of_view"),
        )
        centre = make_pose(*map(found.values.get, ("centre_latitude", "centre_longitude")))
        if not is_fix(pose):
            self.left_out[NO_FIX] += 1
        elif is_fix(centre):
            _set_centre(pose, centre)
        return timed(pose, now)

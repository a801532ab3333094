"""NMEA 0183 from a GPS receiver, perhaps among its binary messages."""

import re
from collections import Counter
from datetime import UTC, date, datetime, time
from typing import Any

import pynmea2

from pylonsight.telemetry.fix import as_number, is_fix, make_pose, timed
from pylonsight.telemetry.track import (
    BAD_CHECKSUM,
    CUT_OFF,
    DAY_SECONDS,
    NO_FIX,
    Clock,
    Track,
    nearest_turn,
)
from pylonsight_proto.v1.geometry_pb2 import Pose

SENTENCE = re.compile(
    rb"\$[A-OQ-Z][A-Z](GGA|RMC|ZDA),[-+,.\w]{0,150}(?:\*[0-9A-Fa-f]{2}|(?=[ \t]*[\r\n]))"
)
_FIELDS = {b"GGA": 12, b"RMC": 9, b"ZDA": 4}


class NmeaParser:
    """Fixes come from GGA, which has the altitude, or from RMC if the receiver sends no GGA."""

    kind = "NMEA"

    def __init__(self, has_gga: bool = False) -> None:
        self.left_out: Counter[str] = Counter()
        self.midnight: float | None = None
        """The Unix time from which the stamps count, once a sentence has given the date."""
        self._has_gga = has_gga
        self._seconds: float | None = None
        self._buffer = b""

    def feed(self, data: bytes) -> list[Pose]:
        data, poses, end = self._buffer + data, [], 0
        for match in SENTENCE.finditer(data):
            end = match.end()
            try:
                sentence = pynmea2.parse(match[0].decode())
                if len(sentence.data) < _FIELDS[match[1]]:
                    self.left_out[CUT_OFF] += 1
                elif (pose := self._read(sentence, match[1])) is not None:
                    poses.append(pose)
            except pynmea2.ChecksumError:
                self.left_out[BAD_CHECKSUM] += 1
            except (ValueError, TypeError, AttributeError, OverflowError):
                self.left_out["damaged"] += 1
        self._buffer = data[max(end, len(data) - 200) :]
        return poses

    def _read(self, sentence: Any, kind: bytes) -> Pose | None:
        self._has_gga |= kind == b"GGA"
        if timely := isinstance(stamp := sentence.timestamp, time):
            seconds = stamp.hour * 3600 + stamp.minute * 60 + stamp.second + stamp.microsecond / 1e6
            self._seconds = nearest_turn(seconds, self._seconds or seconds, DAY_SECONDS)
            dated = sentence.year if kind == b"ZDA" else kind == b"RMC" and sentence.status == "A"
            if dated and isinstance(day := sentence.datestamp, date):
                midnight = datetime.combine(day, time(), UTC).timestamp()
                self.midnight = midnight + seconds - self._seconds
        if kind != (b"GGA" if self._has_gga else b"RMC"):
            return None
        pose = Pose()
        valid = as_number(sentence.gps_qual) if kind == b"GGA" else sentence.status == "A"
        placed = sentence.lat_dir in ("N", "S") and sentence.lon_dir in ("E", "W")
        if timely and valid and placed and sentence.lat and sentence.lon:
            altitude_m = as_number(sentence.altitude) if kind == b"GGA" else None
            pose = make_pose(sentence.latitude, sentence.longitude, altitude_m=altitude_m)
        if not is_fix(pose):
            self.left_out[NO_FIX] += 1
        return None if self._seconds is None else timed(pose, self._seconds)


def read_nmea(data: bytes) -> Track:
    parser = NmeaParser(has_gga=b"GGA," in data)
    poses = parser.feed(data + b"\n")
    track = Track(parser.kind, poses, Clock.TIME_OF_DAY, left_out=parser.left_out).counted_from()
    if parser.midnight is not None:
        track.clock, track.start_seconds = Clock.UTC, parser.midnight + track.start_seconds
    return track

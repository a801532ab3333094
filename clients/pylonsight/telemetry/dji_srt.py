"""DJI's and Autel's subtitles. Every model lays them out differently, so values are found by key.

An hour holds over 100,000 cues. Each pattern therefore starts with a literal, which `re` finds
fast, and only those whose key is in a cue's layout are tried on it.
"""

import itertools
import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from pylonsight.telemetry.fix import FOOT_M, camera_heading, field_of_view, is_fix, make_pose
from pylonsight.telemetry.track import CUT_OFF, NO_FIX, Track
from pylonsight_proto.v1.geometry_pb2 import Pose

_START = re.compile(r"\W*(\d{1,3}):(\d\d?):(\d\d?)[,.](\d{1,6})\s*")
TIMING = re.compile(r"\d:\d\d?[,.]\d{1,6}\s{0,9}-->")
_NUMBER = r"[-+]?\d{1,12}(?:\.\d{1,20})?"
_AXIS = rf"\s*([nsew]?):?\s*({_NUMBER})°?\s*([nsew]?)\s*"
_ANGLES = rf"\s*\(\s*({_NUMBER})[^,()]{{0,3}},[^,()]{{1,20}},\s*({_NUMBER})[^,()]{{0,3}}\)"
_VALUE = rf"[\s:=(]{{1,6}}({_NUMBER})(ft)?(?![\d.])"
# A coordinate must be followed by something, or it may be the stump of a cue that was cut off.
_COORDINATE = rf"[\s:=]{{1,6}}({_NUMBER})(?=[\]\s,;<])"
_PAIR = rf"\s*\({_AXIS},{_AXIS}(?:,\s*({_NUMBER})\s*(m|ft)?\s*)?\)"
_KEYS = {
    "latitude": (_COORDINATE, "latitude", "lat"),
    "longitude": (_COORDINATE, "longitude", "longtitude", "lon"),
    "pair": (_PAIR, "rtk", "gps"),
    "altitude": (_VALUE, "abs_alt", "altitude"),
    "height": (_VALUE, "rel_alt", "barometer", "hb", "h"),
    "yaw": (_VALUE, "gb_yaw"),
    "pitch": (_VALUE, "gb_pitch"),
    "gimbal": (_ANGLES, r"g\.pry"),
    "airframe": (_ANGLES, r"f\.pry"),
    "focal": (_VALUE, "focal_len"),
    "zoom": (_VALUE, "dzoom_ratio"),
}
_NAMED = [
    (name, re.compile(whole_key + "(?![a-z_])"), re.compile(whole_key + value).search)
    for name, (value, *keys) in _KEYS.items()
    for whole_key in (rf"{key}(?<![a-z_.]{key})" for key in reversed(keys))  # The first key wins.
]
_Search = Callable[[str], re.Match[str] | None]
_Found = dict[str, re.Match[str]]


@lru_cache(maxsize=256)
def _searches(layout: bytes) -> list[tuple[str, _Search]]:
    """For the keys of a cue whose digits have been taken out."""
    text = layout.decode()
    return [(name, search) for name, key, search in _NAMED if key.search(text)]


def _value(match: re.Match[str] | None) -> float | None:
    return None if match is None else float(match[1]) * (FOOT_M if match[2] else 1)


def _pair(match: re.Match[str]) -> tuple[float, float, float | None]:
    """Latitude, longitude and altitude from GPS(a, b, c), whose order differs between models."""
    sides = [match[1] or match[3], match[4] or match[6]]
    a, b = (
        -abs(float(number)) if side in ("s", "w") else float(number)
        for side, number in zip(sides, match.group(2, 5), strict=True)
    )
    if sides[0]:
        altitude_m = float(match[7]) * (FOOT_M if match[8] == "ft" else 1) if match[8] else None
        return (a, b, altitude_m) if sides[0] in "ns" else (b, a, altitude_m)
    # Longitude comes first, except where the third number is not a count of satellites.
    latitude_first = abs(a) <= 90 and (bool(match[8]) or abs(b) > 90)
    return (a, b, None) if latitude_first else (b, a, None)


@lru_cache(maxsize=256)
def _lens(focal: str, zoom: str | None) -> float | None:
    """Older models write 24 mm as 240, and a zoom of 2 as 20000."""
    focal_35mm, ratio = float(focal) / (1 if "." in focal else 10), float(zoom or 1) or 1
    return field_of_view(focal_35mm * (ratio / 10_000 if ratio >= 1000 else ratio), 16, 9)


def _pose(found: _Found) -> Pose:
    altitude_m = None
    if "pair" in found:
        latitude, longitude, altitude_m = _pair(found["pair"])
    elif "latitude" in found and "longitude" in found:
        latitude, longitude = float(found["latitude"][1]), float(found["longitude"][1])
    else:
        return Pose()
    heading, pitch = _value(found.get("yaw")), _value(found.get("pitch"))
    if gimbal := found.get("gimbal"):
        pitch, heading = float(gimbal[1]), float(gimbal[2])
    if airframe := found.get("airframe"):
        heading = camera_heading(heading, float(airframe[2]))
    focal, zoom = found.get("focal"), found.get("zoom")
    return make_pose(
        latitude,
        longitude,
        altitude_m=_value(found["altitude"]) if "altitude" in found else altitude_m,
        relative_altitude_m=_value(found.get("height")),
        heading_degrees=heading,
        pitch_degrees=pitch,
        field_of_view_degrees=_lens(focal[1], zoom[1] if zoom else None) if focal else None,
    )


def read_cues(cues: Iterable[tuple[float, str]]) -> Track:
    """One pose for each cue, which is given as its start and its text."""
    track = Track("drone subtitles", [])
    for seconds, cue in cues:
        text = cue[:4000].lower()
        searches = _searches(text.encode(errors="replace").translate(None, b"-0123456789"))
        pose = _pose({name: match for name, search in searches if (match := search(text))})
        pose.pts_seconds = seconds
        track.poses.append(pose)
        if not is_fix(pose):
            whole = text.count("[") == text.count("]") and text.count("(") == text.count(")")
            placed = any(name in ("pair", "latitude") for name, _ in searches)
            track.left_out[CUT_OFF if not whole else NO_FIX if placed else "with no position"] += 1
    return track


def parse_cue(text: str) -> Pose:
    return read_cues([(0, text)]).poses[0]


def read_subtitles(text: str) -> Track:
    """The text of a .SRT file."""

    def cues() -> Iterable[tuple[float, str]]:
        for before, body in itertools.pairwise(text.replace("\r", "\n").split("-->")):
            if start := _START.fullmatch(before[before.rfind("\n") + 1 :][-40:]):
                hours, minutes, seconds, fraction = start.groups()
                whole = int(hours) * 3600 + int(minutes) * 60 + int(seconds)
                yield whole + int(fraction) / 10 ** len(fraction), body

    return read_cues(cues())

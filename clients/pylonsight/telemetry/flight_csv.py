"""Flight logs as tables: Airdata, Litchi, DJI flight records, Garmin avionics, or your own."""

import itertools
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.tables import Columns, Row, read_table
from pylonsight.telemetry.fix import FOOT_M, camera_heading, is_fix, make_pose, timed
from pylonsight.telemetry.track import DAY_SECONDS, NO_FIX, Clock, Track, is_date, nearest_turn
from pylonsight_proto.v1.geometry_pb2 import Pose

_NAMES = {
    "latitude": "OSD.latitude, latitude, lat, GPS.lat, gps_latitude, sensor_latitude",
    "longitude": "OSD.longitude, longitude, lon, lng, long, GPS.long, GPS.lng, gps_longitude, "
    "sensor_longitude",
    "time": "datetime(utc), CUSTOM.dateTime, CUSTOM.updateTime [UTC], CUSTOM.updateTime, Lcl Time, "
    "GPS:dateTimeStamp, utc, utc_time, time_utc, datetime, timestamp, unix_time, gps_time, time",
    "date": "CUSTOM.date [UTC], CUSTOM.date, Lcl Date, utc_date, date",
    "zone": "UTCOfst, utc_offset",
    "elapsed": "time(millisecond), time(ms), time_ms, time_seconds, time_s, elapsed, seconds, "
    "offsetTime, OSD.flyTime [s]",
    "altitude": "altitude_above_seaLevel, OSD.altitude, AltMSL, altitude_msl, altitude_m, "
    "altitude_ft, altitude, alt_m, alt, elevation",
    "height": "height_above_takeoff, OSD.height, relative_altitude_m, relative_altitude, "
    "relative_alt, rel_alt, ascent",
    "gimbal_yaw": "gimbal_heading, gimbal_yaw, gimbalYawRaw",
    "gimbal_pitch": "gimbal_pitch, gimbalPitchRaw",
    "airframe_yaw": "compass_heading, OSD.yaw, yaw, heading_degrees, heading",
    "recording": "isVideo, CAMERA.isVideo, isTakingVideo, CAMERA_INFO.recordState, CUSTOM.isVideo",
    "litchi": "isflying",
}
_TIME = re.compile(
    r"(?:(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})[ T]+)?(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d{1,9})?))?"
    r" ?([AP]M)? ?(Z|UTC|GMT|([-+])(\d\d):?(\d\d)?)?",
    re.IGNORECASE,
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_WORDED_DATES = [
    re.compile(rf"(?:[a-z]{{3,6}}(?:day)?,? )??{order}\b,?", re.IGNORECASE)
    for order in (
        rf"(?P<year>\d{{4}})[-/. ]{_MONTH}[-/. ](?P<day>\d\d?)",
        rf"(?P<day>\d\d?)[-/. ]+{_MONTH}[-/., ]+(?P<year>\d{{4}}|\d\d(?!:))",
        rf"{_MONTH}[- ](?P<day>\d\d?)[-, ]+(?P<year>\d{{4}})",
    )
]
_RECORDING = ("1", "true", "yes", "starting", "recording")
_PLACE = ("latitude", "longitude")
_WIDE = 12
"""Unused columns. With more, cells that spill over are an app's message at the end of the row."""


class _LogColumns(Columns):
    def match(self, headings: Sequence[str]) -> dict[str, list[int]]:
        """A log often repeats a value in other units."""
        return {name: indices[:1] for name, indices in super().match(headings).items()}


def _number(row: Row, column: str) -> float | None:
    """In metres, degrees or seconds. Apps put advertisements in the cells of numbers."""
    if column not in row.cells:
        return None
    unit = next((u for u in ("feet", "ft", "m", "°") if row.cells[column].endswith(u)), "")
    try:
        number = row.number(column, unit)
    except SourceError:
        return None
    heading = f"{row.headings[column].lower()} {unit}".strip()
    if re.search(r"feet|[\W_]ft\b", heading) or (heading == "altmsl" and "zone" in row.headings):
        return number * FOOT_M
    if re.search(r"milli|[\W_]ms\b", heading):
        return number / 1000
    return number / 10 if heading.endswith("raw") else number


def _midnight(a: str, b: str, c: str, month_first: bool) -> float | None:
    """None if the order of the day and the month cannot be told."""
    year, month, day = int(a), int(b), int(c)
    if len(a) < 4:
        year, month, day = day if day > 99 else day + 2000, year, month
        if month > 12:
            month, day = day, month
        elif day <= 12 and day != month and not month_first:
            return None
    return datetime(year, month, day, tzinfo=UTC).timestamp()


def _in_figures(text: str) -> str:
    """With a date such as 1-Jun-24 or June 1, 2024 as 2024-6-1."""
    for pattern in _WORDED_DATES:
        if date := pattern.match(text):
            year, month = int(date["year"]), _MONTHS.index(date["month"].lower()) + 1
            return f"{year + 2000 * (year < 100)}-{month}-{date['day']}{text[date.end() :]}"
    return text


def _stamp(row: Row) -> tuple[float, Clock] | None:
    text, heading = row.cells.get("time", ""), row.headings.get("time", "").lower()
    if (number := _number(row, "time")) is not None and abs(number) < 1e19:
        if "date" in heading and 32_874 < number < 73_050:  # A spreadsheet counts days.
            return (number - 25_569) * DAY_SECONDS, Clock.UTC if "utc" in heading else Clock.LOCAL
        unix = next((number / unit for unit in (1, 1e3, 1e6, 1e9) if is_date(number / unit)), None)
        return (unix, Clock.UTC) if unix else (number, Clock.ELAPSED)
    text, date = _in_figures(text), _in_figures(row.cells.get("date", ""))
    dated = f"{date.partition(' ')[0]} {text}{row.cells.get('zone', '')}"
    if not (time := _TIME.fullmatch(dated.strip()) or _TIME.fullmatch(text)):
        return None
    hours = int(time[4]) % 12 + 12 * (time[7].upper() == "PM") if time[7] else int(time[4])
    seconds = hours * 3600 + int(time[5]) * 60 + float((time[6] or "0").replace(",", "."))
    if time[9]:
        seconds -= int(f"{time[9]}1") * (int(time[10]) * 3600 + int(time[11] or 0) * 60)
    try:
        american = row.headings.get("date", "").startswith("CUSTOM") and bool(time[7])
        midnight = _midnight(time[1], time[2], time[3], american) if time[1] else None
    except ValueError:
        return None
    if midnight is None:
        return seconds, Clock.TIME_OF_DAY
    return midnight + seconds, Clock.UTC if time[8] or "utc" in heading else Clock.LOCAL


def _pose(row: Row) -> Pose:
    altitude_m, height_m = _number(row, "altitude"), _number(row, "height")
    if "litchi" in row.headings and height_m is None:  # Its "altitude" is above take-off.
        altitude_m, height_m = None, altitude_m
    return make_pose(
        _number(row, "latitude"),
        _number(row, "longitude"),
        altitude_m=altitude_m,
        relative_altitude_m=height_m,
        heading_degrees=camera_heading(_number(row, "gimbal_yaw"), _number(row, "airframe_yaw")),
        pitch_degrees=_number(row, "gimbal_pitch"),
    )


def _times(rows: list[Row]) -> tuple[list[float | None], Clock]:
    """From the stamps; or, where those are too coarse, from the counter that runs beside them."""
    stamps = [_stamp(row) for row in rows]
    previous, clock = next(filter(None, stamps), (0, Clock.ELAPSED))
    times: list[float | None] = []
    for stamp in stamps:
        if stamp:
            daily = Clock.TIME_OF_DAY in (clock, stamp[1])
            previous = nearest_turn(stamp[0], previous, DAY_SECONDS) if daily else stamp[0]
        times.append(previous if stamp else None)
    elapsed = [_number(row, "elapsed") for row in rows]
    if len({*elapsed} - {None}) <= len({*times} - {None}):
        return times, clock
    pairs = [(t, e) for t, e in zip(times, elapsed, strict=True) if t is not None and e is not None]
    start = max((t - e for t, e in pairs[:100]), default=0)  # Stamps are rounded down.
    return [None if e is None else start + e for e in elapsed], clock


def read_flight_table(path: Path) -> Track:
    columns = _LogColumns(
        {name: others.split(", ") for name, others in _NAMES.items()},
        lambda found: {*_PLACE} <= found and bool({"time", "elapsed"} & found),
        "a time, a latitude and a longitude",
        ranked=True,
    )
    rows = list(read_table(path, columns, log=True))
    times, clock = _times(rows)
    track, filming = Track("flight log", [], clock), []
    for row, seconds in zip(rows, times, strict=True):
        if row.spills and len(columns.unused) < _WIDE:
            track.left_out["with more cells than the header"] += 1
        elif seconds is None or abs(seconds) > 1e10:
            track.left_out["without a time that can be read"] += 1
        else:
            track.poses.append(pose := timed(_pose(row), seconds))
            filming.append(row.cells.get("recording", "").lower() in _RECORDING)
            if not is_fix(pose):
                unread = any(c in row.cells and _number(row, c) is None for c in _PLACE)
                track.left_out["with a position that is not a number" if unread else NO_FIX] += 1
    track.counted_from(track.poses[0].pts_seconds if track.poses else 0)
    for on, run in itertools.groupby(zip(filming, track.poses, strict=True), lambda pair: pair[0]):
        if on:
            span = [pose.pts_seconds for _, pose in run]
            track.recordings.append((span[0], span[-1]))
    track.notes.append("columns: " + ", ".join(columns.used.values()))
    return track

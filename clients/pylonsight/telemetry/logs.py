"""A telemetry file, told by what it holds and not by its name."""

import codecs
import zipfile
from pathlib import Path

from pylonsight.errors import SourceError
from pylonsight.tables import check_size, read_text
from pylonsight.telemetry import dji_srt, flight_csv, gpx, klv, mavlink, nmea
from pylonsight.telemetry.track import Clock, Track

_HEAD_BYTES = 2**16
_NOT_READ = {
    b"ULog": "a PX4 ULog: give the ground station's .tlog, or export a CSV",
    b"\xa3\x95\x80": "an ArduPilot DataFlash log: give the ground station's .tlog, or export GPX",
}


def _read_klv(data: bytes) -> Track:
    parser = klv.KlvParser()
    poses = parser.feed(data)
    parser.finish()
    return Track(parser.kind, poses, Clock.UTC, left_out=parser.left_out).counted_from()


def _read(path: Path) -> Track | None:
    data = path.read_bytes()
    head = data[:_HEAD_BYTES]
    if not head.strip():
        raise SourceError(f"{path} is empty")
    for magic, what in _NOT_READ.items():
        if head.startswith(magic):
            raise SourceError(f"{path} is {what}")
    if head.startswith(b"PK") and path.suffix.lower() == ".xlsx":
        return flight_csv.read_flight_table(path)
    if klv.KEY.search(head):
        return _read_klv(data)
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
        head = data[:_HEAD_BYTES]
    if dji_srt.TIMING.search(head.decode("latin-1")):
        # Only ASCII matters, and a power cut leaves bytes that are in no encoding.
        return dji_srt.read_subtitles(data.decode(errors="replace"))
    if b"<gpx" in head:
        return gpx.read_gpx(read_text(path))
    if track := mavlink.read_tlog(data):
        return track
    if nmea.SENTENCE.search(head + b"\n"):
        return nmea.read_nmea(data)
    if b"\0" not in head[:1024] and (b"lat" in head.lower() or path.suffix.lower() == ".csv"):
        return flight_csv.read_flight_table(path)
    if "flightrecord" in path.name.lower() or path.suffix.lower() == ".dat":
        raise SourceError(f"{path}: DJI's own flight records are encrypted; export one as CSV")
    return None


def read_log(path: Path) -> Track:
    try:
        check_size(path)
        track = _read(path)
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from error
    except zipfile.BadZipFile as error:
        raise SourceError(f"{path} is a damaged archive") from error
    if track is None:
        raise SourceError(
            f"{path} is not a DJI subtitle file, MAVLink .tlog, GPX, NMEA, KLV or flight-log CSV"
        )
    return track

"""Recorded telemetry of every kind, and `probe`."""

import csv
import json
import math
import struct

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from pylonsight import SourceError
from pylonsight.cli.probe import probe
from pylonsight.sources import rtp
from pylonsight.sources.units import ParameterSets
from pylonsight.telemetry.dji_cloud import OsdParser
from pylonsight.telemetry.klv import KlvParser
from pylonsight.telemetry.logs import read_log
from pylonsight.telemetry.mavlink import MavlinkParser
from pylonsight.telemetry.nmea import NmeaParser
from pylonsight.telemetry.track import Clock
from tests.support import media
from tests.support.equipment import (
    NOON,
    Autopilot,
    gga,
    klv,
    moving,
    mutations,
    nmea,
    rtp_packets,
    tlog,
)

FOLDERS = ["dji-srt", "flight-csv", "gpx", "klv", "mavlink", "nmea", "photos", "video"]
TABLES = {
    "Airdata": "time(millisecond),datetime(utc),latitude,longitude,height_above_takeoff(feet),"
    "altitude_above_seaLevel(feet), compass_heading(degrees), pitch(degrees),"
    "gimbal_heading(degrees),gimbal_pitch(degrees)\n"
    "0,2024-06-01 12:00:00,50,7,100,Subscribe,5,3,90,-20\n"
    "500,2024-06-01 12:00:00,50.5,7,100,400,5,3,90,-20\n",
    "Litchi": "latitude,longitude,altitude(feet),time(millisecond),datetime(utc),datetime(local),"
    "yaw(deg),isflying,timestamp,gimbalPitchRaw,gimbalYawRaw\n"
    "50,7,100,9000,2024-06-01 12:00:00.000,2024-06-01 14:00:00.000,5,1,1,-200,900\n"
    "50.5,7,100,9500,2024-06-01 12:00:00.500,2024-06-01 14:00:00.500,5,1,2,-200,900\n",
    "DJI": "sep=,\nCUSTOM.date [local],CUSTOM.updateTime [local],OSD.flyTime [s],OSD.latitude,"
    "OSD.longitude,OSD.height [ft],HOME.latitude,GIMBAL.pitch,GIMBAL.yaw,GIMBAL.yaw [360]\n"
    "6/1/2024,12:00:00.00 PM,0,50,7,100,1,-20,90,90\n"
    "6/1/2024,12:00:00.50 PM,0,50.5,7,100,1,-20,90,90\n",
    "saved by a spreadsheet": "time_s,Datetime (UTC),lat,lon,rel_alt,gimbal_yaw,gimbal_pitch\n"
    "0,45444.5,50,7,100 ft,90°,-20\n0.5,45444.5,50.5,7,30.48 m,90,-20\n",
    "typed": "Timestamp;Lat;Lon;Rel alt (m);Gimbal yaw;Gimbal pitch\n"
    "2024-06-01T14:00:00+02:00;50;7;30,48;90;-20\n1717243200500;50,5;7;30,48;90;-20\n",
}
GPX = """<?xml version="1.0"?><gpx xmlns="http://www.topografix.com/GPX/1/1"><wpt lat="1" lon="1"/>
<trk><trkseg><trkpt lat="50" lon="7"><ele>9</ele><time>2024-06-01T12:00:00Z</time></trkpt>
<trkpt lat="51" lon="7"/><trkpt lat="52" lon="7"><time>2024-06-01T14:00:02+02:00</time></trkpt>
</trkseg></trk></gpx>"""


def log_of(tmp_path, content, name="log"):
    (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_log(path)


def probed(*arguments):
    return CliRunner().invoke(probe, list(map(str, arguments)))


@pytest.mark.parametrize("folder", FOLDERS)
def test_probe_gives_the_fixes_of_real_files(real_data, folder):
    folder = real_data / "telemetry" / folder
    for row in csv.DictReader((folder / "expected.csv").read_text("utf-8").splitlines()):
        result = probed(folder / row["file"], "--json")
        fixes = [json.loads(line) for line in result.stdout.splitlines()]
        if row.get("bad_checksums") == "1" or row["valid_fixes"] == "0":
            cause = "wrong checksum" if row.get("bad_checksums") else "holds no GPS fix"
            assert not fixes
            assert cause in f"{result.stderr}{result.exception}", row["file"]
            continue
        assert len(fixes) == int(row["valid_fixes"]), (row["file"], result.exception)
        height = "relative_altitude_m" if "take-off" in row["alt_kind"] else "altitude_m"
        for end, fix in {"first": fixes[0], "last": fixes[-1]}.items():
            place, rest = (
                [float(row[f"{end}_{key}"] or 0) for key in keys]
                for keys in (("lat", "lon"), ("t_s", "alt_m"))
            )
            assert [fix["latitude"], fix["longitude"]] == pytest.approx(place, abs=1e-6)
            # Inside a video, KLV is timed by its PTS, and not by its own clock.
            assert [fix["time_seconds"], fix.get(height, 0)] == pytest.approx(rest, abs=0.015), row


def test_probe_says_what_it_read_and_what_it_left_out(tmp_path):
    video = media.write_video(tmp_path / "a.mp4", moving(3), rotation=-90)
    media.write_srt(tmp_path / "a.SRT", [(0, 0, 0), (50, 7, 0), (51, 7, 0)])
    words = " ".join(probed(video).stdout.split())
    for fact in ("96x64", "turned 90", "2 fixes", "above take-off", "1 record without a GPS fix"):
        assert fact in words
    assert json.loads(probed(video, "--json").stdout.splitlines()[0])["time_seconds"] == 0.033


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_flight_table_gives_the_same_track(tmp_path, table):
    track = log_of(tmp_path, table)
    assert track.start_seconds == NOON
    assert track.clock is (Clock.LOCAL if "[local]" in table else Clock.UTC)
    assert [
        (
            p.pts_seconds,
            p.latitude,
            round(p.relative_altitude_m, 2),
            p.heading_degrees,
            p.pitch_degrees,
        )
        for p in track.fixes
    ] == [(0, 50, 30.48, 90, -20), (0.5, 50.5, 30.48, 90, -20)]


def test_a_row_that_is_cut_off_or_spills_over_is_no_fix(tmp_path):
    track = log_of(tmp_path, "time,lat,lon,alt\n0,50,17.25,1\n1,50,5,17,25,1\n2,50,1")
    assert [fix.longitude for fix in track.fixes] == [17.25]
    assert track.left_out.total() == 2


@pytest.mark.parametrize(
    "date",
    ["01-Jun-2024", "1-JUN-24", "1 June 2024", "Jun 1, 2024", "2024-Jun-01", "Sat, 1 Jun 2024"],
)
@pytest.mark.parametrize(("header", "between"), [("utc", " "), ("date;utc", ";")])
def test_a_month_may_be_written_as_a_word(tmp_path, date, header, between):
    track = log_of(tmp_path, f"{header};lat;lon\n{date}{between}12:00:00;50;7\n")
    assert (track.clock, track.start_seconds) == (Clock.UTC, NOON)


def test_a_date_that_could_be_either_way_round_is_not_guessed(tmp_path):
    track = log_of(tmp_path, "time,lat,lon\n01/02/2024 23:59:59,50,7\n02/02/2024 00:00:01,50,7\n")
    assert (track.clock, track.fixes[1].pts_seconds) == (Clock.TIME_OF_DAY, 2)


@pytest.mark.parametrize("text", [GPX, GPX[:-20]])
def test_gpx_gives_its_timed_track_points(tmp_path, text):
    track = log_of(tmp_path, text)
    assert [(p.pts_seconds, p.latitude) for p in track.fixes] == [(0, 50), (2, 52)]
    assert (track.start_seconds, track.left_out["without a time"]) == (NOON, 1)


def test_nmea_crosses_midnight_and_drops_what_fails_its_checksum(tmp_path):
    spoiled = gga(86_400, 50).replace(b"5000", b"5100")
    date = nmea("GPRMC,000001.00,A,5000.0,N,00700.0,E,0,0,020624,,")
    track = log_of(tmp_path, gga(86_399, -50, -7) + spoiled + date + gga(86_401, 50))
    assert [(p.pts_seconds, p.longitude) for p in track.fixes] == [(0, -7), (2, 7)]
    assert (track.start_seconds, track.causes) == (NOON + 43_199, "1 record with a wrong checksum")
    assert len(log_of(tmp_path, date).fixes) == 1


def quaternion(yaw, pitch):
    y, p = math.radians(yaw / 2), math.radians(pitch / 2)
    return [
        math.cos(y) * math.cos(p),
        -math.sin(y) * math.sin(p),
        math.cos(y) * math.sin(p),
        math.sin(y) * math.cos(p),
    ]


@pytest.mark.parametrize(
    ("message", "angles"),
    [
        (
            ("gimbal_device_attitude_status", 0, 0, 0, 32, quaternion(30, -20), 0, 0, 0, 0),
            (120, -20),
        ),
        (
            ("gimbal_device_attitude_status", 0, 0, 0, 64, quaternion(30, -90), 0, 0, 0, 0),
            (30, -90),
        ),
        (("mount_orientation", 0, 0, -20, 30, math.nan), (120, -20)),
        (("mount_status", 0, 0, -2000, 0, 3000), (120, -20)),
    ],
)
def test_a_signed_mavlink_2_log_gives_the_gimbal_s_angles_while_they_last(
    tmp_path, message, angles
):
    px4 = Autopilot(signed=True)
    records = [px4.pack(*message), px4.position(1, 50), px4.position(9, 50)]
    track = log_of(tmp_path, tlog(enumerate(records, NOON)))
    fresh, stale = track.fixes
    assert (fresh.heading_degrees, fresh.pitch_degrees) == pytest.approx(angles, abs=1e-3)
    assert (track.start_seconds, fresh.pts_seconds, stale.HasField("heading_degrees")) == (
        NOON,
        1,
        False,
    )


def test_mavlink_keeps_to_one_vehicle_and_to_its_receiver_s_word(caplog):
    one, two = Autopilot(1), Autopilot(2)
    lost = one.pack("gps_raw_int", 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)
    data = one.position(1, 50) + two.position(1, 60) + lost + one.position(2, 50)
    assert [pose.latitude for pose in MavlinkParser().feed(data)] == [50, 0]
    assert "not system 2" in caplog.text
    assert [pose.latitude for pose in MavlinkParser(system=2).feed(data)] == [60]


def test_klv_turns_the_sensor_with_the_platform_and_keeps_its_datums_apart():
    # Flying east and rolled 30 degrees to the right, with the sensor level along the right wing.
    angles = {
        "t5": b"\x40\0",
        "t7": struct.pack(">h", 19_660),
        "t18": b"\x40\0\0\0",
        "t19": bytes(4),
    }
    (pose,) = KlvParser().feed(klv(NOON, 50, t104=(1100 * 128).to_bytes(3), **angles))
    assert (pose.heading_degrees, pose.pitch_degrees) == pytest.approx((180, -30), abs=0.01)
    assert (pose.ellipsoid_height_m, pose.HasField("altitude_m")) == (200, False)


def test_klv_values_are_held_for_thirty_seconds_and_an_error_mark_ends_them():
    packets = [klv(0, 50), klv(29), klv(31), klv(32, 50), klv(33, t13=b"\x80\0\0\0")]
    poses = KlvParser().feed(b"".join(packets))
    assert [round(pose.latitude) for pose in poses] == [50, 50, 0, 50, 0]


@pytest.mark.parametrize("wrap", [lambda p: p[5:], lambda p: b"\0\1\xdf" + len(p).to_bytes(2) + p])
def test_klv_with_clipped_keys_or_cell_headers_is_read_and_checked(tmp_path, wrap):
    spoiled = bytearray(klv(NOON + 1, 60))
    spoiled[-8] ^= 1
    track = log_of(
        tmp_path, b"".join(map(wrap, [klv(NOON, 50), bytes(spoiled), klv(NOON + 2, 50)]))
    )
    assert [fix.pts_seconds for fix in track.fixes] == [0, 2]
    assert track.causes == "1 record with a wrong checksum"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.srt", b"", "is empty"),
        ("a.ulg", b"ULog\1\x12\x35", "PX4 ULog"),
        ("DJIFlightRecord_1.txt", bytes(range(256)), "encrypted"),
        ("a.csv", b"lat,lon\n1,2\n", "a time, a latitude and a longitude"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_for_what_it_is(tmp_path, name, content, words):
    with pytest.raises(SourceError, match=words):
        log_of(tmp_path, content, name)


STREAMS = {
    "MAVLink 1": (MavlinkParser, Autopilot(version=1).position),
    "MAVLink 2": (MavlinkParser, Autopilot().position),
    "NMEA": (NmeaParser, gga),
    "KLV": (KlvParser, klv),
}


@pytest.mark.parametrize(("parser", "message"), STREAMS.values(), ids=STREAMS)
@given(
    st.lists(st.tuples(st.floats(-89, 89), st.floats(1, 179), st.binary(max_size=20)), max_size=5),
    st.integers(1, 80),
)
def test_fixes_come_back_through_noise_and_any_chunking(parser, message, fixes, size):
    data = b"".join(noise + message(n, a, b) for n, (a, b, noise) in enumerate(fixes))
    parser = parser()
    poses = [p for at in range(0, len(data), size) for p in parser.feed(data[at : at + size])]
    assert [v for p in poses for v in (p.latitude, p.longitude)] == pytest.approx(
        [v for fix in fixes for v in fix[:2]], abs=1e-6
    )


def assert_valid(poses):
    for pose in poses:
        assert abs(pose.latitude) <= 90
        assert abs(pose.longitude) <= 180
        assert all(math.isfinite(v) for _, v in pose.ListFields() if isinstance(v, float))


FUZZED = {
    **{name: table.encode() for name, table in TABLES.items()},
    "GPX": GPX.encode(),
    "subtitles": b"1\n00:00:01,000 --> 00:00:02,000\nGPS(W: 7.1, N: 50.2, 9m) H 1.5m "
    b"[focal_len: 240] [dzoom_ratio: 2.0] G.PRY (1.0, 2.0, 3.0)\n\n",
    "NMEA": (
        gga(1, 50)[:-5]
        + b"\n$GPZDA,000001,01,06,2024,,\n$GPRMC,000001,A,5000.0,N,00700.0,E,0,0,020624\n"
    ),
    "tlog": tlog((NOON + n, Autopilot().position(n, 50)) for n in range(3)),
    "ST 0601": klv(NOON, 50, t11=b"IR") * 2,
    "EG 0104": bytes.fromhex("060e2b34020101010e01010201010000 32")
    + bytes.fromhex("060e2b34010101030701020102040200 08 4049000000000000")
    + bytes.fromhex("060e2b34010101030701020102060200 08 401c000000000000"),
}


@pytest.mark.parametrize("data", FUZZED.values(), ids=FUZZED)
def test_a_damaged_log_gives_valid_poses_or_a_message(tmp_path, data):
    assert log_of(tmp_path, data).fixes
    for mutant in mutations(data):
        try:
            assert_valid(log_of(tmp_path, mutant).poses)
        except SourceError:
            continue


def test_damaged_osd_messages_give_valid_poses_or_none():
    data = {"latitude": 50, "longitude": 7, "elevation": 1, "1-0-0": {"gimbal_pitch": 1}}
    message = json.dumps({"timestamp": NOON * 1000, "data": data}).encode()
    poses = [OsdParser().parse("a", mutant) for mutant in [*mutations(message, 500), b"[" * 10**5]]
    assert any(poses)
    assert_valid(filter(None, poses))


@pytest.mark.parametrize("codec", [None, "hevc"])
def test_damaged_rtp_never_grows(codec):
    (datagrams,) = rtp_packets(media.encode(moving(1, 32, 32)))
    mutants = [m for group in zip(*map(mutations, datagrams), strict=True) for m in group]
    run = rtp.video(filter(None, map(rtp.parse, mutants)), codec, b"")
    units, sets = list(run.packets), ParameterSets(run.codec)
    assert 0 < sum(len(unit.data) for unit in units) < 2 * sum(map(len, mutants))
    assert {sets.complete(unit) for unit in units} <= {True, False}
    assert len(list(rtp.in_order(mutants))) <= len(mutants)


def test_a_damaged_sdp_gives_a_port_or_a_message(tmp_path):
    sdp = b"c=IN IP4 127.0.0.1\nm=video 5600 RTP/AVP 96\na=rtpmap:96 H264/90000\n"
    for mutant in mutations(sdp + b"a=fmtp:96 sprop-parameter-sets=Z0LACg==,aM4PyA==\n"):
        (path := tmp_path / "a.sdp").write_bytes(mutant)
        try:
            assert 0 < rtp.read_sdp(path).address.port < 2**16
        except SourceError:
            continue


def test_probe_says_that_it_does_not_read_a_live_source():
    with pytest.raises(SourceError, match="give a live source to `stream`"):
        probe.main(["rtsp://user:secret@127.0.0.1:1/x"], standalone_mode=False)

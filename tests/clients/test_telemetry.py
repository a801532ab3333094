import csv

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pylonsight import Pose, open_source
from pylonsight.telemetry.dji_srt import parse_cue
from pylonsight.telemetry.exif import read_tags
from pylonsight.telemetry.logs import read_log
from tests.support import media
from tests.support.painted import ground

BRACKETS = "[focal_len : 240] [latitude : -35.25] [longtitude : 60.5] [rel_alt: 1.5 abs_alt: 99]"


def expected_rows(folder):
    with (folder / "expected.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def assert_fixes(poses, row):
    fixes = [pose for pose in poses if pose.HasField("latitude")]
    assert len(fixes) == int(row["valid_fixes"]), row["file"]
    for end, fix in zip(("first", "last"), fixes[:1] + fixes[-1:], strict=False):
        expected = [float(row[f"{end}_{key}"] or 0) for key in ("t_s", "lat", "lon")]
        assert [fix.pts_seconds, fix.latitude, fix.longitude] == pytest.approx(expected, abs=1e-6)


def test_real_photos(real_data):
    folder = real_data / "telemetry/photos"
    for row in expected_rows(folder):
        pose, _ = read_tags((folder / row["file"]).read_bytes())
        assert_fixes([pose], row)
        assert pose.heading_degrees == pytest.approx(float(row["gimbal_yaw"] or 0))


def test_a_real_subtitle_track(real_data):
    folder = real_data / "telemetry/video"
    (row,) = (row for row in expected_rows(folder) if "mov_text" in row["file"])
    assert_fixes([i for i in open_source(folder / row["file"]).items() if isinstance(i, Pose)], row)


@pytest.mark.parametrize(
    "cue",
    [
        BRACKETS,
        BRACKETS.upper(),
        BRACKETS.replace(" ", "\N{NO-BREAK SPACE} "),
        "HOME(1.0,2.0) 2017.08.05\nGPS(60.5,-35.25,16) BAROMETER:1.5",
        "GPS(-35.25,60.5,0.0M) BAROMETER:1.5M",
        "F/2.8, SS 30, GPS (60.5, -35.25, 17), D 221.21m, H 1.50m, H.S 3.00m/s",
        "RTK (60.5, -35.25, 28), HOME (1.0, 2.0, 103.55m), H 1.50m, G.PRY (-40.0°, 0.0°, 28.2°)",
        "HOME(E: 1.0, N: 2.0) 2021-03-01\nGPS(E: 60.5, S: 35.25, 99m) H=1.5m",
    ],
)
def test_every_layout_gives_the_same_fix(cue):
    pose = parse_cue(cue)
    assert (pose.latitude, pose.longitude, pose.relative_altitude_m) == (-35.25, 60.5, 1.5)


@pytest.mark.parametrize(
    "cue",
    ["GPS(N/A,N/A,3)", "[latitude: 0.0] [longitude: 0.0]", "[latitude: 95] [longitude: 1]", ""],
)
def test_no_fix_is_no_fix(cue):
    assert parse_cue(cue) == Pose()


def test_a_cue_cut_off_anywhere_gives_the_whole_fix_or_none():
    for length in range(len(BRACKETS)):
        pose = parse_cue(BRACKETS[:length])
        assert (pose.latitude, pose.longitude) in ((0, 0), (-35.25, 60.5))


def test_the_gimbal_s_angles_are_read_but_a_yaw_stuck_at_zero_is_not():
    for yaw, heading in ((28.2, 28.2), (0.1, 110.1)):
        pose = parse_cue(
            f"GPS (7, 50, 9), F.PRY (2.7°, -7.0°, 110.1°), G.PRY (-24.4°, 0.0°, {yaw}°)"
        )
        assert (pose.heading_degrees, pose.pitch_degrees) == (heading, -24.4)


def test_bad_cues_are_counted(tmp_path):
    cues = [BRACKETS, "GPS(N/A,N/A,3)", "GPS(0,0,0)", BRACKETS[:45]]
    (path := tmp_path / "a.srt").write_text(
        "\n\n".join(f"{n}\n00:00:0{n},000 --> 00:00:09,000\n{cue}" for n, cue in enumerate(cues))
    )
    assert read_log(path).causes == "2 records without a GPS fix, 1 record cut off"


def test_zoom_narrows_the_field_of_view():
    assert parse_cue(BRACKETS).field_of_view_degrees == pytest.approx(76.3, abs=0.1)
    for zoom in ("[dzoom_ratio: 2.00]", "[dzoom_ratio: 20000, delta:0]"):
        assert parse_cue(BRACKETS + zoom).field_of_view_degrees == pytest.approx(42.9, abs=0.1)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\n")]
)
def test_subtitles_read_the_same_however_they_were_saved(tmp_path, encoding, newline):
    path = media.write_srt(tmp_path / "a.srt", [(50, 7, 10), (50.1, 7.1, 20)])
    path.write_text(path.read_text(), encoding=encoding, newline=newline)
    assert [(p.pts_seconds, p.latitude, p.heading_degrees) for p in read_log(path).poses] == [
        (0, 50, 10),
        (0.033, 50.1, 20),
    ]


@given(st.floats(-89, 89), st.floats(1, 179), st.sampled_from([-1, 1]), st.floats(2, 180))
def test_a_photo_s_pose_comes_back(latitude, longitude, sign, heading):
    pose, _ = read_tags(media.photo_bytes(ground(16, 16), latitude, sign * longitude, heading))
    assert (pose.latitude, pose.longitude) == pytest.approx((latitude, sign * longitude), abs=1e-6)
    assert pose.heading_degrees == pytest.approx(heading, abs=0.01)


@given(st.integers(0, 300), st.binary(min_size=1, max_size=4))
@example(56, b"\x01")
def test_damaged_tags_give_a_valid_pose_or_none(offset, junk):
    data = media.photo_bytes(ground(16, 16), 50, 7)
    pose, _ = read_tags(data[:offset] + junk + data[offset + len(junk) :])
    assert abs(pose.latitude) <= 90
    assert abs(pose.longitude) <= 180

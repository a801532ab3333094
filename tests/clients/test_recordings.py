"""Joining positions to recorded video, and choosing what to inspect on a card."""

import shutil

import av
import pytest

from pylonsight import SourceError, open_source
from pylonsight.sources import open_sources
from tests.support import media
from tests.support.equipment import (
    NOON,
    Autopilot,
    gga,
    klv,
    moving,
    mutations,
    split,
    tlog,
    transport_stream,
)
from tests.support.painted import ground
from tests.support.servers import details


@pytest.fixture(scope="module")
def frames():
    return media.encode(moving(90))


def turret(frames, ahead=0, timed=True, base=50):
    """Each frame's latitude tells its number."""
    return {
        max(n - ahead, 0): (n / 30 if timed else None, klv(NOON + n / 30, base + n / 1000))
        for n in range(ahead, len(frames))
    }


def read(tmp_path, data, **options):
    (path := tmp_path / "a.ts").write_bytes(data)
    return split(open_source(path, **options).items())


def assert_joined(frames, poses, first=0, within_seconds=1e-4):
    assert [pose.pts_seconds for pose in poses] == pytest.approx(
        [frame.pts_seconds for frame in frames[first:]], abs=within_seconds
    )
    assert [round(pose.latitude % 1 * 1000) % 1000 for pose in poses] == list(
        range(first, len(frames))
    )


def test_video_and_klv_unwrap_together(tmp_path, frames):
    got, poses = read(tmp_path, transport_stream(frames, turret(frames), start=2**33 - 90_000))
    assert [f.pts_seconds for f in got] == pytest.approx([n / 30 for n in range(90)], abs=1e-4)
    assert_joined(got, poses)


@pytest.mark.parametrize("start", [0, 90_000 * 5000, 2**33 - 90_000])
def test_a_restart_is_told_from_a_wrap(tmp_path, frames, start):
    first = transport_stream(frames, turret(frames), start=start)
    got, poses = read(tmp_path, first + transport_stream(frames, turret(frames, base=60)))
    assert [f.pts_seconds for f in got] == pytest.approx([n / 30 for n in range(180)], abs=1e-4)
    assert not any(frame.damaged for frame in got)
    assert_joined(got[:90], poses[:90])
    assert_joined(got[90:], poses[90:])


@pytest.mark.parametrize(("ahead", "timed"), [(60, True), (0, False)])
def test_klv_is_joined_on_its_pts_or_else_on_its_order(tmp_path, frames, ahead, timed):
    got, poses = read(tmp_path, transport_stream(frames, turret(frames, ahead, timed)))
    assert_joined(got, poses, ahead, 1e-4 if timed else 0.034)


def test_the_data_stream_is_chosen_by_content(tmp_path, frames):
    other = {n: (n / 30, b"engine temperature 91") for n in range(90)}
    data = transport_stream(frames, other, turret(frames))
    assert_joined(*read(tmp_path, data))
    assert not read(tmp_path, data, gps=False)[1]
    assert read(tmp_path, data, telemetry_offset_seconds=2)[1][0].pts_seconds == 2


def test_frames_are_thermal_while_the_turret_says_so(tmp_path, frames, server):
    names = {0: b"EON", 30: b"IR_WIDE", 60: b"EO/IR"}
    sensors = {n: (n / 30, klv(NOON + n, 50, t11=name)) for n, name in names.items()}
    got, _ = read(tmp_path, transport_stream(frames, sensors), gps=False)
    assert [n for n, frame in enumerate(got) if frame.thermal] == list(range(30, 60))
    events = list(server.client.patrol(open_source(tmp_path / "a.ts"), frame_results=True))
    assert len(details(events, "frame_result")) == 12
    with pytest.raises(SourceError, match="all thermal"):
        read(tmp_path, transport_stream(frames, {0: (0, klv(NOON, 50, t11=b"MWIR"))}))


def test_a_damaged_transport_stream_gives_a_sane_clock_or_a_message(tmp_path, frames):
    for mutant in mutations(transport_stream(frames[:20], turret(frames[:20])), 60):
        try:
            got, poses = read(tmp_path, mutant)
        except SourceError:
            continue
        assert all(abs(item.pts_seconds) < 1300 for item in got + poses)


def dated_video(path, began="2024-06-01T12:01:40Z"):
    """Ten seconds, by default from 100 s after noon."""
    plain = media.write_video(path.with_suffix(".mkv"), moving(1, 32, 32) * 10, fps=1)
    with av.open(plain) as source, av.open(path, "w") as copy:
        copy.metadata.update({"creation_time": began} if began else {})
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in filter(lambda packet: packet.size, source.demux()):
            packet.stream = stream
            copy.mux(packet)
    plain.unlink()
    return path


def airdata(filmed=()):
    rows = (
        f"2024-06-01 12:{n // 60:02}:{n % 60:02},{50 + n / 1000},7,{int(n in filmed)}\n"
        for n in range(200)
    )
    return f"datetime(utc),latitude,longitude,isVideo\n{''.join(rows)}".encode()


LOGS = {
    "tlog": tlog((NOON + n, Autopilot().position(n, 50 + n / 1000)) for n in range(200)),
    "NMEA without a date": b"".join(gga(43_200 + n, 50 + n / 1000) for n in range(200)),
    "CSV": airdata(),
}


def seconds_into_log(tmp_path, log, began="2024-06-01T12:01:40Z", offset=None):
    (path := tmp_path / "log").write_bytes(log)
    video = dated_video(tmp_path / "a.mp4", began)
    _, poses = split(open_source(video, telemetry=path, telemetry_offset_seconds=offset).items())
    return round((poses[0].latitude - 50) * 1000 - poses[0].pts_seconds, 2)


@pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)
def test_a_log_is_placed_by_the_video_s_start_time(tmp_path, log):
    assert seconds_into_log(tmp_path, log) == 100
    assert seconds_into_log(tmp_path, log, offset=1.5) == 98.5


def test_a_camera_in_local_time_is_not_guessed_at_but_the_offset_is_suggested(tmp_path):
    words = "do not overlap.*14:01:40 to 14:01:50.*12:00:00 to 12:03:19.*--telemetry-offset 7200$"
    with pytest.raises(SourceError, match=words):
        seconds_into_log(tmp_path, LOGS["tlog"], "2024-06-01T14:01:40Z")
    assert seconds_into_log(tmp_path, LOGS["tlog"], "2024-06-01T14:01:40Z", 7200) == 100


def test_a_log_s_mark_of_the_recording_beats_the_camera_s_clock_but_not_its_date(tmp_path):
    log = airdata(filmed=[*range(20, 50), *range(107, 118)])
    for began in ("2024-06-01T14:01:40Z", None):
        assert seconds_into_log(tmp_path, log, began) == 107
    with pytest.raises(SourceError, match="do not overlap"):
        seconds_into_log(tmp_path, log, "2024-06-05T12:01:40Z")


def test_a_video_with_no_start_time_needs_the_offset(tmp_path):
    with pytest.raises(SourceError, match=r"does not say when it began.*--telemetry-offset"):
        seconds_into_log(tmp_path, LOGS["tlog"], None)
    assert seconds_into_log(tmp_path, LOGS["tlog"], None, -40) == 40


@pytest.fixture
def card(tmp_path):
    (folder := tmp_path / "card/DCIM/DJI_001").mkdir(parents=True)
    for shot, lenses in {"0001": "STWZ", "0002": "TVZ"}.items():
        for lens in lenses:
            media.write_video(folder / f"DJI_20240601120000_{shot}_{lens}.MP4", moving(2))
    media.write_srt(folder / "DJI_20240601120000_0001_W.SRT", [(50, 7, 0)] * 2)
    for name in ("DJI_0003_ZOOM", "DJI_0003_THRM", "DJI_0003_WIDE", "tower_T"):
        media.write_photo(folder / f"{name}.JPG", ground(32, 32))
    return folder


def test_a_card_goes_shot_by_shot_without_its_thermal_and_screen_copies(card, caplog):
    media.write_video(card / "renamed.mp4", [ground(640, 512)])
    *videos, photos = open_sources(card.parent.parent)
    assert [v.opening.source_name[-10:-4] for v in videos] == [
        "0001_W",
        "0001_Z",
        "0002_V",
        "0002_Z",
    ]
    assert [f.name[13:-4] for f in photos.items()] == ["DJI_0003_WIDE", "DJI_0003_ZOOM", "tower_T"]
    assert "left out 3 that are thermal" in caplog.text
    wide, zoom = (split(video.items())[1][0] for video in videos[:2])
    assert (zoom.latitude, bool(wide.field_of_view_degrees), zoom.field_of_view_degrees) == (
        50,
        True,
        0,
    )


def test_a_broken_video_on_a_card_is_an_error_after_the_rest(card):
    (card / "DJI_0000.MP4").write_bytes(b"no index")
    *videos, photos = open_sources(card)
    assert len(videos) == 4
    with pytest.raises(SourceError, match=r"1 of 5 videos not sent.*DJI_0000"):
        list(photos.items())


def test_thermal_pictures_alone_are_refused(card, tmp_path):
    (folder := tmp_path / "hot").mkdir()
    for path in card.glob("DJI*_T*"):
        with pytest.raises(SourceError, match="is thermal"):
            open_source(shutil.copy(path, folder))
    with pytest.raises(SourceError, match="only pictures that are thermal"):
        open_sources(folder)


def test_real_thermal_photos_are_known_by_their_tags(real_data):
    sent = [frame.name for frame in open_source(real_data / "telemetry/photos").items()]
    assert sent == ["derived_phantom3_orientation6.jpg", "phantom3_fc300s.jpg"]

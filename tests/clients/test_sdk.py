import asyncio
import shutil
import socket

import grpc
import pytest

from pylonsight import AsyncClient, Client, Pose, ServerError, SourceError, open_source
from tests.support import media
from tests.support.painted import ground, paint_tower
from tests.support.servers import Items, details


@pytest.fixture
def photo(tmp_path):
    image = ground(640, 360)
    paint_tower(image, 270, 0, 100, 360)
    return media.write_photo(tmp_path / "photos" / "a.jpg", image, -33.9, 151.2, 90)


def test_the_async_client_does_the_whole_job(server, photo):
    async def job():
        async with AsyncClient(server.client.address) as client:
            assert (await client.enroll("A", photo)).added
            assert (await client.info()).backend == "painted"
            sent = [e async for e in client.patrol(open_source(photo), flight_id="f") if e.sequence]
            assert [e async for e in client.events("f")] == sent
            assert [flight.flight_id async for flight in client.flights()] == ["f"]
            with pytest.raises(ServerError, match="unknown codec"):
                await anext(client.patrol(Items([], codec=0)))
            return sent, [tower async for tower in client.towers()]

    sent, (tower,) = asyncio.run(job())
    assert details(sent, "tower_identified")[0].tower_id == "A"
    assert tower.position.latitude == pytest.approx(-33.9, abs=2e-5)
    assert tower.position.longitude > 151.2001


def test_an_absent_server_is_named(photo):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with Client(address) as client, pytest.raises(ServerError, match=address) as raised:
            list(client.patrol(open_source(photo)))
    assert raised.value.code == grpc.StatusCode.UNAVAILABLE


def test_a_source_s_own_error_comes_after_the_results_of_what_it_sent(server, photo):
    def failing():
        yield from open_source(photo).items()
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        list(server.client.patrol(Items(failing(), codec="CODEC_PHOTO"), flight_id="f"))
    assert len(list(server.client.events("f"))) == 2


def test_photos_go_in_counting_order_without_hidden_files(photo):
    for name in ("b10.JPG", "B2.jpeg", "._a.jpg", "notes.txt", ".trash/c.jpg", "sub/1.png"):
        (path := photo.parent / name).parent.mkdir(exist_ok=True)
        path.write_bytes(photo.read_bytes())
    assert [f.name for f in open_source(photo.parent).items()] == [
        "a.jpg",
        "B2.jpeg",
        "b10.JPG",
        "sub/1.png",
    ]


def test_no_gps_sends_no_position(photo, tmp_path):
    video = media.write_video(tmp_path / "v.mp4", [ground(64, 48)] * 3)
    media.write_srt(tmp_path / "V.Srt", [(50, 7, 0)] * 3)
    assert sum(isinstance(item, Pose) for item in open_source(video).items()) == 3
    for path in (photo, video):
        assert not any(item.HasField("pose") for item in open_source(path, gps=False).items())


def test_a_playlist_cannot_make_the_client_contact_a_host(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/a.ts"
        (path := tmp_path / "a.m3u8").write_text(
            f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{url}\n#EXT-X-ENDLIST\n"
        )
        with pytest.raises(SourceError):
            open_source(path)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_real_awkward_video(server, real_data):
    folder = real_data / "telemetry/video"
    for name, size in (
        ("derived_tello_mid_gop.h264", (960, 720)),
        ("aphill_interlaced_bframes_klv.ts", (720, 480)),
        ("iphone_hevc_10bit_rotated.mov", (720, 1280)),
    ):
        events = server.client.patrol(open_source(folder / name), frame_results=True)
        assert {(r.width, r.height) for r in details(events, "frame_result")} == {size}
    with pytest.raises(ServerError, match="no keyframe"):
        list(server.client.patrol(open_source(folder / "tello_no_keyframe.h264")))


def test_a_folder_sent_to_its_flight_again_adds_only_what_is_new(server, photo, tmp_path):
    def send(folder):
        status = list(server.client.patrol(open_source(folder), flight_id="f"))[-1].status
        return status.frames_analysed, status.frames_skipped

    photo.with_name("0.jpg").write_bytes(b"")
    for _ in range(2):
        with pytest.raises(ServerError, match=r"1 of 2 frames were damaged \(0\.jpg"):
            send(photo.parent)
    media.write_photo(photo.with_name("0.jpg"), ground(64, 48))
    assert send(photo.parent) == (1, 1)
    assert send(shutil.copytree(photo.parent, tmp_path / "copy")) == (0, 2)
    assert len(details(server.client.events("f"), "tower_passed")) == 1


def test_linked_folders_are_followed_and_each_photo_is_sent_once(photo, tmp_path):
    other = media.write_photo(tmp_path / "elsewhere/b.jpg", ground(64, 48))
    (photo.parent / "day 2").symlink_to(other.parent)
    (photo.parent / "loop").symlink_to(photo.parent)
    assert [frame.name for frame in open_source(photo.parent).items()] == ["a.jpg", "day 2/b.jpg"]


@pytest.mark.parametrize("name", ["a.mkv", "a.mp4"])
def test_a_video_that_is_cut_short_says_so_after_its_frames(tmp_path, name):
    frames = (ground(64, 48, seed) for seed in range(90))
    path = media.write_video(tmp_path / name, frames, movflags="faststart")
    assert len(list(open_source(path).items())) == 90
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(SourceError, match=r"cut short: only [12]\.\d s of its 3\.0 s"):
        list(open_source(path).items())


@pytest.mark.parametrize(("fixes", "words"), [(0, "appearance alone"), (30, "ends at 1 s")])
def test_subtitles_that_fall_short_are_warned_of(tmp_path, caplog, fixes, words):
    path = media.write_video(tmp_path / "a.mp4", [ground(64, 48)] * 180)
    media.write_srt(tmp_path / "a.srt", [(50, 7, 0)] * fixes)
    assert len(list(open_source(path).items())) == 180 + fixes
    assert words in caplog.text

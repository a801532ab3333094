"""Each kind of bad input gets its status, and disturbs no one else."""

import io
import math
import struct
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest
from grpc import StatusCode
from PIL import Image

from pylonsight import Pose, ServerError, SourceError, open_source
from pylonsight_proto import MAX_MESSAGE_BYTES, MAX_PHOTO_BYTES
from pylonsight_proto.v1.patrol_pb2 import CODEC_H264, CODEC_PHOTO, Frame, OpenFlight, PatrolRequest
from tests.support import media
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.servers import Items, details, painted_server

OPEN = PatrolRequest(open=OpenFlight(codec=CODEC_H264))
OPEN_PHOTOS = PatrolRequest(open=OpenFlight(codec=CODEC_PHOTO))
NOISE = np.random.default_rng(0).bytes(5000)


def scene():
    image = ground(640, 360)
    paint_tower(image, 100, 10, 100, 340)
    paint_string(image, 220, 100, 200, [80])
    return image


def png_claiming(width, height):
    file = io.BytesIO()
    Image.new("RGB", (16, 16)).save(file, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + file.getvalue()[24:29]
    return (
        file.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + file.getvalue()[33:]
    )


def frame(data=b"", **fields):
    return PatrolRequest(frame=Frame(data=data, **fields))


def pose(**fields):
    return PatrolRequest(pose=Pose(**fields))


def opening(**fields):
    return PatrolRequest(open=OpenFlight(**{"codec": CODEC_H264} | fields))


INVALID, ORDER = StatusCode.INVALID_ARGUMENT, StatusCode.FAILED_PRECONDITION
CASES = {
    "frame first": ([frame(NOISE)], ORDER, "first message"),
    "nothing": ([], ORDER, "first message"),
    "opened twice": ([OPEN, OPEN], ORDER, "only once"),
    "no codec": ([opening(codec=0)], INVALID, "unknown codec"),
    "unknown codec": ([opening(codec=99)], INVALID, "unknown codec"),
    "unknown mode": ([opening(mode=9)], INVALID, "unknown mode"),
    "odd rotation": ([opening(rotation_degrees=45)], INVALID, "rotation"),
    "two-line id": ([opening(flight_id="a\nb")], INVALID, "flight_id"),
    "empty message": ([OPEN, PatrolRequest()], INVALID, "no frame"),
    "not protobuf": ([OPEN, b"\xff\xff\xff"], INVALID, "not a PatrolRequest"),
    "not video": ([OPEN, frame(NOISE, keyframe=True), frame(b"")], INVALID, "not h264 video"),
    "bad config": ([opening(codec_config=b"\x01" + NOISE[:20]), frame(NOISE)], INVALID, "decoded"),
    "not a photo": ([OPEN_PHOTOS, frame(NOISE, name="a.jpg")], INVALID, "a.jpg: not a JPEG"),
    "NaN position": ([OPEN, pose(latitude=math.nan, longitude=1)], INVALID, "latitude"),
    "far position": ([OPEN, frame(pose=Pose(latitude=1, longitude=181))], INVALID, "longitude"),
    "half a position": ([OPEN, pose(latitude=1)], INVALID, "both"),
    "endless time": ([OPEN, frame(NOISE, pts_seconds=math.inf)], INVALID, "pts_seconds"),
    "huge photo": ([OPEN_PHOTOS, frame(png_claiming(60_000, 60_000))], INVALID, "85 megapixels"),
    "long photo": ([OPEN_PHOTOS, frame(png_claiming(20_000, 20))], INVALID, "16384"),
    "tiny video": (
        [OPEN, frame(media.encode([ground(8, 8)])[0].data, keyframe=True)],
        INVALID,
        "8x8",
    ),
}


def raw_call(server, messages):
    with grpc.insecure_channel(server.client.address) as channel:
        patrol = channel.stream_stream("/pylonsight.v1.PatrolService/Patrol")
        list(patrol(m if isinstance(m, bytes) else m.SerializeToString() for m in messages))


@pytest.mark.parametrize(("messages", "code", "words"), CASES.values(), ids=CASES)
def test_bad_input_gets_its_status_and_leaves_no_flight(server, messages, code, words):
    with pytest.raises(grpc.RpcError) as raised:
        raw_call(server, messages)
    assert (raised.value.code(), words in raised.value.details()) == (code, True), raised.value
    assert not list(server.client.flights())


def test_bad_streams_do_not_disturb_a_good_one(server):
    frames, bad_ones_done = media.encode([scene()] * 60), threading.Event()

    def slowly():
        yield from frames[:30]
        bad_ones_done.wait(60)
        yield from frames[30:]

    with ThreadPoolExecutor(1) as thread:
        good = thread.submit(lambda: list(server.client.patrol(Items(slowly()))))
        for messages, *_ in CASES.values():
            with pytest.raises(grpc.RpcError):
                raw_call(server, messages)
        bad_ones_done.set()
        events = good.result()
    assert len(details(events, "defect_found")) == 1
    assert events[-1].status.frames_analysed == 11


def collect(events, into):
    for event in events:
        into.append(event)


@pytest.mark.parametrize(("corrupt", "lost"), [(0, 30), (30, 30), (45, 15)])
def test_a_corrupt_packet_is_reported_and_the_rest_is_analysed(server, corrupt, lost):
    frames, events = media.encode([scene()] * 90), []
    frames[corrupt].data = frames[corrupt].data[:8] + NOISE
    with pytest.raises(
        ServerError, match=rf"^{lost} of 90 frames .*at {corrupt / 30:.2f} s"
    ) as raised:
        collect(server.client.patrol(Items(frames)), events)
    assert raised.value.code == StatusCode.DATA_LOSS
    assert len(details(events, "defect_found")) == 1
    assert events[-1].status.acknowledged_pts_seconds > 2.8


def test_a_live_stream_rides_out_a_corrupt_packet(server):
    frames = media.encode([scene()] * 45)
    frames[10].data = NOISE
    events = list(server.client.patrol(Items(frames), live=True))
    assert events[-1].status.frames_damaged >= 1
    assert len(details(events, "defect_found")) == 1


def test_one_damaged_photo_does_not_cost_the_others(server, tmp_path):
    good = media.write_photo(tmp_path / "photos" / "2.jpg", scene())
    good.with_name("1.jpg").write_bytes(good.read_bytes()[:3000])
    events = []
    with pytest.raises(ServerError, match=r"1\.jpg: the photo is damaged"):
        collect(server.client.patrol(open_source(good.parent)), events)
    assert len(details(events, "defect_found")) == 1


def test_what_came_before_a_bad_pose_is_kept(server):
    items = [*media.encode([scene()] * 30), Pose(latitude=91, longitude=0)]
    with pytest.raises(ServerError, match="latitude must be a number from -90 to 90, not 91"):
        list(server.client.patrol(Items(items), flight_id="f"))
    assert len(details(server.client.events("f"), "defect_found")) == 1


def test_a_20_mb_photo_is_accepted(server, tmp_path):
    image = np.dstack([np.random.default_rng(0).integers(60, 180, (3600, 4800), np.uint8)] * 3)
    paint_tower(image, 2000, 300, 800, 3000)
    Image.fromarray(image).save(path := tmp_path / "large.png", compress_level=1)
    assert path.stat().st_size > 20e6
    assert server.client.enroll("A", path).added
    (tower,) = details(server.client.patrol(open_source(path)), "tower_identified")
    assert tower.tower_id == "A"


def test_past_the_size_limit_the_error_names_the_limit(server, tmp_path):
    with (path := tmp_path / "vast.jpg").open("wb") as file:
        file.truncate(MAX_PHOTO_BYTES + 1)
    with pytest.raises(SourceError, match="limit of 60 MiB"):
        list(server.client.patrol(open_source(path)))
    for size, words in ((MAX_PHOTO_BYTES, "60 MiB"), (MAX_MESSAGE_BYTES, str(MAX_MESSAGE_BYTES))):
        with pytest.raises(ServerError, match=words) as raised:
            list(server.client.patrol(Items([Frame(data=bytes(size + 1))], CODEC_PHOTO)))
        assert raised.value.code == StatusCode.RESOURCE_EXHAUSTED


def test_a_flight_has_one_writer_and_a_server_a_limit(tmp_path):
    finish = threading.Event()

    def held_open():
        finish.wait(60)
        yield from ()

    with painted_server(tmp_path, max_streams=1) as server:
        first = server.client.patrol(Items(held_open()), flight_id="f")
        next(first)
        for flight_id, code in (
            ("f", StatusCode.ALREADY_EXISTS),
            ("g", StatusCode.RESOURCE_EXHAUSTED),
        ):
            with pytest.raises(ServerError) as raised:
                list(server.client.patrol(Items([]), flight_id=flight_id))
            assert raised.value.code == code
        finish.set()
        assert list(first)[-1].status.finished


def test_enrolment_and_queries_refuse_clearly(server, tmp_path):
    tower = media.write_photo(tmp_path / "tower.jpg", scene())
    empty = media.write_photo(tmp_path / "empty.jpg", ground(640, 360))
    (text := tmp_path / "text.jpg").write_text("hello")
    for call, code in (
        (lambda: server.client.enroll(" ", tower), INVALID),
        (lambda: server.client.enroll("A", text), INVALID),
        (lambda: server.client.enroll("A", empty), StatusCode.FAILED_PRECONDITION),
        (lambda: list(server.client.events("nowhere")), StatusCode.NOT_FOUND),
    ):
        with pytest.raises(ServerError) as raised:
            call()
        assert raised.value.code == code
    assert not list(server.client.towers())

"""Whole patrols over real gRPC, video and SQLite, on painted scenes."""

import io
import itertools

import cv2
import numpy as np
import pytest
from PIL import Image

from pylonsight import Pose, open_source
from pylonsight_proto.v1.patrol_pb2 import CODEC_PHOTO, Frame
from tests.support import media
from tests.support.media import METRES_PER_DEGREE
from tests.support.painted import DAMAGE, ground, paint_string, paint_tower
from tests.support.servers import Items, details, painted_server

WIDTH, HEIGHT = 960, 540


def tower_photo(look=0, damage_at=()):
    image = ground(WIDTH, HEIGHT)
    paint_tower(image, 400, 20, 160, 500, look)
    paint_string(image, 570, 100, 240, damage_at)
    return image


def enrol(server, tmp_path, tower_id, look, *pose):
    path = media.write_photo(tmp_path / f"{tower_id}.jpg", tower_photo(look), *pose)
    return server.client.enroll(tower_id, path)


def sweep(*xs, steps=60):
    return [(x, 0) for a, b in itertools.pairwise(xs) for x in np.linspace(a, b, steps)]


@pytest.fixture(scope="module")
def two_towers(tmp_path_factory):
    """Flying east past two towers that look alike. The second has two damaged discs."""
    line = ground(3400, HEIGHT)
    for x, damage_at in ((400, ()), (2700, (40, 170))):
        paint_tower(line, x, 20, 160, 500)
        paint_string(line, x + 170, 100, 240, damage_at)
    corners = [(0, 0)] * 20 + sweep(0, 2300, steps=150) + [(2300, 0)] * 30
    path = media.write_video(
        tmp_path_factory.mktemp("clip") / "DJI_0001.MP4", media.pan(line, WIDTH, HEIGHT, corners)
    )
    media.write_srt(
        path.with_suffix(".SRT"), [(0.001, x * 0.06 / METRES_PER_DEGREE, 0) for x, _ in corners]
    )
    return path


@pytest.mark.parametrize("live", [False, True])
def test_a_patrol_names_towers_and_reports_each_defect_once(server, tmp_path, two_towers, live):
    enrol(server, tmp_path, "007", 0, 0.001, 0)
    enrol(server, tmp_path, "7", 0, 0.001, 138 / METRES_PER_DEGREE)

    events = list(server.client.patrol(open_source(two_towers), live=live))

    towers, defects = details(events, "tower_identified"), details(events, "defect_found")
    assert [tower.tower_id for tower in towers] == ["007", "7"]
    assert towers[0].basis == ["appearance", "position", "bearing", "track"]
    assert [(d.kind, d.tower_id, d.pass_id) for d in defects] == [
        ("disc_missing", "7", towers[1].pass_id)
    ] * 2
    for defect in defects:
        crop = np.asarray(Image.open(io.BytesIO(defect.evidence.jpeg)))
        x = defect.box.x + defect.box.width / 2 - defect.evidence.box.x
        y = defect.box.y + defect.box.height / 2 - defect.evidence.box.y
        assert crop[int(y), int(x)].tolist() == pytest.approx(DAMAGE, abs=30)
        assert defect.position.latitude == pytest.approx(0.001)
    healthy, damaged = details(events, "tower_passed")
    assert (healthy.tower_id, healthy.defect_ids, healthy.sides_seen) == ("007", [], ["south"])
    assert (healthy.strings_seen, healthy.strings_inspected) == (1, 1)
    assert healthy.classes_checked == ["disc_missing", "disc_broken"]
    assert damaged.defect_ids == [defect.defect_id for defect in defects]
    assert damaged.model_versions.keys() == {"detector", "embedder", "second_look"}
    assert [event.sequence for event in events if event.sequence] == list(range(1, 7))
    assert events[-1].status.finished
    assert events[-1].status.frames_received == 200


def test_towers_flights_and_events_survive_a_restart(tmp_path, two_towers):
    with painted_server(tmp_path / "data") as first:
        enrol(first, tmp_path, "A", 0, 0.001, 0)
        sent = [
            e for e in first.client.patrol(open_source(two_towers), flight_id="f") if e.sequence
        ]
    with painted_server(tmp_path / "data") as second:
        assert list(second.client.events("f")) == sent
        assert list(second.client.events("f", after_sequence=4)) == sent[4:]
        (flight,) = second.client.flights()
        assert (flight.source_name, flight.passes, flight.defects) == ("DJI_0001.MP4", 2, 2)
        again = details(second.client.patrol(open_source(two_towers)), "tower_identified")
    # The second tower looks the same, but stands elsewhere.
    assert [tower.tower_id for tower in again] == ["A", ""]


def test_a_defect_that_leaves_the_frame_and_returns_is_not_repeated(server):
    line = ground(2200, HEIGHT)
    paint_string(line, 300, 200, 400, [150])
    frames = media.encode(media.pan(line, WIDTH, HEIGHT, sweep(0, 1200, 0, 1200, 0)))

    events = list(server.client.patrol(Items(frames)))

    (defect,) = details(events, "defect_found")
    assert not defect.tower_id
    assert not defect.HasField("position")
    assert not details(events, "tower_identified")


def test_a_track_survives_shake_that_moves_it_by_more_than_its_width(server):
    line = ground(1400, 700)
    paint_tower(line, 600, 150, 70, 380)
    jolts = np.random.default_rng(0).uniform(0, (400, 160), (18, 2)).repeat(5, axis=0)
    events = list(server.client.patrol(Items(media.encode(media.pan(line, WIDTH, HEIGHT, jolts)))))
    assert len(details(events, "tower_passed")) == 1


def test_a_cut_to_another_tower_does_not_inherit_the_name(server, tmp_path):
    enrol(server, tmp_path, "A", 0)
    other = ground(WIDTH, HEIGHT, seed=1)
    paint_tower(other, 400, 20, 160, 500, look=3)
    events = list(server.client.patrol(Items(media.encode([tower_photo(0)] * 40 + [other] * 40))))
    assert [passed.tower_id for passed in details(events, "tower_passed")] == ["A", ""]


def test_after_a_cut_another_defect_at_the_same_pixels_is_reported(server):
    shots = [ground(WIDTH, HEIGHT, seed) for seed in range(2)]
    for shot in shots:
        paint_string(shot, 300, 200, 400, [150])
    events = server.client.patrol(Items(media.encode([shots[0]] * 45 + [shots[1]] * 45)))
    assert len(details(events, "defect_found")) == 2


def test_boxes_tiles_and_tracks_follow_a_change_of_size(server):
    large = ground(1280, 720)
    paint_tower(large, 400, 40, 200, 640)
    paint_string(large, 620, 200, 400, [200])
    small = cv2.resize(large, (640, 360), interpolation=cv2.INTER_AREA)
    frames = media.encode([small] * 45) + media.encode([large] * 45, start_seconds=1.5)

    events = list(server.client.patrol(Items(frames), frame_results=True))

    results = details(events, "frame_result")
    assert {(r.width, r.height) for r in results} == {(640, 360), (1280, 720)}
    for result in results:
        (tower,) = (d.box for d in result.detections if d.kind == "tower")
        assert tower.x / result.width == pytest.approx(400 / 1280, abs=0.01)
    assert len(details(events, "defect_found")) == 1
    (passed,) = details(events, "tower_passed")
    assert (passed.strings_seen, passed.strings_inspected) == (1, 1)


def test_a_flicker_in_one_look_is_no_defect(server):
    frames = [tower_photo(damage_at=[100])] * 3 + [tower_photo()] * 60
    server.services.engine().defect_thresholds["disc_missing"] = 0.5
    assert not details(server.client.patrol(Items(media.encode(frames))), "defect_found")


def test_a_defect_seen_only_in_the_last_frames_is_reported(server):
    line = ground(2200, HEIGHT)
    paint_string(line, 1000, 200, 200, [100])
    frames = media.encode(media.pan(line, WIDTH, HEIGHT, [(0, 0)] * 35 + [(250, 0)] * 7))
    assert len(details(server.client.patrol(Items(frames)), "defect_found")) == 1


@pytest.mark.parametrize("spoil", ["small", "blurred"])
def test_what_could_not_be_checked_is_not_called_inspected(server, spoil):
    image = ground(WIDTH, HEIGHT)
    paint_tower(image, 400, 20, 160, 500)
    paint_string(image, 570, 100, 60 if spoil == "small" else 300)
    if spoil == "blurred":
        image = cv2.GaussianBlur(image, (0, 0), 6)
    events = server.client.patrol(Items([Frame(data=media.photo_bytes(image))], CODEC_PHOTO))
    (passed,) = details(events, "tower_passed")
    assert (passed.strings_seen, passed.strings_inspected, passed.classes_checked) == (1, 0, [])


def test_each_tower_in_a_photo_gets_its_own_name(server, tmp_path):
    for look, name in enumerate("AB"):
        enrol(server, tmp_path, name, look)
    image = ground(WIDTH, HEIGHT)
    for x, look in ((60, 1), (420, 0), (780, 0)):
        paint_tower(image, x, 100, 100, 300, look)
    media.write_photo(tmp_path / "flight" / "p.jpg", image)

    events = list(server.client.patrol(open_source(tmp_path / "flight")))

    names = [t.tower_id for t in sorted(details(events, "tower_identified"), key=lambda t: t.box.x)]
    assert names[0] == "B"
    assert sorted(names[1:]) == ["", "A"]
    assert {event.frame_name for event in events if event.sequence} == {"p.jpg"}


def test_a_later_answer_supersedes_unknown(server, tmp_path):
    enrol(server, tmp_path, "A", 0, 0.001, 0)
    frames = media.encode([tower_photo(look=2)] * 300)
    for frame in frames[90:]:
        frame.pose.CopyFrom(Pose(latitude=0.001, longitude=0, heading_degrees=0))

    events = [e for e in server.client.patrol(Items(frames)) if e.HasField("tower_identified")]

    assert [(e.tower_identified.tower_id, e.supersedes) for e in events] == [("", 0), ("A", 1)]


def test_a_resumed_segment_sends_missed_events_and_repeats_none(server, two_towers):
    source = open_source(two_towers)
    items = list(source.items())
    opening = {"segment_id": "s", "codec_config": source.opening.codec_config}
    frames = [item for item in items if isinstance(item, Frame)]
    before = list(server.client.patrol(Items(frames[:100], **opening), flight_id="f"))

    after = list(
        server.client.patrol(Items(frames[90:], **opening), flight_id="f", resume_after_sequence=1)
    )

    assert after[0].status.acknowledged_pts_seconds == before[-1].status.acknowledged_pts_seconds
    assert [event.sequence for event in after if event.sequence] == [2, 3, 4, 5, 6]
    whole_again = list(server.client.patrol(Items(frames, **opening), flight_id="f"))
    assert whole_again[-1].status.frames_analysed == 0
    assert len(details(server.client.events("f"), "defect_found")) == 2


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("b_frames.mp4", "libx264", {"preset": "veryfast", "bf": "3"}),
        ("raw.h264", "libx264", {}),
        ("a.ts", "mpeg2video", {"b": "8M"}),
        ("a.mkv", "libx265", {"preset": "ultrafast", "x265-params": "log-level=none"}),
        ("a.avi", "mjpeg", {"b": "30M"}),
    ],
)
def test_every_codec_gives_the_same_result(server, tmp_path, name, codec, options):
    path = media.write_video(
        tmp_path / name, [tower_photo(damage_at=[100])] * 30, codec=codec, **options
    )
    events = list(server.client.patrol(open_source(path)))
    (defect,) = details(events, "defect_found")
    assert (defect.box.x, defect.box.y) == pytest.approx((670, 108), abs=4)
    assert events[-1].status.frames_damaged == 0


def test_boxes_are_in_the_upright_frame(server, tmp_path):
    lying = np.ascontiguousarray(np.rot90(tower_photo()))
    video = media.write_video(tmp_path / "turned.mp4", [lying] * 20, rotation=-90)
    photo = media.write_photo(tmp_path / "turned.jpg", lying, orientation=6)
    for path in (video, photo):
        (tower,) = details(server.client.patrol(open_source(path)), "tower_identified")
        box = (tower.box.x, tower.box.y, tower.box.width, tower.box.height)
        assert box == pytest.approx((400, 20, 160, 500), abs=4)

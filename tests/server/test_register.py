"""A register, flights over it, and what they leave behind; on painted scenes over real gRPC."""

import grpc
import pytest

from pylonsight import Pose, ServerError, Tower
from pylonsight_proto.v1.patrol_pb2 import CODEC_PHOTO, Frame
from tests.support import media
from tests.support.media import METRES_PER_DEGREE
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.programs import on_both_databases
from tests.support.servers import Items, details

WIDTH, HEIGHT = 960, 540
AWAY_M = 50
"""A tower of 35 m is then 480 pixels high."""


def place(east, north=0):
    return {"latitude": 0.001 + north / METRES_PER_DEGREE, "longitude": east / METRES_PER_DEGREE}


def listed(name, east, **facts):
    return Tower(tower_id=name, position=place(east, AWAY_M), height_m=35, **facts)


def pose(east, north=0, **more):
    aim = {"heading_degrees": 0, "pitch_degrees": 0, "field_of_view_degrees": 70} | more
    return Pose(**place(east, north), altitude_m=100, **aim)


def scene(look=0, damage_at=(), string=True, seed=0):
    image = ground(WIDTH, HEIGHT, seed)
    paint_tower(image, 410, 30, 140, 480, look)
    if string:
        paint_string(image, 560, 128, 240, damage_at)
    return image


def photos(server, shots, **options):
    frames = [Frame(data=media.photo_bytes(image), pose=at) for image, at in shots]
    return list(server.client.patrol(Items(frames, CODEC_PHOTO), **options))


def video(server, shots, **options):
    """Each shot is a picture, a pose and a number of frames, at six a second."""
    frames = media.encode([image for image, _, count in shots for _ in range(count)], fps=6)
    for frame, at in zip(frames, [at for _, at, n in shots for _ in range(n)], strict=True):
        frame.pose.CopyFrom(at or Pose(pts_seconds=1))
    return list(server.client.patrol(Items(frames), **options))


def names(events):
    return [tower.tower_id for tower in details(events, "tower_identified")]


def refusal(call, *arguments, **options):
    with pytest.raises(ServerError) as refused:
        call(*arguments, **options)
    return refused.value.code


@on_both_databases
def test_a_register_alone_names_towers_and_the_next_flight_needs_no_gps(server):
    server.client.import_towers([listed("007", 0), listed("7", 300)])
    first = photos(server, [(scene(0), pose(0)), (scene(1), pose(300))], flight_id="first")
    assert names(first) == ["007", "7"]
    assert details(first, "tower_identified")[0].basis == ["position", "bearing"]

    assert names(photos(server, [(scene(1, seed=1), None), (scene(0, seed=1), None)])) == [
        "7",
        "007",
    ]
    # Appearance alone enrolled nothing.
    assert server.client.tower("7").templates_by_flight == {"first": 1}

    removed = server.client.undo_enrolment("first")
    assert (removed.towers, removed.templates) == (0, 2)
    assert names(photos(server, [(scene(1), None)])) == [""]


def test_a_flight_can_leave_the_gallery_alone(server):
    server.client.import_towers([listed("A", 0)])
    assert names(photos(server, [(scene(), pose(0)), (scene(1), pose(900))], enroll=False)) == [
        "A",
        "",
    ]
    assert [(tower.tower_id, tower.templates) for tower in server.client.towers()] == [("A", 0)]


def test_a_turret_s_frame_centre_stands_in_for_the_heading(server):
    behind = Tower(tower_id="behind", position=place(0, -AWAY_M), height_m=35)
    server.client.import_towers([listed("ahead", 0), behind])
    shots = [(scene(seed=n), Pose(**place(0), frame_centre=place(0, n * 80 - 80))) for n in (0, 2)]
    assert names(photos(server, shots)) == ["behind", "ahead"]


@on_both_databases
def test_importing_again_updates_and_a_bad_import_changes_nothing(server):
    client = server.client
    client.import_towers([listed("A", 0, line="L", tower_type="cat"), listed("B", 300)])
    done = client.import_towers([listed("A", 9), listed("B", 300), listed("C", 600)])
    assert (done.added, done.updated, done.unchanged) == (1, 1, 1)
    before = list(client.towers())
    assert (before[0].line, before[0].tower_type, before[0].surveyed) == ("L", "cat", True)
    client.import_towers([Tower(tower_id="D", position={"latitude": 50, "longitude": 7})])
    for bad in (
        listed("new", 0),
        Tower(tower_id="E", position={"latitude": 0, "longitude": 0}),
        Tower(tower_id="E", position={"latitude": 91, "longitude": 0}),
        Tower(tower_id="E", height_m=float("nan")),
        Tower(tower_id="D", position={"latitude": 7, "longitude": 50}),
        Tower(tower_id="\n"),
    ):
        code = refusal(client.import_towers, [listed("new", 0), listed("A", 99), bad])
        assert code == grpc.StatusCode.INVALID_ARGUMENT
    assert list(client.towers())[:-1] == before


@on_both_databases
def test_an_import_tells_of_twins_and_of_long_moves(server):
    server.client.import_towers([listed("A", 0), listed("B", 300)])
    done = server.client.import_towers([listed("a", 0), listed("B", 900), listed("C", 600)])
    assert (done.twins, dict(done.moved_m)) == ({"a": "A"}, pytest.approx({"B": 600}))


@on_both_databases
def test_a_tower_in_no_register_is_placed_known_again_and_named_later(server):
    client = server.client
    events = video(server, [(scene(damage_at=[100]), pose(0), 18)], flight_id="first")
    unknown, adopted = (e for e in events if e.HasField("tower_identified"))
    provisional = adopted.tower_identified.provisional_id
    assert (adopted.supersedes, names(events)) == (unknown.sequence, ["", ""])
    assert len(details(events, "defect_found")) == 1
    assert details(events, "tower_passed")[0].provisional_id == provisional
    (tower,) = client.towers()
    assert (tower.tower_id, tower.provisional_id) == ("", provisional)
    assert (tower.position.latitude - 0.001) * METRES_PER_DEGREE == pytest.approx(AWAY_M, abs=4)

    for at in (pose(3), None):
        (again,) = details(photos(server, [(scene(seed=1), at)]), "tower_identified")
        assert (again.tower_id, again.provisional_id) == ("", provisional)

    assert client.rename_tower(provisional, "T1").provisional_id == ""
    assert names(photos(server, [(scene(seed=2), pose(0))])) == ["T1"]
    assert (len(client.tower("T1").passes), len(client.tower("T1").defects)) == (4, 1)


@on_both_databases
def test_a_provisional_tower_gives_way_to_the_register_and_can_be_merged_or_undone(server):
    client = server.client
    events = photos(server, [(scene(0), pose(0)), (scene(1), pose(600))], flight_id="f")
    twin, _ = (tower.provisional_id for tower in details(events, "tower_identified"))
    assert client.import_towers([listed("A", 0)]).twins == {twin: "A"}
    assert names(photos(server, [(scene(seed=1), pose(0))], enroll=False)) == ["A"]
    assert refusal(client.merge_towers, "A", twin) == grpc.StatusCode.FAILED_PRECONDITION
    assert refusal(client.rename_tower, twin, "A") == grpc.StatusCode.FAILED_PRECONDITION
    assert refusal(client.remove_towers, "A", "nothing") == grpc.StatusCode.NOT_FOUND
    assert client.merge_towers(twin, "A").templates == 1
    assert client.undo_enrolment("f").towers == 1
    assert [(tower.tower_id, tower.templates) for tower in client.towers()] == [("A", 0)]


@on_both_databases
def test_a_defect_is_new_then_seen_again_then_not_seen_only_if_inspected(server):
    server.client.import_towers([listed("A", 0)])

    def fly(image, at=None):
        events = photos(server, [(image, at or pose(0))])
        (passed,) = details(events, "tower_passed")
        states = [defect.state for defect in server.client.tower("A").defects]
        return details(events, "defect_found"), passed.defects_not_seen, states

    (first,), _, states = fly(scene(damage_at=[40]))
    assert (first.history, states) == ("new", ["new"])
    assert (first.place.side, first.place.across) == ("south", "right")
    assert first.place.height_m == pytest.approx(35 * 0.75, abs=1)
    (again,), _, states = fly(scene(damage_at=[40]), pose(2))
    assert (again.history, again.first_defect_id, states) == (
        "seen_again",
        first.defect_id,
        ["seen_again"],
    )
    behind = pose(0, 2 * AWAY_M, heading_degrees=180)
    for image, at in ((scene(string=False), None), (scene(), behind)):
        assert fly(image, at) == ([], [], ["seen_again"])
    assert fly(scene()) == ([], [first.defect_id], ["not_seen"])
    for image, at in ((scene(damage_at=[200]), None), (scene(damage_at=[40]), behind)):
        assert [defect.history for defect in fly(image, at)[0]] == ["new"]


@on_both_databases
def test_a_defect_follows_its_tower_s_corrected_name(server):
    server.client.import_towers([listed("A", 0)])
    image = scene(damage_at=[100])
    events = video(server, [(image, None, 24), (image, pose(0), 18)], flight_id="f")
    first, second = (event for event in events if event.HasField("defect_found"))
    assert [event.defect_found.tower_id for event in (first, second)] == ["", "A"]
    assert (second.defect_found.defect_id, second.supersedes) == (
        first.defect_found.defect_id,
        first.sequence,
    )
    assert server.client.flight("f").defects == 1


def test_a_close_up_with_no_tower_in_it_belongs_to_the_tower_that_the_camera_points_at(server):
    server.client.import_towers([listed("A", 0), listed("B", 300)])
    image = ground(WIDTH, HEIGHT)
    paint_string(image, 300, 250, 360, [150])
    close = pose(300, AWAY_M - 20, field_of_view_degrees=20)
    for events in (photos(server, [(image, close)]), video(server, [(image, close, 12)])):
        assert [defect.tower_id for defect in details(events, "defect_found")] == ["B"]
        assert [passed.tower_id for passed in details(events, "tower_passed")] == ["B"]


def test_in_a_close_up_a_string_belongs_to_the_tower_in_front_and_not_the_lattice_behind(server):
    behind = Tower(tower_id="behind", position=place(22, AWAY_M + 25), height_m=35)
    server.client.import_towers([listed("front", 0), behind])
    both, close = scene(string=False), ground(WIDTH, HEIGHT)
    paint_tower(both, 636, 110, 90, 320)
    paint_tower(close, 636, 0, 120, HEIGHT)
    paint_string(close, 380, 250, 240, [100])
    events = video(
        server, [(both, pose(0), 12), (close, pose(0, 25, field_of_view_degrees=30), 18)]
    )
    assert [defect.tower_id for defect in details(events, "defect_found")] == ["front"]


def test_a_track_that_slides_on_to_the_next_tower_leaves_the_defects_behind(server):
    server.client.import_towers([listed("A", 0), listed("B", 300)])
    events = video(server, [(scene(damage_at=[100]), pose(0), 18), (scene(), pose(300), 18)])
    assert names(events) == ["A", "B"]
    assert [defect.tower_id for defect in details(events, "defect_found")] == ["A"]


def test_a_name_is_not_given_on_a_frame_that_shows_another_tower(server):
    """The first is too far to be named, and the second's box would lower the bar for it."""
    shots = []
    for name, east, away_m, frames in (("A", 0, 160, 12), ("B", 300, 135, 2)):
        server.client.import_towers(
            [Tower(tower_id=name, position=place(east, away_m), height_m=35)]
        )
        image, height = ground(WIDTH, HEIGHT), round(480 * AWAY_M / away_m)
        paint_tower(image, 460, (HEIGHT - height) // 2, 40, height)
        shots.append((image, pose(east), frames))
    assert names(video(server, shots)) == [""]


def test_a_tower_lost_for_a_while_on_the_way_in_keeps_its_pass(server):
    server.client.import_towers([listed("A", 0)])
    hidden = ground(WIDTH, HEIGHT)
    events = video(server, [(scene(), pose(0), 12), (hidden, pose(0), 30), (scene(), pose(0), 12)])
    assert names(events) == ["A"]
    assert len(details(events, "tower_passed")) == 1


def test_a_pass_goes_on_through_a_cut_while_the_aircraft_is_by_its_tower(server):
    server.client.import_towers([listed("A", 0)])
    shots = [(scene(damage_at=[100], seed=seed), pose(0), 12) for seed in (0, 1)]
    events = video(server, shots)
    (passed,) = details(events, "tower_passed")
    assert (names(events), len(details(events, "defect_found"))) == (["A"], 1)
    assert passed.classes_checked


def test_in_an_outage_the_order_of_the_line_names_a_tower_that_looks_like_the_others(server):
    server.client.import_towers([listed(f"T{n}", 200 * n, line="L") for n in range(5)])
    photos(server, [(scene(seed=n), pose(200 * n)) for n in range(5)])
    shots = [
        (scene(damage_at=[100] * (n == 2), seed=n), None if n == 2 else pose(200 * n), 18)
        for n in range(4)
    ]
    events = video(server, shots, flight_id="f")
    last = {passed.pass_id: passed.tower_id for passed in details(events, "tower_passed")}
    assert list(last.values()) == ["T0", "T1", "T2", "T3"]
    assert [t.tower_id for t in details(events, "tower_identified") if "order" in t.basis] == ["T2"]
    assert details(events, "defect_found")[-1].tower_id == "T2"
    assert (server.client.flight("f").passes, len(server.client.tower("T2").defects)) == (4, 1)


@on_both_databases
def test_a_plan_lists_what_was_missed_over_all_segments(server):
    client = server.client
    client.import_towers([listed(n, 300 * i, line="L" * (i < 3)) for i, n in enumerate("ABCD")])
    shots = [(scene(), pose(0)), (scene(string=False), pose(300))]
    plan = photos(server, shots, flight_id="f", planned_lines=["L"])[-1].status.plan
    assert (plan.towers, plan.missed_tower_ids, plan.uninspected_tower_ids) == (3, ["C"], ["B"])
    photos(server, [(scene(seed=1), pose(600))], flight_id="f", planned_tower_ids=["D"])
    client.rename_tower("D", "E")
    assert client.flight("f").plan.missed_tower_ids == ["E"]
    for wrong in ({"planned_lines": ["M"]}, {"planned_tower_ids": ["Z"]}):
        assert refusal(photos, server, shots, **wrong) == grpc.StatusCode.NOT_FOUND
    assert len(list(client.flights())) == 1


def test_a_far_tower_on_the_horizon_was_not_passed(server):
    server.client.import_towers([listed("A", 0)])
    image = ground(WIDTH, HEIGHT)
    paint_tower(image, 462, 210, 36, 120)
    events = photos(server, [(image, pose(0, AWAY_M - 200))], planned_tower_ids=["A"])
    assert (names(events), events[-1].status.plan.missed_tower_ids) == (["A"], ["A"])

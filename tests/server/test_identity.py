from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylonsight_server.events import Moment
from pylonsight_server.gallery.index import Likenesses
from pylonsight_server.geo import Camera, Estimate, Pose, Position, triangulate
from pylonsight_server.pipeline.geometry import Surveyor
from pylonsight_server.pipeline.identity import (
    Belief,
    Calibration,
    assign,
    by_looks,
    by_place,
    chances,
)
from pylonsight_server.pipeline.passes import Pass, owner_of
from pylonsight_server.pipeline.route import Route, Stop, neighbours
from pylonsight_server.store.towers import Tower

HERE = Position(50, 7)
CALIBRATION = Calibration(slope=10, even=0.5, match=0.8)
MIDDLE = np.array([400, 0, 600, 750])
FOCAL_PX = 500 / np.tan(np.radians(35))


def tower(name, east, north, **facts):
    place = Estimate(HERE.moved(np.array([east, north], float)), np.eye(2) * 9)
    return Tower(name, 1, place, **facts)


def box(east, north, height_m=30):
    """As a level camera at HERE sees it, facing north from half its height."""
    x, half = 500 + FOCAL_PX * east / north, FOCAL_PX * height_m / north / 2
    return np.array([x - half / 4, 375 - half, x + half / 4, 375 + half])


def fit(towers, boxes, heading=0, surveyor=None, at=HERE):
    pose = Pose(at.latitude, at.longitude, None, None, heading, 0, 70)
    sights = [partial(Camera(pose, 1000, 750).tower, xyxy) for xyxy in boxes]
    return (surveyor or Surveyor()).fit(pose, sights, towers), pose


def verdict(towers, heading=0, xyxy=MIDDLE, frames=1, similarity=0.5):
    (found, pose), belief = fit(towers, [xyxy], heading), Belief()
    named = {tower.tower_id: tower for tower in towers}
    for _ in range(frames):
        looks = dict.fromkeys(named, similarity)
        belief.add(by_place(found.log_odds[0], named, looks, pose, CALIBRATION))
    return belief.verdict(0.8)


@given(st.floats(-85, 85), st.floats(-180, 180), st.floats(-2000, 2000), st.floats(-2000, 2000))
def test_moving_and_measuring_agree_anywhere(latitude, longitude, east, north):
    start = Position(latitude, longitude)
    assert start.towards(start.moved(np.array([east, north]))) == pytest.approx(
        [east, north], abs=0.01
    )


@given(st.floats(-360, 360))
def test_the_bearing_follows_the_heading_and_the_box(heading):
    camera = Camera(Pose(50, 7, heading_degrees=heading, field_of_view_degrees=90), 1000, 750)
    bearing = HERE.bearing_degrees(camera.locate(np.array([980, 275, 1020, 475])).position)
    assert (bearing - heading - 45 + 180) % 360 == pytest.approx(180, abs=0.01)


@given(st.floats(-0.5, 0.5), st.floats(45, 400), st.floats(10, 40))
def test_a_known_height_gives_the_distance(aside, north, height_m):
    camera = Camera(Pose(50, 7, None, None, 0, 0, 70), 1000, 750)
    sight = camera.tower(box(aside * north, north, height_m), height_m)
    assert sight.distance_m == pytest.approx(np.hypot(aside * north, north), rel=0.1)


def test_a_misfiled_photo_does_not_move_a_tower():
    offsets = [(9000, 0), (3, 0), (-3, 0), (0, 3), (0, -3)]
    place = triangulate([Estimate(HERE.moved(np.array(o)), np.eye(2) * 50) for o in offsets])
    assert HERE.distance_m(place.position) < 1


def test_the_bearing_picks_between_two_equally_near_towers():
    towers = [tower("north", 0, 25), tower("south", 0, -25)]
    assert [verdict(towers, heading).name for heading in (0, 180)] == ["north", "south"]


def test_without_a_bearing_they_stay_unknown_however_long_the_track():
    unsure = verdict([tower("north", 0, 25), tower("south", 0, -25)], None, frames=5)
    assert (unsure.name, len(unsure.candidates)) == ("", 2)


def test_position_alone_names_a_tower_that_stands_alone():
    assert verdict([tower("near", 25, 0), tower("next", 300, 0)], None).name == "near"


def test_without_a_heading_the_track_favours_the_tower_ahead():
    surveyor, towers = Surveyor(), [tower("ahead", 0, 50), tower("behind", 0, -50)]
    for seconds in range(4):
        surveyor.follow(seconds, HERE.moved(np.array([0, 10.0 * (seconds - 3)])))
    (odds,) = fit(towers, [box(0, 50)], None, surveyor)[0].log_odds
    assert chances(odds)["ahead"] > 0.8


def test_a_perfect_likeness_in_the_wrong_place_is_unknown():
    assert not verdict([tower("behind", 0, -60)], similarity=1).name


def test_a_tower_on_the_horizon_does_not_take_the_near_one_s_name():
    assert not verdict([tower("near", 0, 25)], xyxy=np.array([490, 300, 510, 370])).name


def test_two_parallel_lines_are_told_apart_although_the_compass_points_at_the_wrong_one():
    places = {"A": (0, 100), "B": (25, 105)}
    towers = [tower(name, *at, height_m=30, surveyed=True) for name, at in places.items()]
    boxes = [box(*at) for at in places.values()]
    (alone,), (first, second) = (fit(towers, b, heading=11)[0].log_odds for b in (boxes[:1], boxes))
    assert chances(alone)["B"] > chances(alone)["A"]
    assert min(chances(first)["A"], chances(second)["B"]) > 0.8


def test_of_two_lines_the_one_that_has_been_followed_is_favoured():
    surveyor = Surveyor()
    towers = [tower(line, east, 100, line=line) for line, east in (("A", -10), ("B", 10))]
    camera = Camera(Pose(50, 7, None, None, 0, 0, 70), 1000, 750)
    for line in "AAB", "BBA":
        for name in line:
            surveyor.vote(name)
        assert surveyor.line == line[1]
        (odds,) = surveyor.fit(
            camera.pose, [partial(camera.tower, box(0, 100))], towers, 0
        ).log_odds
        assert chances(odds)[surveyor.line] > 0.7


def test_beside_a_line_that_is_in_no_register_a_distant_tower_gets_no_name():
    surveyor, towers = Surveyor(), [tower("A", 0, 150, height_m=30, surveyed=True)]

    def chance_of_a():
        return chances(fit(towers, [box(20, 160)], 0, surveyor)[0].log_odds[0])["A"]

    assert chance_of_a() > 0.9
    for _ in range(6):
        fit(towers, [box(0, 150), box(20, 160)], 0, surveyor)
    assert chance_of_a() < 0.5


@pytest.mark.parametrize(("heading", "shift_m"), [(16, 0), (0, 16)])
def test_a_constant_bias_is_learnt_from_towers_that_stand_alone(heading, shift_m):
    surveyor, at = Surveyor(), HERE.moved(np.array([shift_m, 0.0]))
    pair = [tower(n, east, 80, height_m=30, surveyed=True) for n, east in (("A", 0), ("B", 25))]

    def chance_of_a():
        return chances(fit(pair, [box(0, 80)], heading, surveyor, at)[0].log_odds[0])["A"]

    assert chance_of_a() < 0.5
    for n, north in enumerate((45, 150, 60, 200, 45, 120, 50)):
        lone = tower(str(n), 0, north, height_m=30, surveyed=True)
        surveyor.learn(str(n), fit([lone], [box(0, north)], heading, surveyor, at)[0].lesson)
    assert chance_of_a() > 0.8


@pytest.mark.parametrize(
    ("similarities", "name"), [((0.95, 0.3), "0"), ((0.78, 0.1), ""), ((0.95, 0.93), "")]
)
def test_appearance_alone_needs_a_close_and_clear_match(similarities, name):
    belief, towers = Belief(), {name: Tower(name, 1) for name in "01"}
    belief.add(
        by_looks(Likenesses(towers, dict(zip("01", similarities, strict=True)), 2), CALIBRATION)
    )
    assert belief.verdict(0.8).name == name


def test_a_likeness_proves_nothing_while_a_neighbour_has_no_template():
    belief, towers = Belief(), {"seen": Tower("seen", 1), "unseen": Tower("unseen", 0)}
    belief.add(by_looks(Likenesses(towers, {"seen": 0.99}, 1), CALIBRATION))
    assert not belief.verdict(0.8).name


def test_two_towers_in_a_frame_never_share_a_name():
    verdicts = [verdict([tower("A", 0, 25)], similarity=similarity) for similarity in (0.5, 0.7)]
    assert [each.name for each in verdicts] == ["A", "A"]
    assert [each.name for each in assign(verdicts)] == ["", "A"]


LINE = {str(n): tower(str(n), 300 * n, 0, line="L") for n in range(10)}


def near(position, radius_m, towers=None):
    towers = sorted(towers or LINE.values(), key=lambda t: position.distance_m(t.place.position))
    return [t for t in towers if position.distance_m(t.place.position) <= radius_m]


def guessed(likeliest):
    """Each pass looks a little more like one tower than the others; a Tower had GPS."""
    route = Route(near, slope=15)
    for stop in likeliest:
        passed = Pass(Moment(), Moment(), None)
        view = Likenesses(LINE, {name: 0.5 + 0.15 * (name == stop) for name in LINE}, len(LINE))
        route.add(Stop(passed, stop) if isinstance(stop, Tower) else Stop(passed, None, [view] * 3))
    return [
        best.tower_id if odds[best.tower_id] >= 0.9 else "" for _, best, odds in route.guesses()
    ]


def test_weak_likenesses_in_the_order_of_the_line_name_the_towers_and_a_stray_one_does_not():
    assert guessed("8765432")[1:-1] == list("76543")
    assert guessed("2349678")[1:-1] in (list("34567"), ["3", "4", "", "6", "7"])


@pytest.mark.parametrize(("span", "began_close"), [((42, 48), False), ((48, 49), True)])
def test_a_stray_track_on_the_same_tower_takes_no_turn(span, began_close):
    def stop(name, span, views, began_close=False):
        view = Likenesses(LINE, {n: 0.5 + 0.1 * (n == name) for n in LINE}, len(LINE))
        return Stop(Pass(*map(Moment, span), None), None, [view] * views, began_close)

    stops = [stop(str(n), (10 * n, 10 * n + 8), 10) for n in range(1, 8)]
    route = Route(near, slope=15)
    for each in (*stops[:4], stop("5", span, 3, began_close), *stops[4:]):
        route.add(each)
    named = {passed: best.tower_id for passed, best, odds in route.guesses()}
    assert named == {each.tower: str(n) for n, each in enumerate(stops, 1)}


@pytest.mark.parametrize("likeliest", ["5083719", "4444444"])
def test_likenesses_in_no_order_name_nothing(likeliest):
    assert set(guessed(likeliest)) == {""}


def test_a_tower_between_two_that_had_gps_is_named_by_its_turn():
    assert guessed([LINE["1"], LINE["2"], None, LINE["4"]]) == ["3"]


def test_neighbours_follow_the_line_and_not_the_register_s_order():
    beside = [tower(f"B{n}", 300 * n, 25, line="other") for n in range(10)]
    found = neighbours(LINE["4"], near(LINE["4"].place.position, 1500, [*beside, *LINE.values()]))
    assert {tower.tower_id for tower in found} == {"3", "5"}


def test_a_close_up_string_does_not_hang_on_the_tower_behind_it():
    frame, string = np.array([0, 0, 1000, 750]), np.array([200, 300, 800, 400])
    far, close = [480, 250, 520, 420], [700, 0, 1000, 750]
    assert owner_of(string, np.array([far]), frame) is None
    assert owner_of(string, np.array([far, close]), frame) == 1

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylonsight_server.gallery.index import Match
from pylonsight_server.geo import Estimate, Pose, Position, locate, triangulate
from pylonsight_server.pipeline.identity import Belief, Calibration, assign, weigh
from pylonsight_server.pipeline.passes import owner_of

HERE = Position(50, 7)
CALIBRATION = Calibration(slope=10, even=0.5, match=0.8)
MIDDLE = np.array([400, 0, 600, 750])


def tower(name, east, north, similarity=0.5):
    return Match(name, similarity, Estimate(HERE.moved(np.array([east, north])), np.eye(2) * 25), 0)


def belief(matches, heading=0, xyxy=MIDDLE, frames=1, gps=True):
    pose = Pose(50, 7, heading_degrees=heading) if gps else None
    sighting = locate(pose, xyxy, 1000, 750) if gps else None
    result = Belief()
    for _ in range(frames):
        result.add(weigh(matches, pose, sighting, CALIBRATION))
    return result


@given(st.floats(-85, 85), st.floats(-180, 180), st.floats(-2000, 2000), st.floats(-2000, 2000))
def test_moving_and_measuring_agree_anywhere(latitude, longitude, east, north):
    start = Position(latitude, longitude)
    assert start.towards(start.moved(np.array([east, north]))) == pytest.approx(
        [east, north], abs=0.01
    )


@given(st.floats(-360, 360))
def test_the_bearing_follows_the_heading_and_the_box(heading):
    pose = Pose(50, 7, heading_degrees=heading, field_of_view_degrees=90)
    east, north = HERE.towards(locate(pose, np.array([980, 275, 1020, 475]), 1000, 750).position)
    assert (np.degrees(np.arctan2(east, north)) - heading - 45 + 180) % 360 == pytest.approx(
        180, abs=0.01
    )


def test_a_misfiled_photo_does_not_move_a_tower():
    offsets = [(9000, 0), (3, 0), (-3, 0), (0, 3), (0, -3)]
    place = triangulate([Estimate(HERE.moved(np.array(o)), np.eye(2) * 50) for o in offsets])
    assert np.hypot(*HERE.towards(place.position)) < 1


def test_the_bearing_picks_between_two_equally_near_towers():
    towers = [tower("north", 0, 25), tower("south", 0, -25)]
    assert [belief(towers, heading).verdict().tower_id for heading in (0, 180)] == [
        "north",
        "south",
    ]


def test_without_a_bearing_they_stay_unknown_however_long_the_track():
    verdict = belief([tower("north", 0, 25), tower("south", 0, -25)], None, frames=5).verdict()
    assert (verdict.tower_id, len(verdict.candidates)) == ("", 2)


def test_a_perfect_likeness_in_the_wrong_place_is_unknown():
    assert not belief([tower("behind", 0, -60, similarity=1)]).verdict().tower_id


def test_a_tower_on_the_horizon_does_not_take_the_near_one_s_name():
    assert (
        not belief([tower("near", 0, 25)], xyxy=np.array([490, 300, 510, 370])).verdict().tower_id
    )


@pytest.mark.parametrize(
    ("similarities", "name"), [((0.95, 0.3), "0"), ((0.78, 0.1), ""), ((0.95, 0.93), "")]
)
def test_appearance_alone_needs_a_close_and_clear_match(similarities, name):
    matches = [Match(str(i), similarity, None, 2) for i, similarity in enumerate(similarities)]
    assert belief(matches, gps=False).verdict().tower_id == name


def test_two_towers_in_a_frame_never_share_a_name():
    beliefs = [belief([tower("A", 0, 25, similarity)]) for similarity in (0.5, 0.7)]
    assert [belief.verdict().tower_id for belief in beliefs] == ["A", "A"]
    assert [verdict.tower_id for verdict in assign(beliefs)] == ["", "A"]


def test_a_close_up_string_does_not_hang_on_the_tower_behind_it():
    frame, string = np.array([0, 0, 1000, 750]), np.array([200, 300, 800, 400])
    far, near = [480, 250, 520, 420], [700, 0, 1000, 750]
    assert owner_of(string, np.array([far]), frame) is None
    assert owner_of(string, np.array([far, near]), frame) == 1

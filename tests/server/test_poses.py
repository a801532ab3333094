import pytest
from hypothesis import given
from hypothesis import strategies as st

from pylonsight_server.geo import Pose
from pylonsight_server.ingest.frames import Fix
from pylonsight_server.ingest.poses import PoseTimeline


def timeline(*fixes):
    poses = PoseTimeline()
    for seconds, pose in fixes:
        poses.add(Fix(seconds, pose))
    return poses


@given(st.permutations(range(6)), st.floats(0, 10))
def test_poses_in_any_order_are_interpolated(order, seconds):
    poses = timeline(*((2 * n, Pose(50 + 2 * n / 1000, 7)) for n in order))
    assert poses.at(seconds).latitude == pytest.approx(50 + seconds / 1000, abs=1e-9)


def test_angles_go_the_short_way_round():
    pose = timeline(
        (0, Pose(1, 179.9, heading_degrees=350)), (1, Pose(1, -179.7, heading_degrees=30))
    ).at(0.5)
    assert (pose.longitude, pose.heading_degrees) == pytest.approx((-179.9, 10))


def test_a_stale_or_lost_fix_is_no_gps():
    poses = timeline((0, Pose(50, 7)), (20, Pose(51, 7)), (21, None))
    assert [poses.at(seconds) for seconds in (2, 3, 10, 20.9, 22)] == [Pose(50, 7), *[None] * 4]


def test_a_frame_ahead_of_the_last_fix_keeps_the_aircraft_s_speed_but_not_its_turn():
    poses = timeline((0, Pose(50, 7, heading_degrees=0)), (2, Pose(50.0002, 7, heading_degrees=40)))
    pose = poses.at(3.5)
    assert (pose.latitude, pose.heading_degrees) == pytest.approx((50.00035, 40), abs=1e-7)
    assert poses.at(5) is None


@pytest.mark.parametrize("earlier", [(1.97, Pose(50, 7)), (0, Pose(51, 7)), (0, None)])
def test_rounding_and_jumps_are_not_taken_for_speed(earlier):
    assert timeline(earlier, (2, Pose(50.00001, 7))).at(3) == Pose(50.00001, 7)

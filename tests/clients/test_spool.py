from contextlib import closing

from hypothesis import given
from hypothesis import strategies as st

from pylonsight import Pose
from pylonsight.link.spool import Spool
from pylonsight_proto.v1.patrol_pb2 import Frame

MOST_BYTES = 400_000


@given(st.lists(st.tuples(st.integers(1, 60_000), st.booleans()), min_size=1, max_size=40))
def test_it_keeps_the_newest_video_that_fits_from_a_place_to_start(shapes):
    frames = [
        Frame(data=bytes([n]) * size, keyframe=keyframe, pts_seconds=n)
        for n, (size, keyframe) in enumerate(shapes)
    ]
    with closing(Spool(MOST_BYTES)) as spool:
        for frame in frames:
            spool.add(Pose(pts_seconds=frame.pts_seconds + 1.5), 0)
            spool.add(frame, 0)
        first, seconds = spool.start_by(-1)
        kept = [spool.frame(n) for n in range(first, spool.end)]
        poses = [pose.pts_seconds for pose in spool.poses(first, seconds)]
        assert not first or spool.arrived_at(first - 1) is None
    assert kept == frames[first:]
    assert sum(len(frame.data) for frame in kept) <= MOST_BYTES
    assert not first or sum(size + 16_384 for size, _ in shapes) > MOST_BYTES / 2
    assert first < 2 or {first - 0.5, first + 0.5} <= {*poses}

"""Work that video is spared, and the defects that must not be lost by it."""

import json

import av
import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from pylonsight import open_source
from pylonsight.cli.bench import bench, next_count
from pylonsight_server.events import Moment
from pylonsight_server.ingest.frames import Encoding, Packet
from pylonsight_server.ingest.reader import Reader
from pylonsight_server.metrics import Metrics
from tests.support import media
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.servers import Items, details, painted_server

SIZE = (960, 540)


def pan(image, xs):
    return Items(media.encode(media.pan(image, *SIZE, [(x, 0) for x in xs]), fps=6))


def calls(server, task):
    return server.metric("batch_size_sum", task=task)


def fly(server, source, **options):
    before = {task: calls(server, task) for task in ("detect", "tile", "look")}
    events = list(server.client.patrol(source, **options))
    return events, {task: calls(server, task) - count for task, count in before.items()}


def test_a_string_that_is_coming_into_view_waits_for_its_look(server):
    image = ground(1600, 540)
    paint_string(image, 950, 200, length=420)
    source = pan(image, range(0, 640, 25))
    (events, thrifty), (_, exhaustive) = fly(server, source), fly(server, source, exhaustive=True)
    assert thrifty["look"] <= exhaustive["look"] / 2
    (passed,) = details(events, "tower_passed")
    assert passed.strings_inspected == passed.strings_seen == 1


@pytest.mark.parametrize("frames", [10, 14, 18])
def test_a_defect_is_found_wherever_the_video_ends_while_its_string_waits(server, frames):
    image = ground(1600, 540)
    paint_string(image, 900, 200, length=600, damage_at=[130])
    events, _ = fly(server, pan(image, range(0, 25 * frames, 25)))
    assert len(details(events, "defect_found")) == 1


def test_a_string_that_is_leaving_does_not_wait(server):
    image = ground(1600, 540)
    paint_string(image, 100, 200, length=1400, damage_at=[60, 1100])
    events, _ = fly(server, pan(image, range(0, 640, 32)))
    assert len(details(events, "defect_found")) == 2


@pytest.mark.parametrize(("length", "passes"), [(100, 0), (200, 1)])
def test_a_string_on_no_tower_makes_a_pass_only_if_it_could_be_inspected(server, length, passes):
    image = ground(1600, 540)
    paint_string(image, 500, 200, length=length)
    events, _ = fly(server, pan(image, range(0, 120, 10)), frame_results=True)
    assert all(result.detections for result in details(events, "frame_result"))
    assert len(details(events, "tower_passed")) == passes


def test_with_no_tower_in_view_boxes_are_tracked_between_detections(server):
    image = ground(1600, 540)
    paint_string(image, 500, 200)
    xs = range(0, 240, 20)
    events, counts = fly(server, pan(image, xs), frame_results=True)
    lefts = [result.detections[0].box.x for result in details(events, "frame_result")]
    assert lefts == pytest.approx(500 - np.array(xs), abs=8)
    assert counts["detect"] <= len(xs) * 2 / 3
    paint_tower(image, 300, 50, 120, 400)
    assert fly(server, pan(image, xs), frame_results=True)[1]["detect"] == len(xs)
    assert fly(server, pan(image, xs))[1]["detect"] == len(xs) - 1, "one precedes a keyframe"


def test_the_finest_tiles_run_only_if_someone_wants_small_fittings(server):
    image = ground(1920, 1080)
    paint_string(image, 800, 500, damage_at=[100])
    source = Items(media.encode([image] * 6, fps=6))
    (events, plain), (_, shown) = fly(server, source), fly(server, source, frame_results=True)
    assert 0 < plain["tile"] < shown["tile"]
    assert len(details(events, "defect_found")) == 1


@pytest.mark.parametrize("capacity", [0, 1, 5, 16, 40])
def test_the_ramp_finds_the_most_streams_that_hold(capacity):
    held, failed, steps = 0, None, 0
    while streams := next_count(held, failed, most=20):
        held, failed = (streams, failed) if streams <= capacity else (held, streams)
        steps += 1
    assert held == min(capacity, 20)
    assert steps <= 8


def test_bench_stops_at_the_servers_own_limit(tmp_path):
    video = media.write_video(tmp_path / "clip.mp4", [ground(96, 64)] * 4, fps=2)
    with painted_server(tmp_path / "data", max_streams=1) as server:
        arguments = [str(video), "--latency", "60000", "--server", server.client.address, "--json"]
        done = CliRunner().invoke(bench, arguments, catch_exceptions=False)
    step, summary = map(json.loads, done.stdout.splitlines())
    assert (step["streams"], step["held"], step["least_analyses_per_second"]) == (1, True, 2)
    assert (summary["streams_held"], summary["limit"]) == (1, "the server's --max-streams")


def decoded_to_analyse(path, codec, thrifty=False, due=None):
    """The number of frames, once the `due` ones are seen to come out as from a full decode."""
    packets = [
        Packet(frame.data, Moment(frame.pts_seconds), frame.keyframe, None, 0)
        for frame in open_source(path, gps=False).items()
    ]
    reader = Reader(Encoding(codec), False, None, frozenset(), Metrics(), thrifty)
    analysed = {round(f.moment.pts_seconds * 30): f.picture for f in reader.frames(packets)}
    assert list(analysed) == (due or list(range(0, len(packets), 5)))
    assert not reader.decoder.damaged
    with av.open(str(path)) as video:
        every = [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)]
    for number, picture in analysed.items():
        assert np.abs(picture.scaled(1) - every[number].astype(int)).max() <= 2
    return reader.decoder.decoded


def test_frames_that_nothing_needs_are_not_decoded_and_the_same_are_analysed(tmp_path):
    frames = media.pan(ground(256, 64), 96, 64, [(x, 0) for x in range(60)])
    pattern = {"x264-params": "bframes=3:b-adapt=0"}
    assert decoded_to_analyse(media.write_video(tmp_path / "b.mp4", frames, **pattern), "h264") < 45


@pytest.mark.parametrize(
    ("codec", "options", "decoded"),
    [
        ("libx264", {"x264-params": "bframes=0:scenecut=0"}, 82),
        ("libx264", {"x264-params": "bframes=3:scenecut=0:open-gop=1"}, None),
        ("libx265", {"x265-params": "bframes=0:scenecut=0:keyint=30:open-gop=0:log-level=0"}, 82),
        ("libx265", {"x265-params": "bframes=3:scenecut=0:keyint=30:open-gop=0:log-level=0"}, None),
        ("libx265", {"x265-params": "bframes=3:scenecut=0:keyint=30:open-gop=1:log-level=0"}, 90),
    ],
)
def test_a_recordings_last_frames_before_a_keyframe_are_not_decoded(
    tmp_path, codec, options, decoded
):
    frames = media.pan(ground(256, 64), 96, 64, [(x, 0) for x in range(90)])
    path = media.write_video(tmp_path / "p.mp4", frames, codec=codec, **options)
    assert decoded_to_analyse(path, "h264" if codec == "libx264" else "hevc") <= (decoded or 90)


@pytest.mark.parametrize(
    ("params", "left_out", "instead", "decoded"),
    [
        ("keyint=30:bframes=0", {25, 55}, set(), 72),
        ("keyint=15:bframes=0", {10, 40, 70}, set(), 56),
        ("keyint=28:bframes=0", {25, 55, 80}, {28, 56, 84}, 71),
        ("keyint=30:bframes=3:b-adapt=0", {25, 55}, {26, 56}, 55),
        ("keyint=30:bframes=3:open-gop=1", set(), set(), 90),
    ],
)
def test_a_recording_may_spare_the_last_due_frame_before_a_keyframe(
    tmp_path, params, left_out, instead, decoded
):
    frames = media.pan(ground(256, 64), 96, 64, [(x, 0) for x in range(90)])
    path = media.write_video(tmp_path / "p.mp4", frames, **{"x264-params": f"scenecut=0:{params}"})
    due = sorted({*range(0, 90, 5)} - left_out | instead)
    assert decoded_to_analyse(path, "h264", True, due) <= decoded


@settings(max_examples=25, deadline=None, derandomize=True)
@given(fps=st.sampled_from([2, 5, 6, 10, 24, 25, 30, 60]), gop=st.integers(1, 70))
def test_thrift_leaves_five_frames_in_each_second_and_no_long_gap(fps, gop):
    frames = media.encode([ground(32, 32)] * 4 * fps, fps, g=str(gop))
    packets = [Packet(f.data, Moment(f.pts_seconds), f.keyframe, None, 0) for f in frames]
    reader = Reader(Encoding("h264"), False, None, frozenset(), Metrics(), thrifty=True)
    times = np.array([frame.moment.pts_seconds for frame in reader.frames(packets)])
    assert np.bincount(times.astype(int)).min() >= min(fps, 5)
    assert np.diff(times).max() <= (1 / 3 if fps % 6 == 0 else max(0.4, 1 / fps)) + 1e-6
    assert (times[0], times[-1] >= 4 - max(1 / 6, 1 / fps) - 1e-6) == (0, True)


@pytest.mark.parametrize(
    ("options", "analysed"), [({}, 16), ({"exhaustive": True}, 18), ({"frame_results": True}, 18)]
)
def test_those_who_ask_for_more_get_every_due_frame(server, options, analysed):
    events = list(server.client.patrol(Items(media.encode([ground(320, 180)] * 90)), **options))
    assert events[-1].status.frames_analysed == analysed

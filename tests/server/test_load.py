"""Lag and metrics stay bounded, whatever clients do."""

import time

import pytest

from pylonsight import open_source
from pylonsight_server.ingest.decode import VideoDecoder
from pylonsight_server.stream import lane
from tests.support import media
from tests.support.links import Aircraft
from tests.support.media import looped, small_clip
from tests.support.painted import ground, paint_string
from tests.support.servers import Items, details, painted_server


def wait_until_idle(server):
    deadline = time.monotonic() + 30
    while sum(server.metric("streams_active", mode=mode) for mode in ("live", "recorded")):
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture(params=["painted", "tello"])
def clip(request):
    if request.param == "painted":
        return small_clip()
    path = request.getfixturevalue("real_data") / "telemetry/video/tello_raw.h264"
    return list(open_source(path, gps=False).items())


def test_slow_analysis_sheds_frames_and_keeps_lag_bounded(tmp_path, clip):
    """Every frame costs 100 ms, and three streams share the one worker."""
    with painted_server(tmp_path, detector_seconds=0.1) as server:
        server.client.info()
        calls = [server.client.patrol(Items(looped(clip, 150)), live=True) for _ in range(3)]
        firsts = [next(call) for call in calls]
        statuses = [
            details([first, *call], "status") for first, call in zip(firsts, calls, strict=True)
        ]
        shed = sum(
            server.metric("frames_shed_total", stage=stage) for stage in ("analysis", "decode")
        )
    # Without shedding, the last frames would wait over 4 seconds.
    assert max(status.lag_seconds for call in statuses for status in call) < 2
    assert shed == sum(call[-1].frames_shed for call in statuses) > 0
    assert all(
        call[-1].frames_received == 150 and call[-1].frames_analysed > 5 for call in statuses
    )


def test_a_slow_decoder_skips_to_a_keyframe(server, monkeypatch):
    decode = VideoDecoder.decode

    def slowly(self, packet):
        time.sleep(0.1)
        return decode(self, packet)

    monkeypatch.setattr(VideoDecoder, "decode", slowly)
    statuses = details(server.client.patrol(Items(looped(small_clip(), 150)), live=True), "status")
    assert max(status.lag_seconds for status in statuses) < 2
    assert server.metric("frames_shed_total", stage="decode") > 50
    assert statuses[-1].frames_damaged == 0
    assert statuses[-1].acknowledged_pts_seconds >= 4


def test_a_recording_sheds_nothing_however_slow_the_analysis(tmp_path):
    with painted_server(tmp_path, detector_seconds=0.02) as server:
        status = list(server.client.patrol(Items(looped(small_clip(), 600))))[-1].status
    assert (status.frames_analysed, status.frames_shed) == (101, 0), "five a second, and the last"


def test_metric_series_stay_flat_over_200_flights(server):
    def series():
        families = server.services.metrics.registry.collect()
        return {(s.name, *s.labels.values()) for family in families for s in family.samples}

    server.client.info()
    before, frames = series(), small_clip(1)
    for number in range(200):
        list(
            server.client.patrol(Items(frames), flight_id=f"flight {number}", live=number % 2 == 0)
        )
    wait_until_idle(server)
    assert series() == before
    assert len(list(server.client.flights())) == 200
    assert server.metric("streams_ended_total", outcome="finished") == 200
    for queue in ("packets", "events", "detect", "tile"):
        assert server.metric("queue_depth", queue=queue) == 0


def test_a_client_that_vanishes_still_has_its_pass_stored(server):
    call = server.client.patrol(Items(looped(small_clip(), 10_000)), flight_id="f", live=True)
    next(event for event in call if event.HasField("tower_identified"))
    call.close()
    wait_until_idle(server)
    assert len(details(server.client.events("f"), "tower_passed")) == 1


def test_cuts_do_not_make_live_frames_wait_for_slow_inspections(tmp_path):
    shots = [ground(640, 360, seed) for seed in range(8)]
    for shot in shots:
        paint_string(shot, 100, 100)
    frames = media.encode(shot for shot in shots for _ in range(15))
    with painted_server(tmp_path, look_seconds=3) as server:
        events = list(server.client.patrol(Items(frames), live=True))
        prompt = server.metric("frame_latency_seconds_bucket", mode="live", le="2.5")
    assert prompt == events[-1].status.frames_analysed > 12
    passes = details(events, "tower_passed")
    assert 0 < sum(bool(passed.classes_checked) for passed in passes) < len(passes)


def test_video_is_not_settled_while_a_defect_in_it_belongs_to_an_open_pass(tmp_path, monkeypatch):
    """A replay that began after the defect's frame could not tell it from another."""
    monkeypatch.setattr(lane, "_STORE_EVERY_SECONDS", 0.1)
    shot = ground(640, 360)
    paint_string(shot, 100, 100, damage_at=[80])
    frames = media.encode([shot] * 66, 6)
    for frame in frames[1:]:  # As if a busy server had shed those between.
        frame.pts_seconds += 4
    with painted_server(tmp_path, look_seconds=1) as server:
        events = list(server.client.patrol(Aircraft(frames, {})))
    (defect,) = (event for event in events if event.HasField("defect_found"))
    marks = [
        status.settled_pts_seconds
        for status in details(events, "status")
        if 3 < status.acknowledged_pts_seconds < 14
    ]
    assert max(marks) < defect.pts_seconds

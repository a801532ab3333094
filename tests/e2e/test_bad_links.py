"""A flight over a bad link comes to the same as one over a good link."""

import time
from contextlib import closing

import pytest

from pylonsight import Client, PylonsightError, ServerError, SourceError, open_source
from pylonsight.link import patrol, uplink
from pylonsight_proto.v1.patrol_pb2 import Frame
from pylonsight_server.store.records import Segment
from pylonsight_server.stream import lane
from tests.support import line
from tests.support.links import PACE, Aircraft, Radio
from tests.support.programs import wait_for
from tests.support.servers import Items, details, painted_server


@pytest.fixture
def radio(server, monkeypatch):
    monkeypatch.setattr(patrol, "LIVE_SILENCE_SECONDS", 1.5)
    monkeypatch.setattr(lane, "_STORE_EVERY_SECONDS", 0.1)
    for name in ("_STALE_SECONDS", "_ON_THE_WAY_SECONDS"):
        monkeypatch.setattr(uplink, name, 0.6)
    server.client.import_towers(line.register(6))
    with closing(Radio(server.client.address)) as radio:
        yield radio


def fly(address, source, **options):
    with Client(address) as client:
        return list(client.patrol(source, flight_id="f", **options))


def assert_whole(server, events, towers=4):
    assert line.outcome(events) == line.expected(towers), line.story(events)
    assert [e for e in events if e.sequence] == list(server.client.events("f"))
    assert [status.finished for status in details(events, "status")].count(True) == 1
    assert events[-1].status.finished
    for n in range(towers):
        states = [defect.state for defect in server.client.tower(f"T{n}").defects]
        assert states == ["new"] * len(line.DAMAGE[n])


def test_an_unbroken_flight(server, radio):
    events = fly(radio.address, line.source())
    assert_whole(server, events)
    assert not any(event.supersedes for event in events)
    assert len(details(events, "tower_passed")) == 4


@pytest.mark.parametrize("cut_at", [4, 17])
def test_a_link_that_is_cut_for_30_seconds(server, radio, cut_at):
    script = {cut_at: radio.cut, cut_at + 30: radio.mend}
    events = fly(radio.address, Aircraft(line.items(6), script))
    assert_whole(server, events, 6)
    order = list(dict.fromkeys(t.tower_id for t in details(events, "tower_identified")))
    assert order != sorted(order), "fresh video is to go before the backfill"


def test_a_link_that_keeps_breaking_at_damaged_towers(server, radio):
    script = dict.fromkeys((3, 31, 34, 46), radio.reset)
    assert_whole(server, fly(radio.address, Aircraft(line.items(), script)))


def test_a_slow_uplink_keeps_video_fresh_and_backfills_the_rest(server, radio):
    frames = [item for item in line.items() if isinstance(item, Frame)]
    radio.bytes_per_second = 0.5 * PACE * sum(len(f.data) for f in frames) / frames[-1].pts_seconds
    fresh = []

    def landed():
        fresh.append(server.services.flights.progress(segment)[1].acknowledged_pts_seconds)
        radio.bytes_per_second = None

    segment, source = Segment("f", "s"), Aircraft(line.items(), {49: landed})
    source.opening.segment_id = "s"
    assert_whole(server, fly(radio.address, source))
    assert fresh[0] > 33, "sent in order, it would have reached only 25 s"


def test_what_the_spool_cannot_hold_is_an_error(server, radio):
    script = {4: radio.cut, 40: radio.mend}
    with pytest.raises(PylonsightError, match=r"\d\d s of video did not fit in the spool"):
        fly(radio.address, Aircraft(line.items(), script), spool_bytes=200_000)
    assert "T3" in line.outcome(server.client.events("f"))


def test_backfill_does_not_wait_for_a_feed_that_has_fallen_silent(server, radio, monkeypatch):
    monkeypatch.setattr(uplink, "_LANDED_SECONDS", 0.5)

    def landed():
        wait_for(lambda: len(details(server.client.events("f"), "defect_found")) == 3)

    script = {14: radio.cut, 30: radio.mend, 32: landed}
    assert_whole(server, fly(radio.address, Aircraft(line.items(), script)))


def test_video_that_never_got_through_is_saved_and_completes_the_flight_later(
    server, radio, tmp_path
):
    aircraft, path = Aircraft(line.items(3), {6: radio.close}, pace=8), tmp_path / "a.unsent"
    with pytest.raises(ServerError, match="not available"):
        fly(radio.address, aircraft, reconnect_seconds=0.1, save_unsent=path)
    list(server.client.patrol(open_source(path)))
    assert line.outcome(server.client.events("f")) == line.expected(3)
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(SourceError, match="cut short"):
        list(open_source(path).items())


def breaking(items, breaks):
    class Source(Items):
        def items(self):
            for number, item in enumerate(self._items):
                time.sleep(0.004)
                breaks.get(number, lambda: None)()
                yield item

    return Source(items)


@pytest.mark.parametrize("at", [(70, 230), (380, 420, 540)])
def test_a_recording_goes_on_after_breaks(server, radio, at):
    assert_whole(server, fly(radio.address, breaking(line.items(), dict.fromkeys(at, radio.reset))))


def test_a_flight_goes_on_after_the_server_restarts(tmp_path):
    first = painted_server(tmp_path)
    running = first.__enter__()
    running.client.import_towers(line.register())
    with closing(Radio(running.client.address)) as radio, Client(radio.address) as client:
        flight, events = client.patrol(breaking(line.items(), {}), flight_id="f"), []
        while len(details(events, "defect_found")) < 2:
            events.append(next(flight))
        first.__exit__(None, None, None)
        with painted_server(tmp_path) as second:
            radio.target = second.client.address
            assert_whole(second, [*events, *flight])


def test_patience_runs_out(server, radio):
    with pytest.raises(ServerError, match="not available"):
        fly(radio.address, breaking(line.items(), {200: radio.close}), reconnect_seconds=0.5)


def test_a_watcher_gets_each_event_once_through_a_break(server, radio):
    with Client(radio.address) as desk:
        watch = desk.watch("f")
        list(server.client.patrol(line.source(2), flight_id="other"))
        sent = [e for e in server.client.patrol(line.source(2), flight_id="f") if e.sequence]
        seen = [next(watch) for _ in sent]
        radio.reset()
        sent += [e for e in server.client.patrol(line.source(1), flight_id="f") if e.sequence]
        assert seen + [next(watch) for _ in sent[len(seen) :]] == sent

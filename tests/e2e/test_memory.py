"""A server process does not grow with what passes through it."""

import psutil
import pytest

from pylonsight import Client, Pose
from tests.support.media import looped, small_clip
from tests.support.programs import wait_for
from tests.support.servers import Items, server_process


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with server_process(tmp_path_factory.mktemp("data")) as server, Client(server.listen) as client:
        process = psutil.Process(server.process.pid)
        # It goes on compiling networks after it is ready.
        wait_for(lambda: process.cpu_percent(1) < 2)
        yield client, process


def footprint(process):
    return process.memory_info().rss, process.num_threads(), process.num_fds()


def assert_flat(early, late):
    resident, threads, files = (after - before for before, after in zip(early, late, strict=True))
    assert resident < 20e6
    assert threads < 8
    assert files < 16


def test_memory_is_flat_over_50_000_messages(own_server):
    client, process = own_server

    def messages():
        # Time runs slowly, so that the test is of messages and not of analysis.
        for frame in looped(small_clip(), 30_000, fps=600):
            yield Pose(pts_seconds=frame.pts_seconds, latitude=50, longitude=7)
            yield frame

    footprints = []
    for event in client.patrol(Items(messages())):
        if event.status.frames_received >= 5000 and not event.status.finished:
            footprints.append(footprint(process))
    assert event.status.frames_received == 30_000
    assert len(footprints) > 1
    assert_flat(footprints[0], footprints[-1])


def test_memory_is_flat_over_1000_reconnects(own_server):
    (client, process), frames = own_server, small_clip(2)

    def reconnect(times):
        """Every other call breaks off; the last ends in good order."""
        for number in range(times):
            call = client.patrol(Items(frames), flight_id="f")
            if number % 2:
                assert list(call)[-1].status.finished
            else:
                next(call)
                call.close()
        return footprint(process)

    assert_flat(reconnect(200), reconnect(1000))

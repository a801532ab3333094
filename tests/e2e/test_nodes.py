"""Several nodes, and what goes wrong under them."""

import json
import os
import re
import signal
import subprocess
from contextlib import closing

import psutil
import pytest

from pylonsight import Client, ServerError, open_source
from tests.support import kills, line
from tests.support.cluster import cluster
from tests.support.links import Aircraft
from tests.support.programs import Postgres, find, wait_for
from tests.support.servers import (
    command,
    details,
    fetch,
    painted_server,
    server_process,
)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "drained"])
def test_a_live_flight_goes_on_at_the_other_node(tmp_path, postgres, how):
    with cluster(tmp_path, postgres, painted=True) as (client, end_busy_node):
        client.import_towers(line.register(3))
        aircraft = Aircraft(line.items(3), {30: lambda: end_busy_node(how)}, pace=4)
        events = list(client.patrol(aircraft, flight_id="f"))
        assert details(events, "status")[-1].backfill_stretches_done
        assert line.outcome(events) == line.expected(3), line.story(events)
        assert [event for event in events if event.sequence] == list(client.events("f"))


def test_an_enrolment_on_one_node_matches_at_once_on_another(tmp_path, postgres):
    shared = {"database": postgres.new_database()}
    with painted_server(tmp_path, **shared) as a, painted_server(tmp_path, **shared) as b:
        photo = line.photo(tmp_path / "a.jpg")

        def named():
            events = b.client.patrol(open_source(photo, gps=False))
            return [tower.tower_id for tower in details(events, "tower_identified")]

        assert named() == [""]
        a.client.enroll("007", photo)
        assert named() == ["007"]


def test_workers_share_a_port_and_a_dead_one_is_replaced(tmp_path):
    with server_process(tmp_path, "--workers", 2, painted=True) as server:
        assert json.loads(server.process.stdout.readline())["listen"] == server.listen
        workers = [
            p
            for p in psutil.Process(server.process.pid).children()
            if "spawn_main" in str(p.cmdline())
        ]
        with Client(server.listen) as client:
            client.import_towers(line.register())
            flight = client.patrol(line.source(), flight_id="f")
            events = [next(flight) for _ in range(3)]
            for worker in workers:
                worker.kill()
            assert line.outcome([*events, *flight]) == line.expected()
        workers = psutil.Process(server.process.pid).children()
    assert server.process.returncode == 0
    assert not psutil.wait_procs(workers, 20)[1]


def test_kills_at_random_moments_lose_nothing_that_was_acknowledged(tmp_path):
    tally = kills.survive(tmp_path, 3, seed=0)
    assert tally["enrolments"]
    assert tally["events"]


def assert_rides_out(server, folder, fail, mend, words):
    def readiness():
        return fetch(f"http://{server.http}/readyz")[0]

    server.client.import_towers(line.register(2))
    flight = server.client.patrol(Aircraft(line.items(2), {}, 3), flight_id="f")
    events = [next(flight) for _ in range(3)]
    fail()
    wait_for(lambda: readiness() == 503)
    with pytest.raises(ServerError, match=f"database failed with .*({words})"):
        server.client.enroll("A", line.photo(folder / "a.jpg"))
    assert server.metric("database_up") == 0
    mend()
    wait_for(lambda: readiness() == 200)
    assert line.outcome([*events, *flight]) == line.expected(2)


def test_a_database_outage_heals_by_itself(tmp_path):
    with (
        closing(Postgres()) as own,
        painted_server(tmp_path, database=own.new_database(), settings={}) as server,
    ):
        assert_rides_out(server, tmp_path, own.crash, own.start, "connection")


def test_a_full_disk_heals_by_itself(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = [find("mount"), "-t", "tmpfs", "-o", "size=64m", "disk", disk]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a small disk")

    def fill():
        with (
            (disk / "filler").open("wb", buffering=0) as file,
            pytest.raises(OSError, match="No space"),
        ):
            file.writelines(bytes(4096) for _ in range(2**20))

    try:
        with painted_server(disk, settings={}) as server:
            assert_rides_out(server, tmp_path, fill, (disk / "filler").unlink, "full")
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_whole_run_connects_only_to_what_was_configured(tmp_path):
    """The shipped networks and their runtime, with a client, in a process that is traced."""
    photo, trace = line.photo(tmp_path / "a.jpg"), tmp_path / "trace"
    calls = "trace=connect,sendto,sendmsg,sendmmsg"
    tracer = [find("strace"), "-f", "--seccomp-bpf", "-e", calls, "-s", "0", "-o", trace]
    proxied = os.environ | dict.fromkeys(
        ("http_proxy", "https_proxy", "grpc_proxy"), "http://127.0.0.1:9"
    )
    serve = command("serve", "--data", tmp_path, "--listen", ":0", "--http", ":0", "--json")
    with subprocess.Popen([*tracer, *serve], stdout=subprocess.PIPE, env=proxied) as traced:
        try:
            ready = json.loads(traced.stdout.readline())
            stream = command("stream", photo, "--flight", "f", "--server", ready["listen"])
            subprocess.run([*tracer[:-1], tmp_path / "client", *stream], env=proxied, check=True)
            for path in ("", "metrics", "api/FlightService/GetReport?flight_id=f&format=html"):
                assert fetch(f"http://{ready['http']}/{path}")[0] == 200
        finally:
            psutil.Process(traced.pid).children()[0].terminate()

    def peers(path):
        return set(
            re.findall(r"sin6?_port=htons\((\d+)\).*?\"(?:::ffff:)?([^\"]+)\"", path.read_text())
        )

    assert peers(trace) == set()
    assert peers(tmp_path / "client") == {tuple(ready["listen"].split(":")[::-1])}

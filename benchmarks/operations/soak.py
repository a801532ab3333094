"""The size of a server while flights come and go, some break off, and a console looks on."""

import contextlib
import itertools
import random
import statistics
import tempfile
import threading
import time

import click
import psutil

from benchmarks.operations import demo
from pylonsight import Client
from tests.support.servers import fetch, server_process


def fly(server, seed, deadline, flown):
    rng = random.Random(seed)
    with Client(server.listen) as client:
        for number in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count()):
            name, breaks_off = f"{seed}-{number}", rng.random() < 0.3
            source = demo.source(rng.uniform(2, 14))
            with contextlib.closing(
                client.patrol(source, flight_id=name, live=rng.random() < 0.7)
            ) as flight:
                for _ in itertools.islice(flight, 4 if breaks_off else None):
                    for method in ("GetPreview", "GetFlightMap"):
                        fetch(
                            f"http://{server.http}/api/FlightService/{method}", {"flight_id": name}
                        )
            flown.append(name)
            time.sleep(rng.uniform(0, 30))


@click.command()
@click.option("--minutes", default=30.0)
@click.option("--aircraft", default=2)
def main(minutes, aircraft):
    with tempfile.TemporaryDirectory() as data, server_process(data) as server:
        with Client(server.listen) as client:
            client.import_towers(demo.register())
        process, deadline = psutil.Process(server.process.pid), time.monotonic() + 60 * minutes
        flown, samples = [], []
        pilots = [
            threading.Thread(target=fly, args=(server, n, deadline, flown)) for n in range(aircraft)
        ]
        for pilot in pilots:
            pilot.start()
        while time.monotonic() < deadline:
            time.sleep(5)
            megabytes = process.memory_info().rss >> 20
            samples.append(
                (megabytes, process.num_threads(), process.num_fds(), len(server.samples()))
            )
        for pilot in pilots:
            pilot.join()
    print(f"{len(flown)} flights. Medians of each sixth of the time:")
    size = len(samples) // 6
    for name, values in zip(
        ("MiB", "threads", "files", "series"), zip(*samples, strict=True), strict=True
    ):
        print(
            f"{name:8}", *(f"{statistics.median(values[n * size :][:size]):6.0f}" for n in range(6))
        )


if __name__ == "__main__":
    main()

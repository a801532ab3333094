"""Killing a server at random moments, while it enrols towers and takes flights."""

import itertools
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from pylonsight import Client, ServerError
from tests.support import line
from tests.support.programs import free_port
from tests.support.servers import server_process


def survive(folder, kills, seed, *options):
    """Asserts that nothing acknowledged is lost, and that each flight ends as an unbroken one."""
    rng, stop, address = random.Random(seed), threading.Event(), f"127.0.0.1:{free_port()}"
    photo, enrolled, flights = line.photo(folder / "a.jpg", look=3), [], {}

    def enrol():
        for number in itertools.takewhile(lambda _: not stop.wait(0.1), itertools.count()):
            with suppress(ServerError), Client(address) as client:
                client.enroll(f"E{number}", photo, gps=False)
                enrolled.append(f"E{number}")

    def fly():
        while not stop.wait(0.1):
            with Client(address) as client:
                name = f"flight {len(flights)}"
                flight = client.patrol(line.source(3), flight_id=name, enroll=False)
                try:
                    first = next(flight)
                except ServerError:
                    continue
                flights[name] = [first, *flight]

    def server():
        return server_process(folder / "data", "--listen", address, *options, painted=True)

    with server(), Client(address) as client:
        client.import_towers(line.register(3))
    with ThreadPoolExecutor(2) as threads:
        working = [threads.submit(enrol), threads.submit(fly)]
        try:
            for _ in range(kills):
                with server() as running:
                    time.sleep(rng.uniform(0.2, 4))
                    running.process.kill()
        finally:
            stop.set()
        with server(), Client(address) as client:
            for work in working:
                work.result()
            assert {*enrolled} <= {tower.tower_id for tower in client.towers() if tower.templates}
            for name, events in flights.items():
                assert [event for event in events if event.sequence] == list(client.events(name))
                assert line.outcome(events) == line.expected(3), line.story(events)
    stored = sum(bool(event.sequence) for events in flights.values() for event in events)
    return Counter(kills=kills, enrolments=len(enrolled), flights=len(flights), events=stored)

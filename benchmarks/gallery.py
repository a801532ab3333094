"""A country's gallery: import, start-up, memory, search times and recall, while enrolment goes on.

.venv/bin/python -m benchmarks.gallery [--towers 100000]
"""

import argparse
import csv
import json
import multiprocessing
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import numpy as np
import psutil
from sqlalchemy import insert, update

from pylonsight import Client, open_source
from pylonsight_models.arrays import Array
from pylonsight_models.bundle import EMBEDDER, open_bundles
from pylonsight_models.likeness import likeness
from pylonsight_server.geo import Position
from pylonsight_server.services import Services
from pylonsight_server.store import schema
from pylonsight_server.store.database import open_database, writing
from pylonsight_server.store.templates import Template, View
from tests.support.media import write_photo
from tests.support.painted import ground
from tests.support.servers import json_lines, server_process

PER_LINE, PER_TOWER, DIMENSIONS, SPAN_M = 100, 10, 128, 300
VIEW = View(None, [0, 0, 100, 100], 100, 100)


def unit(vectors: Array) -> Array:
    return (vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)).astype(np.float32)


def line(number: int) -> tuple[list[Position], Array]:
    """Its towers, in a country 600 km wide, and the centres of their templates.

    A tower's templates have a cosine of about 0.75 to each other, and 0.35 to the rest of the line.
    """
    rng = np.random.default_rng(number)
    headings = rng.uniform(0, 2 * np.pi) + rng.normal(0, 0.1, PER_LINE).cumsum()
    steps = np.column_stack([np.sin(headings), np.cos(headings)]) * SPAN_M
    offsets = rng.uniform(-3e5, 3e5, 2) + steps.cumsum(0)
    centres = unit(rng.normal(size=DIMENSIONS)) + unit(rng.normal(size=(PER_LINE, DIMENSIONS)))
    return [Position(51, 10).moved(offset) for offset in offsets], unit(centres)


def views(centres: Array, rng: np.random.Generator) -> Array:
    return unit(centres + 0.58 * unit(rng.normal(size=centres.shape)))


def templates_of(number: int) -> Array:
    return views(line(number)[1].repeat(PER_TOWER, 0), np.random.default_rng([number, 1]))


def import_towers(data: Path, lines: int) -> float:
    with (path := data.parent / "register.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["tower_id", "line", "latitude", "longitude", "height_m"])
        for n in range(lines):
            places = enumerate(line(n)[0])
            writer.writerows([f"{n}-{i}", f"L{n}", p.latitude, p.longitude, 30] for i, p in places)
    started = time.monotonic()
    json_lines("towers", "import", path, "--data", data)
    return time.monotonic() - started


def fill(data: Path, lines: int) -> None:
    """Straight into the tables, and with no pictures."""
    model, database, ids = open_bundles()[EMBEDDER].version, open_database(data), count(1)
    with writing(database) as connection:
        for n in range(lines):
            rows = [
                {"template_id": next(ids), "tower_id": f"{n}-{i // PER_TOWER}", "model": model}
                | {"photo_sha256": str(i), "vector": vector.tobytes()}
                for i, vector in enumerate(templates_of(n))
            ]
            connection.execute(insert(schema.templates).values(view=vars(VIEW), jpeg=b""), rows)
            connection.execute(insert(schema.vectors), rows)
        connection.execute(update(schema.towers), {"templates": PER_TOWER})
    database.dispose()


def first_flight(data: Path) -> dict[str, float]:
    """From the start of `serve` until a photo with GPS has been answered."""
    start = line(0)[0][0]
    photo = write_photo(data.parent / "a.jpg", ground(640, 360), start.latitude, start.longitude)
    started = time.monotonic()
    with server_process(data) as server, Client(server.listen) as client:
        list(client.patrol(open_source(photo)))
        memory = psutil.Process(server.process.pid).memory_info().rss
        return {"first_flight_seconds": time.monotonic() - started, "server_gb": memory / 1e9}


def keep_enrolling(data: Path, lines: int) -> None:
    """As another node would: five a second, on the lines that are being flown."""
    rng = np.random.default_rng(2)
    with closing(Services(data)) as services:
        for n in count():
            number, i = rng.integers(min(lines, 8)), rng.integers(PER_LINE)
            template = Template(f"new {n}", VIEW, b"", views(line(number)[1][i], rng))
            services.templates.enrol(f"{number}-{i}", template)
            time.sleep(0.2)


def percentiles(name: str, seconds: list[float]) -> dict[str, float]:
    return {f"{name}_p{p}_ms": float(np.percentile(seconds, p)) * 1000 for p in (50, 99)}


def search(data: Path, lines: int) -> dict[str, float]:
    rng, times = np.random.default_rng(1), []
    with closing(Services(data)) as services:
        services.engine()
        gallery = services.gallery
        # Eight aircraft at 20 m/s, each of which asks three times a second. Cells load as they go.
        flown = [line(n) for n in range(min(lines, 8))]
        for step in np.arange(0, 40, 20 / 3 / SPAN_M):
            for places, centres in flown:
                here, after = places[int(step)], places[int(step) + 1]
                at, vector = here.moved(here.towards(after) * (step % 1)), views(centres[0], rng)
                started = time.perf_counter()
                gallery.refresh()
                gallery.similarities(vector, gallery.near(at, 1000))
                times.append(time.perf_counter() - started)
        figures, started = percentiles("with_gps", times), time.monotonic()
        gallery.has_templates(unplaced=False)
        figures["loaded_seconds"] = time.monotonic() - started
        gallery.wait_until_linked()
        figures["linked_seconds"] = time.monotonic() - started
        # The lines that are being enrolled change under the exact search, so they are not asked.
        asked = rng.integers(len(flown), max(lines, len(flown) + 1), 2000) % lines
        queries = np.array([views(line(n)[1][rng.integers(PER_LINE)], rng) for n in asked])
        times, found = [], []
        for vector in queries:
            started = time.perf_counter()
            gallery.refresh()
            similarities = gallery.alike(vector, unplaced=False).similarities
            times.append(time.perf_counter() - started)
            found.append(max(similarities.values()))
        figures["all_loaded_gb"] = psutil.Process().memory_info().rss / 1e9
    exact, sample = np.full(500, -1.0), queries[:500]
    for n in range(lines):
        for tower in templates_of(n).reshape(PER_LINE, PER_TOWER, DIMENSIONS):
            exact = np.maximum(exact, likeness(tower, sample))
    recall = float(np.mean(np.array(found[:500]) >= exact - 1e-5))
    return figures | percentiles("without_gps", times) | {"recall_at_1": recall}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--towers", type=int, default=100_000)
    lines = parser.parse_args().towers // PER_LINE
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        figures = {"towers": lines * PER_LINE, "import_seconds": import_towers(data, lines)}
        fill(data, lines)
        figures |= first_flight(data)
        enroller = multiprocessing.get_context("spawn").Process(
            target=keep_enrolling, args=(data, lines), daemon=True
        )
        enroller.start()
        figures |= search(data, lines)
        enroller.terminate()
        enroller.join()
    print(json.dumps({name: round(value, 3) for name, value in figures.items()}))

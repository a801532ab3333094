"""The console's pages over 100,000 towers and 1,000,000 events, and how soon a defect shows."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from sqlalchemy import insert, select

from pylonsight import Client, Tower, open_source
from pylonsight_server.store import schema
from pylonsight_server.store.database import open_database, writing
from tests.support import line
from tests.support.programs import find
from tests.support.servers import server_process

TOWERS, FLIGHTS, PASSES, DEFECTS = 100_000, 2000, 225, 50
"""Each flight has two events for a pass and one for a defect."""
PAGES = {
    "live": ".feed .card",
    "review": ".pictures",
    "review?show=repaired": ".empty",
    "towers": "tbody tr",
    "towers?search=99-9": "tbody tr",
    "towers?search=nowhere": ".empty",
    "tower?id=5-5": ".card",
    "flights": "tbody tr",
    "flight?id=700": ".card",
}
_TIMED = """async ([page, shown]) => {
  const main = document.querySelector("main"), began = performance.now();
  main.replaceChildren();
  location.hash = `#/${page}`;
  while (!main.querySelector(shown)) await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}"""


def tower(number):
    row, place = divmod(number % TOWERS, 1000)
    position = {"latitude": 45 + row * 0.05, "longitude": 5 + place * 0.004}
    return Tower(tower_id=f"{row}-{place}", line=f"L{row}", position=position)


def multiply(folder):
    """Copies of the rows that one real flight left, with tiny pictures."""
    names = ("flights", "events", "passes", "defects", "tracks")
    with writing(open_database(folder)) as connection:
        tables = {name: getattr(schema, name) for name in names}
        one = {
            name: dict(connection.execute(select(t)).mappings().first())
            for name, t in tables.items()
        }
        kinds = {
            row["kind"]: dict(row) for row in connection.execute(select(schema.events)).mappings()
        }
        serial = 10
        for flight in range(FLIGHTS):
            own, rows = {"flight_id": str(flight)}, {name: [] for name in names}
            rows["flights"].append(one["flights"] | own | {"opened_unix_seconds": flight})
            for n in range(PASSES):
                at, key = tower(flight * PASSES + n), f"{flight}.{n}"
                ids = {"pass_id": key, "tower_id": at.tower_id}
                rows["passes"].append(one["passes"] | own | ids)
                place = {"latitude": at.position.latitude, "longitude": at.position.longitude}
                rows["tracks"] += [
                    one["tracks"] | own | place | {"second": 2 * n + i} for i in (0, 1)
                ]
                for kind in ("tower_identified", "tower_passed", "defect_found")[
                    : 2 + (n < DEFECTS)
                ]:
                    serial += 1
                    numbers = {
                        "serial": serial,
                        "sequence": len(rows["events"]) + 1,
                        "subject": key,
                    }
                    jpeg = {"evidence_jpeg": (kinds[kind]["evidence_jpeg"] or b"")[:700] or None}
                    rows["events"].append(kinds[kind] | own | numbers | jpeg)
                if n < DEFECTS:
                    numbers = {"defect_id": key, "serial": serial, "latest_serial": serial}
                    rows["defects"].append(one["defects"] | own | ids | numbers)
            for name, table in tables.items():
                connection.execute(insert(table), rows[name])


def main():
    with (
        tempfile.TemporaryDirectory() as data,
        server_process(data, painted=True) as server,
        Client(server.listen) as client,
        sync_playwright() as playwright,
    ):
        client.import_towers([*line.register(1), *map(tower, range(TOWERS))])
        photo = line.photo(Path(data, "a.jpg"))
        list(client.patrol(open_source(photo)))
        multiply(Path(data))
        page = playwright.chromium.launch(executable_path=find("chromium")).new_page()
        page.goto(f"http://{server.http}/#/flights")
        page.wait_for_selector("tbody tr")
        times = [
            {name: page.evaluate(_TIMED, [name, shown]) for name, shown in PAGES.items()}
            for _ in range(5)
        ]
        for name in PAGES:
            each = [run[name] for run in times]
            print(f"{name:24} median {statistics.median(each):4.0f} ms, worst {max(each):4.0f} ms")
        for extension in ("html", "csv"):
            began = time.perf_counter()
            client.report("700", Path(data, f"report.{extension}"))
            print(f"{extension} report: {1000 * (time.perf_counter() - began):.0f} ms")
        page.evaluate(_TIMED, ["live", PAGES["live"]])
        delays = []
        for _ in range(20):
            for event in client.patrol(open_source(photo)):
                if event.HasField("defect_found"):
                    began, defect_id = time.perf_counter(), event.defect_found.defect_id
            page.wait_for_function(
                "id => document.querySelector('.feed .card').href.includes(id)", arg=defect_id
            )
            delays.append(time.perf_counter() - began)
        print(f"Event to card: median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s")


if __name__ == "__main__":
    main()

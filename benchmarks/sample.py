"""Make the demo's clip, and the README's picture of it.

.venv/bin/python -m benchmarks.sample DIR

DIR keeps the rendered patrol. The clip in the package is replaced only if it is missing.
"""

import csv
import shutil
import sys
import tempfile
from pathlib import Path

import av
from playwright.sync_api import sync_playwright

from pylonsight import Client, open_source, read_register
from pylonsight.cli.demo import SAMPLE
from pylonsight.scoring.truth import SOUND
from tests.support.programs import find
from tests.support.servers import run, server_process

SCENE = (
    *("--seed", 903, "--material", "glass", "--discs", 8, "--span", 100, "--parallel", 0),
    *("--damaged-strings", 0.35, "--missing-pins", 0, "--season", "summer", "--drop-outs", 0),
    *("--fps", 10, "--quality", 28),
)
PICTURE = Path(__file__).parents[1] / "docs" / "console.jpg"


def pack(patrol: Path) -> None:
    """Into 10 MB, with a slower encoder and the truth about towers and defects alone."""
    SAMPLE.mkdir(exist_ok=True)
    for name in ("flight.SRT", "register.csv"):
        shutil.copyfile(patrol / name, SAMPLE / name)
    with (patrol / "truth.csv").open() as full, (SAMPLE / "truth.csv").open("w") as short:
        rows = (row for row in csv.reader(full) if row[1] not in SOUND)
        csv.writer(short, lineterminator="\n").writerows(rows)
    with av.open(patrol / "flight.mp4") as source, av.open(SAMPLE / "flight.mp4", "w") as clip:
        clip.metadata.update({name: source.metadata[name] for name in ("creation_time", "title")})
        stream = clip.add_stream("libx264", 10, {"crf": "33", "preset": "medium", "g": "40"})
        stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = 1920, 1080, "yuv420p"
        for frame in source.decode(video=0):
            frame.pict_type = av.video.frame.PictureType.NONE
            clip.mux(stream.encode(frame))
        clip.mux(stream.encode())


def draw_picture() -> None:
    """The console, once the flight has found a few defects and has a named tower in view."""
    shown = ".feed .card:nth-child(4)", ".legend .defective", ".box.tower span", ".box.insulator"
    with (
        tempfile.TemporaryDirectory() as data,
        server_process(data) as server,
        Client(server.listen) as client,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 580})
        page.goto(f"http://{server.http}/")
        client.import_towers(read_register(SAMPLE / "register.csv").towers)
        source = open_source(SAMPLE / "flight.mp4")
        for _ in client.patrol(source, flight_id="synthetic demo", planned_lines=["A"]):
            if all(page.locator(part).count() for part in shown):
                page.screenshot(path=PICTURE, quality=88)
                return


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    if not (SAMPLE / "flight.mp4").exists():
        if not folder.exists():
            run("models", "synthesize", folder, *SCENE, timeout=None)
        pack(folder)
    draw_picture()

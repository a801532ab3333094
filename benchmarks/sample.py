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
from PIL import Image, ImageDraw, ImageFont

from pylonsight import open_source, read_register
from pylonsight.cli.connect import embedded_client
from pylonsight.cli.demo import SAMPLE
from pylonsight.cli.events import place_in_words
from pylonsight.scoring.truth import SOUND
from pylonsight_proto.v1.geometry_pb2 import Box
from tests.support.servers import run

SCENE = (
    *("--seed", 903, "--material", "glass", "--discs", 8, "--span", 100, "--parallel", 0),
    *("--damaged-strings", 0.35, "--missing-pins", 0, "--season", "summer", "--drop-outs", 0),
    *("--fps", 10, "--quality", 28),
)
PICTURE = Path(__file__).parents[1] / "docs" / "demo.jpg"
PANEL = (800, 450)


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


def panel(seconds: float, box: Box, caption: str, colour: str) -> Image.Image:
    with av.open(SAMPLE / "flight.mp4") as clip:
        frame = next(f for f in clip.decode(video=0) if f.time >= seconds - 0.01)
    image, scale = frame.to_image().resize(PANEL, Image.Resampling.LANCZOS), PANEL[0] / frame.width
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(20)
    corners = box.x - 8, box.y - 8, box.x + box.width + 8, box.y + box.height + 8
    draw.rectangle([value * scale for value in corners], outline=colour, width=3)
    draw.rectangle((0, PANEL[1] - 34, *PANEL), "#111")
    draw.text((10, PANEL[1] - 29), caption, colour, font)
    draw.text((10, 6), "synthetic scene", "white", font, stroke_width=1, stroke_fill="black")
    return image


def draw_picture() -> None:
    """The first tower and its first defect, as the server reports them."""
    with tempfile.TemporaryDirectory() as data, embedded_client(Path(data), True) as client:
        client.import_towers(read_register(SAMPLE / "register.csv").towers)
        events = client.patrol(open_source(SAMPLE / "flight.mp4"))
        named = next(event for event in events if event.tower_identified.tower_id)
        found = next(event for event in events if event.HasField("defect_found"))
        events.close()
    tower, defect = named.tower_identified, found.defect_found
    name = f"tower {tower.tower_id} ({tower.confidence:.0%})"
    fault = f"{defect.kind} on tower {defect.tower_id}, {place_in_words(defect.place)}"
    picture = Image.new("RGB", (2 * PANEL[0] + 6, PANEL[1]), "white")
    picture.paste(panel(named.pts_seconds, tower.box, name, "#5f5"))
    picture.paste(panel(found.pts_seconds, defect.box, fault, "#f66"), (PANEL[0] + 6, 0))
    picture.save(PICTURE, quality=85)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    if not (SAMPLE / "flight.mp4").exists():
        if not folder.exists():
            run("models", "synthesize", folder, *SCENE, timeout=None)
        pack(folder)
    draw_picture()

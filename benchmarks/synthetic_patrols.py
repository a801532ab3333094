"""Names and defects on synthetic patrols that no network was trained on, beside two simpler ways.

.venv/bin/python -m benchmarks.synthetic_patrols DIR [--seeds 31 32 33 34 35] [--same-season]

DIR keeps the rendered flights, which take far longer to make than to fly.
"""

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import av
import numpy as np

from pylonsight import Client, PatrolEvent, ServerError, open_source, read_register, scoring
from pylonsight.scoring.truth import Truth
from pylonsight_models.bundle import EMBEDDER, open_bundles
from pylonsight_models.picture import Picture
from pylonsight_models.synthetic.choices import Outing, Plan, Wear
from pylonsight_models.synthetic.patrols import Patrol
from pylonsight_server.app import in_background
from pylonsight_server.geo import Position
from pylonsight_server.services import Services
from pylonsight_server.settings import Settings
from tests.support.servers import run

SCENE = ("--towers", 10, "--span", 100, "--parallel", 25, "--gps-error", 5, "--compass-bias", 5)


def rendered(folder: Path, seed: int, day: int = 1, same_season: bool = False) -> Path:
    """A later day is judged on names alone, which need few pixels."""
    name, options = f"s{seed}", ["--fps", 6]
    if day > 1:
        name, options = f"{name}-day{day}", [*options, "--day", day, "--size", "640x360"]
    if same_season:
        season = Patrol(Plan(seed, 1, Wear()), Outing()).day.season
        name, options = f"{name}-{season}", [*options, "--season", season]
    if not (flight := folder / name).exists():
        run("models", "synthesize", flight, "--seed", seed, *SCENE, *options, timeout=None)
    return flight


def last_words(events: list[PatrolEvent]) -> list[PatrolEvent]:
    named = (event for event in events if event.HasField("tower_identified"))
    return list({event.tower_identified.pass_id: event for event in named}.values())


def tally(events: list[PatrolEvent], truth: Truth) -> Counter[str]:
    """Towers of the patrolled line that got their name, and names on any line that were wrong."""
    outcomes = [o for o in scoring.score(events, truth).outcomes if o.kind == "tower"]
    due = {t.tower_id for t in truth.things if t.kind == "tower" and t.due(0)}
    return Counter(
        towers=len(due),
        right=sum(o.result == "right" and o.said in due for o in outcomes),
        names=sum(bool(event.tower_identified.tower_id) for event in last_words(events)),
        wrong=sum(o.result == "wrong" for o in outcomes),
        wrong_until_corrected=sum(o.result == "corrected" for o in outcomes),
    )


def renamed(events: list[PatrolEvent], name: Callable[[PatrolEvent], str]) -> list[PatrolEvent]:
    """The same passes and boxes, named another way."""
    copies = [PatrolEvent.FromString(event.SerializeToString()) for event in last_words(events)]
    for event in copies:
        event.tower_identified.tower_id, event.supersedes = name(event), 0
    return copies


def nearest_by_gps(flight: Path, events: list[PatrolEvent]) -> list[PatrolEvent]:
    """The tower nearest to the aircraft when the pass's tower looked largest."""
    towers = read_register(flight / "register.csv").towers
    passed = {event.tower_passed.pass_id: event.tower_passed for event in events}

    def name(event: PatrolEvent) -> str:
        seen = passed[event.tower_identified.pass_id]
        here = Position(seen.position.latitude, seen.position.longitude)
        away = [
            here.distance_m(Position(t.position.latitude, t.position.longitude)) for t in towers
        ]
        return towers[int(np.argmin(away))].tower_id if seen.HasField("position") else ""

    return renamed(events, name)


def as_the_paper(services: Services, flight: Path, events: list[PatrolEvent]) -> list[PatrolEvent]:
    """Its algorithm 1, with our embedder: the nearest template, if under a distance of 1.

    Its GPS window of 0.05 degrees holds the whole scene, so GPS changes nothing.
    """
    vision, model = services.engine().vision(), open_bundles()[EMBEDDER].version
    looks = services.towers.looks(model, services.towers.with_templates())
    wanted: dict[float, list[PatrolEvent]] = defaultdict(list)
    for event in last_words(events):
        wanted[round(event.pts_seconds, 2)].append(event)
    names = {}
    with av.open(str(flight / "flight.mp4")) as video:
        for frame in video.decode(video=0):
            for event in wanted[round(frame.time, 2)]:
                box = event.tower_identified.box
                xyxy = np.array([box.x, box.y, box.x + box.width, box.y + box.height])
                picture = Picture.of(frame.to_ndarray(format="rgb24"))
                (vector,) = vision.embed([vision.tower_crop(picture, xyxy)])
                away = {
                    n: np.linalg.norm(t.vectors - vector, axis=1).min() for n, t in looks.items()
                }
                best = min(away, key=away.__getitem__)
                names[event.sequence] = best if away[best] <= 1 else ""
    return renamed(events, lambda event: names[event.sequence])


def fly(folder: Path, seed: int, second_day: int, same_season: bool) -> dict[str, Counter[str]]:
    first, figures = rendered(folder, seed), {}
    with (
        tempfile.TemporaryDirectory() as data,
        closing(Services(Path(data))) as services,
        in_background(services, Settings()) as (address, _),
        Client(address) as client,
    ):
        client.import_towers(read_register(first / "register.csv").towers)
        events = list(client.patrol(open_source(first / "flight.mp4"), flight_id="first"))
        truth = scoring.read_truth(first / "truth.csv")
        outcomes = [o for o in scoring.score(events, truth).outcomes if o.kind != "tower"]
        for outcome in outcomes:
            family = "pins" if outcome.kind.startswith("pin") else "discs"
            figures.setdefault(family, Counter())[outcome.result] += 1
        figures["register"] = tally(events, truth)
        figures["register, nearest by GPS"] = tally(nearest_by_gps(first, events), truth)
        if second_day:
            second = rendered(folder, seed, second_day, same_season)
            later = list(client.patrol(open_source(second / "flight.mp4", gps=False)))
            later_truth = scoring.read_truth(second / "truth.csv")
            figures["no GPS"] = tally(later, later_truth)
            figures["no GPS, the paper's"] = tally(
                as_the_paper(services, second, later), later_truth
            )
        # The paper needs photos, and must not be given the flight's own.
        client.undo_enrolment("first")
        for photo in sorted(first.glob("enrol/*/*.jpg")):
            with suppress(ServerError):
                client.enroll(photo.parent.name, photo)
        figures["enrolled, the paper's"] = tally(as_the_paper(services, first, events), truth)
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[31, 32, 33, 34, 35])
    parser.add_argument("--day", type=int, default=3, help="Of the second flights; 0 for none.")
    parser.add_argument("--same-season", action="store_true", help="Change only the light.")
    options, totals = parser.parse_args(), defaultdict(Counter)
    for seed in options.seeds:
        figures = fly(options.folder, seed, options.day, options.same_season)
        print(json.dumps({"seed": seed} | figures), flush=True)
        for name, counts in figures.items():
            totals[name].update(counts)
    print(json.dumps(totals))

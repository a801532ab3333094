"""`pylonsight models synthesize`."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from pylonsight_models.commands.common import FOLDER, Number, json_option, report, with_progress
from pylonsight_models.synthetic import choices
from pylonsight_models.synthetic.choices import Outing, Plan, Wear

_TILE_SIZE = (640, 480)
_SIDES_PX = range(128, 4097, 2)


def _size(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    size = tuple(map(int, re.findall(r"\d{1,9}", text)))
    if len(size) != 2 or not all(side in _SIDES_PX for side in size):
        raise click.BadParameter(f"{text!r} is not WIDTHxHEIGHT in even numbers from 128 to 4096")
    return size


def _patrol_option[F: Callable[..., Any]](
    name: str, key: str, kind: Any, text: str, default: Any = None
) -> Callable[[F], F]:
    default = getattr(Outing, key, default)
    return click.option(name, key, type=kind, default=default, show_default=True, help=text)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--seed",
    type=click.IntRange(0, choices.FIRST_TRAINING_SEED - 1),
    default=0,
    show_default=True,
    help="Decides the scene, and whatever no option does.",
)
@click.option("--size", metavar="WxH", callback=_size, help="[default: 1920x1080; tiles 640x480]")
@click.option(
    "--tiles",
    type=click.IntRange(1, 1_000_000),
    help="Write this many training pictures with COCO boxes, and no patrol.",
)
@click.option(
    "--backgrounds", metavar="DIR", type=FOLDER, help="Draw about half the tiles over these photos."
)
@click.option(
    "--portraits",
    is_flag=True,
    help="Make the tiles whole towers, each on six days, for training an embedder.",
)
@_patrol_option("--towers", "towers", click.IntRange(1, 200), "To patrol.", 5)
@_patrol_option("--design", "design", click.Choice(choices.DESIGNS), "Of the towers or poles.")
@_patrol_option("--material", "material", click.Choice(choices.MATERIALS), "Of the insulators.")
@_patrol_option("--discs", "discs", click.IntRange(4, 40), "In a string; it sets the line's size.")
@_patrol_option("--span", "span_m", Number(90, 600), "Metres between towers.")
@_patrol_option("--parallel", "parallel_m", Number(0, 250), "Metres to a second line; 0 for none.")
@_patrol_option("--damaged-strings", "strings", Number(0, 1), "Share with a bad disc.", 0.2)
@_patrol_option("--missing-pins", "pins", Number(0, 1), "Share of bolts with no pin.", 0.005)
@_patrol_option("--aircraft", "aircraft", click.Choice(choices.AIRCRAFT), "What flies the line.")
@_patrol_option("--day", "day", click.IntRange(1, 9999), "Another day: the same line, other light.")
@_patrol_option("--season", "season", click.Choice(choices.SEASONS), "Of that day.")
@_patrol_option("--fps", "fps", click.IntRange(1, 60), "Frames a second.")
@_patrol_option("--quality", "quality", click.IntRange(0, 51), "x264's CRF: lower is better.")
@_patrol_option("--gps-error", "gps_error_m", Number(0, 100), "Metres, one deviation.")
@_patrol_option("--compass-bias", "compass_bias_degrees", Number(-180, 180), "Degrees.")
@_patrol_option("--drop-outs", "drop_outs_per_minute", Number(0, 60), "Losses of GPS a minute.")
@json_option
def synthesize(
    folder: Path,
    seed: int,
    size: tuple[int, int] | None,
    tiles: int | None,
    backgrounds: Path | None,
    portraits: bool,
    as_json: bool,
    **patrol: Any,
) -> None:
    """Render a patrol, or training tiles, with exact ground truth, into the new folder DIR."""
    context = click.get_current_context()
    for option in context.command.params:
        typed = context.get_parameter_source(option.name or "") == ParameterSource.COMMANDLINE
        if tiles and typed and option.name in patrol.keys() - {"parallel_m"}:
            raise click.UsageError(f"{option.opts[0]} is for a patrol: tiles vary everything")
    if bool(backgrounds) + portraits > bool(tiles):
        raise click.UsageError("--backgrounds and --portraits each need --tiles, and do not mix")
    if folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} is not empty: name a new folder")
    if tiles:
        size, parallel_m = size or _TILE_SIZE, patrol["parallel_m"]
        _tiles(folder, tiles, seed, size, backgrounds, portraits, parallel_m, as_json)
        return
    flown = {field.name: patrol.pop(field.name) for field in fields(Outing) if field.name in patrol}
    wear = Wear(patrol.pop("strings"), patrol.pop("pins"))
    _patrol(
        folder, Plan(seed, wear=wear, **patrol), Outing(size=size or Outing.size, **flown), as_json
    )


def _tiles(
    folder: Path,
    count: int,
    seed: int,
    size: tuple[int, int],
    photos: Path | None,
    portraits: bool,
    parallel_m: float | None,
    as_json: bool,
) -> None:
    from pylonsight_models.synthetic.backgrounds import Backgrounds
    from pylonsight_models.synthetic.tiles import write_tiles

    backgrounds = Backgrounds(photos) if photos else None
    paths = write_tiles(folder, count, seed, size, backgrounds, portraits, parallel_m)
    deque(with_progress(paths, count), 0)
    coco = folder / "train.json"
    report(as_json, {"coco": str(coco), "images": count}, f"Wrote {coco} and {count} pictures.")


def _patrol(folder: Path, plan: Plan, outing: Outing, as_json: bool) -> None:
    from pylonsight_models.synthetic.patrols import Patrol

    patrol = Patrol(plan, outing)
    deque(with_progress(patrol.write(folder), patrol.frames), 0)
    line, seconds = patrol.world.lines[0], round(patrol.frames / outing.fps, 1)
    facts = {"design": line.supports[0].outline, "material": line.kit.material}
    report(
        as_json,
        {"folder": str(folder), "towers": plan.towers, "seconds": seconds} | facts,
        f"Wrote {folder}: {seconds} s over {plan.towers} {facts['design']} towers with "
        f"{facts['material']} insulators, in flight.mp4 and flight.SRT; register.csv; enrol/; "
        "and truth.csv.",
    )

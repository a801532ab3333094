"""`pylonsight towers`."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import grpc

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.events import place_in_words
from pylonsight.cli.output import count, minute, notice, print_json, print_table, progress, say
from pylonsight.cli.register import export, import_, merge, remove, rename, unenroll
from pylonsight.errors import PylonsightError, ServerError, SourceError
from pylonsight.sources.base import as_text
from pylonsight.sources.photos import find_photos
from pylonsight_proto.v1.gallery_pb2 import Tower


@click.group(commands=[import_, export, rename, merge, remove, unenroll])
def towers() -> None:
    """The towers that the server can name."""


def _photos_by_tower(folder: Path) -> list[tuple[str, Path]]:
    photos = find_photos(folder)
    if loose := [path for path in photos if path.parent == folder]:
        raise SourceError(
            f"{loose[0]} belongs to no tower: give the folder above the <tower id> folders"
        )
    if not photos:
        raise SourceError(f"{folder} holds no photos: expected {folder}/<tower id>/*.jpg")
    return [(as_text(path.relative_to(folder).parts[0]), path) for path in photos]


@towers.command()
@click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--no-gps", is_flag=True, help="Ignore the photos' positions.")
@with_server(writes=True)
def enroll(folder: Path, no_gps: bool, connect: Connect, as_json: bool) -> None:
    """Learn towers from the photos in DIR/<tower id>/.

    A photo that shows no tower is skipped. The command fails, after doing all that it can, if a
    photo is unreadable or a tower is left with none.
    """
    photos = _photos_by_tower(folder)
    enrolled: dict[str, Tower] = {}
    added = unreadable = 0
    with connect() as client, progress(len(photos), as_json) as advance:
        threads = ThreadPoolExecutor(4)
        click.get_current_context().call_on_close(lambda: threads.shutdown(cancel_futures=True))
        calls = [threads.submit(client.enroll, name, path, gps=not no_gps) for name, path in photos]
        for done, ((name, path), call) in enumerate(zip(photos, calls, strict=True), 1):
            advance(done, "photos")
            try:
                response = call.result()
            except SourceError as error:
                notice(f"skipped {error}")
                unreadable += 1
            except ServerError as error:
                if error.code not in (
                    grpc.StatusCode.FAILED_PRECONDITION,
                    grpc.StatusCode.INVALID_ARGUMENT,
                ):
                    raise
                notice(f"skipped {path}: {error}")
                unreadable += error.code == grpc.StatusCode.INVALID_ARGUMENT
            else:
                enrolled[name] = response.tower
                added += response.added
                if as_json:
                    print_json(response, photo=as_text(str(path)))
    if not as_json:
        templates = f"{count(added, 'new template')} from {count(len(photos), 'photo')}"
        say(f"Enrolled {count(len(enrolled), 'tower')}: {templates}.")
    if missing := sorted({name for name, _ in photos} - enrolled.keys()):
        raise PylonsightError(f"no usable photo of {', '.join(missing)}")
    if unreadable:
        raise PylonsightError(f"{count(unreadable, 'photo')} could not be used")


def _row(tower: Tower) -> tuple[object, ...]:
    name = tower.tower_id or f"{tower.provisional_id} (provisional)"
    place = ["-"] * 3
    if tower.HasField("position"):
        degrees = tower.position.latitude, tower.position.longitude
        place = [*(f"{d:.6f}" for d in degrees), f"{tower.position_error_m:.0f} m"]
    height = f"{tower.height_m:.4g} m" if tower.height_m else "-"
    return name, tower.templates, *place, tower.line or "-", height, tower.tower_type or "-"


_HEADER = ("TOWER", "TEMPLATES", "LATITUDE", "LONGITUDE", "ERROR", "LINE", "HEIGHT", "TYPE")


@towers.command("list")
@with_server(writes=False)
def list_towers(connect: Connect, as_json: bool) -> None:
    """Show the towers."""
    with connect() as client:
        if as_json:
            for tower in client.towers():
                print_json(tower)
        else:
            empty = "No towers yet: see `towers import` and `towers enroll`."
            print_table(_HEADER, map(_row, client.towers()), empty)


@towers.command()
@click.argument("tower_id", metavar="ID")
@with_server(writes=False)
def show(tower_id: str, connect: Connect, as_json: bool) -> None:
    """Show one tower, with its passes and its defects."""
    with connect() as client:
        history = client.tower(tower_id)
    if as_json:
        print_json(history)
        return
    print_table(_HEADER, [_row(history.tower)], "")
    say("")
    stored = dict(history.templates_by_flight)
    passes = [
        (minute(p.time), p.flight_id, "yes" if p.inspected else "NO", stored.pop(p.flight_id, "-"))
        for p in history.passes
    ]
    print_table(("PASSED (UTC)", "FLIGHT", "INSPECTED", "TEMPLATES"), passes, "Never passed.")
    say("")
    defects = [
        (
            d.first_defect_id,
            d.kind,
            d.state.replace("_", " "),
            minute(d.time),
            place_in_words(d.place),
        )
        for d in history.defects
    ]
    print_table(("DEFECT", "KIND", "STATE", "AS OF (UTC)", "WHERE"), defects, "No defect found.")

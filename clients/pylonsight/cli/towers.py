"""`pylonsight towers`."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import grpc

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.output import count, notice, print_json, print_table, progress, say
from pylonsight.errors import PylonsightError, ServerError, SourceError
from pylonsight.sources.base import as_text
from pylonsight.sources.photos import find_photos
from pylonsight_proto.v1.gallery_pb2 import Tower


@click.group()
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
    if not tower.HasField("position"):
        return tower.tower_id, tower.templates, "-", "-", "-"
    place = f"{tower.position.latitude:.6f}", f"{tower.position.longitude:.6f}"
    return tower.tower_id, tower.templates, *place, f"{tower.position_error_m:.0f} m"


@towers.command("list")
@with_server(writes=False)
def list_towers(connect: Connect, as_json: bool) -> None:
    """Show the enrolled towers."""
    with connect() as client:
        if as_json:
            for tower in client.towers():
                print_json(tower)
        else:
            header = ("TOWER", "TEMPLATES", "LATITUDE", "LONGITUDE", "ERROR")
            print_table(header, map(_row, client.towers()), "No towers yet: see `towers enroll`.")

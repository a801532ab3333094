"""The `towers` commands that keep the register."""

import json
import sys
from pathlib import Path

import click
from google.protobuf.message import Message

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.output import count, notice, print_json, say
from pylonsight.errors import SourceError
from pylonsight.registers import read_register, write_register
from pylonsight.sources.base import as_text
from pylonsight_proto.v1.gallery_pb2 import Removed, Tower

_MOST_NAMED = 50


def _report(message: Message, as_json: bool, text: str) -> None:
    print_json(message) if as_json else say(text)


def _name_rows(lines: list[str]) -> None:
    for line in lines[:_MOST_NAMED]:
        notice(line)
    if more := lines[_MOST_NAMED:]:
        notice(f"and {len(more)} more")


def _extent(towers: list[Tower]) -> str:
    """So that a wrong coordinate system shows at a glance."""
    places = [(t.position.latitude, t.position.longitude) for t in towers if t.HasField("position")]
    corners = [
        ", ".join(f"{pick(axis):.3f}" for axis in zip(*places, strict=True)) for pick in (min, max)
    ]
    return f" between {corners[0]} and {corners[1]}" if places else ""


@click.command("import")
@click.argument(
    "path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--crs", default="", help="The coordinate system, such as EPSG:25832, if not degrees."
)
@click.option(
    "--column",
    "pairs",
    metavar="NAME=HEADING",
    multiple=True,
    help="Say which heading is a column, such as tower_id=Mast.",
)
@click.option("--qualify", is_flag=True, help="Make ids <line>/<id>, if each line counts from 1.")
@click.option("--skip-suspect", is_flag=True, help="Leave out suspect rows, and import the rest.")
@with_server(writes=True)
def import_(
    path: Path,
    crs: str,
    pairs: tuple[str, ...],
    qualify: bool,
    skip_suspect: bool,
    connect: Connect,
    as_json: bool,
) -> None:
    """Add or update the towers of an asset register: CSV, XLSX, GeoJSON, KML or KMZ.

    Each needs an id and a position, and may have a line, a height and a type. If any row is
    suspect, nothing is imported.
    """
    if bad := [pair for pair in pairs if "=" not in pair]:
        raise click.UsageError(f"--column takes NAME=HEADING, not {bad[0]!r}")
    columns = dict(pair.split("=", 1) for pair in pairs)
    register = read_register(path, crs=crs, columns=columns, qualify=qualify)
    if renamed := [f"{name} from {h!r}" for name, h in register.columns.items() if h != name]:
        notice(f"Read {', '.join(renamed)}.")
    if unused := [heading for heading in register.unused if heading != "templates"]:
        notice(f"Not read: {', '.join(unused[:_MOST_NAMED])}.")
    _name_rows([f"note: {remark}" for remark in register.remarks])
    _name_rows(register.suspects)
    if register.suspects and not (skip_suspect and register.towers):
        advice = ", or give --skip-suspect" if register.towers else ""
        rows = count(len(register.suspects), "suspect row")
        raise SourceError(f"nothing was imported: correct the {rows}{advice}")
    with connect() as client:
        done = client.import_towers(register.towers)
    _name_rows(
        [f"{a} stands where {b} does: see `towers merge`" for a, b in sorted(done.twins.items())]
    )
    _name_rows([f"{name} has moved by {m:,.0f} m" for name, m in sorted(done.moved_m.items())])
    counts = f"{done.added} new, {done.updated} updated, {done.unchanged} unchanged"
    counts += f"; {count(len(register.suspects), 'suspect row')} left out" * bool(register.suspects)
    text = f"Imported {count(len(register.towers), 'tower')}{_extent(register.towers)}: {counts}."
    _report(done, as_json, text)


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@with_server(writes=False)
def export(path: Path, connect: Connect, as_json: bool) -> None:
    """Write every tower to FILE: .csv, .xlsx, .geojson, .kml or .kmz."""
    with connect() as client:
        written = write_register(client.towers(), path)
    fields = {"file": as_text(str(path)), "towers": written}
    click.echo(json.dumps(fields)) if as_json else say(
        f"Wrote {count(written, 'tower')} to {path}."
    )


@click.command()
@click.argument("old", metavar="ID")
@click.argument("new", metavar="NEW_ID")
@with_server(writes=False)
def rename(old: str, new: str, connect: Connect, as_json: bool) -> None:
    """Give a tower another id, or a provisional tower its first."""
    with connect() as client:
        _report(client.rename_tower(old, " ".join(new.split())), as_json, f"{old} is now {new}.")


@click.command()
@click.argument("old", metavar="ID")
@click.argument("into", metavar="INTO_ID")
@with_server(writes=False)
def merge(old: str, into: str, connect: Connect, as_json: bool) -> None:
    """Give one tower's templates, passes and defects to another, and remove it."""
    with connect() as client:
        _report(client.merge_towers(old, into), as_json, f"Merged {old} into {into}.")


def _report_removed(removed: Removed, as_json: bool) -> None:
    gone = f"{count(removed.towers, 'tower')} and {count(removed.templates, 'template')}"
    _report(removed, as_json, f"Removed {gone}.")


@click.command()
@click.argument("tower_ids", metavar="ID...", nargs=-1, required=True)
@click.option("--yes", is_flag=True, help="Do not ask at a terminal.")
@with_server(writes=False)
def remove(tower_ids: tuple[str, ...], yes: bool, connect: Connect, as_json: bool) -> None:
    """Remove towers, with their templates and history. Flights keep their events."""
    if sys.stdin.isatty() and not yes:
        click.confirm(f"Remove {count(len({*tower_ids}), 'tower')} for good?", abort=True, err=True)
    with connect() as client:
        _report_removed(client.remove_towers(*tower_ids), as_json)


@click.command()
@click.argument("flight_id", metavar="FLIGHT")
@with_server(writes=False)
def unenroll(flight_id: str, connect: Connect, as_json: bool) -> None:
    """Take back the templates that a flight stored, and the provisional towers only it saw."""
    with connect() as client:
        _report_removed(client.undo_enrolment(flight_id), as_json)

"""`pylonsight flights`."""

import contextlib
from pathlib import Path

import click

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.events import EventPrinter, evidence_option
from pylonsight.cli.output import count, minute, notice, print_json, print_table
from pylonsight.cli.score import score
from pylonsight.client import Client
from pylonsight.errors import ServerError
from pylonsight_proto.v1.flights_pb2 import Flight
from pylonsight_proto.v1.review_pb2 import ExportDatasetRequest
from pylonsight_proto.v1.review_pb2_grpc import ReviewServiceStub


@click.group(commands=[score])
def flights() -> None:
    """Past and present flights."""


def _exists(client: Client, flight_id: str) -> bool:
    try:
        client.flight(flight_id)
    except ServerError as error:
        if error.code.name != "NOT_FOUND":
            raise
        return False
    return True


def _row(flight: Flight) -> tuple[object, ...]:
    opened = minute(flight.opened_time)
    return flight.flight_id, opened, flight.passes, flight.defects, flight.source_name


@flights.command("list")
@with_server(writes=False)
def list_flights(connect: Connect, as_json: bool) -> None:
    """Show the flights, newest first."""
    with connect() as client:
        if as_json:
            for flight in client.flights():
                print_json(flight)
        else:
            header = ("FLIGHT", "OPENED (UTC)", "PASSES", "DEFECTS", "SOURCE")
            print_table(header, map(_row, client.flights()), "No flights yet.")


@flights.command()
@click.argument("flight_id", metavar="ID")
@click.option(
    "--after",
    metavar="N",
    type=click.IntRange(0, 2**32 - 1),
    default=0,
    help="Only events after number N.",
)
@evidence_option
@with_server(writes=False)
def events(
    flight_id: str, after: int, evidence: Path | None, connect: Connect, as_json: bool
) -> None:
    """Show a flight's stored events."""
    printer = EventPrinter(as_json, evidence)
    with connect() as client:
        for event in client.events(flight_id, after_sequence=after):
            printer.show(event)
        if not after:
            printer.summarise(flight_id, client.flight(flight_id).plan)


@flights.command()
@click.argument("flight_id", metavar="[ID]", default="")
@evidence_option
@with_server(writes=False)
def watch(flight_id: str, evidence: Path | None, connect: Connect, as_json: bool) -> None:
    """Follow one flight's events from its start, or all flights' from now on. Ctrl-C ends it."""
    printer = EventPrinter(as_json, evidence, names_flights=not flight_id)
    with connect() as client, contextlib.suppress(KeyboardInterrupt):
        notice(f"Watching {f'flight {flight_id}' if flight_id else 'all flights'}")
        if flight_id and not _exists(client, flight_id):
            notice("There is no such flight yet.")
        for event in client.watch(flight_id):
            printer.show(event)


@flights.command()
@click.argument("flight_id", metavar="ID")
@click.option(
    "--output",
    metavar="FILE",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="Its extension gives the format: .html, .csv, .geojson or .kml.",
)
@with_server(writes=False)
def report(flight_id: str, output: Path, connect: Connect, as_json: bool) -> None:
    """Write a report for the crews: defects by tower, and what was not inspected."""
    with connect() as client:
        client.report(flight_id, output)
    notice(f"Wrote {output}")


@flights.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@with_server(writes=False)
def dataset(folder: Path, connect: Connect, as_json: bool) -> None:
    """Write the frames of all reviewed defects to a new folder, for `models train`."""
    import tempfile
    import zipfile

    if folder.exists() and any(folder.iterdir()):
        raise click.UsageError(f"{folder} is not empty")
    with (
        connect() as client,
        client.stub(ReviewServiceStub) as stub,
        tempfile.TemporaryFile() as file,
    ):
        file.writelines(chunk.data for chunk in stub.ExportDataset(ExportDatasetRequest()))
        with zipfile.ZipFile(file) as archive:
            archive.extractall(folder)
            notice(f"Wrote {count(len(archive.namelist()) - 1, 'frame')} to {folder}")

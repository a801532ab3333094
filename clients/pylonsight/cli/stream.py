"""`pylonsight stream`."""

from pathlib import Path

import click

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.events import EventPrinter, evidence_option
from pylonsight.cli.output import notice, progress
from pylonsight.sources import open_source
from pylonsight_proto.v1.events_pb2 import PatrolEvent


@click.command()
@click.argument("path", metavar="SOURCE")
@click.option(
    "--telemetry", metavar="FILE", help="DJI subtitles, if they do not lie beside the video."
)
@click.option("--no-gps", is_flag=True, help="Send no positions: match by appearance alone.")
@click.option("--live", is_flag=True, help="Send at the recorded pace; the server may shed frames.")
@click.option("--flight", metavar="ID", default="", help="Name the flight, or add to one.")
@click.option("--exhaustive", is_flag=True, help="Tile whole frames, not only where hardware is.")
@click.option(
    "--frame-results", is_flag=True, help="With --json: every analysed frame's boxes too."
)
@evidence_option
@with_server(writes=True)
def stream(
    path: str,
    telemetry: str | None,
    no_gps: bool,
    live: bool,
    flight: str,
    exhaustive: bool,
    frame_results: bool,
    evidence: Path | None,
    connect: Connect,
    as_json: bool,
) -> None:
    """Send a video file or a folder of photos, and print what is found."""
    source = open_source(path, telemetry=telemetry, gps=not no_gps)
    printer = EventPrinter(as_json, evidence)
    latest: PatrolEvent | None = None
    try:
        with connect() as client, progress(source.frame_count, as_json) as advance:
            for event in client.patrol(
                source,
                flight_id=flight,
                live=live,
                exhaustive=exhaustive,
                frame_results=frame_results,
            ):
                printer.show(event)
                if not event.HasField("status"):
                    continue
                status = event.status
                if latest is None and status.HasField("acknowledged_pts_seconds"):
                    notice(
                        f"Flight {flight} already holds this source: only what it lacks is "
                        "analysed. `pylonsight flights events` shows the rest."
                    )
                latest = event
                remark = "GPS" if status.has_gps else "no GPS"
                if live:
                    remark += f", lag {status.lag_seconds:.2f} s, {status.frames_shed} shed"
                advance(status.frames_received, remark)
    finally:
        if latest and latest.status.frames_analysed:
            printer.summarise(latest.flight_id, latest.status)

"""`pylonsight stream`."""

import shlex
from pathlib import Path

import click

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.events import EventPrinter, evidence_option
from pylonsight.cli.output import count, notice, progress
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
@click.option("--line", "lines", metavar="NAME", multiple=True, help="A line that it is to cover.")
@click.option("--tower", "towers", metavar="ID", multiple=True, help="A tower that it is to cover.")
@click.option("--no-enroll", is_flag=True, help="Store no templates and no provisional towers.")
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
    lines: tuple[str, ...],
    towers: tuple[str, ...],
    no_enroll: bool,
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
                planned_lines=list(lines),
                planned_tower_ids=list(towers),
                enroll=not no_enroll,
            ):
                printer.show(event)
                if not event.HasField("status"):
                    continue
                latest, status = event, event.status
                remark = "GPS" if status.has_gps else "no GPS" if status.frames_analysed else ""
                if live:
                    remark += f", lag {status.lag_seconds:.2f} s, {status.frames_shed} shed"
                advance(status.frames_done, remark)
    finally:
        if latest:
            _conclude(printer, latest)


def _conclude(printer: EventPrinter, latest: PatrolEvent) -> None:
    flight_id, status = latest.flight_id, latest.status
    if status.frames_analysed and status.finished:
        printer.summarise(flight_id, status.plan, status)
    elif status.frames_analysed:
        notice(f"Interrupted. To go on, run this again with --flight {shlex.quote(flight_id)}")
    if status.frames_skipped:
        notice(
            f"Skipped {count(status.frames_skipped, 'frame')} that flight {flight_id} had already "
            "dealt with: `pylonsight flights events` shows their results. To analyse them again, "
            "as with other options, use a new flight."
        )

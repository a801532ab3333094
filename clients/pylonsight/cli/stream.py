"""`pylonsight stream`."""

import os
import shlex
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import click

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.events import EventPrinter, evidence_option
from pylonsight.cli.output import count, notice, progress
from pylonsight.cli.pilot import PilotView
from pylonsight.client import Client
from pylonsight.errors import PylonsightError, ServerError, SourceError
from pylonsight.link.patrol import RECONNECT_SECONDS, SPOOL_BYTES, Patrol, PatrolOptions
from pylonsight.sources import open_sources
from pylonsight.sources.base import Feed, Source
from pylonsight.sources.unsent import SUFFIX
from pylonsight_proto.v1.events_pb2 import PatrolEvent, Status
from pylonsight_proto.v1.patrol_pb2 import CODEC_PHOTO

_TOTALS = (
    *("frames_received", "frames_analysed", "frames_shed", "frames_damaged", "frames_skipped"),
    "backfill_frames_done",
)
_OF_ONE_SOURCE = ("DATA_LOSS", "INVALID_ARGUMENT")


@click.command()
@click.argument("path", metavar="SOURCE")
@click.option(
    "--listen",
    is_flag=True,
    envvar="PYLONSIGHT_STREAM_LISTEN",
    help="Wait at an rtmp:// or tcp:// SOURCE for the aircraft to push to it.",
)
@click.option("--telemetry", metavar="SRC", help="A log file, or a udp, tcp, serial or mqtt URL.")
@click.option(
    "--telemetry-offset", metavar="SECONDS", type=float, help="Move the positions this much later."
)
@click.option("--no-gps", is_flag=True, help="Send no positions: match by appearance alone.")
@click.option(
    "--live", is_flag=True, help="Send a file at its recorded pace. A URL is always live."
)
@click.option("--flight", metavar="ID", default="", help="Name the flight, or add to one.")
@click.option("--exhaustive", is_flag=True, help="Tile whole frames, not only where hardware is.")
@click.option(
    "--frame-results", is_flag=True, help="With --json: every analysed frame's boxes too."
)
@click.option("--line", "lines", metavar="NAME", multiple=True, help="A line that it is to cover.")
@click.option("--tower", "towers", metavar="ID", multiple=True, help="A tower that it is to cover.")
@click.option("--no-enroll", is_flag=True, help="Store no templates and no provisional towers.")
@click.option(
    "--save-video",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="At the end, write a copy with the results drawn on it.",
)
@click.option(
    "--spool-mb",
    metavar="N",
    type=click.IntRange(64),
    default=SPOOL_BYTES >> 20,
    show_default=True,
    help="The most disk for video that the link could not yet carry.",
)
@click.option(
    "--reconnect",
    metavar="SECONDS",
    type=click.FloatRange(0),
    default=RECONNECT_SECONDS,
    show_default=True,
    help="How long to try after a break, once no more live video comes.",
)
@evidence_option
@with_server(writes=True)
def stream(
    path: str,
    listen: bool,
    telemetry: str | None,
    telemetry_offset: float | None,
    no_gps: bool,
    live: bool,
    flight: str,
    exhaustive: bool,
    frame_results: bool,
    lines: tuple[str, ...],
    towers: tuple[str, ...],
    no_enroll: bool,
    save_video: Path | None,
    spool_mb: int,
    reconnect: float,
    evidence: Path | None,
    connect: Connect,
    as_json: bool,
) -> None:
    """Send video or photos, and print what is found.

    SOURCE is a file, a folder or a camera's card, an rtsp, rtmp, rtp, udp or tcp URL, or - for
    standard input.
    """
    sources = open_sources(
        path,
        telemetry=telemetry,
        gps=not no_gps,
        telemetry_offset_seconds=telemetry_offset,
        listen=listen,
        live=live,
    )
    copies = _copies(save_video, sources)
    options = PatrolOptions(
        flight_id=flight,
        live=live,
        exhaustive=exhaustive,
        frame_results=frame_results,
        planned_lines=list(lines),
        planned_tower_ids=list(towers),
        enroll=not no_enroll,
        spool_bytes=spool_mb << 20,
        reconnect_seconds=reconnect,
    )
    sender, problems = _Sender(options, EventPrinter(as_json, evidence), as_json), []
    with connect() as client, closing(sender):
        for source, copy in zip(sources, copies, strict=True):
            try:
                sender.send(client, source, copy)
            except (SourceError, ServerError) as error:
                lasting = isinstance(error, ServerError) and error.code.name not in _OF_ONE_SOURCE
                if lasting or len(sources) == 1:
                    raise
                problems.append(f"{source.opening.source_name}: {error}")
    if problems:
        raise PylonsightError("; ".join(problems))


def _copies(path: Path | None, sources: list[Source]) -> list[Path | None]:
    """Where each source's annotated copy goes."""
    if path is None:
        return [None] * len(sources)
    videos = [source for source in sources if source.opening.codec != CODEC_PHOTO]
    if not videos:
        raise click.UsageError("--save-video is for video, not for photos")
    if path.suffix.lower() not in (".mp4", ".mov", ".mkv") or not path.parent.is_dir():
        raise click.UsageError("--save-video takes a .mp4, .mov or .mkv in a folder that exists")
    names = {
        video: path.with_stem(f"{path.stem}-{n}") if videos[1:] else path
        for n, video in enumerate(videos, 1)
    }
    if taken := [name for name in names.values() if name.exists()]:
        raise click.UsageError(f"{taken[0]} exists already")
    return [names.get(source) for source in sources]


@contextmanager
def _ending_gently(patrol: Patrol) -> Iterator[None]:
    """A feed has no end of its own, so the first Ctrl-C is that."""

    def finish(*_: object) -> None:
        restore()
        notice("Finishing what has been received. Press Ctrl-C again to break off.")
        patrol.finish()

    def restore() -> None:
        for number, handler in before.items():
            signal.signal(number, handler)

    before = {number: signal.signal(number, finish) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        restore()


def _tell_of_unsent(patrol: Patrol, path: Path) -> None:
    if (seconds := patrol.link.backlog_seconds) >= 1:
        remedy = f" To send it later: pylonsight stream {path}" if path.exists() else ""
        notice(f"{seconds:.0f} s of video HAVE NOT BEEN ANALYSED.{remedy}")


class _Sender:
    """Sends sources in turn to one flight, and sums them up on closing."""

    def __init__(self, options: PatrolOptions, printer: EventPrinter, as_json: bool) -> None:
        self._options, self._printer, self._as_json = options, printer, as_json
        self._statuses: dict[Source, Status] = {}

    def send(self, client: Client, source: Source, copy_path: Path | None) -> None:
        if copy_path is None:
            return self._stream(client, source, self._options, lambda event: None)
        from pylonsight.annotated import AnnotatedCopy

        with closing(AnnotatedCopy()) as copy:
            options = self._options | PatrolOptions(frame_results=True, on_frame=copy.add_frame)
            try:
                self._stream(client, source, options, copy.add_event)
            finally:
                if copy.has_frames:
                    notice(f"Writing {copy_path}")
                    copy.write(copy_path, source.opening)

    def _stream(
        self,
        client: Client,
        source: Source,
        options: PatrolOptions,
        on_event: Callable[[PatrolEvent], None],
    ) -> None:
        with ExitStack() as stack:
            unsent = Path(f"pylonsight-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}{SUFFIX}")
            if isinstance(source, Feed):
                options = options | PatrolOptions(save_unsent=unsent)
            patrol = client.patrol(source, **options)
            stack.callback(_tell_of_unsent, patrol, unsent)
            stack.callback(patrol.close)
            view, advance = PilotView(patrol), None
            if isinstance(source, Feed):
                stack.enter_context(_ending_gently(patrol))
            if options["live"] or isinstance(source, Feed):
                stack.enter_context(view.shown(self._as_json))
            else:
                advance = stack.enter_context(progress(source.frame_count, self._as_json))
            for event in patrol:
                on_event(event)
                if self._options["frame_results"] or not event.HasField("frame_result"):
                    self._printer.show(event)
                if event.HasField("status"):
                    self._options["flight_id"] = event.flight_id
                    self._statuses[source] = status = event.status
                if not advance:
                    view.take(event)
                elif event.HasField("status"):
                    gps = "GPS" if status.has_gps else "no GPS"
                    advance(status.frames_done, gps if status.frames_analysed else "")

    def close(self) -> None:
        flight_id, statuses = self._options["flight_id"], list(self._statuses.items())
        if not statuses:
            return
        totals = Status()
        for name in _TOTALS:
            setattr(totals, name, sum(getattr(status, name) for _, status in statuses))
        source, last = statuses[-1]
        if totals.frames_analysed and last.finished:
            self._printer.summarise(flight_id, last.plan, totals)
        elif totals.frames_analysed and not isinstance(source, Feed):
            notice(f"Interrupted. To go on, run this again with --flight {shlex.quote(flight_id)}")
        if totals.frames_skipped:
            notice(
                f"Skipped {count(totals.frames_skipped, 'frame')} that flight {flight_id} had "
                "already dealt with: `pylonsight flights events` shows their results. To analyse "
                "them again, as with other options, use a new flight."
            )

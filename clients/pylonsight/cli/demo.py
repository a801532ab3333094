"""`pylonsight demo`."""

import os
import sys
import tempfile
import threading
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from pylonsight import scoring
from pylonsight.cli.connect import embedded_server
from pylonsight.cli.events import EventPrinter, evidence_option
from pylonsight.cli.output import notice, progress, say
from pylonsight.cli.score import print_totals
from pylonsight.registers import read_register
from pylonsight.sources import open_source

SAMPLE = Path(__file__).parents[1] / "sample"


@click.command()
@click.option("--live", is_flag=True, help="Send at the pace at which it was flown.")
@click.option(
    "--console/--no-console",
    default=None,
    help="Open the console, and keep it up until Ctrl-C. The default on a terminal.",
)
@evidence_option
@click.option("--json", "as_json", is_flag=True, help="Print only the events, as JSON Lines.")
def demo(live: bool, console: bool | None, evidence: Path | None, as_json: bool) -> None:
    """Start a server, stream a sample patrol through it, and print what it finds.

    The scene is synthetic. The server and the networks are the real ones, and were not trained on
    it. Nothing is kept, and no network is needed.
    """
    printer, events = EventPrinter(as_json, evidence), []
    notice("This patrol is SYNTHETIC: a rendered scene that no network was trained on.")
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory(prefix="pylonsight-demo-"))
        client, http = stack.enter_context(embedded_server(Path(data), create=True, demo=True))
        towers = client.import_towers(read_register(SAMPLE / "register.csv").towers).added
        source = open_source(SAMPLE / "flight.mp4")
        notice(f"Imported {towers} towers from {SAMPLE / 'register.csv'}")
        notice(f"Streaming {SAMPLE / 'flight.mp4'}")
        console = (sys.stdout.isatty() and not as_json) if console is None else console
        if console:
            notice(f"The console is at http://{http}/")
            threading.Thread(target=_open_browser, args=[f"http://{http}/"], daemon=True).start()
        with progress(source.frame_count, as_json) as advance:
            for event in client.patrol(source, flight_id="demo", live=live):
                printer.show(event)
                events.append(event)
                if event.HasField("status"):
                    advance(event.status.frames_done, "frames")
        if not as_json:
            printer.summarise("demo", events[-1].status.plan, events[-1].status)
            say("")
            say("Against the scene's ground truth")
            print_totals(scoring.score(events, scoring.read_truth(SAMPLE / "truth.csv")))
        if console:
            notice(f"Review the defects at http://{http}/ and press Ctrl-C when you are done.")
            with suppress(KeyboardInterrupt):
                threading.Event().wait()


def _open_browser(url: str) -> None:
    # With no screen, the browser would be a text one that takes over the terminal.
    if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}:
        webbrowser.open(url)

"""What a pilot sees while live video is streamed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pylonsight.cli.output import count, notice, printable
from pylonsight.link.patrol import Link, Patrol
from pylonsight_proto.v1.events_pb2 import PatrolEvent, Status

if TYPE_CHECKING:
    from rich.console import RenderableType

_STALLED_SECONDS, _LATE_SECONDS = 2, 2
_PROMPTS = {
    "too_small": "is passing TOO SMALL to inspect: fly closer, or zoom in",
    "blurred": "is passing TOO BLURRED to inspect: slow down, or check the focus",
}


def _link(link: Link) -> tuple[str, str]:
    text = "up" if link.up else f"DOWN: {link.cause}" if link.cause else "connecting"
    if link.backlog_seconds >= 0.5:
        state = "being backfilled" if link.backfilling else "to backfill"
        text += f", {link.backlog_seconds:.0f} s of video {state}"
    if link.lost_seconds:
        text += f", {link.lost_seconds:.0f} s LOST"
    return text, "red" if not link.up or link.lost_seconds else "green"


def _video(link: Link, status: Status) -> tuple[str, str]:
    if link.silent_seconds is None:
        return "ended" if status.frames_received else "waiting for the first picture", "yellow"
    if link.silent_seconds > _STALLED_SECONDS:
        return f"NONE for {link.silent_seconds:.0f} s", "red"
    if not link.up:
        return "being spooled", "yellow"
    lag_seconds = link.delay_seconds + status.lag_seconds
    text = f"lag {lag_seconds:.1f} s, {status.frames_shed} shed, {status.frames_damaged} damaged"
    return text, "yellow" if lag_seconds > _LATE_SECONDS else "green"


class PilotView:
    def __init__(self, patrol: Patrol) -> None:
        self._patrol, self._status = patrol, Status()
        self._defects: dict[str, str] = {}
        self._prompt = ""

    def _tower(self) -> str:
        view = self._status.in_view
        return view.tower_id or view.provisional_id or "unknown"

    def take(self, event: PatrolEvent) -> None:
        if event.HasField("defect_found"):
            defect = event.defect_found
            name = defect.tower_id or defect.provisional_id or "an unknown tower"
            self._defects[defect.defect_id] = f"{defect.kind} on {name}"
        if not event.HasField("status"):
            return
        self._status, advice = event.status, _PROMPTS.get(event.status.in_view.hindrance)
        prompt = f"Tower {self._tower()} {advice}" if advice else ""
        if prompt and prompt != self._prompt:
            notice(prompt)
            print("\a" * sys.stderr.isatty(), end="", file=sys.stderr, flush=True)
        self._prompt = prompt

    def rows(self) -> list[tuple[str, str, str]]:
        """Each with its label and its style."""
        link, status, defects = self._patrol.link, self._status, list(self._defects.values())
        current = (
            link.up and link.silent_seconds is not None and link.silent_seconds <= _STALLED_SECONDS
        )
        tower = self._tower() if status.HasField("in_view") else "none in view"
        gps = ("fix", "green") if status.has_gps else ("NO FIX", "yellow")
        found = f"{count(len(defects), 'defect')}, the latest {defects[-1]}" if defects else "none"
        rows = [
            ("Link", *_link(link)),
            ("Video", *_video(link, status)),
            ("GPS", *(gps if current and status.frames_analysed else ("-", ""))),
            ("Tower", tower if current else "-", "bold"),
            ("Defects", found, "red" if defects else ""),
        ]
        return rows + (
            [("", self._prompt, "bold black on yellow")] if self._prompt and current else []
        )

    def _draw(self) -> "RenderableType":
        from rich.table import Table
        from rich.text import Text

        table = Table.grid(padding=(0, 2))
        table.add_row()
        for label, text, style in self.rows():
            table.add_row(Text(label, "dim"), Text(printable(text), style))
        return table

    @contextmanager
    def shown(self, as_json: bool) -> Iterator[None]:
        """On a terminal, below the events."""
        if not sys.stderr.isatty() or (as_json and sys.stdout.isatty()):
            yield
            return
        from rich.console import Console
        from rich.live import Live

        with Live(
            console=Console(stderr=True, soft_wrap=True),
            get_renderable=self._draw,
            refresh_per_second=2,
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
        ):
            yield

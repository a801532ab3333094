"""Printing for people and for programs. Results go to stdout, and all else to stderr."""

import json
import logging
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp
from rich.cells import cell_len, set_cell_size


def printable(text: str) -> str:
    """Names come from other people: they must not steer the terminal or forge a line."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def say(text: str, colour: str | None = None) -> None:
    click.secho(printable(text), file=sys.stdout, fg=colour)


def notice(text: str) -> None:
    click.echo(printable(text), file=sys.stderr)


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up each time, because a progress bar stands in for stderr while it runs.
        text = self.format(record)
        print(text if record.exc_info else printable(text), file=sys.stderr)


def print_json(message: Message, **extra: str) -> None:
    fields = MessageToDict(
        message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
    )
    print(json.dumps(extra | fields), flush=True)


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(max(seconds, 0) * 10), 600)
    return f"{minutes:02}:{tenths / 10:04.1f}"


def minute(time: Timestamp) -> str:
    return f"{time.ToDatetime():%Y-%m-%d %H:%M}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], when_empty: str) -> None:
    cells = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    if len(cells) == 1:
        notice(when_empty)
        return
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    click.echo("\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in cells))


@contextmanager
def progress(total: int | None, as_json: bool) -> Iterator[Callable[[int, str], None]]:
    """A bar on a terminal. Call the result with the work done so far and a remark."""
    if not sys.stderr.isatty() or (as_json and sys.stdout.isatty()):
        yield lambda done, remark: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = (BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False))
    with Progress(
        *columns,
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, remark: bar.update(task, completed=done, description=remark)

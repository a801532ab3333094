"""The options of every command that needs a server."""

import functools
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeAlias

import click
from click.core import ParameterSource

from pylonsight.client import DEFAULT_ADDRESS, Client

Connect: TypeAlias = Callable[[], AbstractContextManager[Client]]


@contextmanager
def _connect(server: str, data: Path | None, create: bool) -> Iterator[Client]:
    with ExitStack() as stack:
        if data:
            embedded = entry_points(group="pylonsight.servers")["embedded"].load()
            server = stack.enter_context(embedded(data, create))
        yield stack.enter_context(Client(server))


def with_server(*, writes: bool) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Add --server, --data and --json, and pass the command `connect` and `as_json`.

    A command that only reads does not create a --data folder that is missing.
    """

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @click.option(
            "--server",
            metavar="HOST:PORT",
            default=DEFAULT_ADDRESS,
            show_default=True,
            help="The server to use.",
        )
        @click.option(
            "--data",
            metavar="DIR",
            type=click.Path(file_okay=False, path_type=Path),
            help="Instead, run a server inside this command, on this data folder.",
        )
        @click.option("--json", "as_json", is_flag=True, help="Print only JSON Lines.")
        @functools.wraps(command)
        def connected(server: str, data: Path | None, **arguments: Any) -> None:
            origin = click.get_current_context().get_parameter_source
            if data and origin("server") == origin("data"):
                raise click.UsageError("give --server or --data, not both")
            if "://" in server:
                raise click.UsageError(f"--server takes HOST:PORT, not a URL: {server}")
            if origin("server") == ParameterSource.COMMANDLINE:
                data = None
            command(connect=functools.partial(_connect, server, data, writes), **arguments)

        return connected

    return decorate

"""The options of every command that needs a server."""

import functools
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from pylonsight.client import DEFAULT_ADDRESS, Client

type Connect = Callable[[], AbstractContextManager[Client]]
_PEM = click.Path(exists=True, dir_okay=False)


@contextmanager
def embedded_server(
    data: Path, create: bool, database: str = "", demo: bool = False
) -> Iterator[tuple[Client, str]]:
    """A client of a server that runs inside this process, and for a `demo` its HTTP address."""
    embedded = entry_points(group="pylonsight.servers")["embedded"].load()
    with (
        embedded(data, create, database, demo) as (address, token, http),
        Client(address, token=token) as client,
    ):
        yield client, http


@contextmanager
def embedded_client(data: Path, create: bool, database: str = "") -> Iterator[Client]:
    with embedded_server(data, create, database) as (client, _):
        yield client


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
        @click.option(
            "--database", metavar="URL", default="", help="Or on this PostgreSQL database."
        )
        @click.option(
            "--token", default="", help="Safer as PYLONSIGHT_TOKEN, which others cannot see."
        )
        @click.option(
            "--ca", metavar="FILE", type=_PEM, help="Who signed the server's certificate."
        )
        @click.option(
            "--certificate", metavar="FILE", type=_PEM, help="Ours, with its key, for mutual TLS."
        )
        @click.option("--json", "as_json", is_flag=True, help="Print only JSON Lines.")
        @functools.wraps(command)
        def connected(server: str, data: Path | None, database: str, **arguments: Any) -> None:
            login = {name: arguments.pop(name) for name in ("token", "ca", "certificate")}
            origin = click.get_current_context().get_parameter_source
            if data and origin("server") == origin("data"):
                raise click.UsageError("give --server or --data, not both")
            if database and origin("server") == origin("database"):
                raise click.UsageError("give --server or --database, not both")
            if "://" in server:
                raise click.UsageError(f"--server takes HOST:PORT, not a URL: {server}")
            inside = (data or database) and origin("server") != ParameterSource.COMMANDLINE

            def connect() -> AbstractContextManager[Client]:
                if inside:
                    return embedded_client(data or Path(), writes, database)
                return Client(server, **login)

            command(connect=connect, **arguments)

        return connected

    return decorate

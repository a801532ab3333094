"""`serve`, and the server that runs inside other commands."""

import functools
import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from pylonsight_models.classes import class_name
from pylonsight_models.commands.common import (
    backend_option,
    defect_option,
    models_option,
    no_defect_option,
)
from pylonsight_models.defects import Choice
from pylonsight_server.commands.options import data_option, database_option, need_data
from pylonsight_server.logs import start_logging
from pylonsight_server.settings import Address, Ready, Settings
from pylonsight_server.tls import FOLDER, SERVER, Tls

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _address(context: click.Context, option: click.Parameter, text: str) -> Address:
    host, _, port = text.rpartition(":")
    if not (port.isdecimal() and int(port) < 2**16):
        raise click.BadParameter(f"{text!r} is not HOST:PORT")
    return host or "127.0.0.1", int(port)


def _tls(
    data: Path, certificate: Path | None, key: Path | None, clients: Path | None
) -> Tls | None:
    if not certificate and (data / FOLDER / SERVER).exists():
        certificate = data / FOLDER / SERVER
    if not certificate and (key or clients):
        raise click.UsageError("that needs --tls-certificate, or `pylonsight secure`")
    return Tls(certificate, key or certificate, clients) if certificate else None


def _run(
    parts: tuple[Any, ...], json_log: bool, settings: Settings, on_ready: Callable[[Ready], None]
) -> None:
    import asyncio

    from pylonsight_server import app
    from pylonsight_server.services import Services

    start_logging(json_log)
    with closing(Services(*parts)) as services:
        asyncio.run(app.serve(services, settings, on_ready))


@click.command(context_settings={"show_default": True})
@data_option
@database_option
@click.option(
    "--listen", metavar="HOST:PORT", default="127.0.0.1:50051", callback=_address, help="For gRPC."
)
@click.option(
    "--http",
    metavar="HOST:PORT",
    default="127.0.0.1:8080",
    callback=_address,
    help="For the console, /metrics, /healthz and /readyz.",
)
@click.option(
    "--max-streams",
    metavar="N",
    type=click.IntRange(1),
    default=64,
    help="Refuse patrols past this many at once.",
)
@click.option(
    "--workers",
    metavar="N",
    type=click.IntRange(1, 64),
    default=1,
    help="Run this many servers on one gRPC port, with HTTP ports that count up. Linux only.",
)
@click.option("--tls-certificate", type=_FILE, help="In place of the one that `secure` makes.")
@click.option("--tls-key", type=_FILE, help="If it is not in the certificate's file.")
@click.option("--client-ca", type=_FILE, help="Admit only clients whose certificates this signed.")
@click.option(
    "--tiles", metavar="URL", default="", help="For the map: https://HOST/{z}/{x}/{y}.png"
)
@click.option("--webhook", "webhooks", metavar="URL", multiple=True, help="Post each defect here.")
@click.option(
    "--webhook-secret", default="", help="Signs them. Safer as PYLONSIGHT_WEBHOOK_SECRET."
)
@click.option(
    "--keep-evidence-days",
    metavar="N",
    type=click.FloatRange(0, min_open=True),
    help="Then remove a defect's pictures, unless it is confirmed and not yet repaired.",
)
@click.option("--log-format", type=click.Choice(["text", "json"]), default="text")
@backend_option
@models_option
@defect_option
@no_defect_option
@click.option("--json", "as_json", is_flag=True, help="Print the addresses and back end as JSON.")
def serve(
    data: Path,
    database: str,
    workers: int,
    tls_certificate: Path | None,
    tls_key: Path | None,
    client_ca: Path | None,
    log_format: str,
    backend: str,
    models: Path | None,
    defects: tuple[Choice, ...],
    dropped: tuple[str, ...],
    as_json: bool,
    **more: Any,
) -> None:
    """Run the server."""
    settings = Settings(tls=_tls(data, tls_certificate, tls_key, client_ca), **more)

    def announce(ready: Ready) -> None:
        precisions = ", ".join(
            f"{role} {precision}" for role, precision in ready.precisions.items()
        )
        text = (
            f"Pylonsight is listening on {ready.listen}{' with TLS' * bool(settings.tls)}\n"
            f"Console: http{'s' * bool(settings.tls)}://{ready.http}/ (and /metrics)\n"
            f"Back end: {ready.backend} ({precisions}). Data: {'PostgreSQL' if database else data}"
        )
        click.echo(json.dumps(asdict(ready)) if as_json else text)

    parts = data, models, backend, defects, dropped, database
    run = functools.partial(_run, parts, log_format == "json")
    if workers == 1:
        return run(settings, announce)
    if not hasattr(os, "sched_setaffinity"):
        raise click.UsageError("--workers needs Linux")
    from pylonsight_server.workers import supervise

    start_logging(log_format == "json")
    supervise(run, settings, workers, announce)


@contextmanager
def embedded(data: Path, writes: bool, database: str, demo: bool) -> Iterator[tuple[str, str, str]]:
    """The server behind `--data`. Gives its gRPC address, its token, and for a `demo` its HTTP one.

    It takes `serve`'s options for models from the environment.
    """
    from pylonsight_server import app
    from pylonsight_server.services import Services

    models, backend, defects, dropped = (
        os.environ.get(f"PYLONSIGHT_{name}", "")
        for name in ("MODELS", "BACKEND", "DEFECT", "NO_DEFECT")
    )
    if not writes:
        need_data(data, database)
    services = Services(
        data,
        Path(models) if models else None,
        backend or "auto",
        [Choice.parse(text) for text in defects.split()],
        list(map(class_name, dropped.split())),
        database,
    )
    with closing(services):
        # Whoever can open the data may do anything with it. Others on this machine may not.
        token = "" if demo else services.access.keep_to_ourselves()
        if writes:
            services.engine()
        settings = Settings(http=("127.0.0.1", 0) if demo else None)
        with app.in_background(services, settings) as (address, http):
            yield address, token, http

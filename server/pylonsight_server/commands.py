"""The server's part of the `pylonsight` command. Heavy imports wait until a command runs."""

import json
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pylonsight_models.classes import class_name
from pylonsight_models.commands.common import (
    backend_option,
    defect_option,
    models_option,
    no_defect_option,
)
from pylonsight_models.defects import Choice

if TYPE_CHECKING:
    from pylonsight_server.app import Ready

log = logging.getLogger(__name__)


def _address(context: click.Context, option: click.Parameter, text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not (port.isdecimal() and int(port) < 2**16):
        raise click.BadParameter(f"{text!r} is not HOST:PORT")
    return host or "127.0.0.1", int(port)


@click.command(context_settings={"show_default": True})
@click.option(
    "--data",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="pylonsight-data",
    help="Where towers, flights and evidence are kept.",
)
@click.option(
    "--listen", metavar="HOST:PORT", default="127.0.0.1:50051", callback=_address, help="For gRPC."
)
@click.option(
    "--http",
    metavar="HOST:PORT",
    default="127.0.0.1:8080",
    callback=_address,
    help="For /metrics, /healthz and /readyz.",
)
@click.option(
    "--max-streams",
    metavar="N",
    type=click.IntRange(1),
    default=64,
    help="Refuse patrols past this many at once.",
)
@backend_option
@models_option
@defect_option
@no_defect_option
@click.option("--json", "as_json", is_flag=True, help="Print the addresses and back end as JSON.")
def serve(
    data: Path,
    listen: tuple[str, int],
    http: tuple[str, int],
    max_streams: int,
    backend: str,
    models: Path | None,
    defects: tuple[Choice, ...],
    dropped: tuple[str, ...],
    as_json: bool,
) -> None:
    """Run the server."""
    import asyncio

    from pylonsight_server import app
    from pylonsight_server.services import Services

    logging.getLogger("pylonsight_server").setLevel(logging.INFO)
    for handler in logging.getLogger().handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    for host, _ in {listen, http}:
        if not host.startswith(("127.", "localhost", "[::1]")):
            log.warning(
                "there is no TLS and no login: anyone who can reach %s can use this server", host
            )

    def announce(ready: "Ready") -> None:
        precisions = ", ".join(
            f"{role} {precision}" for role, precision in ready.precisions.items()
        )
        text = (
            f"Pylonsight is listening on {ready.listen}, with metrics at http://{ready.http}/metrics\n"
            f"Back end: {ready.backend} ({precisions}). Data: {data}"
        )
        click.echo(json.dumps(asdict(ready)) if as_json else text)

    with closing(Services(data, models, backend, defects, dropped)) as services:
        asyncio.run(app.serve(services, listen, http, max_streams, announce))


@contextmanager
def embedded(data: Path, writes: bool) -> Iterator[tuple[str, str]]:
    """The server behind `--data`. It takes `serve`'s options for models from the environment."""
    import os

    from pylonsight_server import app
    from pylonsight_server.services import Services
    from pylonsight_server.store.database import FILE_NAME

    if not writes and not (data / FILE_NAME).exists():
        raise ValueError(f"{data} holds no Pylonsight data")
    models, backend, defects, dropped = (
        os.environ.get(f"PYLONSIGHT_{name}", "")
        for name in ("MODELS", "BACKEND", "DEFECT", "NO_DEFECT")
    )
    choices = (
        [Choice.parse(text) for text in defects.split()],
        list(map(class_name, dropped.split())),
    )
    with closing(
        Services(data, Path(models) if models else None, backend or "auto", *choices)
    ) as services:
        if writes:
            services.engine()
        with app.in_background(services) as address:
            yield address, ""

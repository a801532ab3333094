"""`secure`, `backup` and `restore`. They work on the data itself, with or without a server."""

import json
from pathlib import Path

import click

from pylonsight_server.commands.options import data_option, database_option, json_option, need_data
from pylonsight_server.tls import FOLDER, SERVER


@click.command()
@click.option(
    "--host",
    "hosts",
    metavar="NAME",
    multiple=True,
    help="A name or address by which clients reach the server. Repeat it for each.",
)
@click.option("--client", metavar="NAME", help="Also make a client's certificate, for mutual TLS.")
@data_option
@database_option
@json_option
def secure(
    hosts: tuple[str, ...], client: str | None, data: Path, database: str, as_json: bool
) -> None:
    """Set up TLS and an admin's token, so that the server may listen beyond this machine.

    Run it again to renew the certificate or change its names. Clients go on trusting it.
    """
    from pylonsight_server.certificates import DAYS, Authority
    from pylonsight_server.store.database import open_database
    from pylonsight_server.store.tokens import ADMIN, TokenStore

    if not (hosts or (client and (data / FOLDER / SERVER).exists())):
        raise click.UsageError("give --host, with the name or address that clients will use")
    tokens = TokenStore(open_database(data, database))
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    authority = Authority(data / FOLDER)
    made, told = {"ca": str(authority.path)}, []
    if client:
        made["client"] = str(authority.for_client(client))
        told += [f"Give {made['client']} to {client} alone, for --certificate."]
    if hosts:
        made["certificate"] = str(authority.for_server(hosts))
        told += [f"`serve --data {data}` now uses TLS as only {', '.join(hosts)}, for {DAYS} days."]
        told += [f"Give clients a copy of {made['ca']}, for --ca."]
    live = {token.name: token.role for token in tokens.all() if not token.revoked_unix_seconds}
    if ADMIN not in live.values() and ADMIN not in live:
        made["token"] = tokens.create(ADMIN, ADMIN)[1]
        told += ["The admin's token is shown only this once:", f"  {made['token']}"]
        told += ["Make one for each aircraft and person with `pylonsight tokens create`."]
    click.echo(json.dumps(made) if as_json else "\n".join(told))


def _tell(verb: str, counts: dict[str, int], as_json: bool) -> None:
    main = {name: counts[name] for name in ("towers", "templates", "flights", "events")}
    words = ", ".join(f"{name} {number:,}" for name, number in main.items())
    click.echo(json.dumps(main) if as_json else f"{verb}: {words}.")


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@data_option
@database_option
@json_option
def backup(path: Path, data: Path, database: str, as_json: bool) -> None:
    """Copy the whole database, as of one moment, to a new file. Flights may go on meanwhile."""
    from pylonsight_server.store import backups
    from pylonsight_server.store.database import open_database

    need_data(data, database)
    _tell("Backed up", backups.back_up(open_database(data, database), path), as_json)


@click.command()
@click.argument(
    "path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@data_option
@database_option
@json_option
def restore(path: Path, data: Path, database: str, as_json: bool) -> None:
    """Fill a new data folder, or an empty PostgreSQL database, from a backup."""
    from pylonsight_server.store import backups
    from pylonsight_server.store.database import open_database

    _tell("Restored", backups.restore(path, lambda: open_database(data, database)), as_json)

"""The options that say where a server's data is."""

from pathlib import Path

import click

data_option = click.option(
    "--data",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default="pylonsight-data",
    show_default=True,
    help="Where towers, flights, evidence and certificates are kept.",
)
database_option = click.option(
    "--database",
    metavar="URL",
    default="",
    help="postgresql://USER@HOST/NAME, which nodes can share, in place of the folder's database.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON Lines.")


def need_data(data: Path, database: str) -> None:
    from pylonsight_server.store.database import FILE_NAME

    if not (database or (data / FILE_NAME).exists()):
        raise ValueError(f"{data} holds no Pylonsight data")

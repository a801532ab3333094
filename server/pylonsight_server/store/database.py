"""Opening the database of a data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError

FILE_NAME = "pylonsight.db"


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def writing(database: Engine) -> Iterator[Connection]:
    """A transaction that is the only writer from its start, so what it reads stays true."""
    with database.begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def open_database(folder: Path) -> Engine:
    """Create the database, or bring it up to date."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / FILE_NAME
    url = URL.create("sqlite", database=str(path))
    database = create_engine(url, connect_args={"timeout": 30}, max_overflow=-1)
    event.listen(database, "connect", _prepare)
    config = Config()
    config.set_main_option("script_location", "pylonsight_server.store:migrations")
    try:
        with writing(database) as config.attributes["connection"]:
            command.upgrade(config, "head")
    except CommandError as error:
        raise ValueError(f"{path} was written by a newer release of Pylonsight") from error
    except DatabaseError as error:
        raise ValueError(f"cannot open {path}: {error.orig}") from error
    return database

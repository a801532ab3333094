"""Opening the database: a data folder's SQLite file, or PostgreSQL."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, update
from sqlalchemy.exc import (
    ArgumentError,
    DatabaseError,
    InterfaceError,
    InternalError,
    OperationalError,
)
from sqlalchemy.exc import TimeoutError as NoConnectionError

from pylonsight_server.store.schema import pulses

FILE_NAME = "pylonsight.db"
OUTAGES = (OperationalError, InterfaceError, InternalError, NoConnectionError)
"""What a database raises that is down, full or overloaded."""
_LEAST_FREE_BYTES = 32 * 2**20
_WRITERS_LOCK = 0x70796C6F6E
_POSTGRES = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
    # A node that froze in mid-write must not keep the others out.
    "options": "-c idle_in_transaction_session_timeout=60s",
}


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def writing(database: Engine, alone: bool = True) -> Iterator[Connection]:
    """A transaction that is the only writer from its start, so what it reads stays true.

    One that only touches rows of its own need not be `alone`.
    """
    with database.begin() as connection:
        if database.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif alone:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITERS_LOCK})")
        yield connection


def _sqlite(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    database = create_engine(url, connect_args={"timeout": 30}, max_overflow=-1)
    event.listen(database, "connect", _prepare)
    return database


def _postgres(text: str) -> Engine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise ValueError("--database takes postgresql://USER:PASSWORD@HOST:PORT/NAME")
    return create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={name: value for name, value in _POSTGRES.items() if name not in url.query},
        pool_pre_ping=True,
        max_overflow=15,
    )


def open_file(path: Path, new: bool = True) -> Engine:
    """Unless it may be `new`, it must be one of ours."""
    return _migrated(_sqlite(path), str(path) if new else path.name, new)


def open_database(folder: Path, url: str = "") -> Engine:
    """Create the database, or bring it up to date. With a `url`, the folder is not used."""
    if url:
        database = _postgres(url)
        return _migrated(database, f"the database {database.url.database}")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return open_file(folder / FILE_NAME)


def _migrated(database: Engine, name: str, new: bool = True) -> Engine:
    config = Config()
    config.set_main_option("script_location", "pylonsight_server.store:migrations")
    try:
        with writing(database) as config.attributes["connection"]:
            if not (new or inspect(config.attributes["connection"]).has_table("towers")):
                raise ValueError(f"{name} holds no Pylonsight data")
            command.upgrade(config, "head")
    except CommandError as error:
        raise ValueError(f"{name} was written by a newer release of Pylonsight") from error
    except DatabaseError as error:
        raise ValueError(f"cannot open {name}: {first_line(error)}") from error
    return database


def first_line(error: Exception) -> str:
    """The driver's own words, without the statement and its values."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def trouble(database: Engine) -> str:
    """Why it cannot be written now, or nothing."""
    try:
        # A small write may still fit on a disk that a flight's evidence would not.
        file = database.name == "sqlite" and database.url.database
        if file and shutil.disk_usage(file).free < _LEAST_FREE_BYTES:
            return "the disk is full"
        with writing(database, alone=False) as connection:
            connection.execute(update(pulses).values(beats=pulses.c.beats + 1))
    except (*OUTAGES, OSError) as error:
        return first_line(error)
    return ""

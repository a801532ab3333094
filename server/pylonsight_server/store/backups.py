"""A backup is an SQLite database, whatever it was taken from, and is migrated like any other."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, func, insert, select

from pylonsight_server.store.database import open_file, writing
from pylonsight_server.store.schema import leases, metadata, pulses

_TABLES = [table for table in metadata.sorted_tables if table not in (leases, pulses)]


@contextmanager
def _snapshot(database: Engine) -> Iterator[Connection]:
    """All tables as of one moment, while flights go on writing."""
    with database.connect() as connection:
        if database.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def _copy(source: Engine, target: Engine) -> dict[str, int]:
    counts = dict.fromkeys((table.name for table in _TABLES), 0)
    with _snapshot(source) as reader, writing(target) as writer:
        if any(writer.execute(select(table).limit(1)).first() for table in _TABLES):
            raise ValueError("there is data here already: restore into a new folder or database")
        for table in _TABLES:
            rows_at_once = 32 if table.name == "frames" else 500
            rows = reader.execute(select(table), execution_options={"yield_per": rows_at_once})
            for part in rows.mappings().partitions():
                writer.execute(insert(table), [dict(row) for row in part])
                counts[table.name] += len(part)
            if target.name != "sqlite" and (key := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, key.name)
                writer.execute(select(func.setval(sequence, func.max(key))))
    return counts


def back_up(database: Engine, path: Path) -> dict[str, int]:
    """Gives the rows of each table. The file appears only when it is whole."""
    if path.exists():
        raise ValueError(f"{path} exists already")
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        copy = open_file(draft := Path(scratch, "backup"))
        counts = _copy(database, copy)
        copy.dispose()
        draft.chmod(0o600)
        draft.replace(path)
    return counts


def restore(path: Path, open_target: Callable[[], Engine]) -> dict[str, int]:
    """The target is not made unless the backup opens."""
    with path.open("rb") as file:
        if file.read(16) != b"SQLite format 3\0":
            raise ValueError(f"{path} is not a Pylonsight backup")
    # Opening it may migrate it, and a backup is never changed.
    with tempfile.TemporaryDirectory() as scratch:
        backup = open_file(Path(shutil.copyfile(path, Path(scratch, path.name))), new=False)
        try:
            return _copy(backup, open_target())
        finally:
            backup.dispose()

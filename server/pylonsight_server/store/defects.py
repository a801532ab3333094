"""Keeping the table of defects in step with their events."""

import time
from dataclasses import asdict

from sqlalchemy import Connection, insert, update

from pylonsight_server.store.records import Record
from pylonsight_server.store.schema import defects, frames


def name_defects(connection: Connection, defect_ids: list[str], tower_id: str) -> None:
    """A reviewer's word stands."""
    theirs = update(defects).where(defects.c.defect_id.in_(defect_ids))
    connection.execute(theirs.filter_by(named_by_reviewer=False), {"tower_id": tower_id})


def note_defect(connection: Connection, record: Record) -> None:
    key, now = {"defect_id": record.subject}, time.time()
    latest = {"latest_serial": record.serial, "pass_id": record.pass_id}
    if record.supersedes:
        connection.execute(update(defects).filter_by(**key), latest)
        name_defects(connection, [record.subject], record.name)
        return
    row = {
        "serial": record.serial,
        "flight_id": record.flight_id,
        "tower_id": record.name,
        "unix_seconds": record.unix_seconds or now,
        "severity": record.detail["severity"],
        "pictured_unix_seconds": now,
    }
    connection.execute(insert(defects), key | latest | row)
    if record.frame:
        connection.execute(insert(frames), key | asdict(record.frame))

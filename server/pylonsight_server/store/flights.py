"""Flights and their numbered events."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from sqlalchemy import Connection, Engine, func, insert, select, update

from pylonsight_server.errors import BusyError, NotFoundError
from pylonsight_server.events import DefectFound, Event, TowerPassed
from pylonsight_server.store.database import writing
from pylonsight_server.store.history import note_pass
from pylonsight_server.store.schema import events, flights, photos, segments


@dataclass(frozen=True)
class Segment:
    flight_id: str
    segment_id: str


@dataclass(frozen=True)
class Progress:
    last_sequence: int = 0
    """Of the whole flight."""
    acknowledged_pts_seconds: float | None = None
    """Of one segment of video."""


@dataclass(frozen=True)
class Flight:
    flight_id: str
    source_name: str
    opened_unix_seconds: float
    updated_unix_seconds: float
    passes: int
    defects: int
    last_sequence: int


@dataclass(frozen=True)
class Record:
    """An event as it is stored and sent."""

    flight_id: str
    segment_id: str
    kind: str
    subject: str
    pts_seconds: float
    unix_seconds: float | None
    frame_name: str
    detail: dict[str, Any]
    evidence_jpeg: bytes | None
    sequence: int = 0
    supersedes: int = 0
    decided_pts_seconds: float | None = None

    @classmethod
    def of(cls, segment: Segment, event: Event, sequence: int = 0) -> "Record":
        detail = asdict(event.detail)
        return cls(
            **vars(segment),
            **vars(event.moment),
            kind=event.detail.KIND,
            subject=detail.get("defect_id") or detail.get("pass_id", ""),
            evidence_jpeg=detail.get("evidence", {}).pop("jpeg", None),
            detail=detail,
            sequence=sequence,
        )


def _last_sequence(connection: Connection, flight_id: str) -> int | None:
    last: int | None = connection.scalar(
        select(flights.c.last_sequence).filter_by(flight_id=flight_id)
    )
    return last


class FlightStore:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def progress(self, segment: Segment) -> Progress:
        mark = select(segments.c.acknowledged_pts_seconds).filter_by(**vars(segment))
        with self._database.connect() as connection:
            return Progress(
                _last_sequence(connection, segment.flight_id) or 0, connection.scalar(mark)
            )

    def photos(self, flight_id: str) -> frozenset[str]:
        with self._database.connect() as connection:
            return frozenset(
                connection.scalars(select(photos.c.sha256).filter_by(flight_id=flight_id))
            )

    def append(
        self,
        segment: Segment,
        source_name: str,
        new: Sequence[Event],
        progress: Progress,
        photo_sha256: str = "",
    ) -> list[Record]:
        """Number events on from `progress`, store them and move the segment's mark, all or nothing.

        A flight is created by its first results, so a call that is refused leaves no trace.
        """
        now, last = time.time(), progress.last_sequence
        with writing(self._database) as connection:
            stored = _last_sequence(connection, segment.flight_id)
            if stored is None:
                connection.execute(
                    insert(flights), vars(Flight(segment.flight_id, source_name, now, now, 0, 0, 0))
                )
            elif stored != last:
                raise BusyError(f"flight {segment.flight_id} is being written by another server")
            mark = {"acknowledged_pts_seconds": progress.acknowledged_pts_seconds}
            if not connection.execute(update(segments).filter_by(**vars(segment)), mark).rowcount:
                connection.execute(insert(segments), vars(segment) | mark)
            photo = {"flight_id": segment.flight_id, "sha256": photo_sha256}
            if photo_sha256 and not connection.execute(select(photos).filter_by(**photo)).first():
                connection.execute(insert(photos), photo)
            records = []
            for sequence, event in enumerate(new, last + 1):
                record = Record.of(segment, event, sequence)
                earlier = select(func.max(events.c.sequence)).filter_by(
                    subject=record.subject, kind=record.kind
                )
                records.append(
                    replace(
                        record,
                        supersedes=connection.scalar(earlier) or 0,
                        decided_pts_seconds=progress.acknowledged_pts_seconds,
                    )
                )
                connection.execute(insert(events), vars(records[-1]))
                if isinstance(event.detail, TowerPassed):
                    note_pass(connection, segment.flight_id, event, event.detail)
            first = Counter(record.kind for record in records if not record.supersedes)
            connection.execute(
                update(flights)
                .filter_by(flight_id=segment.flight_id)
                .values(
                    updated_unix_seconds=now,
                    last_sequence=last + len(new),
                    passes=flights.c.passes + first[TowerPassed.KIND],
                    defects=flights.c.defects + first[DefectFound.KIND],
                )
            )
        return records

    def flights(self) -> list[Flight]:
        with self._database.connect() as connection:
            rows = connection.execute(
                select(flights).order_by(flights.c.opened_unix_seconds.desc())
            )
            return [Flight(**row) for row in rows.mappings()]

    def one(self, flight_id: str) -> Flight:
        with self._database.connect() as connection:
            row = connection.execute(select(flights).filter_by(flight_id=flight_id)).first()
        if row is None:
            raise NotFoundError(f"there is no flight {flight_id[:128]!r}")
        return Flight(*row)

    def events(self, flight_id: str, after_sequence: int, most: int = 200) -> list[Record]:
        page = (
            select(events).filter_by(flight_id=flight_id).where(events.c.sequence > after_sequence)
        )
        self.one(flight_id)
        with self._database.connect() as connection:
            rows = connection.execute(page.order_by(events.c.sequence).limit(most))
            return [Record(**row) for row in rows.mappings()]

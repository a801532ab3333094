"""Flights and their numbered events."""

import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, delete, func, insert, select, update

from pylonsight_server.errors import NotFoundError
from pylonsight_server.events import DefectFound, TowerPassed
from pylonsight_server.geo import Position
from pylonsight_server.store.database import writing
from pylonsight_server.store.defects import note_defect
from pylonsight_server.store.history import note_pass
from pylonsight_server.store.leases import Lease
from pylonsight_server.store.records import Record, Segment
from pylonsight_server.store.schema import events, flights, photos, segments, tracks

_LATEST_SERIAL = select(func.coalesce(func.max(events.c.serial), 0))
WITHOUT_EVIDENCE = [column for column in events.c if column.name != "evidence_jpeg"]


@dataclass(frozen=True)
class Marks:
    """How far a segment of video has got. `events.proto` describes them."""

    acknowledged_pts_seconds: float | None = None
    settled_pts_seconds: float | None = None


@dataclass(frozen=True)
class Step:
    """What one analysis adds to its flight."""

    records: Sequence[Record] = ()
    marks: Marks | None = None
    """None leaves them as they are."""
    track: Mapping[int, Position] = field(default_factory=dict)
    photo_sha256: str = ""


@dataclass(frozen=True)
class Flight:
    flight_id: str
    source_name: str
    opened_unix_seconds: float
    updated_unix_seconds: float
    passes: int
    defects: int
    last_sequence: int


def _last_sequence(connection: Connection, flight_id: str) -> int | None:
    last: int | None = connection.scalar(
        select(flights.c.last_sequence).filter_by(flight_id=flight_id)
    )
    return last


def _note_progress(connection: Connection, segment: Segment, step: Step) -> None:
    own, marks = vars(segment), step.marks and vars(step.marks)
    if marks and not connection.execute(update(segments).filter_by(**own), marks).rowcount:
        connection.execute(insert(segments), own | marks | {"opened_unix_seconds": time.time()})
    photo = {"flight_id": segment.flight_id, "sha256": step.photo_sha256}
    if step.photo_sha256 and not connection.execute(select(photos).filter_by(**photo)).first():
        connection.execute(insert(photos), photo)
    if step.track:
        connection.execute(delete(tracks).filter_by(**own).where(tracks.c.second.in_(step.track)))
        rows = [own | vars(position) | {"second": n} for n, position in step.track.items()]
        connection.execute(insert(tracks), rows)


def _insert(connection: Connection, record: Record, sequence: int, serial: int) -> Record:
    same = select(*events.c["sequence", "evidence_jpeg"]).filter_by(
        subject=record.subject, kind=record.kind
    )
    earlier = max(connection.execute(same), default=None)
    record = replace(
        record,
        sequence=sequence,
        serial=serial,
        supersedes=earlier.sequence if earlier else 0,
        evidence_jpeg=record.evidence_jpeg or (earlier.evidence_jpeg if earlier else None),
    )
    connection.execute(insert(events), {c.name: getattr(record, c.name) for c in events.c})
    if record.kind == TowerPassed.KIND:
        note_pass(connection, record)
    elif record.kind == DefectFound.KIND:
        note_defect(connection, record)
    return replace(record, frame=None)


class FlightStore:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def progress(self, segment: Segment) -> tuple[int | None, Marks]:
        """The flight's last sequence number, or None if it is new, and the segment's marks."""
        marks = select(*segments.c[tuple(vars(Marks()))]).filter_by(**vars(segment))
        with self._database.connect() as connection:
            row = connection.execute(marks).first()
            return _last_sequence(connection, segment.flight_id), Marks(*row or ())

    def photos(self, flight_id: str) -> frozenset[str]:
        with self._database.connect() as connection:
            return frozenset(
                connection.scalars(select(photos.c.sha256).filter_by(flight_id=flight_id))
            )

    def append(self, lease: Lease, segment: Segment, source_name: str, step: Step) -> list[Record]:
        """Number a step's events and store it, all or nothing.

        A flight is created by its first results, so a call that is refused leaves no trace.
        """
        now, flight_id = time.time(), segment.flight_id
        with writing(self._database, alone=bool(step.records)) as connection:
            lease.beat(connection)
            if (last := _last_sequence(connection, flight_id)) is None:
                last = 0
                new = Flight(flight_id, source_name, now, now, 0, 0, 0)
                connection.execute(insert(flights), vars(new))
            _note_progress(connection, segment, step)
            serial = connection.execute(_LATEST_SERIAL).scalar_one() if step.records else 0
            records = [
                _insert(connection, record, last + n, serial + n)
                for n, record in enumerate(step.records, 1)
            ]
            first = Counter(record.kind for record in records if not record.supersedes)
            connection.execute(
                update(flights)
                .filter_by(flight_id=flight_id)
                .values(
                    updated_unix_seconds=now,
                    last_sequence=last + len(records),
                    passes=flights.c.passes + first[TowerPassed.KIND],
                    defects=flights.c.defects + first[DefectFound.KIND],
                )
            )
        return records

    def flights(
        self, most: int | None = None, skip: int = 0, among: Collection[str] | None = None
    ) -> list[Flight]:
        query = select(flights).order_by(flights.c.opened_unix_seconds.desc())
        if among is not None:
            query = query.where(flights.c.flight_id.in_(among))
        with self._database.connect() as connection:
            rows = connection.execute(query.limit(most).offset(skip))
            return [Flight(*row) for row in rows]

    def one(self, flight_id: str) -> Flight:
        with self._database.connect() as connection:
            row = connection.execute(select(flights).filter_by(flight_id=flight_id)).first()
        if row is None:
            raise NotFoundError(f"there is no flight {flight_id[:128]!r}")
        return Flight(*row)

    def track(self, flight_id: str) -> list[list[Position]]:
        """For each segment, in the order in which they came."""
        query = select(tracks).filter_by(flight_id=flight_id).order_by("segment_id", "second")
        order = select(segments.c.segment_id).filter_by(flight_id=flight_id)
        with self._database.connect() as connection:
            names = connection.scalars(order.order_by("opened_unix_seconds"))
            lines: dict[str, list[Position]] = {name: [] for name in names}
            for row in connection.execute(query):
                lines.setdefault(row.segment_id, []).append(Position(row.latitude, row.longitude))
        return list(filter(None, lines.values()))

    def _records(
        self, *conditions: ColumnElement[bool], order: str, most: int | None = None
    ) -> list[Record]:
        """Evidence comes only with a page of them."""
        columns: Sequence[Any] = WITHOUT_EVIDENCE if most is None else list(events.c)
        query = select(*columns).where(*conditions).order_by(order).limit(most)
        with self._database.connect() as connection:
            return [Record(**row) for row in connection.execute(query).mappings()]

    def events(self, flight_id: str, after_sequence: int, most: int = 200) -> list[Record]:
        self.one(flight_id)
        conditions = events.c.flight_id == flight_id, events.c.sequence > after_sequence
        return self._records(*conditions, order="sequence", most=most)

    def outline(self, flight_id: str, segment_id: str | None = None) -> list[Record]:
        """All the events of a flight or of one segment, without their evidence."""
        within = [] if segment_id is None else [events.c.segment_id == segment_id]
        return self._records(events.c.flight_id == flight_id, *within, order="sequence")

    def latest_serial(self) -> int:
        with self._database.connect() as connection:
            return int(connection.execute(_LATEST_SERIAL).scalar_one())

    def since(self, serial: int, flight_id: str = "", kind: str = "") -> tuple[list[Record], int]:
        """A page of the events after this one, and the serial to go on from."""
        latest, most = self.latest_serial(), 200
        if latest <= serial:
            return [], serial
        conditions: list[ColumnElement[bool]] = [events.c.serial.between(serial + 1, latest)]
        conditions += [events.c.flight_id == flight_id] if flight_id else []
        conditions += [events.c.kind == kind] if kind else []
        # Within a flight the two orders agree, and this one lets its own index serve.
        page = self._records(*conditions, order="sequence" if flight_id else "serial", most=most)
        return page, page[-1].serial if len(page) == most else latest

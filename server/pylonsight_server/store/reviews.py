"""Defects as they stand, their pictures, and what reviewers decide about them."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, update

from pylonsight_server.errors import NotFoundError
from pylonsight_server.events import Box, WholeFrame
from pylonsight_server.store.database import writing
from pylonsight_server.store.flights import WITHOUT_EVIDENCE
from pylonsight_server.store.records import Record
from pylonsight_server.store.schema import decisions, defects, events, frames, passes
from pylonsight_server.store.templates import exists
from pylonsight_server.store.towers import in_parts, no_such_tower

CONFIRMED, REJECTED, REPAIRED = VERDICTS = ("confirmed", "rejected", "repaired")
_PURGED_AT_ONCE = 200


@dataclass(frozen=True)
class Defect:
    defect_id: str
    serial: int
    tower_id: str
    unix_seconds: float
    severity: str
    verdict: str
    phase: str
    note: str
    pictured_unix_seconds: float | None
    event: Record
    earlier_verdict: str = ""

    @property
    def is_open(self) -> bool:
        """Whether it may need a crew."""
        return self.verdict not in (REJECTED, REPAIRED)


@dataclass(frozen=True)
class Decision:
    reviewer: str
    unix_seconds: float
    changes: dict[str, str]


_OWN = [defects.c[field.name] for field in fields(Defect) if field.name in defects.c]
_EVENT_NAMES = [column.name for column in WITHOUT_EVIDENCE]


def _defect(row: Sequence[Any]) -> Defect:
    event = Record(**dict(zip(_EVENT_NAMES, row[len(_OWN) :], strict=True)))
    return Defect(**{c.name: value for c, value in zip(_OWN, row, strict=False)}, event=event)


def _no_such(defect_id: str) -> NotFoundError:
    return NotFoundError(f"there is no defect {defect_id[:128]!r}")


def _move(connection: Connection, defect: Any, tower_id: str) -> None:
    """A named pass was all of one tower. Hardware with no name may be of several."""
    if not exists(connection, tower_id):
        raise no_such_tower(tower_id)
    moved = defects.c.defect_id == defect.defect_id
    ours = update(passes).filter_by(pass_id=defect.pass_id, flight_id=defect.flight_id)
    if connection.execute(ours, {"tower_id": tower_id}).rowcount:
        moved = (defects.c.flight_id == defect.flight_id) & (defects.c.pass_id == defect.pass_id)
    connection.execute(
        update(defects).where(moved), {"tower_id": tower_id, "named_by_reviewer": True}
    )


class Reviews:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def _where(self, *conditions: ColumnElement[bool], most: int | None = None) -> list[Defect]:
        query = (
            select(*_OWN, *WITHOUT_EVIDENCE)
            .join_from(defects, events, events.c.serial == defects.c.latest_serial)
            .where(*conditions)
            .order_by(defects.c.serial.desc())
        )
        with self._database.connect() as connection:
            found = list(map(_defect, connection.execute(query.limit(most))))
            firsts = [defect.event.detail.get("first_defect_id", "") for defect in found]
            verdicts: dict[str, str] = {}
            for part in in_parts({*firsts} - {""}):
                earlier = select(*defects.c["defect_id", "verdict"])
                verdicts.update(
                    connection.execute(earlier.where(defects.c.defect_id.in_(part))).all()
                )
        return [
            replace(defect, earlier_verdict=verdicts.get(first, ""))
            for defect, first in zip(found, firsts, strict=True)
        ]

    def page(self, before: int = 0, most: int | None = None, **equal: str) -> list[Defect]:
        """Newest first."""
        conditions = [defects.c[name] == value for name, value in equal.items()]
        return self._where(*conditions, *([defects.c.serial < before] if before else []), most=most)

    def judged(self) -> list[Defect]:
        return self._where(defects.c.verdict.in_(VERDICTS))

    def one(self, defect_id: str) -> Defect:
        if not (found := self.page(defect_id=defect_id)):
            raise _no_such(defect_id)
        return found[0]

    def defective_towers(self, flight_id: str) -> set[str]:
        query = select(defects.c.tower_id).filter_by(flight_id=flight_id)
        with self._database.connect() as connection:
            return set(
                connection.scalars(query.where(defects.c.verdict.not_in((REJECTED, REPAIRED))))
            )

    def decisions(self, defect_id: str) -> list[Decision]:
        query = select(*decisions.c["reviewer", "unix_seconds", "changes"]).order_by("decision_id")
        with self._database.connect() as connection:
            rows = connection.execute(query.filter_by(defect_id=defect_id))
            return [Decision(*row) for row in rows]

    def decide(self, defect_id: str, reviewer: str, changes: Mapping[str, str]) -> None:
        key = {"defect_id": defect_id}
        with writing(self._database) as connection:
            if not (row := connection.execute(select(defects).filter_by(**key)).first()):
                raise _no_such(defect_id)
            if not (new := {k: v for k, v in changes.items() if getattr(row, k) != v}):
                return
            if "tower_id" in new:
                _move(connection, row, new["tower_id"])
            connection.execute(update(defects).filter_by(**key), new)
            decision = Decision(reviewer, time.time(), new)
            connection.execute(insert(decisions), key | vars(decision))

    def crop(self, defect_id: str) -> bytes:
        latest = select(defects.c.latest_serial).filter_by(defect_id=defect_id).scalar_subquery()
        with self._database.connect() as connection:
            query = select(events.c.evidence_jpeg).filter_by(serial=latest)
            return bytes(connection.scalar(query) or b"")

    def frame(self, defect_id: str, with_jpeg: bool = True) -> WholeFrame | None:
        names = ("width", "height", "strings", "jpeg")[: 3 + with_jpeg]
        with self._database.connect() as connection:
            row = connection.execute(
                select(*frames.c[names]).filter_by(defect_id=defect_id)
            ).first()
        if row is None:
            return None
        strings = [Box(**box) for box in row.strings]
        return WholeFrame(row.jpeg if with_jpeg else b"", row.width, row.height, strings)

    def purge_pictures(self, before_unix_seconds: float) -> int:
        """Some of those stored before then. A confirmed defect keeps its own until repaired."""
        old = select(defects.c.defect_id).where(
            defects.c.pictured_unix_seconds < before_unix_seconds, defects.c.verdict != CONFIRMED
        )
        with writing(self._database) as connection:
            ids = connection.scalars(old.limit(_PURGED_AT_ONCE)).all()
            connection.execute(delete(frames).where(frames.c.defect_id.in_(ids)))
            connection.execute(
                update(events).where(events.c.subject.in_(ids)), {"evidence_jpeg": None}
            )
            connection.execute(
                update(defects).where(defects.c.defect_id.in_(ids)), {"pictured_unix_seconds": None}
            )
        return len(ids)

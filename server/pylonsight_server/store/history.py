"""Each tower's passes and defects over all flights, and what a flight's plan still lacks."""

import time
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select

from pylonsight_server.events import NOT_SEEN, Finding, PlanProgress, Spot
from pylonsight_server.store.database import writing
from pylonsight_server.store.defects import name_defects
from pylonsight_server.store.records import Record
from pylonsight_server.store.schema import findings, passes, plans, towers

_NEAR_M = 100
_PASSES_SHOWN = 100


@dataclass(frozen=True)
class PastDefect:
    finding: Finding
    flight_id: str
    unix_seconds: float


class Coverage(NamedTuple):
    """A flight's towers."""

    planned: set[str]
    seen: set[str]
    passed: set[str]
    """Seen from near."""
    inspected: set[str]


def forget_passes(connection: Connection, condition: ColumnElement[bool]) -> None:
    doomed = select(passes.c.pass_id).where(condition)
    connection.execute(delete(findings).where(findings.c.pass_id.in_(doomed)))
    connection.execute(delete(passes).where(condition))


def note_pass(connection: Connection, record: Record) -> None:
    """A pass that is sent again keeps its findings, unless it is now of another tower."""
    passed, key = record.detail, {"pass_id": record.pass_id}
    name_defects(connection, passed["defect_ids"], record.name)
    earlier = select(findings).filter_by(**key).join(passes).filter_by(tower_id=record.name)
    found = {f.first_defect_id: asdict(f) for f in record.findings}
    for row in connection.execute(earlier).mappings().all():
        if row["state"] != NOT_SEEN or row["first_defect_id"] not in found:
            found[row["first_defect_id"]] = {f.name: row[f.name] for f in fields(Finding)}
    forget_passes(connection, passes.c.pass_id == record.pass_id)
    if not connection.scalar(select(towers.c.tower_id).filter_by(tower_id=record.name)):
        return
    facts = {
        "flight_id": record.flight_id,
        "tower_id": record.name,
        "unix_seconds": record.unix_seconds or time.time(),
        "near": bool(passed["strings_inspected"]) or (passed.get("nearest_m") or 0) <= _NEAR_M,
        "inspected": bool(passed["classes_checked"]),
    }
    connection.execute(insert(passes), key | facts)
    for finding in found.values():
        connection.execute(insert(findings), finding | key)


class History:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def passes(self, tower_id: str) -> list[dict[str, Any]]:
        query = select(*passes.c["flight_id", "pass_id", "unix_seconds", "inspected"])
        query = query.filter_by(tower_id=tower_id).order_by(passes.c.unix_seconds.desc())
        with self._database.connect() as connection:
            return list(map(dict, connection.execute(query.limit(_PASSES_SHOWN)).mappings()))

    def defects(self, tower_id: str, but_for_pass: str = "") -> list[PastDefect]:
        """Each defect once, as it last stood."""
        query = (
            select(findings, passes.c.flight_id, passes.c.unix_seconds)
            .join_from(passes, findings)
            .where(passes.c.tower_id == tower_id, passes.c.pass_id != but_for_pass)
            .order_by(passes.c.unix_seconds, findings.c.finding_id)
        )
        with self._database.connect() as connection:
            latest = {row.first_defect_id: row for row in connection.execute(query)}
        return [
            PastDefect(
                Finding(row.first_defect_id, row.kind, row.state, Spot(**row.spot)),
                row.flight_id,
                row.unix_seconds,
            )
            for row in latest.values()
        ]

    def add_to_plan(self, flight_id: str, tower_ids: Collection[str]) -> None:
        with writing(self._database) as connection:
            known = connection.scalars(select(plans.c.tower_id).filter_by(flight_id=flight_id))
            if new := {*tower_ids} - {*known}:
                rows = [{"flight_id": flight_id, "tower_id": tower_id} for tower_id in new]
                connection.execute(insert(plans), rows)

    def coverage(self, flight_id: str) -> Coverage:
        flown = select(*passes.c["tower_id", "near", "inspected"]).filter_by(flight_id=flight_id)
        with self._database.connect() as connection:
            planned = {*connection.scalars(select(plans.c.tower_id).filter_by(flight_id=flight_id))}
            rows = connection.execute(flown).all()
        return Coverage(
            planned,
            {row.tower_id for row in rows},
            {row.tower_id for row in rows if row.near},
            {row.tower_id for row in rows if row.inspected},
        )

    def plan(self, flight_id: str) -> PlanProgress | None:
        planned, _, passed, inspected = self.coverage(flight_id)
        missed, uninspected = planned - passed, planned & passed - inspected
        return PlanProgress(len(planned), sorted(missed), sorted(uninspected)) if planned else None

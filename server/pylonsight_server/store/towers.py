"""Reading towers, and their templates' vectors."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Engine, Row, func, or_, select

from pylonsight_models.arrays import Array
from pylonsight_server.errors import NotFoundError
from pylonsight_server.geo import Estimate, Position
from pylonsight_server.store.schema import changes, templates, towers, vectors

_TWINS_WITHIN_M = 10
_LATEST_CHANGE = select(func.max(changes.c.change_id))


@dataclass(frozen=True, eq=False)
class Tower:
    tower_id: str
    templates: int = 0
    place: Estimate | None = None
    line: str = ""
    height_m: float | None = None
    tower_type: str = ""
    surveyed: bool = False
    provisional: bool = False

    @property
    def ids(self) -> dict[str, str]:
        """As clients get them."""
        named, provisional = ("", self.tower_id) if self.provisional else (self.tower_id, "")
        return {"tower_id": named, "provisional_id": provisional}

    def may_be(self, place: Estimate) -> bool:
        """Whether a tower that was estimated to stand at `place` could well be this one."""
        if self.place is None:
            return False
        offset = self.place.position.towards(place.position)
        spread = self.place.covariance + place.covariance
        return bool(
            np.hypot(*offset) < _TWINS_WITHIN_M or offset @ np.linalg.solve(spread, offset) < 4
        )


@dataclass(frozen=True)
class Looks:
    """One tower's templates."""

    template_ids: list[int]
    vectors: Array


def tower_of(row: Row[Any]) -> Tower:
    place = None
    if row.latitude is not None:
        place = Estimate(Position(row.latitude, row.longitude), np.array(row.covariance))
    facts = row.line, row.height_m, row.tower_type, row.surveyed, row.found_by is not None
    return Tower(row.tower_id, row.templates, place, *facts)


def no_such_tower(tower_id: str) -> NotFoundError:
    return NotFoundError(f"there is no tower {tower_id[:128]!r}")


def in_parts[T](things: Collection[T], most: int = 2000) -> Iterator[Sequence[T]]:
    """A statement takes only so many values."""
    listed = list(things)
    return (listed[start : start + most] for start in range(0, len(listed), most))


class TowerStore:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def _where(self, condition: ColumnElement[bool], most: int | None = None) -> list[Tower]:
        query = select(towers).where(condition).order_by(towers.c.tower_id).limit(most)
        with self._database.connect() as connection:
            return [tower_of(row) for row in connection.execute(query)]

    def named(self, tower_ids: Collection[str]) -> dict[str, Tower]:
        parts = (self._where(towers.c.tower_id.in_(part)) for part in in_parts(tower_ids))
        return {tower.tower_id: tower for part in parts for tower in part}

    def one(self, tower_id: str) -> Tower:
        if not (found := self.named([tower_id])):
            raise no_such_tower(tower_id)
        return found[tower_id]

    def page(self, after_id: str, most: int = 1000, search: str = "") -> list[Tower]:
        condition: ColumnElement[bool] = towers.c.tower_id > after_id
        if search:
            holds = (c.icontains(search, autoescape=True) for c in towers.c["tower_id", "line"])
            # SQLite folds only ASCII's case, and so would not find other letters as they stand.
            exact = (c.contains(search, autoescape=True) for c in towers.c["tower_id", "line"])
            condition &= or_(*(holds if search.isascii() else exact))
        return self._where(condition, most)

    def places(self, cells: Collection[int], tower_ids: Collection[str]) -> dict[str, Position]:
        """Of the towers in these cells, and of these others."""
        query = select(*towers.c["tower_id", "latitude", "longitude"])
        wanted = [towers.c.cell.in_(part) for part in in_parts(cells)]
        wanted += [towers.c.tower_id.in_(part) for part in in_parts(tower_ids)]
        with self._database.connect() as connection:
            rows = (row for one in wanted for row in connection.execute(query.where(one)))
            return {name: Position(*place) for name, *place in rows if place[0] is not None}

    def template_ids(self, tower_id: str) -> list[int]:
        query = select(templates.c.template_id).filter_by(tower_id=tower_id)
        with self._database.connect() as connection:
            return sorted(connection.scalars(query))

    def template_jpeg(self, template_id: int) -> bytes:
        with self._database.connect() as connection:
            query = select(templates.c.jpeg).filter_by(template_id=template_id)
            return bytes(connection.scalar(query) or b"")

    def in_cell(self, cell: int | None) -> list[Tower]:
        """None gives the towers that have no position."""
        return self._where(towers.c.cell == cell)

    def planned(self, lines: Collection[str], tower_ids: Collection[str]) -> set[str]:
        """These towers, and those of these lines, which must all exist."""
        chosen = {*self.named(tower_ids)}
        if unknown := {*tower_ids} - chosen:
            raise no_such_tower(min(unknown))
        with self._database.connect() as connection:
            for line in {*lines}:
                found = connection.scalars(select(towers.c.tower_id).filter_by(line=line)).all()
                if not found:
                    raise NotFoundError(f"no tower is on a line called {line!r}")
                chosen.update(found)
        return chosen

    def provisional(self) -> list[Tower]:
        return self._where(towers.c.found_by.is_not(None))

    def templates_by_flight(self, tower_id: str) -> dict[str, int]:
        query = select(templates.c.flight_id, func.count()).filter_by(tower_id=tower_id)
        with self._database.connect() as connection:
            rows = connection.execute(query.group_by(templates.c.flight_id))
            return {flight_id: count for flight_id, count in rows if flight_id}

    def latest_change(self) -> int:
        with self._database.connect() as connection:
            return connection.scalar(_LATEST_CHANGE) or 0

    def changed(self, after: int, up_to: int) -> set[str]:
        query = select(changes.c.tower_id).where(changes.c.change_id.between(after + 1, up_to))
        with self._database.connect() as connection:
            return set(connection.scalars(query))

    def looks(self, model: str, tower_ids: Collection[str]) -> dict[str, Looks]:
        """Of those that have any. Give it no more than `in_parts` does."""
        vector = select(vectors.c.vector).filter_by(
            model=model, template_id=templates.c.template_id
        )
        query = (
            select(templates.c.tower_id, templates.c.template_id, vector.scalar_subquery())
            .where(templates.c.tower_id.in_(tower_ids))
            .order_by(templates.c.tower_id)
        )
        with self._database.connect() as connection:
            rows = [row for row in connection.execute(query) if row[2]]
        found = {}
        for tower_id, group in groupby(rows, lambda row: row[0]):
            _, ids, blobs = zip(*group, strict=True)
            matrix = np.frombuffer(b"".join(blobs), "<f4").reshape(len(ids), -1)
            found[tower_id] = Looks(list(ids), matrix)
        return found

    def unplaced(self, tower_ids: Collection[str]) -> list[str]:
        query = select(*towers.c["tower_id", "cell"]).where(towers.c.tower_id.in_(tower_ids))
        with self._database.connect() as connection:
            return [row.tower_id for row in connection.execute(query) if row.cell is None]

    def with_templates(self) -> list[str]:
        with self._database.connect() as connection:
            return list(connection.scalars(select(towers.c.tower_id).where(towers.c.templates > 0)))

"""What people change: importing, renaming, merging and removing towers."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, delete, insert, select, update

from pylonsight_server.errors import InvalidError, PreconditionError
from pylonsight_server.geo import Position
from pylonsight_server.store.database import writing
from pylonsight_server.store.history import forget_passes
from pylonsight_server.store.schema import defects, passes, plans, templates, towers
from pylonsight_server.store.templates import (
    delete_templates,
    drop_oldest,
    exists,
    note_changes,
    place_columns,
    survey,
)
from pylonsight_server.store.towers import Tower, in_parts, no_such_tower

_FAR_M = 100
_PLACE = ("latitude", "longitude", "covariance", "cell", "surveyed")
_BLANK: dict[str, Any] = dict.fromkeys(towers.c.keys()) | {
    "templates": 0,
    "line": "",
    "tower_type": "",
    "surveyed": False,
}


@dataclass(frozen=True)
class Removed:
    towers: int
    templates: int


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int
    unchanged: int
    twins: dict[str, str]
    moved_m: dict[str, float]


def _twins(connection: Connection, new: list[dict[str, Any]]) -> dict[str, str]:
    """New towers that share a spot, to about a metre, with an earlier one."""

    def spot(row: Mapping[Any, Any]) -> tuple[float, float]:
        return round(row["latitude"], 5), round(row["longitude"], 5)

    placed, spots = [row for row in new if row["cell"]], {}
    known = select(*towers.c["tower_id", "latitude", "longitude"]).filter_by(found_by=None)
    for cells in in_parts({row["cell"] for row in placed}):
        rows = connection.execute(known.where(towers.c.cell.in_(cells))).mappings()
        spots.update({spot(row): row["tower_id"] for row in rows})
    firsts = {row["tower_id"]: spots.setdefault(spot(row), row["tower_id"]) for row in placed}
    return {name: first for name, first in firsts.items() if name != first}


def _moved_m(old: dict[str, Any], new: dict[str, Any]) -> float:
    if old["latitude"] is None:
        return 0
    before, after = (Position(row["latitude"], row["longitude"]) for row in (old, new))
    return before.distance_m(after)


def _row(connection: Connection, tower_id: str) -> dict[str, Any]:
    row = connection.execute(select(towers).filter_by(tower_id=tower_id)).mappings().first()
    if row is None:
        raise no_such_tower(tower_id)
    return dict(row)


def _updated(stored: dict[str, Any], tower: Tower) -> dict[str, Any]:
    given = {name: getattr(tower, name) for name in ("tower_id", "line", "height_m", "tower_type")}
    row = stored | {name: value for name, value in given.items() if value} | {"found_by": None}
    if tower.place:
        row |= place_columns(tower.place) | {"surveyed": True}
        if stored["latitude"] is not None and _swapped(stored, row):
            raise InvalidError(
                f"tower {tower.tower_id} would move from {stored['latitude']:.5f}, "
                f"{stored['longitude']:.5f} to {row['latitude']:.5f}, {row['longitude']:.5f}: "
                "latitude and longitude are swapped. If the new place is right, remove it first"
            )
    return row


def _swapped(old: dict[str, Any], new: dict[str, Any]) -> bool:
    crossed = abs(old["latitude"] - new["longitude"]) + abs(old["longitude"] - new["latitude"])
    return bool(crossed < 0.01 and abs(old["latitude"] - new["latitude"]) > 0.1)


def _hand_over(connection: Connection, old: str, new: str) -> None:
    """Give all that belongs to one tower to another, and remove it."""
    twins = select(templates.c.photo_sha256).filter_by(tower_id=new)
    shared = templates.c.photo_sha256.in_(connection.scalars(twins).all())
    delete_templates(connection, (templates.c.tower_id == old) & shared)
    both = plans.c.flight_id.in_(select(plans.c.flight_id).filter_by(tower_id=new))
    connection.execute(delete(plans).where(plans.c.tower_id == old, both))
    for table in (templates, passes, plans, defects):
        connection.execute(update(table).filter_by(tower_id=old), {"tower_id": new})
    connection.execute(delete(towers).filter_by(tower_id=old))
    note_changes(connection, [old])
    drop_oldest(connection, new)
    survey(connection, new)


def _remove(connection: Connection, tower_ids: Collection[str]) -> int:
    """Gives the number of their templates."""
    removed = 0
    for part in in_parts(tower_ids):
        removed += delete_templates(connection, templates.c.tower_id.in_(part))
        forget_passes(connection, passes.c.tower_id.in_(part))
        for table in (plans, towers):
            connection.execute(delete(table).where(table.c.tower_id.in_(part)))
    note_changes(connection, tower_ids)
    return removed


class Register:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def take(self, listed: Sequence[Tower]) -> Imported:
        """Add or update them all, or none."""
        if twice := [i for i, n in Counter(t.tower_id for t in listed).items() if n > 1]:
            raise InvalidError(f"tower {twice[0]} is given twice")
        new, changed, moves = [], [], {}
        with writing(self._database) as connection:
            for part in in_parts(listed):
                known = select(towers).where(towers.c.tower_id.in_([t.tower_id for t in part]))
                stored = {r["tower_id"]: dict(r) for r in connection.execute(known).mappings()}
                for tower in part:
                    row = _updated(stored.get(tower.tower_id, _BLANK), tower)
                    if tower.tower_id not in stored:
                        new.append(row)
                    elif row != stored[tower.tower_id]:
                        changed.append(row | {"key": tower.tower_id})
                        moves[tower.tower_id] = _moved_m(stored[tower.tower_id], row)
            twins = _twins(connection, new)
            if new:
                connection.execute(insert(towers), new)
            if changed:
                connection.execute(update(towers).filter_by(tower_id=bindparam("key")), changed)
            note_changes(connection, (row["tower_id"] for row in new + changed))
        far = {name: metres for name, metres in moves.items() if metres > _FAR_M}
        return Imported(len(new), len(changed), len(listed) - len(new) - len(changed), twins, far)

    def rename(self, old: str, new: str) -> None:
        with writing(self._database) as connection:
            row = _row(connection, old)
            if exists(connection, new):
                raise PreconditionError(f"there is a tower {new} already: merge them instead")
            connection.execute(insert(towers), row | {"tower_id": new, "found_by": None})
            _hand_over(connection, old, new)

    def merge(self, old: str, into: str) -> None:
        with writing(self._database) as connection:
            gone, kept = _row(connection, old), _row(connection, into)
            if old == into:
                raise InvalidError("a tower cannot be merged into itself")
            if kept["found_by"] and not gone["found_by"]:
                raise PreconditionError(f"{into} is provisional: merge it into {old} instead")
            taken = [name for name in ("line", "height_m", "tower_type") if not kept[name]]
            if kept["latitude"] is None or gone["surveyed"] > kept["surveyed"]:
                taken += _PLACE
            values = kept | {name: gone[name] for name in taken}
            connection.execute(update(towers).filter_by(tower_id=into), values)
            _hand_over(connection, old, into)

    def remove(self, tower_ids: Collection[str]) -> Removed:
        with writing(self._database) as connection:
            if unknown := [name for name in tower_ids if not exists(connection, name)]:
                raise no_such_tower(unknown[0])
            return Removed(len(tower_ids), _remove(connection, tower_ids))

    def undo(self, flight_id: str) -> Removed:
        """Take back what a flight enrolled."""
        with writing(self._database) as connection:
            taught = select(templates.c.tower_id).filter_by(flight_id=flight_id).distinct()
            touched = connection.scalars(taught).all()
            count = delete_templates(connection, templates.c.flight_id == flight_id)
            for tower_id in touched:
                survey(connection, tower_id)
            others = select(passes).where(
                passes.c.tower_id == towers.c.tower_id, passes.c.flight_id != flight_id
            )
            bare = select(towers.c.tower_id).filter_by(found_by=flight_id, templates=0)
            found = connection.scalars(bare.where(~others.exists())).all()
            _remove(connection, found)
        return Removed(len(found), count)

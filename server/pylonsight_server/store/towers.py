"""Towers, their templates, and the templates' vectors."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Connection, Engine, Row, delete, func, insert, select, update

from pylonsight_models.arrays import Array
from pylonsight_server.geo import Estimate, Pose, Position, locate, triangulate
from pylonsight_server.store.database import writing
from pylonsight_server.store.schema import templates, towers, vectors


@dataclass(frozen=True)
class Tower:
    tower_id: str
    templates: int
    place: Estimate | None


@dataclass(frozen=True)
class View:
    """How a template's photo saw its tower."""

    pose: Pose | None
    xyxy: list[float]
    width: int
    height: int

    def locate(self) -> Estimate | None:
        return (
            locate(self.pose, np.array(self.xyxy), self.width, self.height) if self.pose else None
        )


@dataclass(frozen=True)
class Template:
    tower_id: str
    photo_sha256: str
    view: View
    cell: int | None
    jpeg: bytes


@dataclass(frozen=True)
class Entry:
    """What search needs of a template."""

    template_id: int
    tower_id: str
    latitude: float | None
    longitude: float | None
    cell: int | None
    vector: Array


def _tower(row: Row[Any]) -> Tower:
    if row.latitude is None:
        return Tower(row.tower_id, row.templates, None)
    place = Estimate(Position(row.latitude, row.longitude), np.array(row.covariance))
    return Tower(row.tower_id, row.templates, place)


def _vector_row(model: str, template_id: int, vector: Array) -> dict[str, Any]:
    return {"model": model, "template_id": template_id, "vector": vector.astype("<f4").tobytes()}


def _survey(connection: Connection, tower_id: str) -> None:
    """Work out a tower's row again from its templates."""
    stored = connection.scalars(select(templates.c.view).filter_by(tower_id=tower_id)).all()
    views = [View(**view | {"pose": view["pose"] and Pose(**view["pose"])}) for view in stored]
    values: dict[str, Any] = {"templates": len(views)}
    if sightings := [sighting for view in views if (sighting := view.locate())]:
        place = triangulate(sightings)
        values |= vars(place.position) | {"covariance": place.covariance.tolist()}
    connection.execute(update(towers).filter_by(tower_id=tower_id), values)


class TowerStore:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def add(self, template: Template, model: str, vector: Array) -> bool:
        """False, and no change, if the tower already has this photo."""
        tower_id, sighting = template.tower_id, template.view.locate()
        with writing(self._database) as connection:
            twin = select(templates.c.template_id).filter_by(
                tower_id=tower_id, photo_sha256=template.photo_sha256
            )
            if connection.scalar(twin) is not None:
                return False
            if not connection.execute(select(towers).filter_by(tower_id=tower_id)).first():
                connection.execute(insert(towers), {"tower_id": tower_id, "templates": 0})
            row = asdict(template) | (vars(sighting.position) if sighting else {})
            template_id = connection.execute(
                insert(templates).returning(templates.c.template_id), row
            ).scalar_one()
            connection.execute(insert(vectors), _vector_row(model, template_id, vector))
            _survey(connection, tower_id)
        return True

    def named(self, tower_ids: Collection[str]) -> dict[str, Tower]:
        with self._database.connect() as connection:
            rows = connection.execute(select(towers).where(towers.c.tower_id.in_(tower_ids)))
            return {row.tower_id: _tower(row) for row in rows}

    def page(self, after_id: str, most: int = 1000) -> list[Tower]:
        query = select(towers).where(towers.c.tower_id > after_id).order_by(towers.c.tower_id)
        with self._database.connect() as connection:
            return [_tower(row) for row in connection.execute(query.limit(most))]

    def latest_template_id(self) -> int:
        with self._database.connect() as connection:
            return connection.scalar(select(func.max(templates.c.template_id))) or 0

    def entries_between(self, model: str, after_id: int, up_to_id: int) -> list[Entry]:
        return self._entries(model, templates.c.template_id.between(after_id + 1, up_to_id))

    def entries_in(self, model: str, cell: int | None, up_to_id: int) -> list[Entry]:
        return self._entries(
            model, (templates.c.cell == cell) & (templates.c.template_id <= up_to_id)
        )

    def _entries(self, model: str, condition: ColumnElement[bool]) -> list[Entry]:
        columns = templates.c["template_id", "tower_id", "latitude", "longitude", "cell"]
        query = (
            select(*columns, vectors.c.vector)
            .join(vectors)
            .where(vectors.c.model == model, condition)
        )
        with self._database.connect() as connection:
            rows = connection.execute(query).mappings()
            return [Entry(**{**row, "vector": np.frombuffer(row["vector"], "<f4")}) for row in rows]

    def lacking_vectors(self, model: str, after_id: int, most: int = 64) -> dict[int, bytes]:
        """The crops of templates that another embedder made, by template id."""
        done = select(vectors).filter_by(model=model, template_id=templates.c.template_id).exists()
        query = select(templates.c.template_id, templates.c.jpeg).where(
            ~done, templates.c.template_id > after_id
        )
        with self._database.connect() as connection:
            return {
                row.template_id: row.jpeg
                for row in connection.execute(query.order_by(templates.c.template_id).limit(most))
            }

    def add_vectors(self, model: str, template_ids: Sequence[int], new: Sequence[Array]) -> None:
        rows = [_vector_row(model, *pair) for pair in zip(template_ids, new, strict=True)]
        with writing(self._database) as connection:
            connection.execute(
                delete(vectors).where(
                    vectors.c.model == model, vectors.c.template_id.in_(template_ids)
                )
            )
            connection.execute(insert(vectors), rows)

"""Storing templates, and what follows from them for their towers."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, select, update

from pylonsight_models.arrays import Array
from pylonsight_models.crops import TOWER_MARGIN
from pylonsight_server.geo import Camera, Estimate, Pose, cell_of, triangulate
from pylonsight_server.store.database import writing
from pylonsight_server.store.schema import changes, templates, towers, vectors

MOST_FROM_ONE_FLIGHT = 4
MOST_FROM_FLIGHTS = 12
"""For one tower. The oldest give way. Photos that were enrolled never do."""


@dataclass(frozen=True)
class View:
    """How a template's picture saw its tower."""

    pose: Pose | None
    xyxy: list[float]
    width: int
    height: int
    margin: float = TOWER_MARGIN
    """Of the stored crop."""

    @classmethod
    def stored(cls, fields: dict[str, Any]) -> "View":
        return replace(cls(**fields), pose=fields["pose"] and Pose(**fields["pose"]))

    def locate(self) -> Estimate | None:
        if self.pose is None:
            return None
        return Camera(self.pose, self.width, self.height).locate(np.array(self.xyxy))


@dataclass(frozen=True)
class Template:
    photo_sha256: str
    view: View
    jpeg: bytes
    vector: Array


def place_columns(place: Estimate) -> dict[str, Any]:
    more = {"covariance": place.covariance.tolist(), "cell": cell_of(place.position)}
    return vars(place.position) | more


def note_changes(connection: Connection, tower_ids: Iterable[str]) -> None:
    if rows := [{"tower_id": tower_id} for tower_id in tower_ids]:
        connection.execute(insert(changes), rows)


def survey(connection: Connection, tower_id: str) -> None:
    """Work out a tower's row again from its templates."""
    rows = connection.execute(
        select(*templates.c["view", "flight_id"]).filter_by(tower_id=tower_id)
    )
    views = [(View.stored(view), flight_id) for view, flight_id in rows]
    values: dict[str, Any] = {"templates": len(views)}
    if not connection.scalar(select(towers.c.surveyed).filter_by(tower_id=tower_id)):
        placed = [(view, flight_id) for view, flight_id in views if view.pose]
        # Flights chose their views by this position, so they must not be able to walk it away.
        trusted = [pair for pair in placed if not pair[1]] or placed
        if sightings := [sighting for view, _ in trusted if (sighting := view.locate())]:
            values |= place_columns(triangulate(sightings))
    connection.execute(update(towers).filter_by(tower_id=tower_id), values)
    note_changes(connection, [tower_id])


def delete_templates(connection: Connection, condition: ColumnElement[bool]) -> int:
    doomed = select(templates.c.template_id).where(condition)
    # Naming the models lets the primary key serve.
    models = select(vectors.c.model).order_by(vectors.c.model).limit(1)
    model = ""
    while model := connection.scalar(models.where(vectors.c.model > model)) or "":
        connection.execute(
            delete(vectors).where(vectors.c.model == model, vectors.c.template_id.in_(doomed))
        )
    return connection.execute(delete(templates).where(condition)).rowcount


def exists(connection: Connection, tower_id: str) -> bool:
    return connection.scalar(select(towers.c.tower_id).filter_by(tower_id=tower_id)) is not None


def drop_oldest(connection: Connection, tower_id: str) -> None:
    flown = select(templates.c.template_id).filter_by(tower_id=tower_id)
    ids = sorted(connection.scalars(flown.where(templates.c.flight_id.is_not(None))))
    if surplus := ids[:-MOST_FROM_FLIGHTS]:
        delete_templates(connection, templates.c.template_id.in_(surplus))


def _vector_row(model: str, template_id: int, vector: Array) -> dict[str, Any]:
    return {"model": model, "template_id": template_id, "vector": vector.astype("<f4").tobytes()}


class TemplateStore:
    def __init__(self, database: Engine, model: str) -> None:
        """`model` is the version of the embedder in use."""
        self._database, self._model = database, model

    def _insert(self, connection: Connection, template: Template, **owner: str) -> bool:
        photo = {"tower_id": owner["tower_id"], "photo_sha256": template.photo_sha256}
        if connection.scalar(select(templates.c.template_id).filter_by(**photo)) is not None:
            return False
        row = photo | owner | {"view": asdict(template.view), "jpeg": template.jpeg}
        new = connection.execute(insert(templates).returning(templates.c.template_id), row)
        connection.execute(
            insert(vectors), _vector_row(self._model, new.scalar_one(), template.vector)
        )
        return True

    def enrol(self, tower_id: str, template: Template) -> bool:
        """Create the tower if need be. False, and no change, if it already has this photo."""
        with writing(self._database) as connection:
            if not exists(connection, tower_id):
                connection.execute(insert(towers), {"tower_id": tower_id, "templates": 0})
            if added := self._insert(connection, template, tower_id=tower_id):
                survey(connection, tower_id)
        return added

    def learn(self, flight_id: str, seen: dict[str, list[Template]]) -> None:
        """Store a flight's views, by tower. A tower that has gone meanwhile stays gone."""
        with writing(self._database) as connection:
            for tower_id, views in seen.items():
                if exists(connection, tower_id):
                    owner = {"tower_id": tower_id, "flight_id": flight_id}
                    own = connection.scalars(select(templates.c.template_id).filter_by(**owner))
                    for template in views[: max(MOST_FROM_ONE_FLIGHT - len(own.all()), 0)]:
                        self._insert(connection, template, **owner)
                    drop_oldest(connection, tower_id)
                    survey(connection, tower_id)

    def add_provisional(self, provisional_id: str, flight_id: str, place: Estimate) -> None:
        row = {"tower_id": provisional_id, "templates": 0, "found_by": flight_id}
        with writing(self._database) as connection:
            connection.execute(insert(towers), row | place_columns(place))
            note_changes(connection, [provisional_id])

    def lacking_vectors(self, after_id: int, most: int = 64) -> dict[int, tuple[View, bytes]]:
        """The crops of templates that another embedder made, by template id."""
        done = select(vectors).filter_by(model=self._model, template_id=templates.c.template_id)
        lacking = select(templates.c.template_id).where(
            ~done.exists(), templates.c.template_id > after_id
        )
        with self._database.connect() as connection:
            ids = connection.scalars(lacking.order_by(templates.c.template_id).limit(most)).all()
            crops = select(*templates.c["template_id", "view", "jpeg"])
            rows = connection.execute(crops.where(templates.c.template_id.in_(ids)))
            return {row.template_id: (View.stored(row.view), row.jpeg) for row in rows}

    def add_vectors(self, template_ids: Collection[int], new: Sequence[Array]) -> None:
        with writing(self._database) as connection:
            present = select(*templates.c["template_id", "tower_id"])
            rows = connection.execute(present.where(templates.c.template_id.in_(template_ids)))
            owners = {row.template_id: row.tower_id for row in rows}
            for template_id, vector in zip(template_ids, new, strict=True):
                if template_id in owners:
                    key = {"model": self._model, "template_id": template_id}
                    connection.execute(delete(vectors).filter_by(**key))
                    connection.execute(
                        insert(vectors), _vector_row(self._model, template_id, vector)
                    )
            note_changes(connection, set(owners.values()))

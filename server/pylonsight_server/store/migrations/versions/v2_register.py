"""The asset register, templates that flights store, each tower's history, and decision times."""

import sqlalchemy as sa
from alembic import op

from pylonsight_server.geo import Position, cell_of

revision = "2"
down_revision = "1"


def _alter() -> None:
    op.add_column("events", sa.Column("decided_pts_seconds", sa.Double))
    for column in (
        sa.Column("cell", sa.BigInteger, index=True),
        sa.Column("line", sa.Text, nullable=False, server_default="", index=True),
        sa.Column("height_m", sa.Double),
        sa.Column("tower_type", sa.Text, nullable=False, server_default=""),
        sa.Column("surveyed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("found_by", sa.Text, index=True),
    ):
        op.add_column("towers", column)
    op.add_column("templates", sa.Column("flight_id", sa.Text, index=True))
    # These were worked out from `view`. A template is now found through its tower.
    op.drop_index("ix_templates_cell")
    for name in ("latitude", "longitude", "cell"):
        op.drop_column("templates", name)


def _create() -> None:
    op.create_table(
        "changes",
        sa.Column("change_id", sa.Integer, primary_key=True),
        sa.Column("tower_id", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "passes",
        sa.Column("pass_id", sa.Text, primary_key=True),
        sa.Column("flight_id", sa.Text, nullable=False, index=True),
        sa.Column("tower_id", sa.Text, nullable=False, index=True),
        sa.Column("unix_seconds", sa.Double, nullable=False),
        sa.Column("near", sa.Boolean, nullable=False),
        sa.Column("inspected", sa.Boolean, nullable=False),
    )
    op.create_table(
        "findings",
        sa.Column("finding_id", sa.Integer, primary_key=True),
        sa.Column("pass_id", sa.Text, sa.ForeignKey("passes.pass_id"), nullable=False, index=True),
        sa.Column("first_defect_id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("spot", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "plans",
        sa.Column("flight_id", sa.Text, primary_key=True),
        sa.Column("tower_id", sa.Text, primary_key=True, index=True),
    )


def _fill(connection: sa.Connection) -> None:
    tables = sa.MetaData()
    tables.reflect(connection)
    towers, events, flights, passes, findings = (
        tables.tables[name] for name in ("towers", "events", "flights", "passes", "findings")
    )
    for row in connection.execute(sa.select(towers).where(towers.c.latitude.is_not(None))).all():
        cell = cell_of(Position(row.latitude, row.longitude))
        connection.execute(sa.update(towers).filter_by(tower_id=row.tower_id), {"cell": cell})
    time = sa.func.coalesce(events.c.unix_seconds, flights.c.opened_unix_seconds)
    ended = sa.select(events.c.flight_id, events.c.detail, time).join(flights)
    for flight_id, detail, seconds in connection.execute(
        ended.where(events.c.kind == "tower_passed")
    ).all():
        if not detail["tower_id"]:
            continue
        ids = {"pass_id": detail["pass_id"]}
        facts = {
            "unix_seconds": seconds,
            "near": True,
            "inspected": bool(detail["classes_checked"]),
        }
        connection.execute(
            sa.insert(passes),
            ids | facts | {"flight_id": flight_id, "tower_id": detail["tower_id"]},
        )
        found = sa.select(events.c.detail).where(events.c.subject.in_(detail["defect_ids"]))
        for defect in connection.scalars(found).all():
            known = {"first_defect_id": defect["defect_id"], "kind": defect["kind"]}
            connection.execute(sa.insert(findings), ids | known | {"state": "new", "spot": {}})


def upgrade() -> None:
    _alter()
    _create()
    _fill(op.get_bind())

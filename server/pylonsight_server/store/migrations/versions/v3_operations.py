"""Leases, tracks, reviews, tokens and webhooks, and one order over all events."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _needed(name: str, kind: Any, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def _create_for_flights() -> None:
    op.create_table(
        "leases",
        _needed("flight_id", sa.Text, primary_key=True),
        _needed("station_key", sa.Text),
        _needed("token", sa.Text),
        _needed("beats", sa.BigInteger),
        _needed("beat_unix_seconds", sa.Double),
        _needed("watched", sa.Boolean, server_default=sa.false()),
        sa.Column("preview", sa.LargeBinary),
    )
    op.create_table(
        "tracks",
        _needed("flight_id", sa.Text, sa.ForeignKey("flights.flight_id"), primary_key=True),
        _needed("segment_id", sa.Text, primary_key=True),
        _needed("second", sa.BigInteger, primary_key=True),
        _needed("latitude", sa.Double),
        _needed("longitude", sa.Double),
    )
    op.create_table(
        "defects",
        _needed("defect_id", sa.Text, primary_key=True),
        _needed("serial", sa.BigInteger, index=True),
        _needed("latest_serial", sa.BigInteger),
        _needed("pass_id", sa.Text),
        _needed("flight_id", sa.Text, index=True),
        _needed("tower_id", sa.Text, index=True),
        _needed("unix_seconds", sa.Double),
        _needed("severity", sa.Text),
        *(_needed(name, sa.Text, server_default="") for name in ("verdict", "phase", "note")),
        _needed("named_by_reviewer", sa.Boolean, server_default=sa.false()),
        sa.Column("pictured_unix_seconds", sa.Double, index=True),
        sa.Index("ix_defects_verdict", "verdict", "serial"),
    )
    op.create_table(
        "decisions",
        _needed("decision_id", sa.Integer, primary_key=True),
        _needed("defect_id", sa.Text, sa.ForeignKey("defects.defect_id"), index=True),
        _needed("reviewer", sa.Text),
        _needed("unix_seconds", sa.Double),
        _needed("changes", sa.JSON),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "frames",
        _needed("defect_id", sa.Text, sa.ForeignKey("defects.defect_id"), primary_key=True),
        _needed("width", sa.Integer),
        _needed("height", sa.Integer),
        _needed("strings", sa.JSON),
        _needed("jpeg", sa.LargeBinary),
    )


def _create_for_nodes() -> None:
    op.create_table(
        "tokens",
        _needed("sha256", sa.Text, primary_key=True),
        _needed("name", sa.Text, index=True),
        _needed("role", sa.Text),
        _needed("created_unix_seconds", sa.Double),
        sa.Column("revoked_unix_seconds", sa.Double),
    )
    op.create_table(
        "webhooks",
        _needed("webhook_id", sa.Text, primary_key=True),
        _needed("serial", sa.BigInteger),
        _needed("due_unix_seconds", sa.Double),
    )
    pulses = op.create_table(
        "pulses",
        _needed("pulse_id", sa.Integer, primary_key=True, autoincrement=False),
        _needed("beats", sa.BigInteger),
    )
    op.bulk_insert(pulses, [{"pulse_id": 1, "beats": 0}])


def _fill(connection: sa.Connection) -> None:
    tables = sa.MetaData()
    tables.reflect(connection)
    events, flights, segments, passes, defects = (
        tables.tables[name] for name in ("events", "flights", "segments", "passes", "defects")
    )
    mark = segments.c.acknowledged_pts_seconds
    connection.execute(sa.update(segments).values(settled_pts_seconds=mark))
    before = 0
    for flight in connection.execute(sa.select(flights).order_by("opened_unix_seconds")).all():
        own = {"flight_id": flight.flight_id}
        serial = events.c.sequence + before
        connection.execute(sa.update(events).filter_by(**own).values(serial=serial))
        before += flight.last_sequence
        names = sa.select(*passes.c["pass_id", "tower_id"]).filter_by(**own)
        towers: dict[str, str] = dict(connection.execute(names).all())
        found = sa.select(*events.c["serial", "unix_seconds", "detail"]).order_by("sequence")
        rows: dict[str, dict[str, Any]] = {}
        for number, seconds, detail in connection.execute(
            found.filter_by(kind="defect_found", **own)
        ):
            rows.setdefault(detail["defect_id"], own | {"serial": number}).update(
                defect_id=detail["defect_id"],
                latest_serial=number,
                pass_id=detail["pass_id"],
                tower_id=towers.get(detail["pass_id"], detail["tower_id"]),
                unix_seconds=seconds or flight.opened_unix_seconds,
                severity=detail["severity"],
                pictured_unix_seconds=flight.updated_unix_seconds,
            )
        if rows:
            connection.execute(sa.insert(defects), list(rows.values()))


def upgrade() -> None:
    op.add_column("events", sa.Column("serial", sa.BigInteger))
    op.add_column("segments", sa.Column("settled_pts_seconds", sa.Double))
    op.add_column("segments", _needed("opened_unix_seconds", sa.Double, server_default="0"))
    op.create_index("ix_flights_opened_unix_seconds", "flights", ["opened_unix_seconds"])
    _create_for_flights()
    _create_for_nodes()
    _fill(op.get_bind())
    op.create_index("ix_events_serial", "events", ["serial"], unique=True)

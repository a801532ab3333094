"""Towers, templates, flights and events."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "towers",
        sa.Column("tower_id", sa.Text, primary_key=True),
        sa.Column("templates", sa.Integer, nullable=False),
        sa.Column("latitude", sa.Double),
        sa.Column("longitude", sa.Double),
        sa.Column("covariance", sa.JSON),
    )
    op.create_table(
        "templates",
        sa.Column("template_id", sa.Integer, primary_key=True),
        sa.Column("tower_id", sa.Text, sa.ForeignKey("towers.tower_id"), nullable=False),
        sa.Column("photo_sha256", sa.Text, nullable=False),
        sa.Column("latitude", sa.Double),
        sa.Column("longitude", sa.Double),
        sa.Column("cell", sa.BigInteger, index=True),
        sa.Column("view", sa.JSON, nullable=False),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
        sa.UniqueConstraint("tower_id", "photo_sha256", name="uq_templates_photo"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "vectors",
        sa.Column("model", sa.Text, primary_key=True),
        sa.Column(
            "template_id", sa.Integer, sa.ForeignKey("templates.template_id"), primary_key=True
        ),
        sa.Column("vector", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "flights",
        sa.Column("flight_id", sa.Text, primary_key=True),
        sa.Column("source_name", sa.Text, nullable=False),
        sa.Column("opened_unix_seconds", sa.Double, nullable=False),
        sa.Column("updated_unix_seconds", sa.Double, nullable=False),
        sa.Column("passes", sa.Integer, nullable=False),
        sa.Column("defects", sa.Integer, nullable=False),
        sa.Column("last_sequence", sa.Integer, nullable=False),
    )
    op.create_table(
        "segments",
        sa.Column("flight_id", sa.Text, sa.ForeignKey("flights.flight_id"), primary_key=True),
        sa.Column("segment_id", sa.Text, primary_key=True),
        sa.Column("acknowledged_pts_seconds", sa.Double),
    )
    op.create_table(
        "photos",
        sa.Column("flight_id", sa.Text, sa.ForeignKey("flights.flight_id"), primary_key=True),
        sa.Column("sha256", sa.Text, primary_key=True),
    )
    op.create_table(
        "events",
        sa.Column("flight_id", sa.Text, sa.ForeignKey("flights.flight_id"), primary_key=True),
        sa.Column("sequence", sa.Integer, primary_key=True),
        sa.Column("segment_id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False, index=True),
        sa.Column("supersedes", sa.Integer, nullable=False),
        sa.Column("pts_seconds", sa.Double, nullable=False),
        sa.Column("unix_seconds", sa.Double),
        sa.Column("frame_name", sa.Text, nullable=False),
        sa.Column("detail", sa.JSON, nullable=False),
        sa.Column("evidence_jpeg", sa.LargeBinary),
    )

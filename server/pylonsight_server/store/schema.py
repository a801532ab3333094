"""The tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()

towers = Table(
    "towers",
    metadata,
    Column("tower_id", Text, primary_key=True),
    Column("templates", Integer, nullable=False),
    Column("latitude", Double),
    Column("longitude", Double),
    Column("covariance", JSON),
    Column("cell", BigInteger, index=True),
    Column("line", Text, nullable=False, server_default="", index=True),
    Column("height_m", Double),
    Column("tower_type", Text, nullable=False, server_default=""),
    # Whether the position came from a register. If not, the templates give it.
    Column("surveyed", Boolean, nullable=False, server_default=false()),
    # The flight that found a tower which has no name yet. Its `tower_id` is then provisional.
    Column("found_by", Text, index=True),
)

# A row for each change to a tower or its templates. It tells caches what to read again.
changes = Table(
    "changes",
    metadata,
    Column("change_id", Integer, primary_key=True),
    Column("tower_id", Text, nullable=False),
    sqlite_autoincrement=True,
)

templates = Table(
    "templates",
    metadata,
    Column("template_id", Integer, primary_key=True),
    Column("tower_id", Text, ForeignKey("towers.tower_id"), nullable=False),
    Column("photo_sha256", Text, nullable=False),
    # The camera's pose, the box and the frame's size.
    Column("view", JSON, nullable=False),
    Column("jpeg", LargeBinary, nullable=False),
    # The flight that stored it, or none for a photo that was enrolled.
    Column("flight_id", Text, index=True),
    UniqueConstraint("tower_id", "photo_sha256", name="uq_templates_photo"),
    sqlite_autoincrement=True,
)

vectors = Table(
    "vectors",
    metadata,
    Column("model", Text, primary_key=True),
    Column("template_id", Integer, ForeignKey("templates.template_id"), primary_key=True),
    # Little-endian 32-bit floats.
    Column("vector", LargeBinary, nullable=False),
)

flights = Table(
    "flights",
    metadata,
    Column("flight_id", Text, primary_key=True),
    Column("source_name", Text, nullable=False),
    Column("opened_unix_seconds", Double, nullable=False),
    Column("updated_unix_seconds", Double, nullable=False),
    Column("passes", Integer, nullable=False),
    Column("defects", Integer, nullable=False),
    Column("last_sequence", Integer, nullable=False),
)

segments = Table(
    "segments",
    metadata,
    Column("flight_id", Text, ForeignKey("flights.flight_id"), primary_key=True),
    Column("segment_id", Text, primary_key=True),
    Column("acknowledged_pts_seconds", Double),
)

# The photos that a flight has analysed. They have no order, so a segment's mark cannot say.
photos = Table(
    "photos",
    metadata,
    Column("flight_id", Text, ForeignKey("flights.flight_id"), primary_key=True),
    Column("sha256", Text, primary_key=True),
)

events = Table(
    "events",
    metadata,
    Column("flight_id", Text, ForeignKey("flights.flight_id"), primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("segment_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    # The pass or defect that the event is about. A later event of one kind and subject supersedes.
    Column("subject", Text, nullable=False),
    Column("supersedes", Integer, nullable=False),
    Column("pts_seconds", Double, nullable=False),
    Column("unix_seconds", Double),
    Column("frame_name", Text, nullable=False),
    Column("detail", JSON, nullable=False),
    Column("evidence_jpeg", LargeBinary),
    Column("decided_pts_seconds", Double),
    Index("ix_events_subject", "subject"),
)

# The tables below say what the events do, by tower, and follow a tower that is renamed or merged.
passes = Table(
    "passes",
    metadata,
    Column("pass_id", Text, primary_key=True),
    Column("flight_id", Text, nullable=False, index=True),
    Column("tower_id", Text, nullable=False, index=True),
    Column("unix_seconds", Double, nullable=False),
    Column("near", Boolean, nullable=False),
    Column("inspected", Boolean, nullable=False),
)

# What each pass had to say about a defect.
findings = Table(
    "findings",
    metadata,
    Column("finding_id", Integer, primary_key=True),
    Column("pass_id", Text, ForeignKey("passes.pass_id"), nullable=False, index=True),
    Column("first_defect_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("spot", JSON, nullable=False),
    sqlite_autoincrement=True,
)

plans = Table(
    "plans",
    metadata,
    Column("flight_id", Text, primary_key=True),
    Column("tower_id", Text, primary_key=True, index=True),
)

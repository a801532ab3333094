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
    Column("opened_unix_seconds", Double, nullable=False, index=True),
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
    Column("settled_pts_seconds", Double),
    Column("opened_unix_seconds", Double, nullable=False, server_default="0"),
)

# A flight's one writer. A write that does not hold the token is refused, whatever any clock says.
leases = Table(
    "leases",
    metadata,
    Column("flight_id", Text, primary_key=True),
    Column("station_key", Text, nullable=False),
    Column("token", Text, nullable=False),
    # Rises while the writer lives.
    Column("beats", BigInteger, nullable=False),
    # Only for showing which flights are active.
    Column("beat_unix_seconds", Double, nullable=False),
    # Another node asks for a picture, and the writer answers with a Preview message.
    Column("watched", Boolean, nullable=False, server_default=false()),
    Column("preview", LargeBinary),
)

# Where the camera was, once in each second of video.
tracks = Table(
    "tracks",
    metadata,
    Column("flight_id", Text, ForeignKey("flights.flight_id"), primary_key=True),
    Column("segment_id", Text, primary_key=True),
    Column("second", BigInteger, primary_key=True),
    Column("latitude", Double, nullable=False),
    Column("longitude", Double, nullable=False),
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
    # Numbers the events of all flights in the order of their commits.
    Column("serial", BigInteger, index=True, unique=True),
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

# Each defect as it stands, with what reviewers have decided.
defects = Table(
    "defects",
    metadata,
    Column("defect_id", Text, primary_key=True),
    # Of its first event, and of its latest.
    Column("serial", BigInteger, nullable=False, index=True),
    Column("latest_serial", BigInteger, nullable=False),
    Column("pass_id", Text, nullable=False),
    Column("flight_id", Text, nullable=False, index=True),
    Column("tower_id", Text, nullable=False, index=True),
    Column("unix_seconds", Double, nullable=False),
    Column("severity", Text, nullable=False),
    Column("verdict", Text, nullable=False, server_default=""),
    Column("phase", Text, nullable=False, server_default=""),
    Column("note", Text, nullable=False, server_default=""),
    Column("named_by_reviewer", Boolean, nullable=False, server_default=false()),
    # When its pictures were stored. None once retention has removed them.
    Column("pictured_unix_seconds", Double, index=True),
    Index("ix_defects_verdict", "verdict", "serial"),
)

decisions = Table(
    "decisions",
    metadata,
    Column("decision_id", Integer, primary_key=True),
    Column("defect_id", Text, ForeignKey("defects.defect_id"), nullable=False, index=True),
    Column("reviewer", Text, nullable=False),
    Column("unix_seconds", Double, nullable=False),
    Column("changes", JSON, nullable=False),
    sqlite_autoincrement=True,
)

# The whole frame round a defect's evidence.
frames = Table(
    "frames",
    metadata,
    Column("defect_id", Text, ForeignKey("defects.defect_id"), primary_key=True),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("strings", JSON, nullable=False),
    Column("jpeg", LargeBinary, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("sha256", Text, primary_key=True),
    Column("name", Text, nullable=False, index=True),
    Column("role", Text, nullable=False),
    Column("created_unix_seconds", Double, nullable=False),
    # A revoked token stays, so that revoking the last one does not open the server.
    Column("revoked_unix_seconds", Double),
)

webhooks = Table(
    "webhooks",
    metadata,
    # The hash of its URL.
    Column("webhook_id", Text, primary_key=True),
    # Every defect event up to this one has been delivered.
    Column("serial", BigInteger, nullable=False),
    # No node tries before this time. One that is about to try moves it on.
    Column("due_unix_seconds", Double, nullable=False),
)

# Nodes write here to learn whether they can.
pulses = Table(
    "pulses",
    metadata,
    Column("pulse_id", Integer, primary_key=True, autoincrement=False),
    Column("beats", BigInteger, nullable=False),
)

"""When each event was decided."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("events", sa.Column("decided_pts_seconds", sa.Double))

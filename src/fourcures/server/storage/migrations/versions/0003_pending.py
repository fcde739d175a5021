"""What each table is waiting to hear, and races."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("pending", sa.Text))
    op.create_table("races", sa.Column("id", sa.Text, primary_key=True), sa.Column("state", sa.Text, nullable=False))

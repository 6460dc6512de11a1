"""A format for each part of a profile, and a revision for each ranking entry."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("parts", Column("format", Integer, nullable=False, server_default="1"))
    op.add_column("entries", Column("revision", BigInteger, nullable=False, server_default="0"))

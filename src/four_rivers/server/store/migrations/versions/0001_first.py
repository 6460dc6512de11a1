"""Accounts, devices, journeys and rankings."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _owner(primary_key: bool = False) -> Column[str]:
    owned = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account", Text, owned, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "accounts",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("recovery_hash", Text, unique=True),
        Column("revision", BigInteger, nullable=False),
        Column("stamps", Text, nullable=False),
        Column("size", BigInteger, nullable=False),
    )
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        _owner(),
        Column("token_hash", Text, nullable=False, unique=True),
        Column("name", Text, nullable=False),
        Column("seen_at", BigInteger, nullable=False),
    )
    op.create_table(
        "codes",
        Column("hash", Text, primary_key=True),
        _owner(),
        Column("device", Text, ForeignKey("devices.id", ondelete="CASCADE")),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.create_table(
        "parts",
        _owner(primary_key=True),
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
        Column("revision", BigInteger, nullable=False),
        Column("turn", BigInteger),
    )
    op.create_table(
        "games",
        _owner(primary_key=True),
        Column("stamp", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "entries",
        Column("id", Text, primary_key=True),
        _owner(),
        Column("ranking", Text, nullable=False),
        Column("merit", BigInteger, nullable=False),
        Column("score", BigInteger, nullable=False),
        Column("pairs", Integer, nullable=False),
        Column("ms", BigInteger, nullable=False),
        Column("record", Text),
    )
    op.create_table(
        "spent",
        Column("caller_hash", Text, primary_key=True),
        Column("count", Integer, nullable=False),
        Column("until", BigInteger, nullable=False),
    )
    op.create_index("devices_of_account", "devices", ["account"])
    op.create_index("codes_of_account", "codes", ["account"])
    op.create_index("codes_of_device", "codes", ["device"])
    op.create_index("parts_by_revision", "parts", ["account", "revision"])
    op.create_index("parts_by_turn", "parts", ["account", "turn"])
    op.create_index("entries_of_account", "entries", ["account", "ranking"], unique=True)
    op.create_index("entries_by_merit", "entries", ["ranking", "merit", "id"])
    op.create_index("spent_until", "spent", ["until"])

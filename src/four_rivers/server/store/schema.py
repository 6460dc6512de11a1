"""The tables as the newest migration leaves them. Times are Unix seconds, and days Unix days."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

SCHEMA = MetaData()


def _owner(primary_key: bool = False) -> Column[str]:
    owned = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account", Text, owned, primary_key=primary_key, nullable=False)


accounts = Table(
    "accounts",
    SCHEMA,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("recovery_hash", Text, unique=True),
    # It rises with each change to the profile or the entries.
    Column("revision", BigInteger, nullable=False),
    # JSON: the stamps of the games in progress, and the revisions before this one.
    Column("stamps", Text, nullable=False),
    Column("size", BigInteger, nullable=False),
)
devices = Table(
    "devices",
    SCHEMA,
    Column("id", Text, primary_key=True),
    _owner(),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Index("devices_of_account", "account"),
)
codes = Table(
    "codes",
    SCHEMA,
    Column("hash", Text, primary_key=True),
    _owner(),
    Column("device", Text, ForeignKey("devices.id", ondelete="CASCADE")),
    Column("expires_at", BigInteger, nullable=False),
    Index("codes_of_account", "account"),
    Index("codes_of_device", "device"),
)
# A profile, cut into parts that merge separately.
parts = Table(
    "parts",
    SCHEMA,
    _owner(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("revision", BigInteger, nullable=False),
    # The order of a game's result among the others. Null for other parts.
    Column("turn", BigInteger),
    Column("format", Integer, nullable=False, server_default="1"),
    Index("parts_by_revision", "account", "revision"),
    Index("parts_by_turn", "account", "turn"),
)
# The games in progress.
games = Table(
    "games",
    SCHEMA,
    _owner(primary_key=True),
    Column("stamp", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
entries = Table(
    "entries",
    SCHEMA,
    Column("id", Text, primary_key=True),
    _owner(),
    Column("ranking", Text, nullable=False),
    Column("merit", BigInteger, nullable=False),
    Column("score", BigInteger, nullable=False),
    Column("pairs", Integer, nullable=False),
    Column("ms", BigInteger, nullable=False),
    # Null for a campaign's total.
    Column("record", Text),
    Column("revision", BigInteger, nullable=False, server_default="0"),
    Index("entries_of_account", "account", "ranking", unique=True),
    Index("entries_by_merit", "ranking", "merit", "id"),
)
# The counters of rate_limits.py.
spent = Table(
    "spent",
    SCHEMA,
    Column("caller_hash", Text, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("until", BigInteger, nullable=False),
    Index("spent_until", "until"),
)

"""Bringing a database up to this version, before any worker uses it."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from four_rivers.server.store import rankings
from four_rivers.server.store.database import Database, DatabaseUnusable

# Any number that no other program on the database locks.
_LOCK = 4144_4144


def upgrade(database: Database) -> None:
    """Raises `DatabaseUnusable`, and then nothing has changed."""
    try:
        if database.file and not database.file.exists():
            database.file.parent.mkdir(parents=True, exist_ok=True)
            database.file.touch(mode=0o600)
        with database.writing() as connection:
            if not database.file:
                connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
            _migrate(connection, database.name)
            rankings.total_changed_campaign(connection)
        if database.file:
            with database.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except (DBAPIError, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error.strerror)
        raise DatabaseUnusable(f"cannot use {database.name}: {cause.splitlines()[0]}") from None


def _migrate(connection: Connection, name: str) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    for version in MigrationContext.configure(connection).get_current_heads():
        if version not in known:
            raise DatabaseUnusable(
                f"{name} is from a newer version of the game (format {version}; this one reads up "
                f"to {max(known)}), and has been left as it is"
            )
    command.upgrade(config, "head")

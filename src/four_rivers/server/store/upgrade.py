"""Checking a database and bringing it up to this version, before any worker uses it."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from four_rivers.server.store import damage, failures, rankings
from four_rivers.server.store.database import Database, DatabaseDamaged, DatabaseUnusable

# The key of a PostgreSQL advisory lock, so that servers that start together migrate only once.
_LOCK = 4144_4144


def upgrade(database: Database) -> None:
    """Check and migrate in one transaction. After `DatabaseUnusable`, nothing has changed."""
    try:
        if database.file and not database.file.exists():
            database.file.parent.mkdir(parents=True, exist_ok=True)
            database.file.touch(mode=0o600)
        with database.writing() as connection:
            if not database.file:
                connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
            elif fault := damage.damaged_page(connection):
                raise DatabaseDamaged(database.file, fault)
            _migrate(connection, database.name)
            if database.file:
                damage.check_values(connection)
            rankings.total_changed_campaign(connection)
        if database.file:
            with database.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except OSError as error:
        raise DatabaseUnusable(f"cannot use {database.name}: {error.strerror}") from None
    except failures.ERRORS as error:
        kind, cause = failures.failure_of(error)
        if database.file and kind == "is damaged":
            raise DatabaseDamaged(database.file, cause) from None
        raise DatabaseUnusable(f"cannot use {database.name}: {cause}") from None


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

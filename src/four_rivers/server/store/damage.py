"""Finding damage in a SQLite file, and setting such a file aside."""

import json
import time
from itertools import count
from pathlib import Path

from sqlalchemy import Connection, func, select

from four_rivers.server.store.schema import accounts, entries, games, parts

_JSON_COLUMNS = accounts.c.stamps, parts.c.name, parts.c.value, games.c.value, entries.c.record


def damaged_page(connection: Connection) -> str | None:
    """The first fault that SQLite's own check finds. Worse damage makes it raise."""
    found = str(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar())
    return None if found == "ok" else found.splitlines()[-1]


def check_values(connection: Connection) -> None:
    """Parse the stored JSON, which SQLite's check does not read. Raises `JSONDecodeError`."""
    for column in _JSON_COLUMNS:
        suspects = select(column).where(column.is_not(None), func.json_valid(column) == 0)
        # SQLite also rejects NaN, which Python writes and reads, so Python decides.
        for text in connection.scalars(suspects):
            json.loads(text)


def set_aside(file: Path) -> Path:
    """Rename a closed database and its write-ahead log to an unused name, and return it."""
    day = time.strftime("%Y-%m-%d")
    names = (file.with_stem(f"{file.stem}-damaged-{day}-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    # The main file is renamed last, so that a new database never finds the old log.
    for ending in ("-wal", "-shm", "-journal", ""):
        if (part := Path(f"{file}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return aside

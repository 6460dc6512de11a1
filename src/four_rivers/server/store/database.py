"""Opening SQLite or PostgreSQL, and transactions on either."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, TimeoutError

_FORMS = "a database is a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"
_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON")
_WAIT_SECONDS = 10


class DatabaseUnusable(Exception):
    """The database cannot be opened or migrated. The message is one line, with no password."""


class DatabaseDamaged(DatabaseUnusable):
    """A SQLite file that does not hold what was written to it."""

    def __init__(self, file: Path, cause: str) -> None:
        super().__init__(f"{file} is damaged ({cause})")
        self.file = file


def _url_of(location: str) -> URL:
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (ArgumentError, ValueError):
        raise DatabaseUnusable(_FORMS) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseUnusable(_FORMS)
    return URL.create("sqlite", database=str(Path(url.database or "").expanduser()))


def _set_up(connection: sqlite3.Connection, _: object) -> None:
    # The driver would begin a transaction only at its first write, and leave DDL out of it.
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


class Database:
    """A connection pool for SQLite or PostgreSQL."""

    def __init__(self, location: str) -> None:
        url = _url_of(location)
        self.file = Path(url.database or "") if url.drivername == "sqlite" else None
        self.name = str(self.file or url.set(drivername="postgresql", query={}))
        # Without `client_encoding`, a SQL_ASCII database would return bytes for text.
        postgres = {"connect_timeout": _WAIT_SECONDS, "client_encoding": "utf8"}
        try:
            self.engine = create_engine(
                url,
                hide_parameters=True,
                pool_size=8,
                max_overflow=0,
                pool_timeout=_WAIT_SECONDS,
                connect_args={"timeout": _WAIT_SECONDS} if self.file else postgres,
            )
        except ImportError:
            raise DatabaseUnusable(
                "PostgreSQL needs its driver: install four-rivers[postgres]"
            ) from None
        if self.file:
            event.listen(self.engine, "connect", _set_up)
        # SQLite allows one writer, and the others poll with sleeps. A lock hands over at once.
        self._lock = threading.Lock()

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        if self.file and not self._lock.acquire(timeout=_WAIT_SECONDS):
            raise TimeoutError(f"no turn to write came in {_WAIT_SECONDS} s")
        try:
            yield
        finally:
            if self.file:
                self._lock.release()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A write transaction, which is durable once the block ends."""
        with self._write_lock(), self.engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            yield connection

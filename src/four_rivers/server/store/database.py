"""Opening SQLite or PostgreSQL, and transactions on either."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

_FORMS = "a database is a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"
_PRAGMAS = ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON")
_WAIT_SECONDS = 10


class DatabaseUnusable(Exception):
    """Its message is one line, with no password in it."""


def _located(location: str) -> URL:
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
    def __init__(self, location: str) -> None:
        url = _located(location)
        self.file = Path(url.database or "") if url.drivername == "sqlite" else None
        self.name = str(self.file or url.set(drivername="postgresql", query={}))
        try:
            self.engine = create_engine(
                url,
                hide_parameters=True,
                pool_size=8,
                max_overflow=0,
                pool_timeout=_WAIT_SECONDS,
                connect_args={"timeout" if self.file else "connect_timeout": _WAIT_SECONDS},
            )
        except ImportError:
            raise DatabaseUnusable(
                "PostgreSQL needs its driver: install four-rivers[postgres]"
            ) from None
        if self.file:
            event.listen(self.engine, "connect", _set_up)
        # SQLite has one writer, and waits for it by sleeping. A lock wakes the next at once.
        self._turn = threading.Lock() if self.file else nullcontext()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All of it is on disk when this ends, or none of it."""
        with self._turn, self.engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            yield connection

"""Classifying the database's errors."""

import json
import sqlite3
from typing import Literal, NamedTuple

from sqlalchemy import exc

# A request's bad JSON is refused before its route runs, so a JSON error means a damaged value.
ERRORS = (exc.DBAPIError, exc.TimeoutError, json.JSONDecodeError)
Kind = Literal["is damaged", "cannot be written", "is not answering"]

_SQLITE_KINDS: dict[int, Kind] = {
    sqlite3.SQLITE_CORRUPT: "is damaged",
    sqlite3.SQLITE_NOTADB: "is damaged",
    sqlite3.SQLITE_FULL: "cannot be written",
    sqlite3.SQLITE_IOERR: "cannot be written",
    sqlite3.SQLITE_READONLY: "cannot be written",
}
# By SQLSTATE: damaged data or index; a full disk, an I/O error, a read-only transaction.
_POSTGRES_KINDS: dict[str, Kind] = {
    "XX001": "is damaged",
    "XX002": "is damaged",
    "53100": "cannot be written",
    "58030": "cannot be written",
    "25006": "cannot be written",
}


class Failure(NamedTuple):
    """A database error. `kind` may be sent to clients; `cause` is only for the server's log."""

    kind: Kind
    cause: str


def failure_of(error: Exception) -> Failure:
    """`error` is one of `ERRORS`."""
    if isinstance(error, json.JSONDecodeError):
        return Failure("is damaged", "a stored value is not JSON")
    if not isinstance(error, exc.DBAPIError):
        return Failure("is not answering", error.args[0])
    # Later lines may quote what a row holds.
    cause = str(error.orig).partition("\n")[0]
    # Python's driver finds this itself, so it has no code. The message goes on to quote the text.
    if cause.startswith("Could not decode to UTF-8"):
        return Failure("is damaged", "a stored value is not text")
    # The low byte of SQLite's extended code is its primary code.
    of_sqlite = _SQLITE_KINDS.get(getattr(error.orig, "sqlite_errorcode", 0) & 0xFF)
    of_postgres = _POSTGRES_KINDS.get(getattr(error.orig, "sqlstate", ""))
    return Failure(of_sqlite or of_postgres or "is not answering", cause)


def is_untranslatable(error: Exception) -> bool:
    """Whether text had a character that a PostgreSQL database's own encoding lacks."""
    return isinstance(error, exc.DataError) and getattr(error.orig, "sqlstate", "") == "22P05"

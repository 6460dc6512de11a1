"""Damaging a SQLite file as a failing disk would."""

import sqlite3
from contextlib import closing

PAGE_BYTES = 4096


def checkpoint(file):
    """Move the log's pages into the file, as SQLite does from time to time."""
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0


def zero_page(file, number):
    with file.open("r+b") as opened:
        opened.seek((number - 1) * PAGE_BYTES)
        opened.write(bytes(PAGE_BYTES))


def zero_table(file, table):
    checkpoint(file)
    with closing(sqlite3.connect(file)) as database:
        [[root]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    zero_page(file, root)

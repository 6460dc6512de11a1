"""The players of `play`. Each is an account, whose id the page chooses."""

from itertools import count

from sqlalchemy import Connection, exists, select

from four_rivers.server.names import is_random, numbered
from four_rivers.server.store import accounts
from four_rivers.server.store.schema import accounts as table
from four_rivers.server.store.schema import devices

FIRST = "home"
# A deleted player leaves an empty account with this name, which no other can have. Without that
# tombstone, another browser would take the file for a new one, and fill the player in again.
_DELETED = ""


def names(connection: Connection) -> dict[str, str]:
    """By id, with the first player first. An account that no device has entered is no player."""
    entered = (table.c.revision > 0) | exists().where(devices.c.account == table.c.id)
    players = select(table.c.id, table.c.name).where(entered)
    return dict(connection.execute(players.order_by(table.c.id != FIRST, table.c.name)).all())


def is_deleted(connection: Connection, player: str) -> bool:
    return _name_of(connection, player) == _DELETED


def prepare(connection: Connection, player: str, name: str | None = None) -> str:
    """Make the player's account if need be. `name` is for one who has none of their own yet."""
    others = names(connection)
    before = others.pop(player, None)
    if not _name_of(connection, player):
        accounts.erase(connection, player)
        accounts.create(connection, player)
    if name and (before is None or is_random(before)):
        accounts.change(connection, player, name=numbered(name, others.values()))
    if before is None and others:
        # A lone player has had no need of a name in the rankings until now.
        for account in [*others, player] if len(others) == 1 else [player]:
            _show_by_name(connection, account)
    return player


def first(connection: Connection) -> str:
    """The player for whom `--lan` prints a code."""
    return next(iter(names(connection)), None) or prepare(connection, FIRST)


def leave_tombstone(connection: Connection, player: str) -> None:
    accounts.change(connection, accounts.create(connection, player), name=_DELETED)


def _name_of(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(select(table.c.name).where(table.c.id == player))
    return name


def _show_by_name(connection: Connection, player: str) -> None:
    accounts.change(connection, player, listed=True)
    if is_random(_name_of(connection, player) or ""):
        taken = set(connection.scalars(select(table.c.name)))
        free = next(name for n in count(1) if (name := f"Player {n}") not in taken)
        accounts.change(connection, player, name=free)

"""The writes that nearly every sync makes, gathered so that many syncs can share statements."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest

from sqlalchemy import Connection, bindparam, delete, insert, update

from four_rivers.engine.formats.record import Json
from four_rivers.server.store.schema import accounts, games

_OWN_GAME = games.c.account == bindparam("owner"), games.c.stamp == bindparam("old")
_REPLACE_GAME = update(games).where(*_OWN_GAME)
_DROP_GAME = delete(games).where(*_OWN_GAME)
_ADD_GAME = insert(games)
_UPDATE_ACCOUNT = update(accounts).where(accounts.c.id == bindparam("owner"))


class PendingWrites:
    """Changes to accounts' rows and games. `flush` must run before their transaction ends."""

    def __init__(self) -> None:
        self._replaced: list[Json] = []
        self._dropped: list[Json] = []
        self._added: list[Json] = []
        self._accounts: list[Json] = []

    def change_games(self, account: str, gone: Iterable[str], new: Mapping[str, str]) -> None:
        """`new` holds copies by stamp. One that can take the row of a game that is gone does."""
        for old, stamp in zip_longest(gone, new):
            if stamp is None:
                self._dropped.append({"owner": account, "old": old})
            elif old is None:
                self._added.append({"account": account, "stamp": stamp, "value": new[stamp]})
            else:
                row = {"owner": account, "old": old, "stamp": stamp, "value": new[stamp]}
                self._replaced.append(row)

    def change_account(self, account: str, revision: int, stamps: str, size: int) -> None:
        row = {"owner": account, "revision": revision, "stamps": stamps, "size": size}
        self._accounts.append(row)

    def flush(self, connection: Connection) -> None:
        for statement, rows in (
            (_REPLACE_GAME, self._replaced),
            (_DROP_GAME, self._dropped),
            (_ADD_GAME, self._added),
            (_UPDATE_ACCOUNT, self._accounts),
        ):
            if rows:
                connection.execute(statement, rows)
                rows.clear()

"""What a route knows of the call that it answers."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection

from four_rivers.server.hosting import Hosting
from four_rivers.server.store import accounts
from four_rivers.server.store.accounts import Holder
from four_rivers.server.store.database import Database

_bearer = HTTPBearer(auto_error=False, description="A device's token.")


def now() -> int:
    return int(time.time())


class Call:
    def __init__(self, request: Request, token: str) -> None:
        self.request, self.token, self.now = request, token, now()
        self.database: Database = request.app.state.database
        self.hosting: Hosting = request.app.state.hosting

    @contextmanager
    def changing(self) -> Iterator[tuple[Connection, Holder]]:
        """A transaction that holds the lock of the token's account."""
        with self.database.writing() as connection:
            yield connection, accounts.holder_of(connection, self.token, lock=True)

    def holder(self) -> Holder:
        with self.database.reading() as connection:
            return accounts.holder_of(connection, self.token, lock=False)

    def onlooker(self) -> str | None:
        """Anyone may look at a public server's rankings, and nobody uninvited at home."""
        return self.holder().account if self.token or self.hosting.home else None


async def _call(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Call:
    return Call(request, bearer.credentials if bearer else "")


ThisCall = Annotated[Call, Depends(_call)]
Id = Annotated[str, Path(pattern="^[0-9a-f]{24}$")]

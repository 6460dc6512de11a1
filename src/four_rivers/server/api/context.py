"""The dependency that gives a route its database, configuration and caller."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.security import HTTPBearer
from sqlalchemy import Connection

from four_rivers.server.config import ServerConfig
from four_rivers.server.store import accounts
from four_rivers.server.store.accounts import Session
from four_rivers.server.store.database import Database


def now() -> int:
    return int(time.time())


class RequestContext:
    """One request, with its bearer token, its time, and the server's shared objects."""

    def __init__(self, request: Request, token: str) -> None:
        self.request, self.token, self.now = request, token, now()
        self.database: Database = request.app.state.database
        self.config: ServerConfig = request.app.state.config

    @contextmanager
    def locked(self) -> Iterator[tuple[Connection, Session]]:
        """Authenticate, and open a write transaction that holds the account's lock."""
        with self.database.writing() as connection:
            yield connection, accounts.authenticate(connection, self.token, lock=True)

    def session(self) -> Session:
        """Authenticate without taking a lock."""
        with self.database.reading() as connection:
            return accounts.authenticate(connection, self.token, lock=False)

    def viewer(self) -> str | None:
        """The account that is viewing a ranking, or None. Only `serve` allows anonymous viewers."""
        return self.session().account if self.token or self.config.home else None


class ContextReader(HTTPBearer):
    """The bearer scheme and the context in one, since FastAPI's cost is for each dependency."""

    def __init__(self) -> None:
        super().__init__(
            auto_error=False, scheme_name="HTTPBearer", description="A device's token."
        )

    async def __call__(self, request: Request) -> RequestContext:  # type: ignore[override]
        bearer = await super().__call__(request)
        return RequestContext(request, bearer.credentials if bearer else "")


Context = Annotated[RequestContext, Depends(ContextReader())]
Id = Annotated[str, Path(pattern="^[0-9a-f]{24}$")]

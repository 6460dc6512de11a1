"""Assembling the FastAPI application: routes, error handlers and middleware."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Literal

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware

from four_rivers.engine.errors import IllegalMove, NewerFormat, RecordError
from four_rivers.server.addresses import from_this_machine
from four_rivers.server.api import account, joining, rankings, sync
from four_rivers.server.config import ServerConfig
from four_rivers.server.files import SERVER_FILE, built_page
from four_rivers.server.rankings.replay_queue import ReplayQueue
from four_rivers.server.refusal import Refusal, RefusalCode
from four_rivers.server.site import validation
from four_rivers.server.site.guard import Guard
from four_rivers.server.site.health import Health
from four_rivers.server.site.page_files import PageFiles
from four_rivers.server.site.refusal_response import Refused, response_for
from four_rivers.server.store import failures
from four_rivers.server.store.database import Database
from four_rivers.server.store.group_commit import GroupCommit

HEALTH = {"status": "ok", "game": "four-rivers"}


class ServerInfo(BaseModel):
    """The content of `server.json`."""

    server: str | None = Field(description="The server's address, relative to this file, or null.")
    accounts: Literal["open", "automatic", "by_code"] = Field(
        description="Whether a new device makes an account, is given one, or needs a join code."
    )


_DATABASE_CODES: dict[failures.Kind, RefusalCode] = {
    "is damaged": "database_damaged",
    "cannot be written": "database_unwritable",
    "is not answering": "database_not_answering",
}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refused} for status in (401, 403, 404, 409, 413, 422, 429, 503)
}


def _refusal_for(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case NewerFormat():
            return Refusal("newer_format", str(error))
        case RequestValidationError():
            return validation.refusal_of(error)
        case HTTPException(status_code=400):
            return Refusal("invalid_body", "the request's body is not JSON")
        case HTTPException():
            return Refusal("no_such_route", "there is nothing at this address")
        case _:
            return Refusal("invalid_data", str(error))


async def _refuse(_: Request, error: Exception) -> Response:
    return response_for(_refusal_for(error))


def _unavailable(failure: failures.Failure) -> Refusal:
    return Refusal(_DATABASE_CODES[failure.kind], f"the database {failure.kind}", wait_seconds=5)


async def _refuse_for_database(request: Request, error: Exception) -> Response:
    if failures.is_untranslatable(error):
        cause = "this server's database cannot hold that character"
        return response_for(Refusal("unstorable_character", cause))
    failure = failures.failure_of(error)
    request.app.state.health.note(failure)
    return response_for(_unavailable(failure))


@asynccontextmanager
async def _running(site: FastAPI) -> AsyncIterator[None]:
    yield
    site.state.replays.close()
    site.state.database.engine.dispose()


def create_site(config: ServerConfig, on_damage: Callable[[], None] | None = None) -> FastAPI:
    """The database must already be migrated. `on_damage` is called if it later proves damaged."""
    site = FastAPI(
        title="Four Rivers Mahjong", version="1", docs_url=None, redoc_url=None, lifespan=_running
    )
    database = Database(config.database)
    site.state.config, site.state.database, site.state.replays = config, database, ReplayQueue()
    site.state.health, site.state.group_commit = Health(database, on_damage), GroupCommit(database)

    @site.get("/healthz", response_model=dict[str, str], responses={503: {"model": Refused}})
    async def health() -> Response:
        if failure := await site.state.health.failure():
            # A second `play` recognizes a running game by this field, even in a 503.
            return response_for(_unavailable(failure), game=HEALTH["game"])
        return JSONResponse(HEALTH)

    @site.get(f"/{SERVER_FILE}")
    async def server_info(request: Request, response: Response) -> ServerInfo:
        """Tell the page where to sync. A static export holds this as a file."""
        response.headers["Cache-Control"] = "no-cache"
        if not config.home:
            return ServerInfo(server="./", accounts="open")
        local = from_this_machine(request)
        return ServerInfo(server="./", accounts="automatic" if local else "by_code")

    for part in (sync, joining, account, rankings):
        site.include_router(part.routes, prefix="/api/v1", responses=_REFUSALS)
    site.mount("/", PageFiles(directory=built_page(), html=True))

    for kind in (Refusal, RecordError, IllegalMove, RequestValidationError, HTTPException):
        site.add_exception_handler(kind, _refuse)
    for failed in failures.ERRORS:
        site.add_exception_handler(failed, _refuse_for_database)
    site.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=3)
    site.add_middleware(Guard, config=config)
    if not config.home:
        # A static export may be on any origin. That is safe because there are no cookies.
        site.add_middleware(
            CORSMiddleware,
            allow_origins=["*"],
            allow_methods=["*"],
            allow_headers=["Authorization"],
            expose_headers=["Retry-After"],
            max_age=7200,
        )
    return site

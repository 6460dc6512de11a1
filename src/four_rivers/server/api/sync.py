"""The sync route."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from four_rivers.engine.formats.versions import SYNC_FORMAT
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from four_rivers.server.api.context import ContextReader, RequestContext
from four_rivers.server.json_text import compact_json
from four_rivers.server.store import accounts
from four_rivers.server.store.account_state import AccountState
from four_rivers.server.store.group_commit import GroupCommit
from four_rivers.server.sync import first_release
from four_rivers.server.sync.models import SyncAnswer, SyncBody
from four_rivers.server.sync.request import SyncRequest, read_sync_request

routes = APIRouter()
# Reading a body of this size costs less than handing it to a thread.
_SMALL_BYTES = 16 * 1024
_EXAMPLE = {
    "format": SYNC_FORMAT,
    "since": 0,
    "keeps_unknown": True,
    "profile": write_profile(Profile(max_combo=8)),
    "games": {"seen": {}, "kept": [], "copies": {}},
}


class _SenderFirst(ContextReader):
    """A profile is costly to read, so its sender's token is checked before it, without a lock."""

    async def __call__(self, request: Request) -> RequestContext:  # type: ignore[override]
        context, body = await super().__call__(request), None
        # FastAPI has parsed the body already, or is about to refuse it.
        with suppress(ValueError):
            body = await request.json()
        if isinstance(body, dict) and "profile" in body:
            await run_in_threadpool(context.session)
        return context


@routes.post("/sync", response_model=SyncAnswer)
async def sync(
    context: Annotated[RequestContext, Depends(_SenderFirst())],
    body: Annotated[SyncBody, Body(examples=[_EXAMPLE])],
) -> Response:
    """Merge what a device has, and answer with what it lacks. It may be repeated or come late."""
    if len(await context.request.body()) > _SMALL_BYTES:
        read = await run_in_threadpool(read_sync_request, body)
    else:
        read = read_sync_request(body)
        group: GroupCommit = context.request.app.state.group_commit
        if answer := await group.sync(context.token, read, context.now):
            return _response(answer)
    return await run_in_threadpool(_sync_alone, context, read)


def _sync_alone(context: RequestContext, read: SyncRequest) -> Response:
    droppable = None if read.keeps_unknown else _droppable(context, read)
    with context.locked() as (connection, session):
        accounts.note_activity(connection, session, context.now)
        answer = AccountState(connection, session).sync(read, droppable)
    return _response(answer)


def _response(answer: SyncAnswer) -> Response:
    # Pydantic's own serializer refuses the lone surrogates that a profile may hold.
    return Response(compact_json(answer), media_type="application/json")


def _droppable(context: RequestContext, request: SyncRequest) -> frozenset[str]:
    """The games that a page of the first release may drop. It replays them, so it takes no lock."""
    if request.stamps is None:
        return frozenset()
    session = context.session()
    with context.database.reading() as connection:
        dropped = AccountState(connection, session).games_dropped_by(request.stamps)
    return first_release.droppable(dropped, request.copies.values())

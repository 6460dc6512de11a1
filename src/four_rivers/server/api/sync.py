"""The sync route."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Response
from starlette.concurrency import run_in_threadpool

from four_rivers.engine.formats.record import Json
from four_rivers.engine.formats.versions import SYNC_FORMAT
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from four_rivers.server.api.context import Context, RequestContext
from four_rivers.server.json_text import compact_json
from four_rivers.server.store import accounts
from four_rivers.server.store.account_state import AccountState
from four_rivers.server.sync import first_release
from four_rivers.server.sync.models import SyncAnswer, SyncBody
from four_rivers.server.sync.request import SyncRequest, read_sync_request

routes = APIRouter()
_EXAMPLE = {
    "format": SYNC_FORMAT,
    "since": 0,
    "keeps_unknown": True,
    "profile": write_profile(Profile(max_combo=8)),
    "games": {"seen": {}, "kept": [], "copies": {}},
}


async def _authenticate_first(context: Context, body: Annotated[Json, Body()]) -> None:
    """A profile is costly to read, so its sender's token is checked before it, without a lock."""
    if "profile" in body:
        await run_in_threadpool(context.session)


@routes.post("/sync", response_model=SyncAnswer, dependencies=[Depends(_authenticate_first)])
def sync(context: Context, body: Annotated[SyncBody, Body(examples=[_EXAMPLE])]) -> Response:
    """Merge what a device has, and answer with what it lacks. It may be repeated or come late."""
    read = read_sync_request(body)
    droppable = None if read.keeps_unknown else _droppable(context, read)
    with context.locked() as (connection, session):
        accounts.note_activity(connection, session, context.now)
        answer = AccountState(connection, session).sync(read, droppable)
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

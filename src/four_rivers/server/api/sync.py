"""The sync itself."""

from typing import Annotated

from fastapi import APIRouter, Body, Response
from starlette.concurrency import run_in_threadpool

from four_rivers.engine.formats import SYNC_FORMAT
from four_rivers.engine.record import Json
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from four_rivers.server.api.call import Call, ThisCall
from four_rivers.server.parcel import packed, read_parcel
from four_rivers.server.store import accounts
from four_rivers.server.store.journeys import Journey

routes = APIRouter()
_SMALL_BYTES = 32 * 1024
_EXAMPLE = {
    "format": SYNC_FORMAT,
    "since": 0,
    "profile": write_profile(Profile(max_combo=8)),
    "games": {"seen": {}, "kept": [], "copies": {}},
}


@routes.post("/sync", response_model=Json)
async def sync(call: ThisCall, parcel: Annotated[Json, Body(examples=[_EXAMPLE])]) -> Response:
    """Merge what a device has, and answer with what it lacks. It may be repeated or come late."""
    # SQLite writes one at a time anyway, and handing a small sync to a thread costs more than it.
    if call.database.file and len(await call.request.body()) <= _SMALL_BYTES:
        return _sync(call, parcel)
    return await run_in_threadpool(_sync, call, parcel)


def _sync(call: Call, parcel: Json) -> Response:
    # A stranger's profile is not worth reading, and reading it needs no lock.
    if "profile" in parcel:
        call.holder()
    read = read_parcel(parcel)
    with call.changing() as (connection, holder):
        accounts.note_seen(connection, holder, call.now)
        news = Journey(connection, holder).sync(read)
    return Response(packed(news), media_type="application/json")

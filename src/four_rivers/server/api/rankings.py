"""Entering a game for a ranking, and looking at the rankings."""

import json
from typing import Annotated

from fastapi import APIRouter, Body, Path
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from four_rivers.engine.formats.record import Json
from four_rivers.server.api.call import Call, Id, ThisCall
from four_rivers.server.rankings.judge import JudgedGame
from four_rivers.server.rankings.ranking_names import key_of, name_of
from four_rivers.server.rankings.replay_queue import ReplayQueue
from four_rivers.server.store import rankings
from four_rivers.server.store.journeys import Journey
from four_rivers.server.store.rankings import Line

routes = APIRouter()
_SECONDS_A_DAY = 86_400
_NAMES = "A stage's id, `campaign`, `classic`, `torrent`, or `daily-` and the days since 1970."


class Entry(BaseModel):
    id: str
    ranking: str
    name: Annotated[str | None, Field(description="Null unless its player has opted in.")]
    own: bool
    score: int
    pairs: int
    ms: int


class Placed(Entry):
    place: int


class Ranking(BaseModel):
    top: list[Placed]
    own: Placed | None


class Replay(Entry):
    record: Annotated[Json | None, Field(description="Null for a campaign's total.")]
    stages: Annotated[list[Entry], Field(description="What a campaign's total is made of.")]


class Verdict(BaseModel):
    ranking: str
    score: int
    merit: Annotated[int, Field(description="A higher one stands higher in the ranking.")]
    kept: Annotated[bool, Field(description="False where the account's earlier entry stands.")]


def _shown(line: Line, onlooker: str | None) -> Json:
    return line._asdict() | {"ranking": name_of(line.ranking), "own": line.account == onlooker}


def _enter(call: Call, standing: JudgedGame) -> bool:
    with call.changing() as (connection, holder):
        return Journey(connection, holder).enter(standing)


@routes.post("/entries")
async def enter(call: ThisCall, record: Annotated[Json, Body()]) -> Verdict:
    """Replay a game record, and keep it if it is the account's best in its ranking."""
    holder = await run_in_threadpool(call.holder)
    replays: ReplayQueue = call.request.app.state.replays
    standing = await replays.judged(holder.account, record, call.now // _SECONDS_A_DAY)
    kept = await run_in_threadpool(_enter, call, standing)
    ranking = name_of(standing.ranking)
    return Verdict(ranking=ranking, score=standing.score, merit=standing.merit, kept=kept)


@routes.get("/entries")
def own_records(call: ThisCall) -> dict[str, Json]:
    """The records of the account's entries, named as in an exported profile."""
    account = call.holder().account
    with call.database.reading() as connection:
        records = rankings.records(connection, account)
    return {ranking: json.loads(record) for ranking, record in records.items()}


@routes.get("/rankings/{name}")
def show_ranking(
    call: ThisCall, name: Annotated[str, Path(description=_NAMES, examples=["classic"])]
) -> Ranking:
    """The top 100, and with a token one's own place."""
    onlooker, key = call.onlooker(), key_of(name)
    with call.database.reading() as connection:
        lines = rankings.top(connection, key)
        merits = [line.merit for line in lines]
        top = [_shown(line, onlooker) | {"place": 1 + merits.index(line.merit)} for line in lines]
        line = rankings.own(connection, key, onlooker) if onlooker else None
        own = line and _shown(line, onlooker) | {"place": rankings.place_of(connection, line)}
    return Ranking.model_validate({"top": top, "own": own})


@routes.get("/entries/{entry}")
def show_entry(call: ThisCall, entry: Id) -> Replay:
    onlooker = call.onlooker()
    with call.database.reading() as connection:
        line, record = rankings.with_record(connection, entry)
        stages = [] if record else rankings.stages_of(connection, line.account)
    parts = {
        "record": record and json.loads(record),
        "stages": [_shown(stage, onlooker) for stage in stages],
    }
    return Replay.model_validate(_shown(line, onlooker) | parts)

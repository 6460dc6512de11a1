"""Checking a record that is entered for a ranking. Nothing in it is believed."""

from dataclasses import replace
from typing import NamedTuple

from four_rivers.campaign.rivers import STAGE_IDS
from four_rivers.engine.board.board import Board
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.dealer.shuffles import shuffling
from four_rivers.engine.errors import BoardError, IllegalMove, RecordError
from four_rivers.engine.formats.record import Record, record_fields, write_record
from four_rivers.engine.game.actions import (
    Buy,
    BuyBack,
    DropLimit,
    Firecracker,
    Match,
    NextTable,
    Shuffle,
)
from four_rivers.engine.game.game import Game
from four_rivers.engine.game.position import Position
from four_rivers.engine.jobs import Sliced, finish
from four_rivers.modes.base.plan import shuffle_seed
from four_rivers.modes.rankings import merit_of, ranking_of
from four_rivers.modes.registry import mode_of, read_record
from four_rivers.server.json_text import compact_json
from four_rivers.server.limits import LEAST_MS_A_PAIR
from four_rivers.server.refusal import Refusal
from four_rivers.server.sync.request import check_action_count


class JudgedGame(NamedTuple):
    """A replayed game, ready to be ranked. A higher `merit` is better. `record` is JSON text."""

    ranking: str
    merit: int
    score: int
    pairs: int
    ms: int
    record: str
    first_only: bool


def judge(written: object, today: int) -> JudgedGame:
    """Raises `RecordError`, `IllegalMove` or `Refusal`."""
    _check_header(written)
    record = read_record(written)
    mode = mode_of(record)
    plan = mode.ranked_plan(record, today)
    if plan is None or record.rules != plan.rules:
        raise RecordError("the record's mode, limit or rack is not this ranking's")
    if record.seed is None or plan.spec.seed not in (None, record.seed):
        raise RecordError("the record's seed is missing, or is not that day's")
    _check_dealt(record.board, plan.spec.dealing(record.seed), "the board")
    # The id would show which other entries are the same player's.
    clean = replace(plan.record(record.board, record.seed), actions=record.actions)
    game = _played(clean).at(record.elapsed_ms)
    ranking = record.source == "dealt" and ranking_of(clean, game)
    if not ranking:
        raise RecordError("the game is not ranked: it is unfinished, repeated or shared")
    pairs = game.position.tally.pairs
    _check_pace(record, pairs)
    merit = merit_of(ranking, pairs, game.score, game.ms)
    text = compact_json(write_record(replace(clean, elapsed_ms=game.ms)))
    return JudgedGame(ranking, merit, game.score, pairs, game.ms, text, mode.dated)


def _check_header(written: object) -> None:
    """The cheap checks, which read neither boards nor actions."""
    record = record_fields(written)
    check_action_count(record.items("actions"))
    if record.value("stage") not in (None, *STAGE_IDS):
        raise Refusal("unknown_stage", "the record is of a stage that this server does not have")


def _check_pace(record: Record, pairs: int) -> None:
    # Up to the last pair, since a race's clock runs on to the flood however quick its moves were.
    times = (action.ms for action in record.actions if isinstance(action, Match | Firecracker))
    if max(times, default=0) < LEAST_MS_A_PAIR * pairs:
        raise RecordError(f"a game played in under {LEAST_MS_A_PAIR} ms a pair is not ranked")


def _check_dealt(board: Board, dealing: Sliced[Deal], what: str) -> None:
    if board != finish(dealing).board:
        raise RecordError(f"{what} is not the one that the seed deals")


def _played(record: Record) -> Game:
    game, tables = Game(record.rules, Position(record.board)), 0
    for done, action in enumerate(record.actions):
        try:
            if isinstance(action, Buy | BuyBack):
                raise IllegalMove("a game with a bought tool or a buy-back is not ranked")
            if isinstance(action, DropLimit):
                raise IllegalMove("a game finished without the clock is not ranked")
            before, game = game.board, game.play(action)
            if isinstance(action, NextTable):
                tables += 1
                spec = mode_of(record).table(record, tables)
                _check_dealt(action.board, spec.dealing(spec.seed or 0), "the table")
            elif isinstance(action, Shuffle):
                seed = shuffle_seed(record, done)
                _check_dealt(action.board, shuffling(before, seed), "the shuffle")
        except (IllegalMove, BoardError, RecordError) as error:
            raise IllegalMove(f"action {done + 1}: {error}") from None
    return game

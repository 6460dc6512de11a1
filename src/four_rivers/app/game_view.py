"""A game as the page sees it: the table, the HUD, the rack and what is on offer."""

from four_rivers.app import board_view, choices, costs, log_view, stage_view
from four_rivers.app.attempt import PAUSED, Attempt
from four_rivers.app.guide import guide
from four_rivers.app.protocol.games import (
    BuyBackOffer,
    ClockView,
    ComboView,
    GameView,
    HintView,
    Unfinished,
)
from four_rivers.app.save import Save
from four_rivers.app.slots import is_detour
from four_rivers.campaign.catalogue import stage_named
from four_rivers.campaign.plan import race_table
from four_rivers.engine import medals
from four_rivers.engine.game import Game
from four_rivers.engine.scoring import COMBO_WINDOW_MS, halves
from four_rivers.engine.solver.finding import Verdict
from four_rivers.engine.terms import BUY_BACK_MOVES, BUY_BACK_SECONDS, TOOLS, TORRENT_LONGEST_MS
from four_rivers.player.coins import BUY_BACK_PRICE

DEFEATS_BEFORE_RELAXING = 2


def game(save: Save, attempt: Attempt) -> GameView:
    game, board, record, terms = (
        attempt.game,
        attempt.game.board,
        attempt.record,
        attempt.game.terms,
    )
    return {
        "id": attempt.id,
        "course": choices.course_of(record),
        "mode": terms.mode,
        "stage": stage_view.name_of(record.stage),
        "day": record.day,
        "link": _link(attempt),
        "fixed": stage_named(record.stage).fixed if record.stage else record.day is not None,
        "state": game.state,
        "outcome": game.outcome,
        "board": board_view.table(game.position),
        "pairs": [board_view.pair(board, pair.path) for pair in game.position.open_pairs],
        "selected": attempt.selected and board_view.id_of(board, attempt.selected),
        "armed": attempt.armed,
        "hint": _hint(attempt),
        "asking": attempt.asking,
        "guide": guide(attempt),
        "clock": _clock(game),
        "paused": PAUSED in attempt.flags,
        "at_longest": game.racing and game.limit_ms == TORRENT_LONGEST_MS,
        "moves_left": game.moves_left,
        "pairs_off": game.position.tally.pairs,
        "score": game.score,
        "combo": _combo(game),
        "medals": medals.in_reach(game) if terms.rated or record.stage else None,
        "rack": [
            {
                "tool": tool,
                "left": game.left(tool),
                "usable": not game.over and attempt.excuse(tool) is None,
            }
            for tool in TOOLS
            if terms.for_coins or terms.rack.of(tool)
        ],
        "free_shuffle": game.shuffle_is_free,
        "free_shuffle_left": game.free_shuffle,
        "will_jam": attempt.warning_shown,
        "ways_out": costs.ways_out(attempt),
        "repeat_forfeits": costs.repeat_forfeits(attempt),
        "rewind_offered": attempt.rewind_offered,
        "redo_offered": attempt.redo_offered,
        "relaxed_offered": _relaxed_offered(save, attempt),
        "buy_back": _buy_back(game),
        "sense": _sense(attempt),
        "log": log_view.log(save, attempt) if attempt.ended else None,
    }


def unfinished(slot: str, attempt: Attempt, rival: bool) -> Unfinished:
    alive = attempt.game.outcome == "playing" and slot == choices.course_of(attempt.record)
    return {
        "slot": slot,
        "detour": is_detour(slot),
        "at_stake": alive and attempt.at_stake,
        "rival": rival,
        "lost": attempt.game.outcome == "lost",
        "course": choices.course_of(attempt.record),
        "mode": attempt.game.terms.mode,
        "stage": stage_view.name_of(attempt.record.stage),
        "day": attempt.record.day,
        "tiles_left": len(attempt.game.board.tiles()),
        "moves_left": attempt.game.moves_left,
        "clock": _clock(attempt.game),
    }


def _link(attempt: Attempt) -> str | None:
    record = attempt.record
    name, grade, seed = (
        race_table(record, attempt.table)
        if attempt.game.racing
        else (record.layout, record.grade, record.seed)
    )
    return choices.link_to(name, grade, seed) if name and grade and seed is not None else None


def _relaxed_offered(save: Save, attempt: Attempt) -> bool:
    stage, game = attempt.record.stage, attempt.game
    if not stage or game.state != "expired" or game.terms.mode != "timed":
        return False
    earlier = sum(result.expiries for result in save.profile.results if result.stage == stage)
    return earlier + game.expiries >= DEFEATS_BEFORE_RELAXING


def _buy_back(game: Game) -> BuyBackOffer | None:
    if not game.can_buy_back:
        return None
    expired, moves_left = game.state == "expired", game.moves_left
    return {
        "price": BUY_BACK_PRICE,
        "seconds": BUY_BACK_SECONDS if expired and game.limit_ms else 0,
        "moves": moves_left + BUY_BACK_MOVES if expired and moves_left is not None else 0,
    }


def _hint(attempt: Attempt) -> HintView | None:
    if attempt.hint is None:
        return None
    pair, verdict = attempt.hint
    return {"pair": board_view.pair(attempt.game.board, pair.path), "verdict": verdict}


def _sense(attempt: Attempt) -> Verdict | None:
    """The river sense, which timed play does not have."""
    if attempt.game.terms.mode != "zen":
        return None
    finding = attempt.lookout.known(attempt.game.position)
    return finding.verdict if finding else "unknown"


def _clock(game: Game) -> ClockView:
    running = game.state == "playing"
    return {"elapsed_ms": game.ms, "limit_ms": game.limit_ms, "running": running}


def _combo(game: Game) -> ComboView | None:
    if not game.combo or game.over:
        return None
    return {
        "streak": game.combo,
        "multiplier": f"{halves(game.combo) / 2:g}",
        "since_ms": game.matched_at_ms,
        "until_ms": game.matched_at_ms + COMBO_WINDOW_MS,
    }

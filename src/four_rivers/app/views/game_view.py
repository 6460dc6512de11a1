"""A game as the page sees it: the table, the HUD, the rack and what is on offer."""

from four_rivers.app.dealing import choices
from four_rivers.app.protocol import board_view
from four_rivers.app.protocol.games import (
    BuyBackOffer,
    ClockView,
    ComboView,
    GameView,
    HintView,
    Unfinished,
)
from four_rivers.app.save.save import Save
from four_rivers.app.save.slots import is_detour
from four_rivers.app.session import costs
from four_rivers.app.session.game_session import PAUSED, GameSession
from four_rivers.app.session.lesson_steps import guide
from four_rivers.app.views import log_view, stage_view
from four_rivers.campaign.catalogue import stage_named
from four_rivers.engine.game import medals
from four_rivers.engine.game.game import Game
from four_rivers.engine.game.rules import (
    BUY_BACK_MOVES,
    BUY_BACK_SECONDS,
    TOOLS,
    TORRENT_LONGEST_MS,
)
from four_rivers.engine.game.scoring import COMBO_WINDOW_MS, halves
from four_rivers.engine.solver.finding import Verdict
from four_rivers.modes.plan import race_table
from four_rivers.player.coins import BUY_BACK_PRICE

DEFEATS_BEFORE_RELAXING = 2


def game(save: Save, session: GameSession) -> GameView:
    game, board, record, rules = (
        session.game,
        session.game.board,
        session.record,
        session.game.rules,
    )
    return {
        "id": session.id,
        "course": choices.course_of(record),
        "mode": rules.mode,
        "stage": stage_view.name_of(record.stage),
        "day": record.day,
        "link": _link(session),
        "fixed": stage_named(record.stage).fixed if record.stage else record.day is not None,
        "state": game.state,
        "outcome": game.outcome,
        "board": board_view.table(game.position),
        "pairs": [board_view.pair(board, pair.path) for pair in game.position.open_pairs],
        "selected": session.selected and board_view.id_of(board, session.selected),
        "armed": session.armed,
        "hint": _hint(session),
        "asking": session.asking,
        "guide": guide(session),
        "clock": _clock(game),
        "paused": PAUSED in session.flags,
        "at_longest": game.racing and game.limit_ms == TORRENT_LONGEST_MS,
        "moves_left": game.moves_left,
        "pairs_off": game.position.tally.pairs,
        "score": game.score,
        "combo": _combo(game),
        "medals": medals.in_reach(game) if rules.rated or record.stage else None,
        "rack": [
            {
                "tool": tool,
                "left": game.left(tool),
                "usable": not game.over and session.refusal(tool) is None,
            }
            for tool in TOOLS
            if rules.for_coins or rules.rack.of(tool)
        ],
        "free_shuffle": game.shuffle_is_free,
        "free_shuffle_left": game.free_shuffle,
        "will_jam": session.warning_shown,
        "ways_out": costs.ways_out(session),
        "repeat_forfeits": costs.repeat_forfeits(session),
        "rewind_offered": session.rewind_offered,
        "redo_offered": session.redo_offered,
        "relaxed_offered": _relaxed_offered(save, session),
        "buy_back": _buy_back(game),
        "sense": _sense(session),
        "log": log_view.log(save, session) if session.ended else None,
    }


def unfinished(slot: str, session: GameSession, rival: bool) -> Unfinished:
    alive = session.game.outcome == "playing" and slot == choices.course_of(session.record)
    return {
        "slot": slot,
        "detour": is_detour(slot),
        "at_stake": alive and session.at_stake,
        "rival": rival,
        "lost": session.game.outcome == "lost",
        "course": choices.course_of(session.record),
        "mode": session.game.rules.mode,
        "stage": stage_view.name_of(session.record.stage),
        "day": session.record.day,
        "tiles_left": len(session.game.board.tiles()),
        "moves_left": session.game.moves_left,
        "clock": _clock(session.game),
    }


def _link(session: GameSession) -> str | None:
    record = session.record
    name, grade, seed = (
        race_table(record, session.table)
        if session.game.racing
        else (record.layout, record.grade, record.seed)
    )
    return choices.link_to(name, grade, seed) if name and grade and seed is not None else None


def _relaxed_offered(save: Save, session: GameSession) -> bool:
    stage, game = session.record.stage, session.game
    if not stage or game.state != "expired" or game.rules.mode != "timed":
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


def _hint(session: GameSession) -> HintView | None:
    if session.hint is None:
        return None
    pair, verdict = session.hint
    return {"pair": board_view.pair(session.game.board, pair.path), "verdict": verdict}


def _sense(session: GameSession) -> Verdict | None:
    """The river sense, which timed play does not have."""
    if session.game.rules.mode != "zen":
        return None
    finding = session.winnability.known(session.game.position)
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

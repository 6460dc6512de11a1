"""A game as the page sees it: the HUD, the rack, the briefing and the Navigator's Log."""

from four_rivers.app import board_view
from four_rivers.app.attempt import Attempt
from four_rivers.app.modes import FIRST_GRADE, LAYOUTS
from four_rivers.app.replies import (
    Briefing,
    ClockView,
    ComboView,
    GameView,
    HintView,
    LogView,
    MedalGoal,
    Unfinished,
)
from four_rivers.app.save import is_detour
from four_rivers.engine.dealer.deals import GRADES
from four_rivers.engine.game import Game
from four_rivers.engine.scoring import COMBO_WINDOW_MS, halves, medal_deadline_ms
from four_rivers.engine.solver.finding import Verdict
from four_rivers.engine.terms import TOOLS, Terms


def game(attempt: Attempt) -> GameView:
    game, board = attempt.game, attempt.game.board
    return {
        "id": attempt.id,
        "mode": game.terms.mode,
        "state": game.state,
        "outcome": game.outcome,
        "board": board_view.table(board),
        "pairs": [board_view.pair(board, pair.path) for pair in game.position.open_pairs],
        "selected": attempt.selected and board_view.id_of(board, attempt.selected),
        "armed": attempt.armed,
        "hint": _hint(attempt),
        "clock": _clock(game),
        "score": game.score,
        "combo": _combo(game),
        "medals": game.medals_in_reach if game.terms.seconds else None,
        "rack": [
            {
                "tool": tool,
                "left": game.left(tool),
                "usable": not game.over and attempt.excuse(tool) is None,
            }
            for tool in TOOLS
        ],
        "free_shuffle": game.shuffle_is_free,
        "rewind_offered": attempt.rewind_offered,
        "sense": _sense(attempt),
        "log": _log(game) if game.state == "won" else None,
    }


def unfinished(slot: str, attempt: Attempt) -> Unfinished:
    return {
        "slot": slot,
        "detour": is_detour(slot),
        "begun": attempt.begun,
        "mode": attempt.game.terms.mode,
        "tiles_left": len(attempt.game.board.tiles()),
        "clock": _clock(attempt.game),
    }


def briefing(terms: Terms) -> Briefing:
    zen = terms.mode == "zen"
    return {
        "choice": {"mode": terms.mode, "grade": FIRST_GRADE, "waters": "open"},
        "grades": list(GRADES),
        "waters": list(LAYOUTS) if zen else ["open"],
        "tiles": len(LAYOUTS["open"].tiles()),
        "limit_ms": terms.limit_ms,
        "medals": [_goal(terms, medal) for medal in (1, 2, 3) if terms.seconds],
        "rack": [
            {"tool": tool, "left": None if zen else terms.rack.of(tool), "usable": True}
            for tool in TOOLS
        ],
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
    return {"elapsed_ms": game.ms, "limit_ms": game.terms.limit_ms, "running": running}


def _combo(game: Game) -> ComboView | None:
    if not game.combo or game.over:
        return None
    return {
        "streak": game.combo,
        "multiplier": f"{halves(game.combo) / 2:g}",
        "since_ms": game.matched_at_ms,
        "until_ms": game.matched_at_ms + COMBO_WINDOW_MS,
    }


def _goal(terms: Terms, medal: int) -> MedalGoal:
    before_ms = medal_deadline_ms(medal, terms.limit_ms or 0)
    return {
        "medal": medal,
        "before_ms": before_ms,
        "combo": terms.combo_target if medal == 3 else None,
    }


def _log(game: Game) -> LogView:
    tally, points = game.position.tally, game.settlement
    next_medal = game.medals + 1 if game.terms.seconds and game.medals < 3 else None
    return {
        "pairs": tally.pairs,
        "pair_points": points.pairs,
        "direct_paths": tally.direct_paths,
        "path_points": points.paths,
        "streak_points": points.streaks,
        "max_combo": tally.max_combo,
        "max_combo_points": points.max_combo,
        "seconds_left": game.seconds_left,
        "time_points": points.time,
        "next_medal": _goal(game.terms, next_medal) if next_medal else None,
        "lacked": game.lacks(next_medal) if next_medal else [],
    }

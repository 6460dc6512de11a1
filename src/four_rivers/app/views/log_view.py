"""The Log, which is the screen after a game: its points, medals, reward and ways on."""

from four_rivers.app.protocol.dialogs import Button, LogView, NextMedal, ScoreLine
from four_rivers.app.save.save import Save
from four_rivers.app.session import costs
from four_rivers.app.session.game_session import GameSession
from four_rivers.app.views import buttons
from four_rivers.app.views.stage_view import medal_goal
from four_rivers.engine.game import medals
from four_rivers.engine.game.game import Game
from four_rivers.modes.base.descriptions import LogLine, Message, message
from four_rivers.modes.base.mode import Finish


def log(save: Save, session: GameSession) -> LogView:
    game, mode = session.game, session.mode
    # Practice from a review is not counted, and has no result.
    result = next((result for result in save.profile.results if result.id == session.id), None)
    finish = result and Finish(session.record, game, result, save.profile, save.today)
    return {
        "headline": mode.headline(game),
        "picture": None if game.rules.has_medals else mode.log_picture(),
        "medal_note": _medal_note(game),
        "next_medal": _next_medal(game),
        "lines": [_score_line(game, line) for line in mode.log_lines(game.rules)],
        "coins": result.coins if result else 0,
        "artifact": mode.artifact_found(finish) if finish else None,
        "news": mode.news(finish) if finish else [],
        "forfeited": costs.forfeited(session),
        "buttons": _buttons(save, session),
    }


def _medal_note(game: Game) -> Message | None:
    if game.rules.fixed_medals:
        return message(f"rules.{game.rules.name}.medal_note")
    return message("log.perfect") if medals.earned(game) == 3 else None


def _next_medal(game: Game) -> NextMedal | None:
    if not game.rules.rated or (medal := medals.earned(game) + 1) > 3:
        return None
    return {**medal_goal(game.rules, medal), "lacked": medals.lacks(game, medal)}


def _score_line(game: Game, line: LogLine) -> ScoreLine:
    tally, points, left = game.position.tally, game.settlement, game.seconds_left
    lines: dict[LogLine, tuple[Message, int]] = {
        "pairs": (message("common.number", number=tally.pairs), points.pairs),
        "paths": (message("log.direct_paths", paths=tally.direct_paths), points.paths),
        "streaks": (message("log.streaks_detail"), points.streaks),
        "max_combo": (message("common.number", number=tally.max_combo), points.max_combo),
        "time": (message("log.seconds_left", seconds=left), points.time),
        "moves": (message("log.moves_left", moves=left), points.time),
    }
    detail, earned = lines[line]
    if game.buy_backs and line in ("time", "moves"):
        detail = message("log.bonus_forfeited")
    return {"line": line, "detail": detail, "points": earned}


def _buttons(save: Save, session: GameSession) -> list[list[Button]]:
    onward = session.mode.onward(session.record, save.profile)
    first: list[Button] = [buttons.link(onward, main=True)] if onward else []
    return [
        first + buttons.retry(session, main=not onward)["buttons"],
        [
            buttons.plain("review", "review.open"),
            buttons.plain("share", "share.open"),
            buttons.leave(session),
        ],
    ]

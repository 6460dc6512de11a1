"""The Dragon Medals that a game has earned, or still can."""

from four_rivers.engine.game.game import Game
from four_rivers.engine.game.scoring import Lack, medal_deadline_ms, medal_moves


def earned(game: Game) -> int:
    return in_reach(game) if game.state == "won" else 0


def in_reach(game: Game) -> int:
    if not game.rules.rated:
        return game.rules.fixed_medals
    if game.state == "expired" or game.limit_dropped:
        return 0
    return next((medal - 1 for medal in (2, 3) if lacks(game, medal)), 3)


def lacks(game: Game, medal: int) -> list[Lack]:
    """What has put the second or third medal of a rated table out of reach."""
    if game.buy_backs:
        return ["buy_back"]
    rules, lacking = game.rules, list[Lack]()
    if rules.limit_ms and game.ms >= medal_deadline_ms(medal, rules.limit_ms):
        lacking.append("time")
    if rules.spare_moves and (game.moves_left or 0) < medal_moves(medal, rules.spare_moves):
        lacking.append("moves")
    if game.spent.shuffle or not game.free_shuffle:
        lacking.append("shuffle")
    if medal == 3 and rules.limit_ms and _best_possible_combo(game) < rules.combo_target:
        lacking.append("combo")
    if medal == 3 and any(game.spent):
        lacking.append("tools")
    return lacking


def _best_possible_combo(game: Game) -> int:
    longest = game.combo + len(game.board.tiles()) // 2
    return max(game.position.tally.max_combo, longest if longest > 1 else 0)

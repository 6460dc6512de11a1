"""What a press would cost the player: coins, a tool, medals, and what a win would have brought."""

from dataclasses import replace
from functools import lru_cache

from four_rivers.app.protocol.commands import RackButton
from four_rivers.app.protocol.dialogs import Cost, Forfeited
from four_rivers.app.session.game_session import GameSession
from four_rivers.engine.formats.record import Source
from four_rivers.engine.game import medals
from four_rivers.engine.game.game import Game
from four_rivers.engine.game.position import Position
from four_rivers.engine.game.rules import Tool
from four_rivers.modes.base.descriptions import Prize
from four_rivers.player import coins

# At equal cost Rewind comes before the Reed, because it is sure to make the table winnable.
_WAYS_OUT: tuple[RackButton, ...] = ("rewind", "shuffle", "undo")


def paid_with(button: RackButton) -> Tool:
    return "undo" if button == "rewind" or button == "redo" else button


def _after(session: GameSession, button: RackButton) -> Game:
    """The game's rack and spare moves after the press, with the table left as it is."""
    game, tool = session.game, paid_with(button)
    if session.is_free(tool):
        return replace(game, free_shuffle=False) if tool == "shuffle" else game
    bought = game.bought if game.has(tool) else game.bought.one_more(tool)
    return replace(game, bought=bought, spent=game.spent.one_more(tool))


def takes_last_move(session: GameSession, button: RackButton) -> bool:
    return _after(session, button).state == "expired"


def is_for_sale(session: GameSession, button: RackButton) -> bool:
    tool = paid_with(button)
    empty = session.game.can_buy(tool) and not session.is_free(tool)
    return empty and not takes_last_move(session, button)


def _greatest_lost(before: list[Prize], after: list[Prize]) -> Prize | None:
    return next((prize for prize in before if prize not in after), None)


def cost_of(session: GameSession, button: RackButton) -> Cost:
    game, record, tool = session.game, session.record, paid_with(button)
    after, prizes = _after(session, button), session.mode.prizes
    bought = after.bought != game.bought
    return {
        "coins": coins.TOOL_PRICES[tool] if bought else 0,
        "spends": tool if game.left(tool) and after.spent != game.spent else None,
        "moves": (game.moves_left or 0) - (after.moves_left or 0),
        "medals": medals.in_reach(game) - medals.in_reach(after),
        "forfeits": _greatest_lost(prizes(record, game), prizes(record, after)),
    }


def ways_out(session: GameSession) -> list[tuple[RackButton, Cost]]:
    """The tools that lead out of a stalemate or a table that will jam, the cheapest first."""
    game = session.game
    stuck = game.state in ("stalemate", "jammed")
    if game.over or not (stuck or session.warning_shown):
        return []

    def is_offered(button: RackButton) -> bool:
        if session.pointless(paid_with(button)) or takes_last_move(session, button):
            return False
        at_hand = session.refusal(paid_with(button)) is None
        if button == "undo":
            return stuck and at_hand
        return at_hand or is_for_sale(session, button)

    def dearness(way: tuple[RackButton, Cost]) -> tuple[int, int, bool, bool]:
        _, cost = way
        return cost["coins"], cost["medals"], bool(cost["forfeits"]), bool(cost["spends"])

    ways = [(button, cost_of(session, button)) for button in _WAYS_OUT if is_offered(button)]
    return sorted(ways, key=dearness)


def _prizes_at_the_deal(session: GameSession, source: Source) -> list[Prize]:
    record = replace(session.record, source=source)
    return session.mode.prizes(record, Game(record.rules, Position(record.board)))


@lru_cache(maxsize=1)
def repeat_forfeits(session: GameSession) -> Prize | None:
    """What playing the same deal again gives up. Every reply holds it, so it is cached."""
    fresh, repeated = (
        _prizes_at_the_deal(session, "dealt"),
        _prizes_at_the_deal(session, "repeated"),
    )
    return _greatest_lost(fresh, repeated)


def forfeited(session: GameSession) -> Forfeited | None:
    """What a finished game has not brought, and why."""
    record, game = session.record, session.game
    prize = _greatest_lost(_prizes_at_the_deal(session, "dealt"), session.mode.prizes(record, game))
    if prize is None:
        return None
    if record.source == "reviewed":
        return {"prize": prize, "why": "reviewed"}
    if record.source != "dealt" and prize != "pay":
        return {"prize": prize, "why": "repeated"}
    if game.limit_dropped:
        return {"prize": prize, "why": "clock"}
    return {"prize": prize, "why": "bought" if game.buy_backs or any(game.bought) else "tools"}

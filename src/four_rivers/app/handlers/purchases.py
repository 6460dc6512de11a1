"""Buying tools and buy-backs, and asking first where a tool would cost the player something."""

from four_rivers.app.protocol.commands import RackButton
from four_rivers.app.protocol.dialogs import Confirmation
from four_rivers.app.protocol.replies import Event
from four_rivers.app.save.save import Save
from four_rivers.app.session import costs
from four_rivers.app.session.game_session import GameSession
from four_rivers.engine.game.actions import Buy, BuyBack, Rewind, Shuffle, Undo
from four_rivers.engine.game.rules import Tool
from four_rivers.engine.jobs import Sliced
from four_rivers.player import coins

MEDAL_WARNING = "medal-warning"
# A second press this soon is a double tap, which must not waste a tool.
DOUBLE_TAP_MS = 600
_SPENT_BY: dict[type, Tool] = {Shuffle: "shuffle", Undo: "undo", Rewind: "undo"}


def _is_double_tap(session: GameSession, tool: Tool) -> bool:
    game, actions = session.game, session.record.actions
    if not actions or game.left(tool) is None or game.state != "playing":
        return False
    # With the clock stopped both presses have one time, and only the page's tap guard can tell.
    return _SPENT_BY.get(type(actions[-1])) == tool and 0 < game.ms - actions[-1].ms < DOUBLE_TAP_MS


def _confirmation(save: Save, session: GameSession, button: RackButton) -> Confirmation | None:
    """What to ask before the press is carried out. None if it is free, or would do nothing."""
    game, tool = session.game, costs.paid_with(button)
    if button == "redo" or (button == "rewind" and not session.may_rewind):
        return None
    putting_down = tool == "firecracker" and session.armed
    if session.pointless(tool) or session.is_free(tool) or putting_down:
        return None
    if not game.has(tool):
        return "buy" if costs.is_for_sale(session, button) else None
    if costs.takes_last_move(session, button):
        return "last_move"
    warned = MEDAL_WARNING in save.profile.shown_once
    return "medal" if not warned and costs.cost_of(session, button)["medals"] else None


def press(save: Save, session: GameSession, button: RackButton) -> Sliced[list[Event]]:
    # A Reed that is bought for a lost table goes all the way back, as one step may not help.
    if button == "undo" and session.may_rewind and session.game.can_buy("undo"):
        button = "rewind"
    # Pressing the tool again does not confirm. Only the question's own button does.
    asked_already = session.asking is not None and session.asking["tool"] == button
    if asked_already or _is_double_tap(session, costs.paid_with(button)):
        return []
    session.asking = None
    confirmation = _confirmation(save, session, button)
    # A Compass that must be bought searches only once that is agreed, or the question would
    # tell for nothing that the table can be won.
    if confirmation is None or (
        button == "hint" and confirmation != "buy" and (yield from session.is_lost())
    ):
        return (yield from session.use(button))
    if refusal := (yield from session.in_vain(button)):
        return [{"event": "unspent", "tool": button, "refusal": refusal}]
    cost = costs.cost_of(session, button)
    if cost["coins"] > coins.balance(save.profile):
        return [{"event": "too_dear", "price": cost["coins"]}]
    # A tap on the table closes the question, and must not also finish a pair.
    session.put_down()
    session.asking = {"tool": button, "confirmation": confirmation, "cost": cost}
    return []


def close_question(save: Save, session: GameSession) -> None:
    """The warning about medals is given until it has once been answered."""
    if session.asking and session.asking["confirmation"] == "medal":
        save.profile = save.profile.having_shown(MEDAL_WARNING)
    session.asking = None


def agree(save: Save, session: GameSession) -> Sliced[list[Event]]:
    if (asked := session.asking) is None:
        return []
    close_question(save, session)
    button, price = asked["tool"], asked["cost"]["coins"]
    if asked["confirmation"] == "buy":
        if button == "hint" and (yield from session.is_lost()):
            yield from session.show_hint()
            return []
        # The shop may have had the coins since the question was put.
        if price > coins.balance(save.profile):
            return [{"event": "too_dear", "price": price}]
        session.play(Buy(session.game.ms, costs.paid_with(button)))
        save.profile = coins.paying(save.profile, save.writer, price)
    return (yield from session.use(button))


def buy_back(save: Save, session: GameSession) -> Sliced[list[Event]]:
    if not session.game.can_buy_back:
        return []
    if (dealt := (yield from session.shuffled())) is None:
        return [{"event": "unspent", "tool": "shuffle", "refusal": "never_winnable"}]
    if coins.balance(save.profile) < coins.BUY_BACK_PRICE:
        return [{"event": "too_dear", "price": coins.BUY_BACK_PRICE}]
    session.play(BuyBack(session.game.ms, dealt.board))
    session.winnability.learn(session.game.position, dealt.solution)
    save.profile = coins.paying(save.profile, save.writer, coins.BUY_BACK_PRICE)
    return [{"event": "shuffled"}]

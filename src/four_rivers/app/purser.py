"""What stands between a press on the rack and the tool: its price, and what else it would cost."""

from four_rivers.app import costs
from four_rivers.app.attempt import Attempt
from four_rivers.app.protocol.commands import RackButton
from four_rivers.app.protocol.games import Doubt
from four_rivers.app.protocol.replies import Event
from four_rivers.app.save import Save
from four_rivers.engine.actions import Buy, BuyBack, Rewind, Shuffle, Undo
from four_rivers.engine.slices import Sliced
from four_rivers.engine.terms import Tool
from four_rivers.player import coins

MEDAL_WARNING = "medal-warning"
# A second press this soon is a double tap, which must not waste a tool.
DOUBLE_TAP_MS = 600
_SPENT_BY: dict[type, Tool] = {Shuffle: "shuffle", Undo: "undo", Rewind: "undo"}


def _is_double_tap(attempt: Attempt, tool: Tool) -> bool:
    game, actions = attempt.game, attempt.record.actions
    if not actions or game.left(tool) is None or game.state != "playing":
        return False
    # A clock that has stood still cannot tell. The page's own guard holds then too.
    return _SPENT_BY.get(type(actions[-1])) == tool and 0 < game.ms - actions[-1].ms < DOUBLE_TAP_MS


def _doubt(save: Save, attempt: Attempt, button: RackButton) -> Doubt | None:
    """What is not on offer, or costs nothing, raises none."""
    game, tool = attempt.game, costs.paid_with(button)
    if button == "redo" or (button == "rewind" and not attempt.may_rewind):
        return None
    putting_down = tool == "firecracker" and attempt.armed
    if attempt.pointless(tool) or attempt.is_free(tool) or putting_down:
        return None
    if not game.has(tool):
        return "buy" if costs.is_for_sale(attempt, button) else None
    if costs.takes_last_move(attempt, button):
        return "last_move"
    warned = MEDAL_WARNING in save.profile.seen
    return "medal" if not warned and costs.cost_of(attempt, button)["medals"] else None


def press(save: Save, attempt: Attempt, button: RackButton) -> Sliced[list[Event]]:
    # A Reed that is bought for a lost table goes all the way back, as one step may mend nothing.
    if button == "undo" and attempt.may_rewind and attempt.game.can_buy("undo"):
        button = "rewind"
    # A question is agreed to by its own button alone, however often the rack is pressed.
    asked_already = attempt.asking is not None and attempt.asking["tool"] == button
    if asked_already or _is_double_tap(attempt, costs.paid_with(button)):
        return []
    attempt.asking = None
    doubt = _doubt(save, attempt, button)
    # A Compass that must be bought searches only once that is agreed, or the question would
    # tell for nothing that the table can be won.
    if doubt is None or (button == "hint" and doubt != "buy" and (yield from attempt.is_lost())):
        return (yield from attempt.use(button))
    if excuse := (yield from attempt.in_vain(button)):
        return [{"event": "unspent", "tool": button, "excuse": excuse}]
    cost = costs.cost_of(attempt, button)
    if cost["coins"] > coins.balance(save.profile):
        return [{"event": "too_dear", "price": cost["coins"]}]
    # A tap on the hidden table closes the question, and must not finish a pair.
    attempt.put_down()
    attempt.asking = {"tool": button, "doubt": doubt, "cost": cost}
    return []


def close_question(save: Save, attempt: Attempt) -> None:
    """The warning about medals is given until it has once been answered."""
    if attempt.asking and attempt.asking["doubt"] == "medal":
        save.profile = save.profile.seeing(MEDAL_WARNING)
    attempt.asking = None


def agree(save: Save, attempt: Attempt) -> Sliced[list[Event]]:
    if (asked := attempt.asking) is None:
        return []
    close_question(save, attempt)
    button, price = asked["tool"], asked["cost"]["coins"]
    if asked["doubt"] == "buy":
        if button == "hint" and (yield from attempt.is_lost()):
            yield from attempt.show_hint()
            return []
        # The shop may have had the coins since the question was put.
        if price > coins.balance(save.profile):
            return [{"event": "too_dear", "price": price}]
        attempt.play(Buy(attempt.game.ms, costs.paid_with(button)))
        save.profile = coins.paying(save.profile, save.writer, price)
    return (yield from attempt.use(button))


def buy_back(save: Save, attempt: Attempt) -> Sliced[list[Event]]:
    if not attempt.game.can_buy_back:
        return []
    if (dealt := (yield from attempt.shuffled())) is None:
        return [{"event": "unspent", "tool": "shuffle", "excuse": "never_winnable"}]
    if coins.balance(save.profile) < coins.BUY_BACK_PRICE:
        return [{"event": "too_dear", "price": coins.BUY_BACK_PRICE}]
    attempt.play(BuyBack(attempt.game.ms, dealt.board))
    attempt.lookout.learn(attempt.game.position, dealt.solution)
    save.profile = coins.paying(save.profile, save.writer, coins.BUY_BACK_PRICE)
    return [{"event": "shuffled"}]

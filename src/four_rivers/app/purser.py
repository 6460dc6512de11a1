"""What stands between a press on the rack and the tool: its price, and what else it would cost."""

from dataclasses import replace

from four_rivers.app.attempt import DOUBLE_TAP_MS, Attempt
from four_rivers.app.protocol.commands import RackButton
from four_rivers.app.protocol.games import Doubt
from four_rivers.app.protocol.replies import Event
from four_rivers.app.save import Save
from four_rivers.engine import medals
from four_rivers.engine.actions import Buy, BuyBack
from four_rivers.engine.game import Game
from four_rivers.engine.slices import Sliced
from four_rivers.engine.terms import Tool
from four_rivers.player import coins

MEDAL_WARNING = "medal-warning"


def _paid_with(button: RackButton) -> Tool:
    return "undo" if button == "rewind" or button == "redo" else button


def _one_face_left(game: Game) -> bool:
    return len({game.board.pieces[cell].face for cell in game.board.tiles()}) == 1


def _doubt(save: Save, attempt: Attempt, button: RackButton) -> Doubt | None:
    game, tool = attempt.game, _paid_with(button)
    putting_down = tool == "firecracker" and attempt.armed
    if attempt.pointless(tool) or attempt.is_free(tool) or putting_down:
        return None
    after = replace(game, spent=game.spent.one_more(tool))
    if not game.has(tool):
        helps = after.state != "expired" and not (tool == "shuffle" and _one_face_left(game))
        return "buy" if game.can_buy(tool) and button == tool and helps else None
    if after.state == "expired":
        return "last_move"
    costs_medal = medals.in_reach(after) < medals.in_reach(game)
    return "medal" if costs_medal and MEDAL_WARNING not in save.profile.seen else None


def press(save: Save, attempt: Attempt, button: RackButton) -> Sliced[list[Event]]:
    asked, ms = attempt.asking, attempt.game.ms
    # Pressing again overrules the warning, but not before it could be read.
    if asked and asked["tool"] == button and ms - asked["ms"] < DOUBLE_TAP_MS:
        return []
    doubt, price = _doubt(save, attempt, button), coins.TOOL_PRICES[_paid_with(button)]
    attempt.asking = None
    if doubt is None:
        return (yield from attempt.use(button))
    if doubt == "buy" and price > coins.balance(save.profile):
        return [{"event": "too_dear", "price": price}]
    if doubt == "medal":
        save.profile = save.profile.seeing(MEDAL_WARNING)
    attempt.asking = {"tool": button, "doubt": doubt, "price": price, "ms": ms}
    return []


def agree(save: Save, attempt: Attempt) -> Sliced[list[Event]]:
    asked, attempt.asking = attempt.asking, None
    if asked is None:
        return []
    if asked["doubt"] != "buy":
        return (yield from attempt.use(asked["tool"]))
    # The shop may have had the coins since the question was put.
    if asked["price"] > coins.balance(save.profile):
        return [{"event": "too_dear", "price": asked["price"]}]
    attempt.play(Buy(attempt.game.ms, _paid_with(asked["tool"])))
    save.profile = coins.paying(save.profile, save.writer, asked["price"])
    return (yield from press(save, attempt, asked["tool"]))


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

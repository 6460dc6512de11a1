"""The one game that Home's Play leads to."""

from typing import NamedTuple

from four_rivers.app.save.save import Save
from four_rivers.app.save.slots import is_detour
from four_rivers.modes.base.descriptions import Message
from four_rivers.modes.base.plan import Plan
from four_rivers.modes.registry import MODES


class Suggestion(NamedTuple):
    """A game to deal into a slot or, with no plan, the unfinished one that is there."""

    slot: str
    title: Message
    plan: Plan | None = None


def suggestion(save: Save, relaxed: bool = False) -> Suggestion:
    """The last game, or another like it, or else the first that any mode has to offer."""
    if (session := save.session) and save.last:
        mode, record = session.mode, session.record
        if not session.game.ended:
            return Suggestion(save.last, mode.title(record))
        if not (mode.lobby or mode.dated or is_detour(save.last)):
            return Suggestion(save.last, mode.title(record), mode.plan_again(record, relaxed))
    for mode in MODES.values():
        if (choice := mode.first_choice(save.profile)) is None:
            continue
        if (kept := save.games.get(mode.id)) and not kept.game.ended:
            return Suggestion(mode.id, mode.title(kept.record))
        if plan := mode.plan({**choice, "relaxed": relaxed}, save.profile, save.today):
            return Suggestion(mode.id, mode.plan_title(plan), plan)
    raise LookupError("no mode offers a first game")

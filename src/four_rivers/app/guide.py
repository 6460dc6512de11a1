"""A lesson's steps. They bar no move: one that is done, or cannot be done now, is passed over."""

from four_rivers.app import board_view
from four_rivers.app.attempt import Attempt
from four_rivers.app.protocol.games import Guide
from four_rivers.campaign.catalogue import stage_named
from four_rivers.engine.actions import Action, Firecracker, Hint, Match, Rewind, Shuffle, Undo
from four_rivers.engine.terms import Tool
from four_rivers.engine.tiles import Move

_TOOL_OF: dict[type, Tool] = {
    Hint: "hint",
    Shuffle: "shuffle",
    Undo: "undo",
    Rewind: "undo",
    Firecracker: "firecracker",
}


def _deed(action: Action) -> Move | Tool | None:
    return (action.a, action.b) if isinstance(action, Match) else _TOOL_OF.get(type(action))


def guide(attempt: Attempt) -> Guide | None:
    game, record = attempt.game, attempt.record
    if game.terms.mode != "lesson" or not record.stage or game.over:
        return None
    done = list(map(_deed, record.actions))
    paths = {(pair.a, pair.b): pair.path for pair in game.position.open_pairs}
    for words, asks in stage_named(record.stage).steps:
        if asks is None:
            return {"words": words, "pair": None, "tool": None}
        if asks in done:
            continue
        if isinstance(asks, str):
            if attempt.excuse(asks) is None:
                return {"words": words, "pair": None, "tool": asks}
        elif asks in paths:
            return {"words": words, "pair": board_view.pair(game.board, paths[asks]), "tool": None}
    return None

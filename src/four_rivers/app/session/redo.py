"""The moves that were taken back, and can be made again."""

from dataclasses import replace
from itertools import takewhile

from four_rivers.engine.game.actions import Action, Rewind, Shuffle, Undo
from four_rivers.engine.game.position import Position


class Undone:
    """The redo stack. It is worked out from the actions alone, so it survives a reload."""

    def __init__(self) -> None:
        # The next to make again is the last.
        self._moves: list[Action] = []

    def __bool__(self) -> bool:
        return bool(self._moves)

    @property
    def moves(self) -> list[Action]:
        return self._moves[::-1]

    def note(self, action: Action, before: Position, after: Position) -> None:
        if isinstance(action, Undo | Rewind):
            left = takewhile(lambda position: position is not after, before.backwards())
            self._moves += [position.reached_by for position in left if position.reached_by]
        elif self._moves and replace(self._moves[-1], ms=action.ms) == action:
            self._moves.pop()
        elif after is not before:
            self._moves.clear()

    def next_at(self, ms: int) -> list[Action]:
        """The next clearance, and the shuffles that were taken back with it."""
        clearance, *later = reversed(self._moves)
        shuffles = takewhile(lambda move: isinstance(move, Shuffle), later)
        return [replace(move, ms=ms) for move in (clearance, *shuffles)]

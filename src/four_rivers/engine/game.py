"""One attempt at a table: its clock, combo, rack and outcome. An action makes a new game."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal, assert_never

from four_rivers.engine.actions import Action, Firecracker, Hint, Match, Rewind, Shuffle, Undo
from four_rivers.engine.board import Board
from four_rivers.engine.errors import IllegalMove
from four_rivers.engine.position import Position
from four_rivers.engine.scoring import COMBO_WINDOW_MS, Lack, Settlement, medal_deadline_ms
from four_rivers.engine.terms import TOOL_NAMES, Rack, Terms, Tool

# "jammed" is a stalemate with no shuffle left. It is a defeat, but a tool can still take it back.
State = Literal["playing", "stalemate", "jammed", "expired", "won"]
Outcome = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Game:
    terms: Terms
    position: Position
    ms: int = 0
    spent: Rack = field(default_factory=Rack)
    free_shuffle: bool = True
    streak: int = 0
    matched_at_ms: int = 0

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def state(self) -> State:
        if self.board.cleared:
            return "won"
        if self.terms.limit_ms is not None and self.ms >= self.terms.limit_ms:
            return "expired"
        if self.position.open_pairs:
            return "playing"
        return "stalemate" if self.free_shuffle or self.has("shuffle") else "jammed"

    @property
    def outcome(self) -> Outcome:
        state = self.state
        return "won" if state == "won" else "lost" if state in ("jammed", "expired") else "playing"

    @property
    def over(self) -> bool:
        """Whether nothing more can be done."""
        return self.state in ("won", "expired")

    @property
    def shuffle_is_free(self) -> bool:
        return self.free_shuffle and self.state == "stalemate"

    def left(self, tool: Tool) -> int | None:
        """How many the rack still holds; None where there is no end to them."""
        return None if self.terms.mode == "zen" else self.terms.rack.of(tool) - self.spent.of(tool)

    def has(self, tool: Tool) -> bool:
        return self.left(tool) != 0

    @property
    def combo(self) -> int:
        """The running streak: what a match at this moment would lengthen."""
        return self.streak if self.ms - self.matched_at_ms <= COMBO_WINDOW_MS else 0

    @property
    def seconds_left(self) -> int:
        """The whole seconds that score: only a cleared, timed table has any."""
        limit_ms = self.terms.limit_ms
        return (limit_ms - self.ms) // 1000 if limit_ms and self.board.cleared else 0

    @property
    def settlement(self) -> Settlement:
        return Settlement.of(self.position.tally, self.seconds_left)

    @property
    def score(self) -> int:
        return sum(self.settlement)

    @property
    def medals(self) -> int:
        return self.medals_in_reach if self.board.cleared else 0

    @property
    def medals_in_reach(self) -> int:
        if self.terms.limit_ms is None:
            return 0
        return next((medal - 1 for medal in (1, 2, 3) if self.lacks(medal)), 3)

    def lacks(self, medal: int) -> list[Lack]:
        """What has put a medal of a timed table out of reach."""
        lacks: list[Lack] = []
        if self.ms >= medal_deadline_ms(medal, self.terms.limit_ms or 0):
            lacks.append("time")
        if medal >= 2 and (self.spent.shuffle or not self.free_shuffle):
            lacks.append("shuffle")
        if medal == 3 and self._best_possible_combo() < self.terms.combo_target:
            lacks.append("combo")
        if medal == 3 and any(self.spent):
            lacks.append("tools")
        return lacks

    def _best_possible_combo(self) -> int:
        longest = self.combo + len(self.board.tiles()) // 2
        return max(self.position.tally.max_combo, longest if longest > 1 else 0)

    def at(self, ms: int) -> Game:
        """The game once so much has been played. The clock stops at the limit and at a win."""
        if ms <= self.ms or self.board.cleared:
            return self
        return replace(self, ms=min(ms, self.terms.limit_ms or ms))

    def play(self, action: Action) -> Game:
        """The game after an action. Raises `IllegalMove`, also for one that comes too late."""
        if action.ms < self.ms:
            raise IllegalMove(f"its time, {action.ms} ms, is before the last one, {self.ms} ms")
        game = self.at(action.ms)
        if game.over:
            raise IllegalMove("the table is cleared" if game.board.cleared else "the time is up")
        match action:
            case Match():
                return game._match(action)
            case Firecracker():
                return game._blast(action)
            case Hint():
                return game._hint(action)
            case Shuffle():
                return game._shuffle(action)
            case Undo():
                return game._go_back(self.position.tally.pairs - 1)
            case Rewind():
                return game._go_back(action.pairs)
            case _:
                assert_never(action)

    def _match(self, action: Match) -> Game:
        pair = self.board.pair(action.a, action.b)
        streak = self.combo + 1
        tally = self.position.tally.after_match(pair.turns, streak)
        position = Position(self.board.without(pair.a, pair.b), tally, self.position, action)
        return replace(self, position=position, streak=streak, matched_at_ms=self.ms)

    def _blast(self, action: Firecracker) -> Game:
        self.board.check_alike(action.a, action.b)
        tally = self.position.tally.after_firecracker()
        position = Position(self.board.without(action.a, action.b), tally, self.position, action)
        return replace(self._spend("firecracker"), position=position, streak=0)

    def _hint(self, action: Hint) -> Game:
        if not self.position.open_pairs:
            raise IllegalMove("there is no open pair to show")
        if action.shown:
            self.board.pair(*action.shown)
        return self._spend("hint")

    def _shuffle(self, action: Shuffle) -> Game:
        _check_same_tiles(self.board, action.board)
        game = replace(self, free_shuffle=False) if self.shuffle_is_free else self._spend("shuffle")
        position = Position(action.board, self.position.tally, self.position, action)
        return replace(game, position=position)

    def _go_back(self, pairs: int) -> Game:
        if not 0 <= pairs < self.position.tally.pairs:
            raise IllegalMove("there is no such match to take back")
        return replace(self._spend("undo"), position=self.position.back_to(pairs), streak=0)

    def _spend(self, tool: Tool) -> Game:
        if not self.has(tool):
            raise IllegalMove(f"the rack has no {TOOL_NAMES[tool]} left")
        return replace(self, spent=self.spent.one_more(tool))


def _check_same_tiles(before: Board, after: Board) -> None:
    """Raise `IllegalMove` unless a shuffle of one table could give the other."""

    def faces(board: Board) -> list[str]:
        return sorted(piece.face for piece in board.pieces.values() if piece.face)

    def marks(board: Board) -> set[tuple[object, ...]]:
        return {(cell, *piece[1:]) for cell, piece in board.pieces.items() if piece.mark}

    if (before.height, before.width, before.falls) != (after.height, after.width, after.falls):
        raise IllegalMove("a shuffle keeps the table's size and its falls")
    if faces(before) != faces(after):
        raise IllegalMove("a shuffle keeps the same tiles")
    if marks(after) - marks(before) or any("rock" in mark for mark in marks(before) - marks(after)):
        raise IllegalMove("a shuffle adds no mark and moves no rock")
    # Only rocks can leave cells that no deal fits once the marks are lifted.
    rocks = any("rock" in mark for mark in marks(before))
    if not rocks and before.tiles() != after.tiles():
        raise IllegalMove("a shuffle keeps the tiles in the same cells")

"""What a shuffle may change. A record's shuffles are checked without running the dealer."""

from four_rivers.engine.board.board import Board
from four_rivers.engine.errors import IllegalMove


def check_shuffle(before: Board, after: Board) -> None:
    """Raise `IllegalMove` unless a shuffle of one table could give the other."""

    def frame(board: Board) -> tuple[object, ...]:
        return board.height, board.width, board.movement

    def faces(board: Board) -> list[str]:
        return sorted(piece.face for piece in board.pieces.values() if piece.face)

    def marks(board: Board) -> set[tuple[object, ...]]:
        return {(cell, *piece[1:]) for cell, piece in board.pieces.items() if piece.mark}

    if frame(before) != frame(after):
        raise IllegalMove("a shuffle keeps the table's size and its falls")
    if faces(before) != faces(after):
        raise IllegalMove("a shuffle keeps the same tiles")
    if marks(after) - marks(before) or any("rock" in mark for mark in marks(before) - marks(after)):
        raise IllegalMove("a shuffle adds no mark and moves no rock")
    # Only rocks can leave cells that no deal fits once the marks are lifted.
    rocks = any("rock" in mark for mark in marks(before))
    if not rocks and before.tiles() != after.tiles():
        raise IllegalMove("a shuffle keeps the tiles in the same cells")

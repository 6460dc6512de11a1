"""A deal, which exists only once its solution has been replayed."""

from collections.abc import Iterable
from typing import NamedTuple

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.tiles import Move


class Deal(NamedTuple):
    """A winnable table, and the matches that clear it."""

    board: Board
    solution: tuple[Move, ...]


def proven(board: Board, solution: Iterable[Move]) -> Deal:
    deal = Deal(board, tuple(solution))
    for a, b in deal.solution:
        board = board.match(a, b)
    if not board.cleared:
        raise AssertionError(f"the dealer's solution leaves tiles on:\n{deal.board}")
    return deal

"""The solver's entry points, which choose a search to suit the table."""

from collections.abc import Sequence

from four_rivers.engine.board.board import Board, Pair
from four_rivers.engine.board.tiles import Move
from four_rivers.engine.jobs import Sliced, finish, within
from four_rivers.engine.solver import falling
from four_rivers.engine.solver.finding import Finding
from four_rivers.engine.solver.reuse import reused
from four_rivers.engine.solver.still import PairingSearch


def solve(board: Board, budget: int | None = None) -> Finding:
    """Whether matches alone can clear the table. With no budget, only falls leave it unknown."""
    return finish(solving(board, budget))


def hint(board: Board) -> Pair | None:
    """An open pair that keeps the table winnable, or None where the table is lost or empty."""
    moves = finish(searching(board)).moves
    return board.pair(*moves[0]) if moves else None


def solving(board: Board, budget: int | None = None) -> Sliced[Finding]:
    """`solve` in steps. It lists moves only if they win."""
    finding = yield from searching(board, budget=budget)
    return finding if finding.verdict == "winnable" else Finding(finding.verdict)


def searching(
    board: Board, guide: Sequence[Move] = (), budget: int | None = None
) -> Sliced[Finding]:
    """Search from `guide`, an earlier solution whose tiles are named by where they began."""
    if board.movement.shifts_tiles:
        return (
            yield from falling.search(board, guide, falling.BUDGET if budget is None else budget)
        )
    if guide and (moves := reused(board, guide)) is not None:
        return Finding("winnable", moves)
    search = PairingSearch(board, guide).run()
    return (yield from within(budget, search)) or Finding("unknown")

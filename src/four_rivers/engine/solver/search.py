"""The solver's entry points, which choose a search to suit the table."""

from collections.abc import Sequence

from four_rivers.engine.board.bit_grid import BitGrid, links_of, pairings
from four_rivers.engine.board.board import Board, Pair
from four_rivers.engine.board.paths import Link, ends, link
from four_rivers.engine.board.tiles import Move
from four_rivers.engine.jobs import Sliced, finish, within
from four_rivers.engine.rng import Rng
from four_rivers.engine.solver import falling
from four_rivers.engine.solver.finding import LOST, Finding
from four_rivers.engine.solver.proving import OutOfBranches, Prover
from four_rivers.engine.solver.repair import RepairSearch
from four_rivers.engine.solver.sweep import Sweep

# Most wins are found within this many repairs, which cost less than probing every pairing does.
FIRST_REPAIRS = 30
FIRST_BRANCHES = 20
REPAIRS_FOR_A_BRANCH = 4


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
    search = _search_pairings(board, guide)
    return (yield from within(budget, search)) or Finding("unknown")


def _search_pairings(board: Board, guide: Sequence[Move]) -> Sliced[Finding]:
    grid = BitGrid(board)
    kinds = [pairings(kin) for kin in board.kin(board.tiles())]
    repairs = RepairSearch(grid, [link(*move) for move in guide], Rng(0))
    # While the player's moves agree with the last solution's pairings, it still holds.
    if guide and (solution := (yield from repairs.repair(kinds, 1))) is not None:
        return _won(solution)

    first = Sweep(grid, kinds, links_of(kinds))
    if first.jammed:
        return LOST
    if (solution := (yield from repairs.repair(kinds, FIRST_REPAIRS))) is not None:
        return _won(solution)
    prover = Prover(len(kinds))
    if (sweep := (yield from prover.narrow(first))) is None:
        return LOST

    # Repairing is the quicker at wins and only branching proves a loss, so they take turns.
    branches = FIRST_BRANCHES
    while (
        solution := (yield from repairs.repair(sweep.kinds, REPAIRS_FOR_A_BRANCH * branches))
    ) is None:
        try:
            solution = yield from prover.decide(sweep, branches)
        except OutOfBranches:
            branches += branches // 2
        else:
            break
    return LOST if solution is None else _won(solution)


def _won(solution: list[Link]) -> Finding:
    return Finding("winnable", tuple(map(ends, solution)))

"""Searching a table with falls, where the order of matches matters."""

from collections.abc import Iterator, Sequence
from itertools import count

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.tiles import Cell, Move
from four_rivers.engine.jobs import Sliced
from four_rivers.engine.rng import Rng
from four_rivers.engine.solver.finding import LOST, Finding

# Positions to visit when the caller names no budget. It also caps the search's memory.
BUDGET = 30_000
# Backtracking only changes the last few moves, so a search restarts after this many dead ends.
DEAD_ENDS = 12


def search(board: Board, guide: Sequence[Move], budget: int) -> Sliced[Finding]:
    """Depth-first, with restarts. `guide` names pairs to prefer, by where their tiles began."""
    rng = Rng(0)
    hopeless: set[str] = set()
    best: list[Move] = []
    for start in count(1):
        rank = {frozenset(pair): place for place, pair in enumerate(guide)} if start == 1 else {}
        # Every eighth start goes on for longer, so that small tables are searched to the end.
        stop_at = len(hopeless) + DEAD_ENDS * (1 if start % 8 else start)
        line: list[Move] = []
        trail = [(board, str(board), _moves(board, rank, rng))]
        while len(hopeless) < stop_at:
            table, text, moves = trail[-1]
            if table.cleared:
                return Finding("winnable", tuple(line))
            if (move := next(moves, None)) is None:
                if not line:
                    return LOST
                hopeless.add(text)
                del trail[-1], line[-1]
                continue
            if budget <= 0:
                return Finding("unknown", tuple(best or [move]))
            budget -= 1
            after = table.without(*move)
            if (text := str(after)) not in hopeless:
                trail.append((after, text, _moves(after, rank, rng)))
                line.append(move)
                if len(line) > len(best):
                    best = line[:]
            yield
    raise AssertionError("the starts never run out")


def _moves(board: Board, rank: dict[frozenset[Cell], int], rng: Rng) -> Iterator[Move]:
    """The guide's pairs in its order; then those that move the fewest tiles, give or take."""
    pairs = rng.shuffled((pair.a, pair.b) for pair in board.open_pairs())

    def order(move: Move) -> tuple[int, int]:
        above = sum((row, column) in board.pieces for end, column in move for row in range(end))
        return rank.get(frozenset(map(board.origin, move)), len(rank)), above + rng.below(8)

    yield from sorted(pairs, key=order)

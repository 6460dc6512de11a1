"""The engine's speed, as ratios to the referee in the same run."""

import random
import tracemalloc
from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.figures import Figure, percentile
from four_rivers import Board, solve
from four_rivers.engine.board import paths
from four_rivers.engine.board.tiles import Move
from harness.referee import Table
from harness.tables import SLOW_TO_DECIDE, UNDECIDED_FALLS, play_at_random, uniform_text
from harness.timing import seconds

GAMES = 40
DEALS = 1000


def _cold(text: str) -> Board:
    """A board parsed after emptying the engine's one cache."""
    paths.SPANS.clear()
    return Board.parse(text)


def _whole_games(side: int) -> Iterator[tuple[str, Sequence[Move]]]:
    """Uniform deals that random play cleared."""
    chance = random.Random(0)
    for seed in range(10**6):
        last, moves = play_at_random(Board.parse(uniform_text(seed, side)), chance)
        if last.cleared:
            yield uniform_text(seed, side), moves


def _play(table: Board | Table, moves: Sequence[Move]) -> None:
    for a, b in moves:
        table = table.match(a, b)
        table.open_pairs()


def matching() -> Iterator[Figure]:
    referee = dense = spread = 0.0
    for _, (text, moves), (wide, wide_moves) in zip(
        range(GAMES), _whole_games(12), _whole_games(24), strict=False
    ):
        referee += seconds(_play, Table.parse(text), moves)
        dense += seconds(_play, _cold(text), moves)
        spread += seconds(_play, _cold(wide), wide_moves)
    yield Figure(
        "A match and its new open pairs: the referee's time over ours", referee / dense, "x", 40
    )
    yield Figure("A match on 24x24 over one on 12x12", spread / dense, "x", most=4)


def deciding() -> Iterator[Figure]:
    scans, times = [], []
    for text in map(uniform_text, range(DEALS)):
        scans.append(seconds(Table.parse(text).open_pairs))
        times.append(seconds(solve, _cold(text)))
    scan = median(scans)
    yield Figure("One scan", 1000 * scan, " ms")
    for name, percent, most in (
        ("median", 50, 1.5),
        ("90th percentile", 90, 30),
        ("worst", 100, None),
    ):
        value = percentile(times, percent) / scan
        yield Figure(f"Deciding a uniform 12x12 deal, {name}", value, " scans", most=most)


def memory() -> Iterator[Figure]:
    searches = ("a long search", SLOW_TO_DECIDE), ("a spent budget with falls", UNDECIDED_FALLS)
    for name, text in searches:
        board = _cold(text)
        tracemalloc.start()
        solve(board)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield Figure(f"Peak memory of {name}", peak / 1e6, " MB", most=100)

"""The timed part of the engine's benchmarks, which any release's Python can run.

It reads a task's name and its tables as JSON on standard input, and writes the CPU seconds that
each took. The referee is timed in turn with the engine, so their ratio holds on a busy machine.
"""

import gc
import json
import sys
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec

from four_rivers import Board, solve
from harness.referee import Cell, Table

Moves = Sequence[tuple[Cell, Cell]]

_FIRST_PATHS = "four_rivers.engine.channels"
_PATHS = import_module(
    _FIRST_PATHS if find_spec(_FIRST_PATHS) else "four_rivers.engine.board.paths"
)


def cold(text: str) -> Board:
    """A board parsed after emptying the engine's one cache."""
    _PATHS.SPANS.clear()
    return Board.parse(text)


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    """As in `harness.timing`, which the first release cannot import."""
    gc.collect(0)
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def _play(table: Board | Table, moves: Moves) -> None:
    for a, b in moves:
        table = table.match(a, b)
        table.open_pairs()


def _matching(text: str, moves: Moves, wide: str, wide_moves: Moves) -> list[float]:
    moves, wide_moves = ([(_cell(a), _cell(b)) for a, b in read] for read in (moves, wide_moves))
    return [
        _seconds(_play, Table.parse(text), moves),
        _seconds(_play, cold(text), moves),
        _seconds(_play, cold(wide), wide_moves),
    ]


def _cell(read: Sequence[int]) -> Cell:
    return read[0], read[1]


def _deciding(text: str) -> list[float]:
    return [_seconds(Table.parse(text).open_pairs), _seconds(solve, cold(text))]


_TASKS: dict[str, Callable[..., list[float]]] = {"matching": _matching, "deciding": _deciding}

if __name__ == "__main__":
    task, cases = json.load(sys.stdin)
    json.dump([_TASKS[task](*case) for case in cases], sys.stdout)

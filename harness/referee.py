"""The table rules of docs/rules.md, written for plainness and not for speed.

It is the oracle for tests and the fixed baseline for speed ratios. It expects clean
board text (see docs/reference.md) and checks nothing about it.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import combinations

Cell = tuple[int, int]

WATER, ROCK, ICE = "..", "XX", "**"
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def is_tile(token: str) -> bool:
    return token not in (WATER, ROCK, ICE)


def is_free(token: str) -> bool:
    """A tile that may be chosen: neither frozen nor locked."""
    return is_tile(token) and "*" not in token and "@" not in token


def kind(token: str) -> str:
    """Tiles match when their kinds are equal; seasons are one kind, flowers another."""
    return token[0] if token[0] in "SF" and token[1].isdigit() else token[:2]


@dataclass(frozen=True)
class Table:
    """A position, as the board text's token in each cell."""

    height: int
    width: int
    cells: dict[Cell, str]  # everything but water
    falls: bool = False

    @classmethod
    def parse(cls, text: str) -> Table:
        rows = [line.partition("#")[0].split() for line in text.splitlines()]
        falls = ["falls"] in rows
        rows = [row for row in rows if row and row != ["falls"]]
        cells = {
            (r, c): token
            for r, row in enumerate(rows)
            for c, token in enumerate(row)
            if token != WATER
        }
        return cls(len(rows), len(rows[0]), cells, falls)

    def __str__(self) -> str:
        rows = [
            " ".join(self.cells.get((r, c), WATER) for c in range(self.width))
            for r in range(self.height)
        ]
        return "\n".join(["falls"] * self.falls + rows) + "\n"

    def tiles(self) -> dict[Cell, str]:
        return {cell: token for cell, token in self.cells.items() if is_tile(token)}

    def turns(self, a: Cell, b: Cell) -> int | None:
        """The fewest turns of a river path from a to b, or None where it needs over two."""
        seen, frontier = {a}, [a]
        for turns in range(3):
            reached = []
            for start in frontier:
                for dr, dc in STEPS:
                    r, c = start[0] + dr, start[1] + dc
                    while -1 <= r <= self.height and -1 <= c <= self.width:
                        if (r, c) == b:
                            return turns
                        if (r, c) in self.cells:
                            break
                        if (r, c) not in seen:
                            seen.add((r, c))
                            reached.append((r, c))
                        r, c = r + dr, c + dc
            frontier = reached
        return None

    def open_pairs(self) -> dict[tuple[Cell, Cell], int]:
        """Every legal match, cells in reading order, with its fewest turns."""
        kinds: dict[str, list[Cell]] = {}
        for cell, token in sorted(self.cells.items()):
            if is_free(token):
                kinds.setdefault(kind(token), []).append(cell)
        return {
            (a, b): turns
            for cells in kinds.values()
            for a, b in combinations(cells, 2)
            if (turns := self.turns(a, b)) is not None
        }

    def match(self, a: Cell, b: Cell) -> Table:
        """The table after a legal match; ValueError for any other."""
        first, second = self.cells.get(a, WATER), self.cells.get(b, WATER)
        alike = is_free(first) and is_free(second) and kind(first) == kind(second)
        if a == b or not alike or self.turns(a, b) is None:
            raise ValueError(f"{a} and {b} are not an open pair")
        cells = {cell: token for cell, token in self.cells.items() if cell not in (a, b)}
        _melt_beside(cells, a)
        _melt_beside(cells, b)
        _open_locks(cells)
        if self.falls:
            _drop(cells, self.height)
        return replace(self, cells=cells)


def _melt_beside(cells: dict[Cell, str], cleared: Cell) -> None:
    for dr, dc in STEPS:
        beside = (cleared[0] + dr, cleared[1] + dc)
        if cells.get(beside) == ICE:
            del cells[beside]
        elif beside in cells:
            cells[beside] = cells[beside].removesuffix("*")


def _open_locks(cells: dict[Cell, str]) -> None:
    keys = {token[3] for token in cells.values() if "+" in token}
    for cell, token in cells.items():
        if "@" in token and token[3] not in keys:
            cells[cell] = token[:2]


def _drop(cells: dict[Cell, str], height: int) -> None:
    for r, c in sorted(cells, reverse=True):
        if is_tile(cells[r, c]):
            rest = r
            while rest + 1 < height and (rest + 1, c) not in cells:
                rest += 1
            cells[rest, c] = cells.pop((r, c))

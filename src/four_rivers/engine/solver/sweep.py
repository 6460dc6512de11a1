"""Clearing a table as if all remaining pairings were allowed at once, to rule some out."""

from __future__ import annotations

from four_rivers.engine.board.bit_grid import BitGrid, Pairing
from four_rivers.engine.board.paths import Link


class Sweep:
    """One finished sweep. Links are told apart by identity, which is cheaper than hashing them."""

    def __init__(self, grid: BitGrid, kinds: list[list[Pairing]], order: list[Link]) -> None:
        """`order` holds every link of `kinds`. The nearer to a sweep's order, the fewer passes."""
        self.kinds = kinds
        self._grid = grid
        swept = grid.copy()
        self.taken = swept.drain(order)
        self.jammed = bool(swept.tiles_left)
        self._used = set(map(id, self.taken))
        self._order = self.taken + [joined for joined in order if id(joined) not in self._used]
        self._starts: dict[int, tuple[BitGrid, int]] = {}

    def narrowed(self, kind: int, kept: list[Pairing]) -> Sweep:
        """The sweep in which a kind has only these pairings."""
        kinds = self.kinds[:]
        kinds[kind] = kept
        return Sweep(self._grid, kinds, self._order_with(kind, kept))

    def allows(self, kind: int, way: Pairing) -> bool:
        """Whether the sweep still clears the table if a kind of four is paired this way."""
        others = [joined for other in self.kinds[kind] if other is not way for joined in other]
        if self._used.isdisjoint(map(id, others)):
            return True
        # Until the kind's first tile leaves, nothing differs. Once its last has, nothing will.
        grid, place = self._start_of(kind)
        waiting = len(way)
        for joined in grid.copy().draining(self._order_with(kind, [way], place)):
            if joined is way[0] or joined is way[1]:
                waiting -= 1
                if not waiting:
                    return True
        return False

    def _order_with(self, kind: int, kept: list[Pairing], start: int = 0) -> list[Link]:
        dropped = {id(joined) for way in self.kinds[kind] if way not in kept for joined in way}
        return [joined for joined in self._order[start:] if id(joined) not in dropped]

    def _start_of(self, kind: int) -> tuple[BitGrid, int]:
        """The table just before a kind's first tile left, and how many links had gone by then."""
        if not self._starts:
            kind_at = {
                end: number
                for number, ways in enumerate(self.kinds)
                for joined in ways[0]
                for end in joined[:2]
            }
            grid = self._grid.copy()
            for place, joined in enumerate(self.taken):
                if kind_at[joined[0]] not in self._starts:
                    self._starts[kind_at[joined[0]]] = grid.copy(), place
                grid.take(joined)
        return self._starts[kind]

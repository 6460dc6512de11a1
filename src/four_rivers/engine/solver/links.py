"""The choices on a table without falls, numbered so that any set of them is a bit mask.

A *way* is one of a kind's three pairings, and way w of kind k is bit 3k + w. A way has two *links*,
`WAYS` bits apart, and a link has two *ends*, `LINKS` bits apart. So one AND or shift asks a
question of every link at once.
"""

from collections.abc import Iterable

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.tiles import KINDS, Cell, Move

WAYS = 3 * len(KINDS)
LINKS = 2 * WAYS
ALL_WAYS = (1 << WAYS) - 1
ALL_LINKS = (1 << LINKS) - 1
_FIRST_WAYS = ALL_WAYS // 0b111

# By the number of a kind's tiles, each way's two links. Two tiles have one link, given twice.
_PAIRINGS = {
    4: (((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2))),
    2: (((0, 1), (0, 1)),),
}
# Likewise, the tile at each end of the first kind's links.
_TILE_AT_END = {
    count: {
        way + half * WAYS + end * LINKS: tile
        for way, links in enumerate(ways)
        for half, tiles in enumerate(links)
        for end, tile in enumerate(tiles)
    }
    for count, ways in _PAIRINGS.items()
}
_ENDS_OF_TILE = {
    count: [sum(1 << end for end in tiles if tiles[end] == tile) for tile in range(count)]
    for count, tiles in _TILE_AT_END.items()
}


def links_of(ways: int) -> int:
    return ways | ways << WAYS


def ways_of(links: int) -> int:
    return (links | links >> WAYS) & ALL_WAYS


def kind_of(ways: int) -> int:
    """All three ways of the kind to which the highest of these belongs."""
    return 0b111 << (ways.bit_length() - 1) // 3 * 3


def sole_ways(ways: int) -> int:
    """Those of these ways that are the only one of their kind."""
    first, second, third = ways & _FIRST_WAYS, ways >> 1 & _FIRST_WAYS, ways >> 2 & _FIRST_WAYS
    several = first & second | (first | second) & third
    return ways & ~(several * 0b111)


class Links:
    """Where the links of one table are."""

    def __init__(self, board: Board) -> None:
        self.ends_at: dict[Cell, int] = {}
        self.cell_at: dict[int, Cell] = {}
        self.ways = 0
        for kind, kin in enumerate(board.kin(board.tiles())):
            self.ways |= (1 << len(_PAIRINGS[len(kin)])) - 1 << 3 * kind
            for cell, ends in zip(kin, _ENDS_OF_TILE[len(kin)], strict=True):
                self.ends_at[cell] = ends << 3 * kind
            for end, tile in _TILE_AT_END[len(kin)].items():
                self.cell_at[3 * kind + end] = kin[tile]

    def move(self, link: int) -> Move:
        """The cells of the link with this number."""
        return self.cell_at[link], self.cell_at[link + LINKS]

    def ways_making(self, moves: Iterable[Move]) -> int:
        """The ways that hold any of these moves. A move whose tiles have gone counts for none."""
        links = 0
        for move in moves:
            links |= self.ends_at.get(min(move), 0) & self.ends_at.get(max(move), 0) >> LINKS
        return ways_of(links)

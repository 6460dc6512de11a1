"""How alike two layouts are, however one is turned, mirrored or moved over the other."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product

from four_rivers.campaign.stage import Stage
from four_rivers.engine.board.board import Board
from four_rivers.engine.board.tiles import Piece

# Two layouts must differ in at least one cell in so many, counted on the larger.
ONE_IN = 12
_STRIDE = 20

# A width, a height and three bitboards. A cell's three bits are the `_code` of its piece, and 0 is
# water. A lock's sign makes no difference.
BitPlanes = tuple[int, int, tuple[int, ...]]


def _code(piece: Piece) -> int:
    if not piece.face:
        return 1 if piece.mark == "rock" else 2
    return 3 + ("", "ice", "lock", "key").index(piece.mark)


@cache
def _orientations(layout: Board) -> list[BitPlanes]:
    orientations = []
    for turned, down, across in product((False, True), (1, -1), (1, -1)):
        cells = {
            (down * cell[turned], across * cell[not turned]): _code(piece)
            for cell, piece in layout.pieces.items()
        }
        top, left = (min(axis) for axis in zip(*cells, strict=True))
        bottom, right = (max(axis) for axis in zip(*cells, strict=True))
        bits = {(row - top) * _STRIDE + col - left: code for (row, col), code in cells.items()}
        planes = (sum((code >> n & 1) << bit for bit, code in bits.items()) for n in range(3))
        orientations.append((right - left + 1, bottom - top + 1, tuple(planes)))
    return orientations


def _shifts(one: int, other: int) -> range:
    """The offsets at which the shorter side lies within the longer, and one more each way."""
    return range(min(0, one - other) - 1, max(0, one - other) + 2)


def difference(one: Board, other: Board) -> int:
    """The fewest cells that differ."""
    width, height, planes = _orientations(one)[0]
    middle = _STRIDE * _STRIDE
    a, b, c = (plane << middle for plane in planes)
    return min(
        (a ^ x << shift | b ^ y << shift | c ^ z << shift).bit_count()
        for other_width, other_height, (x, y, z) in _orientations(other)
        for down in _shifts(height, other_height)
        for across in _shifts(width, other_width)
        for shift in (middle + down * _STRIDE + across,)
    )


def too_similar(
    stages: Sequence[Stage], one_in: int = ONE_IN
) -> Iterator[tuple[Stage, Stage, int]]:
    """The pairs of stages that are too alike, with how many cells they differ in."""
    for one, other in combinations(stages, 2):
        cells = max(stage.layout.width * stage.layout.height for stage in (one, other))
        if one_in * abs(len(one.layout.pieces) - len(other.layout.pieces)) >= cells:
            continue
        if one_in * (differing := difference(one.layout, other.layout)) < cells:
            yield one, other, differing

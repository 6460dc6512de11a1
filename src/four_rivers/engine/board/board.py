"""A table of tiles, and what a match does to it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from four_rivers.engine.board import obstacles
from four_rivers.engine.board.movement import STILL, Movement
from four_rivers.engine.board.pairs import OpenPairs, Pair, pair_along
from four_rivers.engine.board.paths import Bitboards, link
from four_rivers.engine.board.tiles import KIND_OF, Cell, Piece
from four_rivers.engine.errors import IllegalMove
from four_rivers.engine.formats import board_text

__all__ = ["Board", "Pair"]


class Board:
    """An immutable table. `Board.parse` reads board text, and `str` writes it."""

    __slots__ = ("_bitboards", "_marked", "_movement", "_open", "_origins", "_pieces", "_size")

    def __init__(
        self, height: int, width: int, pieces: Mapping[Cell, Piece], movement: Movement = STILL
    ) -> None:
        self._size = height, width
        self._pieces = dict(sorted(pieces.items()))
        self._movement = movement
        self._marked = any(piece.held for piece in pieces.values())
        self._origins: dict[Cell, Cell] = {}
        self._bitboards = Bitboards(height, width, pieces)
        self._open: OpenPairs | None = None

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read board text, as people type or save it. Raises `BoardError`."""
        return cls(*board_text.read(text))

    def __str__(self) -> str:
        return board_text.write(*self._size, self._pieces, self._movement)

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        alike = self._size == other._size and self._movement == other._movement
        return alike and self._pieces == other._pieces

    def __hash__(self) -> int:
        return hash((self._size, frozenset(self._pieces.items())))

    @property
    def height(self) -> int:
        return self._size[0]

    @property
    def width(self) -> int:
        return self._size[1]

    @property
    def movement(self) -> Movement:
        return self._movement

    @property
    def pieces(self) -> Mapping[Cell, Piece]:
        """Everything but water, in reading order."""
        return self._pieces

    @property
    def bitboards(self) -> Bitboards:
        """Where the water is. The board owns them, so copy them before changing them."""
        return self._bitboards

    @property
    def cleared(self) -> bool:
        return not any(piece.face for piece in self._pieces.values())

    def tiles(self) -> list[Cell]:
        return [cell for cell, piece in self._pieces.items() if piece.face]

    def choosable(self) -> list[Cell]:
        """The tiles that are neither frozen nor locked."""
        return [cell for cell, piece in self._pieces.items() if piece.face and not piece.held]

    def kin(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        """These tiles, grouped by kind."""
        kinds: dict[str, list[Cell]] = {}
        for cell in cells:
            kinds.setdefault(KIND_OF[self._pieces[cell].face], []).append(cell)
        return list(kinds.values())

    def origin(self, cell: Cell) -> Cell:
        """Where the tile in this cell stood before any movement."""
        return self._origins.get(cell, cell)

    def with_pieces(self, pieces: Mapping[Cell, Piece]) -> Board:
        return Board(*self._size, pieces, self._movement)

    def with_faces(self, faces: Mapping[Cell, str]) -> Board:
        """This table with other faces on these tiles. Marks stay with their cells."""
        faced = {cell: Piece(face, *self._pieces[cell][1:]) for cell, face in faces.items()}
        return self.with_pieces(self._pieces | faced)

    def open_pairs(self) -> list[Pair]:
        """Every legal match, in reading order."""
        if self._open is None:
            self._open = OpenPairs(self.kin(self.choosable()), self._bitboards)
        return self._open.listed()

    def pair(self, a: Cell, b: Cell) -> Pair:
        """The open pair at these cells. Raises `IllegalMove` with the reason if there is none."""
        if self._open and (known := self._open.at(a, b)):
            return known
        self.check_alike(a, b)
        path = self._bitboards.path(link(min(a, b), max(a, b)))
        if path is None:
            raise IllegalMove(f"no path of at most two turns joins {a} and {b}")
        return pair_along(path)

    def match(self, a: Cell, b: Cell) -> Board:
        """The table after a match. Raises `IllegalMove` unless the cells are an open pair."""
        pair = self.pair(_as_cell(a), _as_cell(b))
        return self.without(pair.a, pair.b)

    def check_alike(self, a: Cell, b: Cell) -> None:
        """Raise `IllegalMove` unless these are two choosable tiles of one kind."""
        for cell in (a, b):
            piece = self._pieces.get(cell)
            if piece is None or not piece.face:
                raise IllegalMove(f"there is no tile at {cell}")
            if piece.held:
                state = "frozen" if piece.mark == "ice" else "locked"
                raise IllegalMove(f"the tile at {cell} is {state}")
        if a == b:
            raise IllegalMove(f"the tile at {a} cannot match itself")
        face_a, face_b = self._pieces[a].face, self._pieces[b].face
        if KIND_OF[face_a] != KIND_OF[face_b]:
            raise IllegalMove(f"{face_a} at {a} does not match {face_b} at {b}")

    def without(self, a: Cell, b: Cell) -> Board:
        """The table once two tiles have left: ice melted, locks opened, tiles at rest."""
        pieces = self._pieces.copy()
        left = {a: pieces.pop(a), b: pieces.pop(b)}
        if came_from := self._movement.settle(pieces, self._size[0], left):
            moved = self.with_pieces(pieces)
            moved._origins = {cell: self.origin(came_from.get(cell, cell)) for cell in pieces}
            return moved
        freed = obstacles.release(pieces, left) if self._marked else []

        # Nothing has moved, so the next table is this one with a little more water.
        after = Board.__new__(Board)
        after._size, after._movement, after._pieces = self._size, self._movement, pieces
        after._marked, after._origins = self._marked, self._origins
        after._bitboards = self._bitboards.copy()
        for cell in (a, b, *freed):
            if cell not in pieces:
                after._bitboards.flood(*cell)
        after._open = None
        if self._open and not freed:
            after._open = self._open.without(a, b, after._bitboards)
        return after


def _as_cell(cell: Cell) -> Cell:
    """Callers also pass cells as JSON gives them: as lists."""
    if isinstance(cell, (tuple, list)) and len(cell) == 2:
        row, column = cell
        if isinstance(row, int) and isinstance(column, int):
            return row, column
    raise IllegalMove(f"a cell is (row, column), not {cell!r}")

"""How a table's tiles move after a clearance."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from four_rivers.engine.board.tiles import Cell, Piece

Direction = Literal["down"]


@dataclass(frozen=True)
class Movement:
    """No movement: tiles stay where they are dealt. A subclass overrides what differs."""

    # Where it does, the order of matches matters, and the exact solver does not apply.
    shifts_tiles: ClassVar[bool] = False
    direction: ClassVar[Direction | None] = None
    # The lines above the rows in board text, and the end of a layout's name.
    header: ClassVar[tuple[str, ...]] = ()
    layout_suffix: ClassVar[str] = ""
    # It goes into the checksum in a stage's ranking name, so it can never change.
    checksum_text: ClassVar[str] = "False"

    def is_at_rest(self, cell: Cell, pieces: Mapping[Cell, Piece], height: int) -> bool:
        """Whether a tile in this cell would stay there."""
        return True

    def settle(
        self, pieces: dict[Cell, Piece], height: int, emptied: Iterable[Cell]
    ) -> dict[Cell, Cell]:
        """Move the tiles that the emptied cells let go. Maps each new cell to the old one."""
        return {}


@dataclass(frozen=True)
class Falls(Movement):
    """Tiles drop until a tile, a rock or the table's edge holds them."""

    shifts_tiles = True
    direction = "down"
    header = ("falls",)
    layout_suffix = "-falls"
    checksum_text = "True"

    def is_at_rest(self, cell: Cell, pieces: Mapping[Cell, Piece], height: int) -> bool:
        row, column = cell
        return row + 1 == height or (row + 1, column) in pieces

    def settle(
        self, pieces: dict[Cell, Piece], height: int, emptied: Iterable[Cell]
    ) -> dict[Cell, Cell]:
        came_from = {}
        for column in {column for _, column in emptied}:
            rest = height - 1
            for row in range(height - 1, -1, -1):
                piece = pieces.get((row, column))
                if piece is None:
                    continue
                if not piece.face:
                    rest = row
                elif rest != row:
                    pieces[rest, column] = pieces.pop((row, column))
                    came_from[rest, column] = row, column
                rest -= 1
        return came_from


STILL = Movement()
FALLS = Falls()

"""The table in a stage file: a drawing of its layout, or for a lesson board text."""

from typing import NamedTuple

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.layouts import LETTER_OF, LETTERS, drawn
from four_rivers.engine.board.movement import Movement
from four_rivers.engine.board.tiles import SET_SIZE, Piece
from four_rivers.engine.errors import LineError
from four_rivers.engine.formats.board_text import misplaced

# What fits a phone. A table with falls cannot be turned to fit.
WIDEST, WIDEST_WITH_FALLS, TALLEST = 16, 12, 12


_JOINED = "water already joins the boat to its harbour"


class Line(NamedTuple):
    """A field's value or a row of the table, with its line in the file."""

    number: int
    text: str

    def bad(self, cause: str) -> LineError:
        return LineError(self.number, cause)

    def wrong(self, wanted: str) -> LineError:
        return self.bad(f"expected {wanted}, not {self.text[:40]!r}")


def read_drawing(rows: list[Line], movement: Movement) -> Board:
    letters = ["".join(row.text.split()) for row in rows]
    for row, cells in zip(rows, letters, strict=True):
        for column, letter in enumerate(cells, 1):
            if letter != "." and letter not in LETTERS:
                known = "o . X ~ * a-d A-D $ V H"
                raise row.bad(f"unknown letter {letter!r} in cell {column}; a drawing has {known}")
        if len(cells) != len(letters[0]):
            first = len(letters[0])
            raise row.bad(f"ragged row: it has {len(cells)} cells, and the first row has {first}")
    _check_size(rows, len(letters[0]), movement)
    layout = drawn(" ".join(letters), movement)
    for (place, _), cause in misplaced(layout.pieces, layout.size, movement, _spelt):
        raise rows[place].bad(cause)
    if (tiles := len(layout.tiles())) % 2 or not 0 < tiles <= SET_SIZE:
        raise rows[0].bad(f"a layout holds an even number of tiles up to {SET_SIZE}, not {tiles}")
    if layout.won:
        raise rows[0].bad(_JOINED)
    return layout


def _spelt(piece: Piece) -> str:
    return repr(LETTER_OF[piece])


def read_faces(rows: list[Line], movement: Movement) -> Board:
    # Each row keeps its place, so that an error names the line of the file.
    text = dict(rows)
    header = movement.header
    lines = [text.get(number, "") for number in range(1 + len(header), rows[-1].number + 1)]
    board = Board.parse("\n".join([*header, *lines]))
    if board.height != len(rows):
        raise rows[0].wrong("a row of board text")
    if board.cleared:
        raise rows[0].bad("the table has no tile")
    if board.won:
        raise rows[0].bad(_JOINED)
    _check_size(rows, board.width, movement)
    return board


def _check_size(rows: list[Line], width: int, movement: Movement) -> None:
    widest = WIDEST_WITH_FALLS if movement.falls else WIDEST
    if width > widest or len(rows) > TALLEST:
        table = "a stage with falls" if movement.falls else "a stage"
        row = rows[0 if width > widest else TALLEST]
        raise row.bad(f"{table} is at most {widest}x{TALLEST}, not {width}x{len(rows)}")

"""Board text: one table row a line, one token a cell."""

from collections.abc import Callable, Iterator, Mapping

from four_rivers.engine.board.movement import Movement
from four_rivers.engine.board.paths import LONGEST_SIDE
from four_rivers.engine.board.tiles import BARE_ICE, KIND_OF, ROCK, SIGNS, Cell, Piece
from four_rivers.engine.errors import BoardError
from four_rivers.engine.formats.board_lines import TOKEN_EXAMPLES, WATER, Row, cut

LARGEST_FILE = 64 * 1024


def _every_piece() -> Iterator[Piece]:
    yield from (ROCK, BARE_ICE)
    for face in KIND_OF:
        yield from (Piece(face), Piece(face, "ice"))
        for sign in SIGNS:
            yield from (Piece(face, "lock", sign), Piece(face, "key", sign))


_TOKEN_OF = {piece: str(piece) for piece in _every_piece()}
_PIECE_OF = {token.upper(): piece for piece, token in _TOKEN_OF.items()}
_TOKENS = frozenset([*_PIECE_OF, WATER])


def write(height: int, width: int, pieces: Mapping[Cell, Piece], movement: Movement) -> str:
    lines = list(movement.header)
    for row in range(height):
        cells = (pieces.get((row, column)) for column in range(width))
        lines.append(" ".join(_TOKEN_OF.get(p) or str(p) if p else WATER for p in cells))
    return "\n".join(lines) + "\n"


def read(text: str, format_1: bool = False) -> tuple[int, int, dict[Cell, Piece], Movement]:
    """A table's height, width, pieces and movement. Raises `BoardError` with line and cause."""
    if not isinstance(text, str):
        raise BoardError(f"board text is a string, not {type(text).__name__}")
    if len(text) > LARGEST_FILE:
        raise BoardError(f"the board text is longer than {LARGEST_FILE // 1024} KiB")
    rows, movement = cut(text, _TOKENS, format_1)
    pieces = _read_pieces(rows)
    for (row, _), cause in (*misplaced(pieces, len(rows), movement), *_miscounts(pieces)):
        raise BoardError(f"line {rows[row].line}: {cause}")
    return len(rows), len(rows[0].words), pieces, movement


def _read_pieces(rows: list[Row]) -> dict[Cell, Piece]:
    pieces = {}
    width = len(rows[0].words)
    for row, (line, words) in enumerate(rows):
        for column, word in enumerate(words):
            if word.upper() not in _TOKENS:
                shown = word if len(word) <= 16 else word[:16] + "..."
                cause = f"unknown token {shown!r} in cell {column + 1}; {TOKEN_EXAMPLES}"
                raise BoardError(f"line {line}: {cause}")
            if word != WATER:
                pieces[row, column] = _PIECE_OF[word.upper()]
        if len(words) != width:
            cause = f"ragged row: it has {len(words)} cells, and the first row has {width}"
            raise BoardError(f"line {line}: {cause}")
        if row >= LONGEST_SIDE or width > LONGEST_SIDE:
            cause = f"a table is at most {LONGEST_SIDE}x{LONGEST_SIDE}, not {width}x{len(rows)}"
            raise BoardError(f"line {line}: {cause}")
    return pieces


def _miscounts(pieces: dict[Cell, Piece]) -> Iterator[tuple[Cell, str]]:
    kinds: dict[str, list[Cell]] = {}
    for cell, piece in pieces.items():
        if piece.face:
            kinds.setdefault(KIND_OF[piece.face], []).append(cell)
    for kind, cells in kinds.items():
        if len(cells) > 4:
            yield cells[4], f"more than four {kind} tiles ({len(cells)})"
    for kind, cells in kinds.items():
        if len(cells) % 2:
            yield cells[-1], f"an odd count of {kind} tiles ({len(cells)})"


def misplaced(
    pieces: Mapping[Cell, Piece],
    height: int,
    movement: Movement,
    spell: Callable[[Piece], str] = str,
) -> Iterator[tuple[Cell, str]]:
    """The pieces that break a rule of the obstacles, whatever their faces, each with the cause."""
    if movement.shifts_tiles:
        for cell, piece in pieces.items():
            if piece.held:
                yield cell, f"falls cannot be combined with ice or locks ({spell(piece)})"
        for (row, column), piece in pieces.items():
            if piece.face and not movement.is_at_rest((row, column), pieces, height):
                cause = f"with falls, {spell(piece)} in cell {column + 1} is not at rest"
                yield (row, column), cause
    keys = {piece.sign for piece in pieces.values() if piece.mark == "key"}
    for cell, piece in pieces.items():
        if piece.mark == "lock" and piece.sign not in keys:
            yield cell, f"the lock {spell(piece)} has no key of sign {piece.sign}"

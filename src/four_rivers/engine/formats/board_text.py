"""Board text: one table row a line, one token a cell."""

from collections.abc import Callable, Iterator, Mapping

from four_rivers.engine.board import goals
from four_rivers.engine.board.faults import misplacings, odd_kinds
from four_rivers.engine.board.goals import Goal
from four_rivers.engine.board.movement import Movement, Size
from four_rivers.engine.board.paths import LONGEST_SIDE
from four_rivers.engine.board.tiles import (
    BARE_ICE,
    BOAT,
    HARBOUR,
    KIND_OF,
    ROCK,
    SIGNS,
    Cell,
    Piece,
)
from four_rivers.engine.errors import BoardError, LineError
from four_rivers.engine.formats.board_lines import GOLD_GONE, TOKEN_EXAMPLES, WATER, Row, cut

LARGEST_FILE = 64 * 1024


def _every_piece() -> Iterator[Piece]:
    yield from (ROCK, BARE_ICE)
    for face in KIND_OF:
        yield from (Piece(face), Piece(face, "ice"))
        for sign in SIGNS:
            yield from (Piece(face, "lock", sign), Piece(face, "key", sign))


_FORMAT_1_PIECES = list(_every_piece())
_GOLD = [piece._replace(gold=True) for piece in _FORMAT_1_PIECES if piece.face]
_TOKEN_OF = {piece: str(piece) for piece in (*_FORMAT_1_PIECES, *_GOLD, BOAT, HARBOUR)}
PIECE_OF = {token.upper(): piece for piece, token in _TOKEN_OF.items()}
_TOKENS = frozenset([*PIECE_OF, WATER])
_FORMAT_1_TOKENS = frozenset([*(str(piece).upper() for piece in _FORMAT_1_PIECES), WATER])


def write(
    height: int, width: int, pieces: Mapping[Cell, Piece], movement: Movement, goal: Goal
) -> str:
    lines = list(movement.header)
    if goal == "gold" and goals.goal_of(pieces) != goal:
        lines.append(GOLD_GONE)
    for row in range(height):
        cells = (pieces.get((row, column)) for column in range(width))
        lines.append(" ".join(_TOKEN_OF.get(p) or str(p) if p else WATER for p in cells))
    return "\n".join(lines) + "\n"


def read(text: str, format_1: bool = False) -> tuple[int, int, dict[Cell, Piece], Movement, Goal]:
    """A table's height, width, pieces, movement and goal. `BoardError` names line and cause."""
    if not isinstance(text, str):
        raise BoardError(f"board text is a string, not {type(text).__name__}")
    if len(text) > LARGEST_FILE:
        raise BoardError(f"the board text is longer than {LARGEST_FILE // 1024} KiB")
    tokens = _FORMAT_1_TOKENS if format_1 else _TOKENS
    rows, movement, gold_gone = cut(text, tokens, format_1)
    pieces, size = _read_pieces(rows, tokens), (len(rows), len(rows[0].words))
    for (row, _), cause in (*misplaced(pieces, size, movement), *_miscounts(pieces)):
        raise LineError(rows[row].line, cause)
    goal = goals.goal_of(pieces)
    if gold_gone and goal != "clear":
        raise LineError(rows[0].line, f"'{GOLD_GONE}' is above a table with a {goal} goal")
    return *size, pieces, movement, "gold" if gold_gone else goal


def _read_pieces(rows: list[Row], tokens: frozenset[str]) -> dict[Cell, Piece]:
    pieces = {}
    width = len(rows[0].words)
    for row, (line, words) in enumerate(rows):
        for column, word in enumerate(words):
            if word.upper() not in tokens:
                shown = word if len(word) <= 16 else word[:16] + "..."
                cause = f"unknown token {shown!r} in cell {column + 1}; {TOKEN_EXAMPLES}"
                raise LineError(line, cause)
            if word != WATER:
                pieces[row, column] = PIECE_OF[word.upper()]
        if len(words) != width:
            cause = f"ragged row: it has {len(words)} cells, and the first row has {width}"
            raise LineError(line, cause)
        if row >= LONGEST_SIDE or width > LONGEST_SIDE:
            cause = f"a table is at most {LONGEST_SIDE}x{LONGEST_SIDE}, not {width}x{len(rows)}"
            raise LineError(line, cause)
    return pieces


def _miscounts(pieces: dict[Cell, Piece]) -> Iterator[tuple[Cell, str]]:
    for kind, cells in odd_kinds(pieces).items():
        yield cells[-1], f"an odd count of {kind} tiles ({len(cells)})"


def misplaced(
    pieces: Mapping[Cell, Piece],
    size: Size,
    movement: Movement,
    spell: Callable[[Piece], str] = str,
) -> Iterator[tuple[Cell, str]]:
    """The pieces that break a rule of the obstacles, each with the cause in English."""
    rule = "falls" if movement.falls else "slides"
    for cell, fault in misplacings(pieces, size, movement):
        piece, sign = spell(pieces[cell]), pieces[cell].sign
        causes = {
            "held_moves": f"{rule} cannot be combined with ice or locks ({piece})",
            "not_at_rest": f"with falls, {piece} in cell {cell[1] + 1} is not at rest",
            "no_key": f"the lock {piece} has no key of sign {sign}",
            "channel_ends": f"a channel has one boat ({spell(BOAT)}) "
            f"and one harbour ({spell(HARBOUR)})",
            "two_goals": f"a table has one goal, so a channel has no gold tile ({piece})",
        }
        yield cell, causes[fault]

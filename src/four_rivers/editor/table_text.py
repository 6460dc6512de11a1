"""A design from and to board text and stage files. What it reads may still have faults."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from four_rivers.campaign.stage import SECONDS_A_PAIR, Stage, StageError
from four_rivers.campaign.stage_file import FEWEST_SPARE_MOVES, read_stage
from four_rivers.editor.design import Design
from four_rivers.editor.painting import as_shape
from four_rivers.engine.board.layouts import drawing_of
from four_rivers.engine.board.paths import LONGEST_SIDE
from four_rivers.engine.board.tiles import BLANK
from four_rivers.engine.errors import LineError
from four_rivers.engine.formats.board_lines import WATER, cut
from four_rivers.engine.formats.board_text import LARGEST_FILE, PIECE_OF
from four_rivers.engine.formats.record import TITLE_LETTERS
from four_rivers.engine.game.ghost import plain_name

TextFault = Literal["empty", "too_large", "line", "token", "ragged"]

_BLANKS = (piece._replace(face=BLANK.face) for piece in PIECE_OF.values() if piece.face)
_PIECE_OF = PIECE_OF | {str(piece).upper(): piece for piece in _BLANKS}
_TOKENS = frozenset([*_PIECE_OF, WATER])
_STAGE_FIELD = re.compile(r"\s*rack\s*:", re.IGNORECASE)


class Unreadable(ValueError):
    """Text that is no table. The page words it, from its `fault` and `values`."""

    def __init__(self, fault: TextFault, **values: str | int) -> None:
        super().__init__(fault)
        self.fault, self.values = fault, values


def of_stage(stage: Stage) -> Design:
    """A lesson keeps its faces."""
    return Design.of(stage.faces or stage.layout, stage.faces is not None, stage.rules)


def read_text(text: str, before: Design) -> Design:
    """Board text has no title and no limit, so it leaves those of `before`."""
    if len(text) > LARGEST_FILE:
        raise Unreadable("too_large", side=LONGEST_SIDE)
    if not text.strip():
        raise Unreadable("empty")
    try:
        if any(map(_STAGE_FIELD.match, text.splitlines())):
            stage = read_stage("table", text.encode(errors="replace"))
            return replace(of_stage(stage), title=plain_name(stage.name, TITLE_LETTERS))
        return _read_rows(text, before)
    except (LineError, StageError) as error:
        raise Unreadable("line", line=error.line) from None


def _read_rows(text: str, before: Design) -> Design:
    rows, movement, _ = cut(text, _TOKENS, format_1=False)
    size, pieces = (len(rows), len(rows[0].words)), {}
    if max(size) > LONGEST_SIDE:
        raise Unreadable("too_large", side=LONGEST_SIDE)
    for row, (line, words) in enumerate(rows):
        for column, word in enumerate(words):
            if word.upper() not in _TOKENS:
                raise Unreadable("token", line=line, word=plain_name(word, 16))
            if word != WATER:
                pieces[row, column] = _PIECE_OF[word.upper()]
        if len(words) != size[1]:
            raise Unreadable("ragged", line=line, cells=len(words), wanted=size[1])
    design = replace(before, size=size, pieces=pieces, movement=movement, exact=True)
    return as_shape(design) if any(p.face == BLANK.face for p in pieces.values()) else design


def stage_text(design: Design) -> str | None:
    """None for a table that the stage format cannot hold, such as one that is too large.

    With faces a stage is a lesson, which has no limit. A shape needs one, and is given a fair one.
    """
    board, movement = design.board, design.movement
    pairs = len(board.tiles()) // 2
    fields: dict[str, object] = {"name": design.title or "Home-made table"}
    if design.exact:
        fields |= {"limit": "none", "step": "end"}
    elif design.spare_moves or pairs < 2:
        moves = max(design.spare_moves, FEWEST_SPARE_MOVES)
        fields |= {"limit": f"{moves} spare moves", "grade": "fair", "seed": 0}
    else:
        seconds = design.seconds or 2 * SECONDS_A_PAIR * pairs
        fields |= {"limit": f"{seconds} s", "grade": "fair", "combo": min(pairs, 3)}
    fields["rack"] = "3 compass, 1 shuffle, 3 reed, 1 firecracker"
    fields |= {"falls": movement.falls, "slides": movement.slides and "yes"}
    lines = [f"{name}: {value}" for name, value in fields.items() if value or name == "seed"]
    with_faces = str(board).splitlines()[len(movement.header) :]
    rows = with_faces if design.exact else map(" ".join, drawing_of(board))
    text = "\n".join([*lines, "", *rows, ""])
    with suppress(StageError):
        read_stage("table", text.encode())
        return text
    return None

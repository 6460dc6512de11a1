"""A stage file: lines of `field: value`, and then the table. docs/stages.md has the format."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from four_rivers.campaign.drawing import Line, read_drawing, read_faces
from four_rivers.campaign.stage import TIPS, Stage, StageError, Step
from four_rivers.engine.board.board import Board, Slide
from four_rivers.engine.board.layouts import layout_of
from four_rivers.engine.board.movement import DIRECTIONS, Movement
from four_rivers.engine.errors import BoardError, LineError
from four_rivers.engine.game.rules import LESSON, MOVE_LIMIT, TIMED, TOOL_NAMES, TOOLS, Rack, Rules
from four_rivers.engine.grades import GRADES
from four_rivers.engine.rng import LAST_SEED
from four_rivers.text import text_of

Word = TypeVar("Word", bound=str)

LARGEST_FILE = 16 * 1024
FEWEST_SPARE_MOVES = 5
_CELL = "([0-9]{1,2}), ?([0-9]{1,2})"
_TOOL_NAMED = {TOOL_NAMES[tool].lower(): tool for tool in TOOLS}


class _Kind(NamedTuple):
    """A kind of stage, with the fields that it has besides those of every stage."""

    name: str
    needs: tuple[str, ...]
    allows: tuple[str, ...]


_ALWAYS = ("name", "limit", "rack")
_EXTRAS = ("falls", "slides", "copies", "tip", "artifact")
_TIMED = _Kind("a timed stage", ("grade", "combo"), _EXTRAS)
_PUZZLE = _Kind("a puzzle", ("grade", "seed"), _EXTRAS)
_LESSON = _Kind("a lesson", ("step",), ("falls", "slides", "tip"))
_FIELDS = (*_ALWAYS, "grade", "combo", "seed", *_EXTRAS, "step")


def read_stage(stage: str, data: bytes) -> Stage:
    """Raises `StageError` with the file's name, the line and the cause."""
    if len(data) > LARGEST_FILE:
        raise StageError(f"{stage}.txt is larger than {LARGEST_FILE // 1024} KiB")
    try:
        return _stage(stage, *_cut(text_of(data)))
    except BoardError as error:
        line = error.line if isinstance(error, LineError) else 1
        raise StageError(f"{stage}.txt, {error}", line) from None


def _cut(text: str) -> tuple[dict[str, list[Line]], list[Line]]:
    """The values of each field, and the table's rows."""
    fields: dict[str, list[Line]] = {}
    rows: list[Line] = []
    lines = text.lstrip("\ufeff").splitlines()
    for number, written in enumerate(lines, 1):
        name, colon, value = written.partition(":")
        if "#" in name or not colon:
            if row := written.partition("#")[0].strip():
                rows.append(Line(number, row))
            continue
        name, line = name.strip().lower(), Line(number, " ".join(value.split()))
        if name not in _FIELDS:
            raise line.bad(f"unknown field {name[:20]!r}; the fields are {', '.join(_FIELDS)}")
        if name in fields and name != "step":
            raise line.bad(f"'{name}' is given twice, first on line {fields[name][0].number}")
        if not line.text:
            raise line.bad(f"'{name}' is empty")
        if rows:
            raise rows[0].bad(f"this has no colon, and a field follows it on line {number}")
        fields.setdefault(name, []).append(line)
    if not rows:
        raise Line(len(lines) or 1, "").bad("the table is missing")
    return fields, rows


def _stage(stage: str, fields: dict[str, list[Line]], rows: list[Line]) -> Stage:
    field = {name: lines[0] for name, lines in fields.items()}
    _require(_ALWAYS, "a stage", field, rows[0])
    kind, rules = _limit(field["limit"])
    rules = rules._replace(rack=_rack(field["rack"]))
    _require(kind.needs, kind.name, field, rows[0])
    for name, line in field.items():
        if name not in (*_ALWAYS, *kind.needs, *kind.allows):
            raise line.bad(f"{kind.name} has no '{name}'")

    movement = _movement(field)
    faces = read_faces(rows, movement) if kind is _LESSON else None
    layout = layout_of(faces) if faces else read_drawing(rows, movement)
    if "combo" in field:
        rules = rules._replace(combo_target=_number(field["combo"], 2, len(layout.tiles()) // 2))
    grades = GRADES[:2] if kind is _TIMED else GRADES
    return Stage(
        stage,
        field["name"].text,
        rules,
        _one_of(field["grade"], grades) if "grade" in field else "gentle",
        layout,
        faces,
        _number(field["seed"], 0, LAST_SEED) if "seed" in field else None,
        tuple(_step(line, layout) for line in fields.get("step", ())),
        _one_of(field["tip"], TIPS) if "tip" in field else None,
        _artifact(field["artifact"]) if "artifact" in field else None,
        _copies(field, faces),
    )


def _movement(field: dict[str, Line]) -> Movement:
    falls = _one_of(field["falls"], ("yes", "no", *DIRECTIONS)) if "falls" in field else "no"
    way = "down" if falls == "yes" else falls
    slides = "slides" in field and _one_of(field["slides"], ("yes", "no")) == "yes"
    return Movement(next((direction for direction in DIRECTIONS if direction == way), None), slides)


def _copies(field: dict[str, Line], faces: Board | None) -> int | None:
    if "copies" in field:
        return int(_one_of(field["copies"], ("8", "12")))
    return faces.most_of_a_kind if faces and faces.most_of_a_kind > 4 else None


def _require(names: Sequence[str], who: str, field: dict[str, Line], table: Line) -> None:
    for name in names:
        if name not in field:
            raise table.bad(f"{who} needs a line '{name}: ...' above its table")


def _limit(line: Line) -> tuple[_Kind, Rules]:
    found = re.fullmatch(r"([0-9]{1,5}) ?(s|seconds|spare moves)|none", line.text.lower())
    if not found:
        raise line.wrong("a limit like '600 s', '6 spare moves' or, for a lesson, 'none'")
    if found[1] is None:
        return _LESSON, LESSON
    amount = line._replace(text=found[1])
    if found[2] == "spare moves":
        spare_moves = _number(amount, FEWEST_SPARE_MOVES, 99)
        return _PUZZLE, MOVE_LIMIT._replace(combo_target=0, spare_moves=spare_moves)
    return _TIMED, TIMED._replace(seconds=_number(amount, 1, 3600))


def _rack(line: Line) -> Rack:
    counts: dict[str, int] = {}
    for item in [] if line.text.lower() == "none" else line.text.lower().split(","):
        found = re.fullmatch(rf"([0-9]{{1,2}}) ({'|'.join(_TOOL_NAMED)})(?:e?s)?", item.strip())
        if not found or _TOOL_NAMED[found[2]] in counts:
            raise line.wrong("a rack like '3 compass, 1 shuffle, 3 reed, 1 firecracker', or 'none'")
        counts[_TOOL_NAMED[found[2]]] = int(found[1])
    return Rack(**counts)


def _step(line: Line, layout: Board) -> Step:
    asked = line.text.lower()
    if asked == "end" or asked in _TOOL_NAMED:
        return _TOOL_NAMED.get(asked)
    if not re.fullmatch(rf"{_CELL}( {_CELL}){{1,2}}", asked):
        raise line.wrong("a step like '0,0 0,3', 'compass' or 'end'")
    a, b, *corner = ((int(row), int(column)) for row, column in re.findall(_CELL, asked))
    for cell in (a, b):
        # Where tiles move, one may come to any cell.
        if cell not in layout.tiles() and not layout.movement.shifts_tiles:
            raise line.bad(f"there is no tile at {cell}")
    return Slide(a, b, corner[0]) if corner else (min(a, b), max(a, b))


def _artifact(line: Line) -> str:
    if not re.fullmatch(r"[a-z]+(-[a-z]+)*", line.text.lower()):
        raise line.wrong("an artifact's id, like 'jade-cong'")
    return line.text.lower()


def _number(line: Line, least: int, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,10}", line.text) and least <= int(line.text) <= most):
        raise line.wrong(f"a whole number from {least} to {most}")
    return int(line.text)


def _one_of(line: Line, words: Sequence[Word]) -> Word:
    for word in words:
        if word == line.text.lower():
            return word
    raise line.wrong(" or ".join(words))

"""The game record: a deal and its actions. A save, a replay and a ranking entry are all this."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import assert_never

from four_rivers.engine.actions import Action, Firecracker, Hint, Match, Rewind, Shuffle, Undo
from four_rivers.engine.board import Board
from four_rivers.engine.dealer.deals import GRADES, Grade
from four_rivers.engine.dice import LAST_SEED
from four_rivers.engine.errors import IllegalMove
from four_rivers.engine.fields import Fields
from four_rivers.engine.game import Game
from four_rivers.engine.position import Position
from four_rivers.engine.terms import (
    DEFAULT_COMBO_TARGET,
    DEFAULT_RACK,
    MODES,
    TOOLS,
    Rack,
    Terms,
)

FORMAT = 1
LARGEST_FILE = 16 * 1024 * 1024

Json = dict[str, object]


@dataclass
class Record:
    terms: Terms
    board: Board
    actions: list[Action] = field(default_factory=list)
    elapsed_ms: int = 0
    id: str | None = None
    seed: int | None = None
    grade: Grade | None = None


def replay(record: Record) -> Game:
    """The game as the record leaves it. Raises `IllegalMove` with the action's number, from 1."""
    for game in replaying(record):
        last = game
    return last.at(record.elapsed_ms)


def replaying(record: Record) -> Iterator[Game]:
    """The game at the deal, and after each action up to the first that comes too late."""
    game = Game(record.terms, Position(record.board))
    yield game
    for number, action in enumerate(record.actions, 1):
        if (late := game.at(action.ms)).state == "expired":
            yield late
            return
        try:
            game = game.play(action)
        except IllegalMove as error:
            raise IllegalMove(f"action {number}: {error}") from None
        yield game


def read_record(data: object) -> Record:
    """A record from its JSON form. Raises `RecordError`."""
    fields = Fields(data, "the record")
    fields.check_format(FORMAT)
    return Record(
        _read_terms(fields),
        fields.board("board"),
        [
            _read_action(Fields(action, f"action {number}"))
            for number, action in enumerate(fields.items("actions"), 1)
        ],
        fields.number("elapsed_ms", 0),
        fields.text("id") if "id" in fields else None,
        fields.number("seed", most=LAST_SEED) if "seed" in fields else None,
        fields.choice("grade", GRADES) if "grade" in fields else None,
    )


def _read_terms(fields: Fields) -> Terms:
    mode = fields.choice("mode", MODES)
    rack = DEFAULT_RACK
    if "rack" in fields:
        rack = Rack(*(fields.inner("rack").number(tool, rack.of(tool)) for tool in TOOLS))
    seconds = fields.number("seconds", least=1) if mode == "timed" else None
    return Terms(mode, seconds, rack, fields.number("combo_target", DEFAULT_COMBO_TARGET))


def _read_action(fields: Fields) -> Action:
    ms = fields.number("ms")
    match fields.choice("do", ("match", *TOOLS, "rewind")):
        case "match":
            return Match(ms, fields.cell("a"), fields.cell("b"))
        case "firecracker":
            return Firecracker(ms, fields.cell("a"), fields.cell("b"))
        case "hint":
            return Hint(ms, (fields.cell("a"), fields.cell("b")) if "a" in fields else None)
        case "shuffle":
            return Shuffle(ms, fields.board("board"))
        case "undo":
            return Undo(ms)
        case _:
            return Rewind(ms, fields.number("pairs"))


def write_record(record: Record) -> Json:
    terms = record.terms
    written: Json = {
        "format": FORMAT,
        "id": record.id,
        "mode": terms.mode,
        "seconds": terms.seconds,
        "rack": terms.rack._asdict(),
        "combo_target": terms.combo_target,
        "seed": record.seed,
        "grade": record.grade,
        "elapsed_ms": record.elapsed_ms,
        "board": str(record.board),
        "actions": [{"ms": action.ms, **_write_action(action)} for action in record.actions],
    }
    return {name: value for name, value in written.items() if value is not None}


def _write_action(action: Action) -> Json:
    match action:
        case Match(_, a, b):
            return {"do": "match", "a": list(a), "b": list(b)}
        case Firecracker(_, a, b):
            return {"do": "firecracker", "a": list(a), "b": list(b)}
        case Hint(_, shown):
            return {"do": "hint", **({"a": list(shown[0]), "b": list(shown[1])} if shown else {})}
        case Shuffle(_, board):
            return {"do": "shuffle", "board": str(board)}
        case Undo():
            return {"do": "undo"}
        case Rewind(_, pairs):
            return {"do": "rewind", "pairs": pairs}
        case _:
            assert_never(action)

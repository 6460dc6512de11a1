"""Typed fields of a JSON object, with errors that say which field is wrong and why."""

import json
from collections.abc import Sequence
from itertools import accumulate, takewhile
from typing import TypeVar

from four_rivers.engine.board.board import Board
from four_rivers.engine.board.tiles import Cell
from four_rivers.engine.errors import BoardError, NewerFormat, RecordError
from four_rivers.engine.formats import board_text

Word = TypeVar("Word", bound=str)

# JavaScript holds whole numbers exactly up to here.
LARGEST_NUMBER = 2**53 - 1
DEEPEST = 32
# A match in a record takes 19.
MOST_MARKS = 2_000_000
_DEPTHS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEPTHS)


def storable(count: int) -> int:
    """A counter stops at the largest number that can be read again."""
    return min(count, LARGEST_NUMBER)


def marks_in(text: str) -> int:
    """A bound on the values in JSON text."""
    return sum(map(text.count, ',[{"'))


def check_nesting(text: str, what: str) -> None:
    """Before JSON is parsed, since a few bytes can stand for a large object or a deep call."""
    if marks_in(text) > MOST_MARKS:
        raise RecordError(f"{what} holds too many values")
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    unquoted = "".join(unescaped.split('"')[::2]).encode("ascii", "ignore")
    depths = accumulate(
        map(_DEPTHS.__getitem__, unquoted.translate(None, _NOT_BRACKETS)), initial=0
    )
    # The parser stops at a bracket that closes nothing.
    if max(takewhile((0).__le__, depths)) > DEEPEST:
        raise RecordError(f"{what} is nested too deeply: the limit is {DEEPEST} levels")


def parse_json(text: str, what: str) -> object:
    check_nesting(text, what)
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"{what} is not JSON ({place}: {error.msg})") from None
    except ValueError:
        raise RecordError(f"{what} holds a number that is too long") from None


def _whole(value: object) -> int | None:
    """JSON has one kind of number, so 3.0 is 3."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _two_numbers(value: object) -> tuple[int, int] | None:
    match list(map(_whole, value)) if isinstance(value, list) else None:
        case [int(one), int(two)]:
            return one, two
        case _:
            return None


class Fields:
    """A field that is null counts as missing."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            raise RecordError(f"{what} must be a JSON object")
        self._data: dict[str, object] = data
        self._what = what

    def __contains__(self, name: str) -> bool:
        return self._data.get(name) is not None

    def _wrong(self, name: str, wanted: str) -> RecordError:
        if name not in self:
            return RecordError(f"{self._what}: '{name}' is missing; it must be {wanted}")
        value = self._data[name]
        shown = "" if isinstance(value, dict | list) else f", not {json.dumps(value)[:40]}"
        return RecordError(f"{self._what}: '{name}' must be {wanted}{shown}")

    def check_format(self, newest: int) -> int:
        if (found := self.number("format", least=1)) > newest:
            raise NewerFormat(f"{self._what} has format {found}; this version reads up to {newest}")
        return found

    def number(
        self, name: str, default: int | None = None, least: int = 0, most: int = LARGEST_NUMBER
    ) -> int:
        value = _whole(self._data[name]) if name in self else default
        if value is None or not least <= value <= most:
            end = "up" if most == LARGEST_NUMBER else f"to {most}"
            raise self._wrong(name, f"a whole number from {least} {end}")
        return value

    def text(self, name: str) -> str:
        if not isinstance(value := self._data.get(name), str):
            raise self._wrong(name, "text")
        return value

    def choice(self, name: str, words: Sequence[Word]) -> Word:
        for word in words:
            if word == self._data.get(name):
                return word
        raise self._wrong(name, f"one of {', '.join(words)}")

    def cell(self, name: str) -> Cell:
        if (cell := _two_numbers(self._data.get(name))) is None:
            raise self._wrong(name, "[row, column]")
        return cell

    def spans(self, name: str) -> list[tuple[int, int]]:
        spans = []
        for span in map(_two_numbers, self.items(name)):
            if span is None or not 0 <= span[0] <= span[1] <= LARGEST_NUMBER:
                raise self._wrong(name, "a list of [first, last]")
            spans.append(span)
        return spans

    def numbers(self, name: str, most: int = LARGEST_NUMBER) -> dict[str, int]:
        inner = self.inner(name)
        return {key: inner.number(key, most=most) for key in inner._data}

    def texts(self, name: str) -> list[str]:
        texts = [item for item in self.items(name) if isinstance(item, str)]
        if len(texts) < len(self.items(name)):
            raise self._wrong(name, "a list of texts")
        return texts

    def board(self, name: str) -> Board:
        try:
            return Board(*board_text.read(self.text(name), format_1=True))
        except BoardError as error:
            raise RecordError(f"{self._what}: '{name}', {error}") from None

    def items(self, name: str) -> list[object]:
        if not isinstance(value := self._data.get(name), list):
            raise self._wrong(name, "a list")
        return value

    def rows(self, name: str) -> list["Fields"]:
        rows = enumerate(self.items(name), 1)
        return [Fields(row, f"{self._what}: '{name}' {number}") for number, row in rows]

    def value(self, name: str) -> object:
        return self._data.get(name)

    def inners(self) -> list[tuple[str, "Fields"]]:
        return [(name, self.inner(name)) for name in self._data]

    def entries(self) -> list[tuple[str, object]]:
        return list(self._data.items())

    def inner(self, name: str) -> "Fields":
        return Fields(self._data.get(name), f"{self._what}: '{name}'")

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
# Commas, quotes and opening brackets in one JSON text. A match in a record takes 19.
MOST_MARKS = 2_000_000
_DEPTHS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEPTHS)


def storable(count: int) -> int:
    """Clamp a counter, so that what is written can always be read back."""
    return min(count, LARGEST_NUMBER)


def marks_in(text: str) -> int:
    """An upper bound on how many values JSON text holds, found without parsing it."""
    return sum(map(text.count, ',[{"'))


def check_nesting(text: str, what: str) -> None:
    """Refuse JSON text whose parsing would exhaust the memory or the stack."""
    if marks_in(text) > MOST_MARKS:
        raise RecordError(f"{what} holds too many values", "too_many_values")
    # Strings are cut out, and the depth is a running sum over the brackets that are left.
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    unquoted = "".join(unescaped.split('"')[::2]).encode("ascii", "ignore")
    depths = accumulate(
        map(_DEPTHS.__getitem__, unquoted.translate(None, _NOT_BRACKETS)), initial=0
    )
    # The parser stops at a bracket that closes nothing.
    if max(takewhile((0).__le__, depths)) > DEEPEST:
        cause = f"{what} is nested too deeply: the limit is {DEEPEST} levels"
        raise RecordError(cause, "too_deep", levels=DEEPEST)


def parse_json(text: str, what: str) -> object:
    check_nesting(text, what)
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        cause = f"{what} is not JSON (line {line}, column {column}: {error.msg})"
        raise RecordError(cause, "not_json", line=line, column=column) from None
    except ValueError:
        raise RecordError(f"{what} holds a number that is too long", "long_number") from None


def _whole(value: object) -> int | None:
    """JSON has one kind of number, so 3.0 is 3."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _two_numbers(value: object) -> tuple[int, int] | None:
    if not isinstance(value, list) or len(value) != 2:
        return None
    one, two = _whole(value[0]), _whole(value[1])
    return None if one is None or two is None else (one, two)


class Fields:
    """Reads typed fields out of a JSON object. A field that is null counts as missing."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            raise RecordError(f"{what} must be a JSON object", "not_an_object")
        self._data: dict[str, object] = data
        self._what = what

    def __contains__(self, name: str) -> bool:
        return self._data.get(name) is not None

    def _wrong(self, name: str, wanted: str) -> RecordError:
        value = self._data.get(name)
        if value is None:
            fault = f"is missing; it must be {wanted}"
        elif isinstance(value, dict | list):
            fault = f"must be {wanted}"
        else:
            fault = f"must be {wanted}, not {json.dumps(value)[:40]}"
        return RecordError(f"{self._what}: '{name}' {fault}", "bad_field", field=name[:40])

    def check_format(self, newest: int) -> int:
        if (found := self.number("format", least=1)) > newest:
            raise NewerFormat(f"{self._what} has format {found}; this version reads up to {newest}")
        return found

    def number(
        self, name: str, default: int | None = None, least: int = 0, most: int = LARGEST_NUMBER
    ) -> int:
        value = self._data.get(name)
        if type(value) is not int:
            value = default if value is None else _whole(value)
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

    def rising(self, name: str, longest: int, most: int) -> tuple[int, ...]:
        """A list of whole numbers, of which none is less than the one before."""
        items = self.items(name)
        found = [number for number in map(_whole, items[:longest]) if number is not None]
        if not items or found != items or [0, *found, most] != sorted([0, *found, most]):
            raise self._wrong(name, f"1 to {longest} whole numbers in order, from 0 to {most}")
        return tuple(found)

    def numbers(self, name: str, most: int = LARGEST_NUMBER) -> dict[str, int]:
        inner = self.inner(name)
        return {key: inner.number(key, most=most) for key in inner._data}

    def texts(self, name: str) -> list[str]:
        texts = [item for item in self.items(name) if isinstance(item, str)]
        if len(texts) < len(self.items(name)):
            raise self._wrong(name, "a list of texts")
        return texts

    def board(self, name: str, format_1: bool) -> Board:
        try:
            return Board(*board_text.read(self.text(name), format_1))
        except BoardError as error:
            raise RecordError(f"{self._what}: '{name}', {error}") from None

    def items(self, name: str) -> list[object]:
        if not isinstance(value := self._data.get(name), list):
            raise self._wrong(name, "a list")
        return value

    def rows(self, name: str) -> list["Fields"]:
        """The objects in a list."""
        rows = enumerate(self.items(name), 1)
        return [Fields(row, f"{self._what}: '{name}' {number}") for number, row in rows]

    def value(self, name: str) -> object:
        return self._data.get(name)

    def inners(self) -> list[tuple[str, "Fields"]]:
        """Every field as an object, with its name."""
        return [(name, self.inner(name)) for name in self._data]

    def entries(self) -> list[tuple[str, object]]:
        return list(self._data.items())

    def inner(self, name: str) -> "Fields":
        """The object in a field."""
        what, value = f"{self._what}: '{name}'", self._data.get(name)
        if not isinstance(value, dict):
            raise RecordError(f"{what} must be a JSON object", "bad_field", field=name[:40])
        return Fields(value, what)

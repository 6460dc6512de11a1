"""Board text as people type it and spreadsheets save it, cut into rows of words."""

import re
from typing import NamedTuple

from four_rivers.engine.errors import BoardError
from four_rivers.engine.tiles import FLOWERS, HONOURS, SEASONS, SUITED

WATER = ".."

# Unicode's order: Winds, Dragons, Characters, Bamboo, Dots, Flowers, Seasons.
_UNICODE_FACES = HONOURS + SUITED[9:18] + SUITED[:9] + SUITED[18:] + FLOWERS + SEASONS
_PLAIN = {
    **{0x1F000 + place: f" {face}" for place, face in enumerate(_UNICODE_FACES)},
    # Full-width letters and commas, as Chinese and Japanese keyboards type them.
    **{0xFEE0 + code: chr(code) for code in range(0x21, 0x7F) if chr(code) not in "\"'"},
    **dict.fromkeys(map(ord, "\"'\u2018\u2019\u201c\u201d\u201e\u200b\u2060\ufeff\x1a"), " "),
    **dict.fromkeys(map(ord, "\ufe0e\ufe0f"), ""),
}


class Row(NamedTuple):
    line: int
    words: list[str]


class Sheet(NamedTuple):
    rows: list[Row]
    falls: bool


def cut(text: str, tokens: frozenset[str]) -> Sheet:
    """Find the rows among the title, comments and blank lines. `tokens` are in upper case."""
    lines = [
        (number, line.translate(_PLAIN).partition("#")[0])
        for number, line in enumerate(text.splitlines(), 1)
        # Excel reads such a first line as the name of the separator.
        if not (number == 1 and line.lstrip('\ufeff"').lower().startswith("sep="))
    ]
    written = [Row(number, words) for number, line in lines if (words := _words(line))]
    title = None
    if written and not _says_falls(written[0]):
        words = written[0].words
        if 2 * sum(word.upper() in tokens for word in words) < len(words):
            title = written.pop(0)
    falls = bool(written) and _says_falls(written[0])
    if falls:
        del written[0]
    if not written:
        if title:
            raise BoardError(f"line {title.line}: this reads as a title, and no rows follow it")
        raise BoardError(f"line {len(text.splitlines()) or 1}: the table has no rows")
    for row in filter(_says_falls, written):
        raise BoardError(f"line {row.line}: 'falls' belongs above the rows, once")

    body = [
        (number, line) for number, line in lines if written[0].line <= number <= written[-1].line
    ]
    return Sheet(_rows(body, "[,;\t]" if _tabs_separate(body) else "[,;]"), falls)


def _words(line: str) -> list[str]:
    return line.replace(",", " ").replace(";", " ").split()


def _says_falls(row: Row) -> bool:
    return len(row.words) == 1 and row.words[0].lower() == "falls"


def _tabs_separate(body: list[tuple[int, str]]) -> bool:
    """A spreadsheet puts one tab between all cells. Any other tab is only space."""
    grid = [line.split("\t") for _, line in body if _words(line)]
    return (
        not any("," in line or ";" in line for _, line in body)
        and all(len(fields) == len(grid[0]) > 1 for fields in grid)
        and all(len(field.split()) <= 1 for fields in grid for field in fields)
    )


def _rows(body: list[tuple[int, str]], separator: str) -> list[Row]:
    rows: list[Row] = []
    for number, line in body:
        fields = re.split(separator, line)
        if _words(line):
            rows.append(
                Row(number, [word for field in fields for word in field.split() or [WATER]])
            )
        elif len(fields) > 1:
            rows.append(Row(number, [WATER] * len(rows[0].words)))
    return rows

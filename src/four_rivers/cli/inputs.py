"""Reading the files that commands are given."""

import json

import chardet

from four_rivers.engine.board.board import Board
from four_rivers.engine.formats import board_text, record
from four_rivers.engine.formats.fields import parse_json
from four_rivers.modes import registry

_ENCODINGS = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"


class BadInput(Exception):
    """A mistake in a command's arguments or files. Its message is one line."""


def read_board(file: str) -> Board:
    return Board.parse(_read_text(file, board_text.LARGEST_FILE, "a board file"))


def read_record(file: str) -> record.Record:
    text = _read_text(file, record.LARGEST_FILE, "a record")
    return registry.read_record(parse_json(text, "the record"))


def _read_text(file: str, largest: int, what: str) -> str:
    name = "standard input" if file == "-" else file
    try:
        # Descriptor 0 rather than sys.stdin, which is None when the input is closed.
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as stream:
            data = stream.read(largest + 1)
    except OSError as error:
        raise BadInput(f"cannot read {name}: {error.strerror}") from None
    if len(data) > largest:
        raise BadInput(f"{name} is too large: {what} is at most {largest // 1024:,} KiB")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadInput(f"{name} is a workbook or an archive; save it as CSV or plain text")
    return decode(data)


def decode(data: bytes) -> str:
    # charset-normalizer misreads short boards. chardet names no encoding for a few bytes of UTF-16,
    # which the standard library knows by the zeros in its first two characters.
    found = chardet.detect(data, max_bytes=record.LARGEST_FILE, include_encodings=_ENCODINGS)
    return data.decode(found["encoding"] or json.detect_encoding(data), "replace")

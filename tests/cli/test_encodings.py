import json

import pytest

from four_rivers.cli.inputs import read_board, read_record
from harness.records import EXAMPLE

UNICODE = [
    pytest.param(encoding, mark, id=encoding + " with a mark" * len(mark))
    for encoding in ("utf-8", "utf-16-le", "utf-16-be")
    for mark in ("", "\ufeff")
]
WESTERN = [
    ("11m", "C1 C1\n"),
    ("..", "..\n"),
    ("B1 B1", "B1 B1\n"),
    ("B1\xa0B1", "B1 B1\n"),
    ("B1 B1 # é", "B1 B1\n"),
    ("B1+a B1@a", "B1+a B1@a\n"),
    ("Café table\r\nB1;B1\r\n", "B1 B1\n"),
    ("“Ma table” à 5 €\n“B1”,“B1”", "B1 B1\n"),
]
EASTERN = [
    ("四川省\nB1 B1\nC2 C2\n", "B1 B1\nC2 C2\n"),
    ("Моя доска\nB1,B1", "B1 B1\n"),
    ("\uff22\uff11\uff0c\uff22\uff11\nC2,C2\n", "B1 B1\nC2 C2\n"),
    ("\U0001f010 \U0001f010\n\U0001f019 \U0001f019\n", "B1 B1\nD1 D1\n"),
]


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return str(tmp_path / "file")

    return saved


@pytest.mark.parametrize(("encoding", "mark"), [*UNICODE, ("cp1252", "")])
def test_a_short_board_reads_in_each_encoding(saved, encoding, mark):
    for text, board in WESTERN if encoding == "cp1252" else WESTERN + EASTERN:
        assert str(read_board(saved(mark + text, encoding))) == board, text


@pytest.mark.parametrize(("encoding", "mark"), [*UNICODE, ("cp1252", "")])
@pytest.mark.parametrize("padding", [0, 300_000])
def test_a_record_reads_in_each_encoding(saved, encoding, mark, padding):
    text = json.dumps(EXAMPLE | {"note": "x" * padding, "id": "Zoë €"}, ensure_ascii=False)
    assert read_record(saved(mark + text, encoding)).id == "Zoë €"


def test_a_comment_in_another_encoding_does_no_harm(saved):
    assert str(read_board(saved("# 「四川省」、\nB1 B1", "shift_jis"))) == "B1 B1\n"

import contextlib
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_rivers import Board, BoardError
from four_rivers.engine.decoding import decode
from tests.support.tables import texts

CLEAN = "C3+a B5@a XX\nC3 B5* ..\n"


@pytest.mark.parametrize(
    "text",
    [
        "c3+A b5@A xx\nc3 b5* ..",
        "\ufeffC3+a B5@a XX\r\n\r\nC3 B5* ..\r\n",
        "C3+a B5@a XX\rC3 B5* ..\r",
        "# a comment, with; separators\n  C3+a   B5@a XX # more\n\nC3\u00a0B5*\u3000..",
        "C3+a,B5@a,XX\nC3,B5*,",
        "C3+a; B5@a; XX\nC3; B5*;",
        "C3+a\tB5@a\tXX\nC3\tB5*\t",
        "C3+a\tB5@a\tXX\nC3\t\tB5*\t..",
        "\tC3+a B5@a XX\t\n\t\n\tC3 B5* ..",
        '"C3+a","B5@a","XX"\n"C3","B5*",""',
        "\u201cC3+a\u201d 'B5@a' XX\nC3 B5* ..",
        '"My table, B5 edition",,\n,,\n"# note, quoted",,\nC3+a,B5@a,XX\nC3,B5*,\n,,\n,,',
        "sep=;\nMy table;;\nC3+a;B5@a;XX\nC3;B5*;",
        "\uff23\uff13+a\uff0cB5@a\uff0cXX\nC3 B5* ..",
        "\U0001f009+a \U0001f014@a XX\n\U0001f009\ufe0e\U0001f014* ..",
    ],
)
def test_text_reads_as_people_type_and_save_it(text):
    assert str(Board.parse(text)) == CLEAN


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_files_read_in_any_usual_encoding(encoding):
    assert str(Board.parse(decode(f"Caf\u00e9 table\n{CLEAN}".encode(encoding)))) == CLEAN


def test_every_unicode_tile_has_its_face():
    names = {"EW": "EAST WIND", "NW": "NORTH WIND", "RD": "RED DRAGON", "WD": "WHITE DRAGON"}
    names |= {"B1": "ONE OF BAMBOOS", "C9": "NINE OF CHARACTERS", "D9": "NINE OF CIRCLES"}
    names |= {"F1": "PLUM", "F4": "CHRYSANTHEMUM", "S1": "SPRING", "S4": "WINTER"}
    for face, name in names.items():
        tile = unicodedata.lookup(f"MAHJONG TILE {name}")
        assert str(Board.parse(tile * 2)) == f"{face} {face}\n"


@pytest.mark.parametrize("separator", ",;\t")
def test_a_line_of_separators_is_water_only_between_rows(separator):
    text = ",\nfalls,\nB1,B1\nXX,XX\n,\nC1,C1\n,\n".replace(",", separator)
    assert str(Board.parse(text)) == "falls\nB1 B1\nXX XX\n.. ..\nC1 C1\n"


def test_a_table_with_no_tile_is_valid_and_cleared():
    assert Board.parse(".. XX **").cleared


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "line 1: the table has no rows"),
        ("# only\nfalls\n", "line 2: the table has no rows"),
        ("\nZZ ZZ", "line 2: this reads as a title"),
        ("B1 ZZ", "line 1: unknown token 'ZZ'"),
        ("Title\nB1 B1\nB0 B0", "line 3: unknown token 'B0'"),
        ("B1*@a B1", "line 1: unknown token"),
        ("B1@e B1", "line 1: unknown token"),
        ("B1 B1\n\nC1 C1 ..", "line 3: ragged row"),
        ("B1 B1\nB1 ..", "line 2: an odd count of B1"),
        ("S1 F1", "line 1: an odd count of Season"),
        ("S1 S1 S2\nS3 S4 S4", "line 2: more than four Season"),
        ("B1+b B1\nC1@a C1", "line 2: the lock C1@a has no key"),
        ("falls\nB1* B1", "line 2: falls cannot be combined"),
        ("falls\nB1 B1 **", "line 2: falls cannot be combined"),
        ("falls\nB1+a B1@a", "line 2: falls cannot be combined"),
        ("falls\nB1 ..\n.. B1", "line 2: with falls, B1 in cell 1 is not at rest"),
        ("B1 B1\nfalls", "line 2: 'falls' belongs above"),
        (".. " * 25, "line 1: a table is at most 24x24"),
        ("..\n" * 25, "line 25: a table is at most 24x24"),
        ("#" * 65537, "longer than 64 KiB"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_text_is_refused_with_its_line_and_cause(text, error):
    with pytest.raises(BoardError, match=error):
        Board.parse(text)


@given(texts(24))
def test_written_text_reads_back_unchanged(text):
    assert str(Board.parse(text)) == text


@given(
    st.lists(st.sampled_from([*',;\t\n "#*', "B1", "..", "falls", "x", "@a", "\0"])).map("".join)
)
def test_any_text_is_a_table_or_a_board_error(text):
    with contextlib.suppress(BoardError):
        board = Board.parse(text)
        assert Board.parse(str(board)) == board

import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_rivers import Board, BoardError
from four_rivers.cli.inputs import decode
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


TWO_ROWS = "C1 C2 C3 C4 C5\nC1 C2 C3 C4 C5\n"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (f"B1 . . . B1\n{TWO_ROWS}", f"B1 .. .. .. B1\n{TWO_ROWS}"),
        (f". . . . .\n{TWO_ROWS}", f".. .. .. .. ..\n{TWO_ROWS}"),
        (f"1s,.,,.,1S\n{TWO_ROWS}", f"B1 .. .. .. B1\n{TWO_ROWS}"),
        ("1m 1p 1s\n1s 1p 1m", "C1 D1 B1\nB1 D1 C1\n"),
        ("My table\n123m9p\n9p 321M", "C1 C2 C3 D9\nD9 C3 C2 C1\n"),
        ("1234567z\nEW SW WW NW WD GD RD", "EW SW WW NW WD GD RD\n" * 2),
        ("0p* 5p@A 1z+a 1z", "D5* D5@a EW+a EW\n"),
    ],
)
def test_a_dot_is_water_and_mahjongs_usual_notation_is_read(text, read):
    assert str(Board.parse(text)) == read


@pytest.mark.parametrize(
    "text",
    [
        f"B1 - - - B1\n{TWO_ROWS}",
        f"B1 _ _ _ _ B1\n{TWO_ROWS}",
        f"B1 empty empty empty B1\n{TWO_ROWS}",
        f"B1 Bl 0 Dl B1\n{TWO_ROWS}",
        f"1s 8z . . 1s\n{TWO_ROWS}",
        "E S W\nW S E",
        "ZZ ZZ",
    ],
)
def test_a_first_row_that_cannot_be_read_is_refused_with_what_a_token_looks_like(text):
    with pytest.raises(BoardError, match=r"line 1: .* a token is like B1"):
        Board.parse(text)


@pytest.mark.parametrize("text", [f"B1 . . . . B1\n{TWO_ROWS}", "112m\n33m"])
def test_a_first_row_of_another_width_is_not_taken_for_a_title(text):
    with pytest.raises(BoardError, match="ragged row"):
        Board.parse(text)


@pytest.mark.parametrize(
    "title",
    [
        "My table",
        "My B5 table of today",
        "B1 and B2 are missing",
        "Cleared in 5m . 2p",
        "5m",
        "30s",
        "1990s",
        "My go at B5 :)",
        "1p vs 2p",
        "A B C D E",
        "1,2,3,4,5",
        "- - - - -",
        "No . 1",
        "Where it falls",
        "\u6211\u7684 B5 \u724c\u684c \u7b2c \u4e00",
    ],
)
def test_a_title_is_skipped(title):
    for table in (TWO_ROWS, f"falls\n{TWO_ROWS}"):
        assert str(Board.parse(f"{title}\n{table}")) == table


def test_a_time_limit_is_a_title_even_at_the_width_of_the_rows():
    assert str(Board.parse("30s\nB1 B1")) == "B1 B1\n"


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
        ("S1 S1 S2\nS3 S4 ..", "line 2: an odd count of Season"),
        ("B1+b B1\nC1@a C1", "line 2: the lock C1@a has no key"),
        ("falls\nB1* B1", "line 2: falls cannot be combined"),
        ("falls\nB1 B1 **", "line 2: falls cannot be combined"),
        ("falls\nB1+a B1@a", "line 2: falls cannot be combined"),
        ("falls\nB1 ..\n.. B1", "line 2: with falls, B1 in cell 1 is not at rest"),
        ("B1 B1\nfalls", "line 2: 'falls' belongs above"),
        (".. " * 33, "line 1: a table is at most 32x32"),
        ("..\n" * 33, "line 33: a table is at most 32x32"),
        ("#" * 65537, "longer than 64 KiB"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_text_is_refused_with_its_line_and_cause(text, error):
    with pytest.raises(BoardError, match=error) as refusal:
        Board.parse(text)
    # As a process pool hands it back.
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@given(texts(24))
def test_written_text_reads_back_unchanged(text):
    assert str(Board.parse(text)) == text


@given(
    st.lists(st.sampled_from([*',;\t\n "#*', "B1", "..", "1m", "falls", "x", "@a", "\0"])).map(
        "".join
    )
)
def test_any_text_is_a_table_or_a_board_error(text):
    try:
        board = Board.parse(text)
    except BoardError:
        return
    assert Board.parse(str(board)) == board

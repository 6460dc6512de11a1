import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_rivers.campaign.stage import StageError
from four_rivers.campaign.stage_file import read_stage
from four_rivers.engine.board.layouts import drawn
from four_rivers.engine.game.rules import Rack, Rules
from four_rivers.engine.jobs import finish

TIMED = """name: Gate #2
# Two pools: one lock.
limit: 60 s
grade: fair
combo: 2
rack: 2 compass, 1 reed

o a X
A o .
"""
LESSON = """name: First
# It begins.
limit: none
rack: none
step: 0,0 0,1

B1 B1
C1 C1
"""


def read(text, encoding="utf-8"):
    return read_stage("pearl-07", text.encode(encoding))


def test_a_stage_is_read():
    stage = read(TIMED)
    assert (stage.name, stage.grade) == ("Gate #2", "fair")
    assert stage.rules == Rules("timed", 60, Rack(hint=2, undo=1), combo_target=2)
    assert stage.layout == drawn("oaX Ao.")


@pytest.mark.parametrize("text", [TIMED, LESSON])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(text, encoding):
    typed = "# a note: for me\n\n" + text.replace("limit: ", " Limit :\t").replace("\n", " \r\n")
    assert read(typed.replace(" reed", "\u00a0Reeds") + "\n\n", encoding) == read(text)


@pytest.mark.parametrize(
    ("text", "old", "new", "refusal"),
    [
        (TIMED, "grade:", "grad:", "line 4: unknown field 'grad'"),
        (TIMED, "grade: fair", "grade fair", "line 4: this has no colon"),
        (TIMED, "grade: fair", "name: Twice", "line 4: 'name' is given twice, first on line 1"),
        (TIMED, "fair", "", "line 4: 'grade' is empty"),
        (TIMED, "fair", "hard", "line 4: expected gentle or fair, not 'hard'"),
        (TIMED, "combo: 2\n", "", "line 7: a timed stage needs a line 'combo: ...'"),
        (TIMED, "combo: 2", "combo: 3", "line 5: expected a whole number from 2 to 2"),
        (TIMED, "combo: 2", "combo: 2\nseed: 1", "line 6: a timed stage has no 'seed'"),
        (TIMED, "60 s", "soon", "line 3: expected a limit like"),
        (TIMED, "60 s", "4 spare moves", "line 3: expected a whole number from 5"),
        (TIMED, "1 reed", "1 oar", "line 6: expected a rack like"),
        (TIMED, "A o .", "A o", "line 9: ragged row"),
        (TIMED, "A o .", "A x .", "line 9: unknown letter 'x' in cell 2"),
        (TIMED, "A o .", "B o .", "line 9: the lock 'B' has no key"),
        (TIMED, "A o .", "A o o", "line 8: a layout holds an even number of tiles"),
        (TIMED, "combo: 2", "combo: 2\nfalls: yes", "line 10: falls cannot be combined"),
        (TIMED, "o a X\nA o .", "o" * 18, "line 8: a stage is at most 16x12, not 18x1"),
        (TIMED, "o a X\nA o .", "oo\n" * 13, "line 20: a stage is at most 16x12, not 2x13"),
        (TIMED, "o a X\nA o .", "", "line 8: the table is missing"),
        (LESSON, "C1 C1", "C1 Q1", "line 8: unknown token 'Q1'"),
        (LESSON, "B1 B1", "o o", "line 7: expected a row of board text"),
        (LESSON, "0,1", "5,5", "line 5: there is no tile at (5, 5)"),
        (LESSON, "0,0 0,1", "oar", "line 5: expected a step like"),
    ],
)
def test_a_broken_file_is_refused_with_its_name_line_and_cause(text, old, new, refusal):
    with pytest.raises(StageError, match=re.escape(f"pearl-07.txt, {refusal}")):
        read(text.replace(old, new))


def test_a_stray_zero_byte_leaves_the_rest_readable():
    assert read(TIMED.replace("pools", "po\0ols")).layout == read(TIMED).layout


def test_a_file_that_is_too_large_or_cannot_be_won_is_refused_by_name():
    with pytest.raises(StageError, match=r"pearl-07\.txt is larger than 16 KiB"):
        read(TIMED + "#" * 20_000)
    for text in (
        LESSON.replace("B1 B1\nC1 C1", "B1 C1\nC1 B1"),
        TIMED.replace("o a X\nA o .", "****"),
    ):
        with pytest.raises(StageError, match=r"pearl-07\.txt: "):
            finish(read(text).dealing(0))


@given(
    st.sampled_from([TIMED, LESSON]), st.integers(0, 120), st.integers(0, 9), st.text(max_size=4)
)
def test_any_edit_is_read_or_refused_cleanly(text, start, cut, typed):
    try:
        stage = read(text[:start] + typed + text[start + cut :])
    except StageError as error:
        refusal = str(error)
        assert re.fullmatch(r"pearl-07\.txt, line \d+: .+", refusal)
    else:
        assert stage.pairs > 0

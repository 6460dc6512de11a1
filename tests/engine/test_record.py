import json

import pytest

from four_rivers.engine.errors import NewerFormat, RecordError
from four_rivers.engine.formats.fields import parse_json
from four_rivers.engine.formats.record import replay, write_record
from four_rivers.modes.registry import read_record
from harness.records import BOARD, EXAMPLE, MOVES, match, record, tool


def test_a_record_with_every_field_and_action_is_written_as_it_was_read():
    full = record(
        BOARD,
        match(1, *MOVES[0], "hint"),
        tool(2, "hint"),
        tool(3, "shuffle", board=BOARD),
        match(4, *MOVES[0]),
        match(5, *MOVES[1], "firecracker"),
        tool(6, "undo"),
        tool(7, "rewind", pairs=0),
        id="abc-1",
        seed=0,
        grade="fair",
        rack={"hint": 2, "shuffle": 1, "undo": 5, "firecracker": 1},
        combo_target=4,
        elapsed_ms=8,
    )
    assert json.loads(json.dumps(write_record(read_record(full)))) == full
    assert replay(read_record(full)).left("undo") == 3


def test_unknown_fields_and_whole_floats_are_accepted():
    floats = json.loads(json.dumps(EXAMPLE | {"note": [1]}), parse_int=float)
    assert replay(read_record(floats)).score == 8925


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"format": None}, "'format' is missing"),
        ({"mode": "blitz"}, "'mode' must be one of timed, stopwatch, moves"),
        ({"mode": []}, "'mode' must be one of"),
        ({"seconds": None}, "'seconds' is missing"),
        ({"seconds": 0}, "'seconds' must be a whole number from 1"),
        ({"seconds": True}, "'seconds' must be a whole number"),
        ({"seconds": float("inf")}, "'seconds' must be a whole number"),
        ({"board": 5}, "'board' must be text"),
        ({"board": "B1 ZZ"}, "'board', line 1: unknown token"),
        ({"actions": {}}, "'actions' must be a list"),
        ({"actions": [5]}, "action 1 must be a JSON object"),
        ({"actions": [tool(1, "hint"), tool(-1, "hint")]}, "action 2: 'ms'"),
        ({"actions": [tool(1.5, "hint")]}, "action 1: 'ms'"),
        ({"actions": [tool(1, "cheat")]}, "action 1: 'do' must be one of"),
        ({"actions": [tool(1, "match", a=[0], b=[0, 1])]}, r"'a' must be \[row, column\]"),
        ({"actions": [tool(1, "shuffle")]}, "action 1: 'board' is missing"),
        ({"rack": {"hint": -1}}, "'rack': 'hint'"),
        ({"seed": 2**32}, "'seed' must be a whole number from 0 to 4294967295"),
    ],
)
def test_a_malformed_record_names_the_field(change, error):
    with pytest.raises(RecordError, match=error):
        read_record(EXAMPLE | change)


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(NewerFormat, match="format 3"):
        read_record({"format": 3})


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("{", "line 1, column 2"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "too long"),
        ("]" + "[" * 100, "line 1, column 1"),
        ("[]" + "[" * 100, "nested too deeply"),
    ],
    ids=["cut", "deep", "long", "closed first", "deep later"],
)
def test_text_that_is_not_json_is_refused(text, error):
    with pytest.raises(RecordError, match=error):
        parse_json(text, "the record")


@pytest.mark.parametrize("title", ["B1 . . . B1", "5m 1p", "1p 1p"])
def test_a_first_line_that_format_1_took_for_a_title_is_still_one(title):
    written = record(f"{title}\nC1 C1", match(1, (0, 0), (0, 1)))
    assert replay(read_record(written)).state == "won"


def test_a_record_in_another_notation_is_refused_and_not_misread():
    with pytest.raises(RecordError, match="unknown token '1p'"):
        read_record(record("1m 1m\n1p 1p"))

"""A design goes whole through a link and a file, and a damaged one is refused."""

from dataclasses import replace

import pytest

from four_rivers import Board
from four_rivers.campaign.catalogue import all_stages
from four_rivers.editor.design import FIRST_DESIGN, Design
from four_rivers.editor.table_codes import LONGEST_CODE, code_of, read_code
from four_rivers.editor.table_text import Unreadable, of_stage, read_text, stage_text
from four_rivers.engine.board.movement import Movement
from four_rivers.engine.errors import NewerFormat, RecordError
from four_rivers.engine.formats.board_text import PIECE_OF
from four_rivers.engine.formats.codes import packed, unpacked
from four_rivers.engine.rng import Rng

SAMPLE = replace(
    Design.of(Board.parse("B1* XX B1\nRD+a ** RD@a\nS1$ .. S3"), exact=True),
    seconds=300,
    title="桥",
)
SAMPLE_CODE = "eNpjZGZmYGBk1GFgfrZw6aslGv9lGK7wP5RjBABCTAcZ"


def test_a_code_that_was_shared_reads_for_good():
    assert read_code(SAMPLE_CODE) == SAMPLE


def test_the_fullest_table_fits_an_address_and_a_qr_code():
    rng, tiles = Rng(1), [piece for piece in PIECE_OF.values() if piece.face]
    pieces = {(row, column): rng.pick(tiles) for row in range(32) for column in range(32)}
    title = "".join(chr(0x20000 + rng.below(40_000)) for _ in range(40))
    design = Design((32, 32), pieces, Movement("apart-y", True), True, 3600, 0, title)
    assert read_code(code := code_of(design)) == design
    # Whatever the cells hold, zlib adds no more than its frame to them.
    assert len(code) <= (len(unpacked(code, "")) + 11) * 4 // 3 + 1 <= LONGEST_CODE


def test_each_stage_goes_through_a_code_and_a_stage_file():
    for stage in all_stages():
        design = replace(of_stage(stage), title=stage.name)
        assert not design.faults
        assert read_code(code_of(design)) == design
        assert read_text(stage_text(design), FIRST_DESIGN) == design


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_stage_file_reads_with_any_line_ending(ending):
    design = replace(FIRST_DESIGN, seconds=90, title="Mine")
    assert read_text(stage_text(design).replace("\n", ending), FIRST_DESIGN) == design


def test_a_table_too_large_for_a_stage_has_no_stage_file():
    assert stage_text(read_text("?? " * 18, FIRST_DESIGN)) is None


def test_any_cut_or_changed_letter_is_refused():
    code = code_of(SAMPLE)
    damaged = [code[:end] for end in range(len(code))]
    damaged += [
        code[:at] + "AB"[code[at] == "A"] + code[at + 1 :] for at in range(2, len(code) - 8)
    ]
    for text in (*damaged, code + code, packed(bytes(10**6)), "-" * 10**6):
        with pytest.raises(RecordError):
            read_code(text)


def test_any_content_is_read_or_refused():
    rng, sound, read = Rng(2), unpacked(SAMPLE_CODE, ""), 0
    for _ in range(2000):
        content = bytearray(sound[: len(sound) - rng.below(2)])
        content[rng.below(len(content))] = rng.below(256)
        try:
            design = read_code(packed(bytes(content)))
        except RecordError:
            continue
        read += 1
        assert read_code(code_of(design)) == design
        assert isinstance(design.faults, list)
    assert 100 < read < 2000
    with pytest.raises(NewerFormat):
        read_code(packed(b"\2" + sound[1:]))


def test_a_title_cannot_hide_or_reorder_words():
    assert read_code(code_of(replace(SAMPLE, title="a\u202e<b>\n b"))).title == "a<b> b"


@pytest.mark.parametrize(
    ("text", "fault", "values"),
    [
        (" \n", "empty", {}),
        ("B1 B1\nB2 Q7", "token", {"line": 2, "word": "Q7"}),
        ("B1 B1\n\nB2 B2 ..", "ragged", {"line": 3, "cells": 3, "wanted": 2}),
        ("falls sideways\nB1 B1", "line", {"line": 1}),
        ("name: A\nrack: none\nlimit: soon\no o", "line", {"line": 3}),
        ("name: A\nrack: none\nlimit: none\nstep: end\nB1 B1\nB2 Q7", "line", {"line": 6}),
        ("B1 " * 33, "too_large", {"side": 32}),
        ("#" * 70_000, "too_large", {"side": 32}),
    ],
)
def test_text_that_is_no_table_names_its_fault(text, fault, values):
    with pytest.raises(Unreadable) as refusal:
        read_text(text, FIRST_DESIGN)
    assert (refusal.value.fault, refusal.value.values) == (fault, values)

"""Seeded damage to what each parser reads. It is refused with a cause, or it works from then on."""

import base64
import copy
import json
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest

from four_rivers import Board, BoardError, IllegalMove
from four_rivers.app.sheet_view import SHEETS
from four_rivers.campaign.stage_file import read_stage
from four_rivers.engine.decoding import decode
from four_rivers.engine.errors import RecordError
from four_rivers.engine.record import read_record, replay, write_record
from tests.app.player import Player
from tests.support.tables import JAMS

ROUNDS = int(os.environ.get("FOUR_RIVERS_FUZZ_ROUNDS", 80))
SAMPLES = Path(__file__).parent / "formats/1"
STAGES = Path(__file__).parent.parent / "src/four_rivers/campaign/stages"
SCRAPS = [
    *'\n\r\t ,;:#"*@+.-0\x00\x85\u2028\u00b2\u0663\u00df\u0130\U0001f004',
    "falls",
    "XX",
    "9" * 5000,
    "",
]
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    1.5,
    10**6,
    2**32 - 1,
    2**53 - 1,
    10**400,
    "",
    "x",
    "\ud800",
    [],
    {},
    [0, 0],
    [99, -99],
    [[0, 2**53 - 1]],
    "..",
    "yangtze-01",
    "zen",
    "torrent",
    "lesson",
    "moves",
    "table",
    "try",
    "rewind",
]


def garbled(text, chance):
    for _ in range(chance.randint(1, 3)):
        start, other = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        scrap = chance.choice([chance.choice(SCRAPS), text[other : other + chance.randrange(30)]])
        text = text[:start] + scrap + text[start + chance.choice([0, 1, 3, 20]) :]
    return text


def mutated(data, chance):
    """One value changed, dropped, renamed or taken from a neighbour."""
    data = holder = copy.deepcopy(data)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key, deed = chance.choice(keys), chance.random()
        if not (isinstance(holder[key], dict | list) and holder[key] and deed < 0.9):
            break
        holder = holder[key]
    deed = chance.random()
    if deed < 0.15:
        del holder[key]
    elif deed < 0.25 and isinstance(holder, dict):
        holder[chance.choice([garbled(key, chance), "stage", "day", "layout"])] = holder.pop(key)
    elif deed < 0.4:
        holder[key] = (
            garbled(holder[key], chance)
            if isinstance(holder[key], str)
            else holder[chance.choice(keys)]
        )
    else:
        holder[key] = chance.choice(VALUES)
    return data


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def plays_on(player):
    """Every screen opens, every game goes on, and what is then saved loads."""
    for at in SHEETS:
        player.look(at)
    for course in ("daily", "torrent", "classic"):
        player.brief(course)
    for game in player.view["unfinished"]:
        player.send("resume", slot=game["slot"])
        for pair in player.game["pairs"][:1]:
            for tile in pair["tiles"]:
                player.stamped("tap", tile=tile)
    if player.game:
        player.send("retry", same_deal=True)
    return Player(player.save).view is not None


@pytest.fixture
def chance():
    return random.Random(0)


def test_board_text(chance):
    accepted = 0
    for _ in range(10 * ROUNDS):
        text = garbled(
            chance.choice([JAMS, "falls\nB1,,\nB1;XX;..", "C3+a B5@a **\nC3 B5* XX"]), chance
        )
        with suppress(BoardError):
            board = Board.parse(decode(text.encode(chance.choice(["utf-8", "utf-16"]))))
            assert Board.parse(str(board)) == board
            accepted += 1
    assert accepted


def test_stage_file(chance):
    files, accepted = sorted(STAGES.glob("*/*-[01][1-6].txt")), 0
    for _ in range(10 * ROUNDS):
        file = chance.choice(files)
        with suppress(BoardError):
            stage = read_stage(
                file.stem, garbled(file.read_text(encoding="utf-8"), chance).encode()
            )
            assert 0 < stage.pairs <= 72
            accepted += 1
    assert accepted


def test_record(chance):
    written, accepted = sample("record.json"), 0
    for _ in range(5 * ROUNDS):
        with suppress(RecordError, IllegalMove):
            record = read_record(mutated(written, chance))
            assert replay(record).score >= 0
            assert write_record(read_record(write_record(record))) == write_record(record)
            accepted += 1
    assert accepted


def test_save(chance):
    written = sample("save.json")
    players = [Player(mutated(written, chance)) for _ in range(ROUNDS)]
    assert {plays_on(player) for player in players if player.view} == {True}


def test_exported_profile(chance):
    written, merged = sample("profile.json"), []
    for _ in range(ROUNDS):
        player, data = Player(), json.dumps(mutated(written, chance)).encode()
        if player.ask("import", base64=base64.b64encode(data).decode())["note"] == "merged":
            merged.append(plays_on(player))
        else:
            assert player.save is None
    assert set(merged) == {True}


def test_share_link(chance):
    player, events = Player(), set()
    for _ in range(ROUNDS):
        link = {"seed": "7", "grade": "gentle", "layout": "6x4"}
        part = chance.choice(list(link))
        link[part] = garbled(link[part], chance) or "?"
        events |= set(player.follow(**link))
    assert events == {"dealt", "bad_link"}


def test_a_counter_at_its_end_never_makes_the_next_save_unreadable():
    save, end = sample("save.json"), 2**53 - 1
    assert Player(save | {"games_begun": end}).events[0]["event"] == "save_damaged"
    save["profile"]["results"][0]["turn"] = end
    save["profile"]["ledgers"][save["writer"]] |= {"ms": end, "pairs": end}
    save["games"]["zen"] |= {"mode": "timed", "seconds": end}
    player = Player(save)
    player.win()
    assert Player(player.save).game["state"] == "won"

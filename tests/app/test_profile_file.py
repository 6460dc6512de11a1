import base64
import codecs
import json

import pytest

from four_rivers.app import profile_file
from tests.app.player import Player
from tests.server.games import games_of, on_stage, profile_of, take_pairs, won
from tests.support.records import EXAMPLE, save_of


def exported(player):
    return player.ask("export", bests=player.bests)["text"]


def imported(player, data):
    return player.ask("import", base64=base64.b64encode(data).decode())


@pytest.fixture(scope="module")
def traveller():
    player = on_stage()
    won(player)
    return take_pairs(player.start("zen", layout="8x6"), 3)


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: (
            json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-16-le")
        ),
    ],
)
def test_a_file_brings_the_whole_journey_however_it_was_saved(traveller, saved):
    newcomer = Player(seed=2)
    assert imported(newcomer, saved(exported(traveller)))["note"] == "merged"
    assert (profile_of(newcomer), newcomer.bests) == (profile_of(traveller), traveller.bests)
    assert (newcomer.tiles, len(newcomer.bests)) == (traveller.tiles, 1)


def test_importing_merges_and_counts_nothing_twice(traveller):
    other = Player(save_of(cleared=["yellow-01"]), seed=2)
    won(other.start("zen", layout="8x6"))
    table = take_pairs(other.start("zen")).tiles
    for _ in range(2):
        imported(other, exported(traveller).encode())
    profile = profile_of(other)
    assert (len(profile.stages), profile.totals.won, len(games_of(other))) == (11, 2, 2)
    assert other.tiles == table


@pytest.mark.parametrize(
    ("spoil", "note", "cause"),
    [
        (lambda text: "", "unreadable", "not JSON"),
        (lambda text: text[:-9], "unreadable", "not JSON"),
        (lambda text: "[" * 99, "unreadable", "32 levels"),
        (lambda text: "[" + "0," * 3_000_000, "unreadable", "too many values"),
        (lambda text: text + " " * 2**24, "unreadable", "16 MiB"),
        (lambda text: json.dumps(EXAMPLE), "unreadable", "one game's record"),
        (lambda text: text.replace('"match"', '"undo"', 1), "unreadable", "zen game, action 1"),
        (lambda text: text.replace('"match"', '"dance"', 1), "unreadable", "zen game, action 1"),
        (lambda text: text[:-2] + ',"torrent":7}}', "unreadable", "best game of torrent"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "newer", "format 2"),
    ],
)
def test_a_bad_file_names_its_fault_and_changes_nothing(traveller, spoil, note, cause):
    newcomer = Player()
    refusal = imported(newcomer, spoil(exported(traveller)).encode())
    assert (refusal["note"], newcomer.save) == (note, None)
    assert cause in refusal["cause"]


def test_an_export_leaves_out_old_daily_records_rather_than_be_refused(traveller, monkeypatch):
    monkeypatch.setattr(profile_file, "LARGEST_FILE", 60_000)
    [record] = traveller.bests.values()
    bests = traveller.bests | {f"daily-{day}": record for day in range(20_000, 20_050)}
    text = traveller.ask("export", bests=bests)["text"]
    assert {*traveller.bests, "daily-20049"} < set(json.loads(text)["bests"]) < set(bests)
    assert imported(Player(), text.encode("utf-16"))["note"] == "merged"

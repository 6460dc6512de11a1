import base64
import codecs
import json

import pytest

from four_rivers.app.save.save import Save
from four_rivers.app.sync import profile_file
from four_rivers.engine.jobs import Job, finish
from harness.player import Player
from harness.records import BOARD, EXAMPLE, MOVES, match, record, save_of, tool
from tests.server.games import games_of, on_stage, profile_of, take_pairs, won
from tests.support.sent_messages import unworded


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
    ("spoil", "fault", "values"),
    [
        (lambda text: "", "not_json", {"line": 1, "column": 1}),
        (lambda text: "{\n" + text[:-9], "not_json", {"line": 2, "column": 1}),
        (lambda text: "[" * 99, "too_deep", {"levels": 32}),
        (lambda text: "[" + "0," * 3_000_000, "too_many_values", {}),
        (lambda text: "9" * 5000, "long_number", {}),
        (lambda text: text + " " * 2**24, "too_large", {"mebibytes": 16}),
        (lambda text: "[]", "not_an_object", {}),
        (lambda text: '{"format": 1}', "no_profile", {}),
        (lambda text: json.dumps(EXAMPLE), "one_game", {}),
        (lambda text: text.replace('"ledgers"', '"lodgers"'), "bad_field", {"field": "ledgers"}),
        (lambda text: text.replace('"match"', '"undo"', 1), "bad_game", {"name": "zen"}),
        (lambda text: text.replace('"match"', '"dance"', 1), "bad_game", {"name": "zen"}),
        (lambda text: text[:-2] + ',"torrent":7}}', "bad_best", {"name": "torrent"}),
        (lambda text: text.replace('"format":1', '"format":2', 1), "newer", {}),
    ],
)
def test_a_bad_file_names_its_fault_and_changes_nothing(traveller, spoil, fault, values):
    newcomer = Player()
    refusal = imported(newcomer, spoil(exported(traveller)).encode())
    assert (refusal["note"], newcomer.save) == ("newer" if fault == "newer" else "unreadable", None)
    assert refusal["why"] == {"code": f"profile_file.fault.{fault}", "values": values}
    assert unworded(refusal) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_text_in_a_file_survives_each_encoding(encoding):
    file, player = {"format": 1, "games": {}, "bests": {}}, Player()
    file["profile"] = save_of()["profile"] | {"motto": "Zoë, 5 €"}
    imported(player, json.dumps(file, ensure_ascii=False).encode(encoding))
    assert player.save["profile"]["motto"] == "Zoë, 5 €"


def test_an_export_leaves_out_old_daily_records_rather_than_be_refused(traveller, monkeypatch):
    monkeypatch.setattr(profile_file, "LARGEST_FILE", 60_000)
    [record] = traveller.bests.values()
    bests = traveller.bests | {f"daily-{day}": record for day in range(20_000, 20_050)}
    text = traveller.ask("export", bests=bests)["text"]
    assert {*traveller.bests, "daily-20049"} < set(json.loads(text)["bests"]) < set(bests)
    assert imported(Player(), text.encode("utf-16"))["note"] == "merged"


def test_an_export_counts_what_it_left_out(traveller, monkeypatch):
    assert (traveller.export()["bests_left_out"], traveller.export()["games_left_out"]) == (0, 0)
    monkeypatch.setattr(profile_file, "LARGEST_FILE", 60_000)
    [record] = traveller.bests.values()
    note = traveller.ask("export", bests={f"daily-{day}": record for day in range(50)})
    assert 0 < note["bests_left_out"] == 50 - len(json.loads(note["text"])["bests"])


def test_an_older_export_does_not_bring_back_a_game_that_was_given_up():
    player = take_pairs(Player.starting(layout="8x6"), 2)
    file = player.export()["text"]
    games = games_of(take_pairs(player.start("zen", layout="8x6")))
    player.import_(file)
    assert games_of(player) == games


def test_a_file_brings_back_a_game_that_went_on_elsewhere_after_it_was_given_up_here():
    player = take_pairs(Player.starting(layout="8x6"), 2)
    file = take_pairs(Player(player.save, seed=2, torn=True)).export()["text"]
    take_pairs(player.start("zen", layout="8x6")).import_(file)
    assert len(games_of(player)) == 2


def long_game(mode, rounds):
    actions = [match(0, *MOVES[0]), tool(0, "undo")] * rounds + [match(0, *MOVES[1])]
    game = record(BOARD, *actions, mode=mode, rack={"undo": rounds}, id="long")
    return json.dumps(
        {"format": 1, "profile": save_of()["profile"], "games": {"zen": game}, "bests": {}}
    )


def test_a_long_game_is_imported_an_action_at_a_step_and_a_zen_one_is_condensed():
    save = Save("", 0)
    job = Job(profile_file.importing(save, long_game("zen", 3000).encode()))
    finish(job.wait())
    assert job.steps > 2 * 6000
    assert (len(save.session.record.actions) < 10, save.session.game.score) == (True, 150)


def test_a_long_game_that_cannot_be_condensed_does_not_hold_up_the_next_start():
    player = Player()
    player.import_(long_game("stopwatch", 3000))
    again = Player(player.save)
    assert (again.view["unfinished"], again.app.busy) == ([], True)
    again.idle()
    assert (again.tiles, again.record) == (player.tiles, player.record)

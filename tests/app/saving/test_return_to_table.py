"""At a table, play begins before the other games have been replayed."""

import pytest

from harness.long_life import full_life
from harness.player import Player
from harness.records import BOARD, MOVES, matches, record, save_of
from tests.support.later_version import LATER_GAMES

ON_TABLE = record(BOARD, *matches(MOVES[:2]), mode="zen", id="here")
OTHER = record(BOARD, *matches(MOVES[:3]), id="other")


def save_with(other):
    marks = {"seen": {"w": 1}, "stamps": {"classic": "w-1"}, "flags": {"classic": ["paused"]}}
    return save_of() | marks | {"games": {"zen": ON_TABLE, "classic": other}, "last": "zen"}


def test_it_ends_as_a_whole_load_does():
    save = full_life(games=3)
    quick, whole = Player(save, at_table=True), Player(save)
    assert (len(quick.tiles_left), len(whole.tiles_left)) == (1, len(save["games"]))
    assert quick.game == whole.game
    for player in (quick, whole):
        player.idle()
        player.stamped("tick")
    assert (quick.view, quick.save) == (whole.view, save)


def test_a_match_meanwhile_is_saved_with_every_other_game_in_its_place():
    player = Player(save := save_with(OTHER), at_table=True)
    player.play(MOVES[2:3])
    assert (player.tiles_left, len(player.record["actions"])) == ([18], 3)
    assert list(player.save["games"].items()) == [("zen", player.record), ("classic", OTHER)]
    assert (player.save["stamps"], player.save["flags"]) == (save["stamps"], save["flags"])
    player.idle()
    assert player.tiles_left == [18, 18]
    assert (player.save["stamps"], player.save["flags"]) == (save["stamps"], save["flags"])


def test_another_game_can_be_chosen_at_once():
    player = Player(save_with(OTHER), at_table=True)
    player.send("resume", slot="classic")
    assert (player.game["id"], player.tiles_left) == ("other", [20, 18])


def test_the_end_of_the_game_knows_of_the_others():
    player = Player(save_with(OTHER), at_table=True)
    player.play(MOVES[2:])
    assert [game["slot"] for game in player.view["unfinished"]] == ["classic"]


def test_an_export_waits_for_every_game():
    quick, whole = Player(save_with(OTHER), at_table=True), Player(save_with(OTHER))
    assert quick.export() == whole.export()


@pytest.mark.parametrize("then", [Player.idle, lambda player: player.send("look", at=None)])
def test_a_damaged_game_is_told_of_and_recovered_after_a_match(then):
    player = Player(save_with("torn"), before=save_with(OTHER), at_table=True)
    player.play(MOVES[2:3])
    then(player)
    assert player.events.count({"event": "game_damaged"}) == 1
    assert [game["record"] for game in player.save["unread"]] == ["torn"]
    assert Player(player.save).tiles_left == [18, 18]


def test_a_damaged_game_on_the_table_is_recovered_before_the_first_answer():
    last = {"last": "classic"}
    player = Player(save_with("torn") | last, before=save_with(OTHER), at_table=True)
    assert (player.events, player.game["id"]) == ([{"event": "game_damaged"}], "other")


def test_a_later_versions_game_is_kept():
    player = Player(save_with(later := LATER_GAMES["a mode"]), at_table=True)
    player.play(MOVES[2:3])
    assert player.save["games"]["classic"] == later
    player.idle()
    assert [game["record"] for game in player.save["unread"]] == [later]
    assert player.view["needs_update"]

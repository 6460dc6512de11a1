"""Which stored save is loaded when the latest is damaged."""

import pytest

from harness.player import Player
from harness.records import BOARD, MOVES, matches, record, save_of

BEFORE = save_of(record(BOARD, *matches(MOVES[:3])), coins=7) | {"writer": "old", "games_begun": 4}


@pytest.mark.parametrize("save", [{"format": 2}, save_of() | {"profile": {"format": 2}}])
def test_a_later_versions_save_is_neither_passed_over_nor_rewritten(save):
    player = Player(save, before=BEFORE)
    assert (player.events, player.view, player.save) == ([{"event": "save_newer"}], None, save)


@pytest.mark.parametrize("latest", ["text", {"format": 1, "last": "zen", "games": {}}])
def test_the_save_before_takes_a_damaged_ones_place_under_a_new_writer(latest):
    player = Player(latest, before=BEFORE)
    assert player.events == [{"event": "save_damaged", "loaded": 1}]
    assert (player.coins, len(player.tiles)) == (7, 18)
    player.play(MOVES[3:4])
    assert (player.save["writer"], len(player.record["actions"])) == ("w1", 4)


def test_a_missing_latest_save_counts_as_a_damaged_one():
    player = Player(BEFORE, torn=True)
    assert player.events == [{"event": "save_damaged", "loaded": 0}]
    assert player.start("zen").save["writer"] == "w1"
    assert Player(BEFORE).start("zen").save["writer"] == "old"


def test_when_every_save_is_damaged_the_latest_profile_that_can_be_read_is_kept():
    player = Player(save_of(coins=9) | {"games": 7}, before=BEFORE | {"games": 7})
    assert player.events == [{"event": "save_damaged", "loaded": None}]
    assert (player.coins, player.view["unfinished"]) == (9, [])


def test_when_nothing_can_be_read_a_new_save_begins():
    player = Player("text", before={"format": 1, "profile": 7})
    assert (player.events, player.coins) == ([{"event": "save_damaged", "loaded": None}], 0)

"""Copies of a game from files and older saves revive nothing, and cost nothing that is alive."""

import pytest

from harness.player import Player
from tests.server.games import STAGE, games_of, on_stage, take_pairs, won
from tests.server.sync.test_sync import agree
from tests.server.sync.test_sync_takes_nothing import hear, many_games
from tests.support.later_version import LATER_GAMES, later_sync, records_of


@pytest.fixture
def pair(client):
    desk = take_pairs(Player.starting(layout="8x6", grade="gentle"), 2).sync(client)
    return desk, Player(seed=2).sync(client)


def torn(player):
    return player.save | {"games": {"zen": player.record | {"board": "?"}}}


def test_a_file_brings_a_game_that_went_on_after_it_was_given_up_elsewhere(client, pair):
    desk, phone = pair
    desk.wait_until(300_000)
    desk.retry()
    desk.sync(client)
    file = take_pairs(phone, 3).sync(client).export()["text"]
    for device in (Player(seed=3), desk):
        device.import_(file)
        assert games_of(device) == games_of(phone) != []


@pytest.mark.parametrize("holds_it", [False, True])
def test_a_file_does_not_revive_a_game_where_its_end_has_yet_to_be_heard_of(client, pair, holds_it):
    desk, phone = pair
    file = phone.export()["text"]
    desk.retry()
    games = games_of(take_pairs(desk).sync(client))
    device = phone if holds_it else Player(seed=3)
    device.import_(file)
    assert games_of(agree(client, device, desk)) == games


def test_an_imported_game_that_is_played_on_stays(client, pair):
    desk, phone = pair
    device = Player(seed=3)
    device.import_(phone.export()["text"])
    device.ms = phone.ms
    take_pairs(desk, 5).retry()
    desk.sync(client)
    assert len(games_of(take_pairs(device).sync(client))) == 1


def test_a_file_does_not_revive_a_later_versions_game(client):
    later_sync(client, [LATER_GAMES["a format"]])
    device = Player().sync(client)
    file = device.export()["text"]
    done = {"seen": {"later": 9}, "kept": []}
    client.call("POST", "sync", {"format": 1, "since": 0, "keeps_unknown": True, "games": done})
    device.sync(client).import_(file)
    device.sync(client)
    assert records_of(client) == []


def test_a_game_that_is_damaged_after_an_unsent_move_comes_back_from_the_server(client, pair):
    desk, phone = pair
    again = Player(torn(take_pairs(desk)), seed=3)
    games = games_of(phone)
    assert games_of(agree(client, again, phone)) == games


def test_a_game_that_was_given_up_offline_does_not_come_back_after_a_reload(client, pair):
    desk, phone = pair
    desk.retry()
    assert games_of(agree(client, Player(desk.save), phone)) == []


def test_a_game_from_the_save_before_stays_given_up(client, pair):
    desk, phone = pair
    phone.retry()
    again = Player(torn(desk), seed=3, before=desk.save)
    assert games_of(agree(client, phone, again)) == []


def test_a_win_is_not_replaced_by_a_later_giving_up(client):
    desk = take_pairs(on_stage()).sync(client)
    phone = Player(seed=2).sync(client)
    take_pairs(desk.start("zen")).retry()
    desk.start("campaign", stage=STAGE)
    phone.win()
    log = phone.sync(client, at_table=True).game["log"]
    desk.sync(client)
    assert phone.sync(client, at_table=True).game["log"] == log
    assert desk.sync(client).look("statistics")["pace_line"] != []


def test_a_defeat_is_sent_while_it_is_on_screen(client):
    desk = take_pairs(Player().start("classic")).sync(client, at_table=True)
    desk.wait_until(300_000)
    desk.sync(client, at_table=True)
    assert Player(seed=2).sync(client).game["state"] == "expired"


def test_a_game_keeps_its_place_in_a_full_account_when_it_is_played(client):
    desk = Player(many_games(66, "d")).sync(client)
    phone = Player(seed=2).sync(client)
    for device in (desk, phone):
        device.send("resume", slot="detour-d-5")
    desk.ms = 2000
    take_pairs(desk).send("resume", slot="detour-d-0")
    desk.sync(client)
    assert (hear(phone, client)["elsewhere"], len(phone.tiles)) == (None, 20)


@pytest.mark.parametrize(("noted", "stored"), [(4000, 500), (500, 4000)])
def test_a_record_is_posted_once_though_the_save_has_another_merit_for_it(client, noted, stored):
    one, other = on_stage(), on_stage(seed=2)
    won(one, noted)
    won(other, stored)
    mixed = Player(one.save, seed=3, torn=True, bests=other.bests)
    assert mixed.sync(client).enter_bests(client) == list(other.bests)

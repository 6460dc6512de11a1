"""A server that is restored from a backup gets everything again."""

import pytest

from four_rivers.player.profile_json import read_profile
from harness.player import Player
from tests.server.backup import back_up
from tests.server.games import STAGE, on_stage, take_pairs, won


def win_small(device):
    won(device.start("zen", layout="8x6", grade="gentle"))
    return device


@pytest.mark.parametrize("others_first", [0, 6])
def test_before_and_after_the_server_has_had_as_many_changes_again(client, sql, others_first):
    desk, phone = on_stage().sync(client), Player(seed=2).sync(client)
    restore = back_up(sql, client)
    won(desk)
    assert desk.sync(client).enter_bests(client) == list(desk.bests)
    take_pairs(win_small(desk).sync(client).start("zen")).sync(client)
    restore()
    for _ in range(others_first):
        win_small(phone).sync(client)

    desk.sync(client).enter_bests(client)
    held = client.everything()
    profile = read_profile(held["profile"])
    assert (STAGE in profile.stages, profile.totals.won) == (True, 2 + others_first)
    assert [game["record"] for game in held["games"]["copies"].values()] == [desk.record]
    assert client.call("GET", f"rankings/{STAGE}")["own"]["ms"] > 0


@pytest.mark.parametrize("reloaded", [False, True])
def test_an_entry_is_sent_again_where_it_is_all_that_was_lost(client, sql, reloaded):
    desk = on_stage()
    won(desk)
    desk.sync(client)
    restore = back_up(sql, client)
    assert desk.enter_bests(client) == list(desk.bests)
    restore()
    desk = Player(desk.save, bests=desk.bests) if reloaded else desk
    assert desk.sync(client).enter_bests(client) == list(desk.bests)
    for device in (desk, Player(desk.save, bests=desk.bests)):
        assert device.sync(client).enter_bests(client) == []


def test_a_device_that_is_up_to_date_is_still_sent_only_what_is_new(client):
    desk, phone = win_small(Player()).sync(client), Player(seed=2).sync(client)
    for _ in range(3):
        win_small(desk).sync(client)
    assert len(client.call("POST", "sync", phone.pack())["profile"]["results"]) == 3

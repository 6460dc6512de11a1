"""Old and new devices share one account. What one does not understand, it keeps."""

import json

import pytest

from harness.player import Player
from harness.records import save_of
from tests.server.backup import back_up
from tests.server.games import games_of, take_pairs, won
from tests.support.later_version import (
    LATER_GAMES,
    holds_later_profile,
    later_profile,
    later_sync,
    records_of,
)

EVERY_GAME = list(LATER_GAMES.values())


def same_games(one, other):
    return sorted(one, key=lambda game: game["id"]) == sorted(other, key=lambda game: game["id"])


def first_release_drops_all(client):
    """Its page marks a game that it cannot read as seen, and does not keep it."""
    stamps = {"seen": client.everything()["games"]["seen"], "kept": [], "copies": {}}
    return client.call("POST", "sync", {"format": 1, "since": 0, "games": stamps})["games"]


@pytest.mark.parametrize("new", LATER_GAMES)
def test_a_game_that_a_device_cannot_read_is_kept_and_the_rest_syncs(client, new):
    later_sync(client, [LATER_GAMES[new]])
    device = take_pairs(Player.starting(layout="8x6")).sync(client)
    device = Player(device.save, seed=2).sync(client).sync(client)
    assert same_games(records_of(client), [LATER_GAMES[new], device.record])
    assert (device.view["needs_update"], len(device.view["unfinished"])) == (True, 1)


def test_it_is_passed_on_to_a_server_that_has_lost_it_and_in_a_file(client, sql):
    restore = back_up(sql, client)
    later_sync(client, EVERY_GAME, later_profile())
    file = Player().sync(client).export()["text"]
    restore()
    other = Player(seed=2)
    assert other.import_(file)["note"] == other.import_(file)["note"] == "merged"
    Player(other.save, seed=3).sync(client)
    assert same_games(records_of(client), EVERY_GAME)
    assert holds_later_profile(client.everything()["profile"])


def test_it_goes_once_the_later_version_has_dealt_with_it(client):
    later_sync(client, EVERY_GAME[:1])
    device = Player().sync(client)
    done = {"seen": {"later": 99}, "kept": []}
    client.call("POST", "sync", {"format": 1, "since": 0, "keeps_unknown": True, "games": done})
    assert (device.sync(client).view["needs_update"], records_of(client)) == (False, [])


def test_a_table_that_went_on_in_a_later_version_says_so(client):
    device = take_pairs(Player.starting(layout="8x6")).sync(client)
    seen, went_on = client.everything()["games"]["seen"], device.record | {"format": 3}
    copies = {"later-9": {"slot": "zen", "record": went_on}}
    stamps = {"seen": seen | {"later": 9}, "kept": ["later-9"], "copies": copies}
    client.call("POST", "sync", {"format": 1, "since": 0, "keeps_unknown": True, "games": stamps})
    note = device.merge(client.call("POST", "sync", device.pack()), at_table=True)
    device.sync(client)
    assert (note["elsewhere"], records_of(client)) == ("newer", [went_on])


def test_a_page_of_the_first_release_drops_only_what_it_could_read(client):
    later_sync(client, EVERY_GAME)
    take_pairs(Player.starting(layout="8x6")).sync(client)
    for _ in range(2):
        # Told of any that stay, the page would never settle.
        assert first_release_drops_all(client)["kept"] == []
    assert same_games(records_of(client), EVERY_GAME)


def test_a_save_in_which_the_first_release_passed_over_a_game_does_not_drop_it(client):
    seen = later_sync(client, EVERY_GAME)["games"]["seen"]
    Player(save_of() | {"seen": seen, "stamps": {}}).sync(client).sync(client)
    assert same_games(records_of(client), EVERY_GAME)


def test_the_fields_of_a_later_profile_outlive_play_a_reload_and_a_sync(client):
    later_sync(client, profile=later_profile())
    device = Player().sync(client)
    won(device.start("campaign", stage="yangtze-01"))
    device = Player(device.save, seed=2).sync(client)
    for profile in (device.save["profile"], client.everything()["profile"]):
        assert holds_later_profile(profile)
        assert profile["stages"]["yangtze-01"]["medals"] == 3
    assert device.view["needs_update"]
    assert device.look("statistics")["won"] == 1


def test_an_older_device_never_writes_over_a_later_ones_field(client, sql):
    restore = back_up(sql, client)
    later_sync(client, profile=later_profile(stars=1))
    device = Player().sync(client)
    restore()
    device.merge(client.call("POST", "sync", device.pack()))
    on_its_way = device.pack()
    later_sync(client, profile=later_profile(stars=2))
    client.call("POST", "sync", on_its_way)
    first_release = save_of(cleared=["yangtze-01"])["profile"]
    client.call(
        "POST", "sync", {"format": 1, "since": 0, "profile": first_release, "games": {"seen": {}}}
    )
    assert holds_later_profile(client.everything()["profile"], stars=2)
    assert holds_later_profile(device.sync(client).save["profile"], stars=2)


def test_a_part_of_a_higher_format_is_not_written_over_and_asks_for_an_update(client, sql):
    device = Player(save_of(cleared=["yangtze-01"], medals=1)).sync(client)
    part = {"owner": client.welcome["account"], "name": '["stages","yangtze-01"]'}
    where = "WHERE account = :owner AND name = :name"
    sql(f"UPDATE parts SET format = 2, value = '[7]' {where}", **part)
    won(device.start("campaign", stage="yangtze-01"))
    client.call("POST", "sync", device.pack())
    assert sql(f"SELECT format, value FROM parts {where}", **part) == [(2, "[7]")]
    before = device.save
    assert (
        device.ask("merge", answer=json.dumps(client.everything()), at_table=False)["note"]
        == "newer"
    )
    assert device.save == before


def test_a_field_that_a_later_version_gave_a_record_stays_when_the_game_goes_on(client):
    game = take_pairs(Player.starting(layout="8x6")).record | {"rival": {"name": "Heron"}}
    later_sync(client, [game])
    take_pairs(Player(seed=2).sync(client)).sync(client)
    [kept] = records_of(client)
    assert (kept["rival"], len(kept["actions"])) == ({"name": "Heron"}, 2)


def test_a_game_that_was_damaged_in_the_save_comes_back_from_the_server(client):
    device = take_pairs(Player.starting(layout="8x6"), 3).sync(client)
    torn = device.save | {"games": {"zen": device.record | {"board": "?"}}}
    again = Player(torn, seed=2).sync(client)
    assert (games_of(again), len(records_of(client))) == (games_of(device), 1)
    assert not again.view["needs_update"]


def test_a_server_of_the_first_release_is_not_sent_the_same_again_and_again(client):
    device = take_pairs(Player().start("torrent"))
    device.wait_until(600_000)
    for _ in range(2):
        answer = client.call("POST", "sync", device.pack())
        del answer["entries"], answer["profile"]["races"]
        device.merge(answer)
    assert (device.view["unsent"], device.enter_bests(client)) == (False, ["torrent"])
    device.merge(answer)
    assert device.view["entry_due"] is None

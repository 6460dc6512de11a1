"""A sync takes away no screen, count or best, and a long life meets no limit in silence."""

import json

import pytest

from four_rivers.player import sync_limits
from four_rivers.player.profile_json import read_profile
from harness.long_life import long_life
from harness.player import Player
from harness.records import BOARD, MOVES, matches, record, save_of
from tests.server.games import STAGE, games_of, on_stage, profile_of, take_pairs, today, won
from tests.server.sync.test_sync import agree
from tests.support.later_version import records_of


@pytest.fixture
def pair(client):
    """Two devices that hold the same half-played Zen game."""
    desk = take_pairs(Player.starting(layout="8x6", grade="gentle"), 2).sync(client)
    return desk, Player(seed=2).sync(client)


def hear(device, client, at_table=True):
    return device.merge(client.call("POST", "sync", device.pack()), at_table)


def test_the_log_of_a_race_stays_also_after_a_reload_and_another_devices_game(client):
    desk = take_pairs(Player().start("torrent")).sync(client, at_table=True)
    desk.wait_until(600_000)
    log = desk.game["log"]
    assert desk.sync(client, at_table=True).game["log"] == log
    take_pairs(Player(seed=2).sync(client).start("zen")).sync(client)
    assert Player(desk.save).sync(client, at_table=True).game["log"] == log


@pytest.mark.parametrize("first", [0, 1])
def test_a_win_counts_in_full_though_the_game_was_given_up_where_it_began(client, pair, first):
    desk, phone = pair
    phone.win()
    desk.retry()
    totals = profile_of(agree(client, pair[first], pair[1 - first])).totals
    assert totals[:4] == (1, 1, 24, phone.ms)


@pytest.mark.parametrize("how", ["finished", "given_up"])
def test_a_table_that_has_ended_on_another_device_says_how(client, pair, how):
    desk, phone = pair
    phone.win() if how == "finished" else phone.retry()
    phone.sync(client)
    assert (hear(desk, client)["elsewhere"], desk.game) == (how, None)


def test_continue_keeps_this_devices_copy_and_then_the_one_that_was_kept(client, pair):
    desk, phone = pair
    tables = take_pairs(desk, which=0).tiles, take_pairs(phone, which=-1).tiles
    agree(client, desk, phone)
    assert (desk.tiles, phone.tiles) == tables
    assert Player(desk.save).sync(client, at_table=True).tiles == tables[0]
    desk.send("give_up", slot="zen")
    assert desk.tiles == tables[1]
    agree(client, desk, phone)
    for device in pair:
        assert (device.view["last_slot"], device.tiles) == ("zen", tables[1])


def test_continue_turns_to_the_kept_copy_where_this_devices_was_given_up_elsewhere(client, pair):
    desk, phone = pair
    table = take_pairs(desk, which=0).tiles
    take_pairs(phone, which=-1)
    agree(client, desk, phone)
    desk.send("give_up", slot="zen~2")
    agree(client, desk, phone)
    assert (phone.view["last_slot"], phone.tiles) == ("zen", table)


def test_an_older_export_does_not_bring_back_a_copy_that_was_given_up(client, pair):
    desk, phone = pair
    file = take_pairs(desk, which=0).export()["text"]
    take_pairs(phone, which=-1)
    agree(client, desk, phone)
    desk.send("give_up", slot="zen")
    for device in (agree(client, desk, phone), phone):
        reloaded = Player(device.save)
        reloaded.import_(file)
        assert len(games_of(reloaded)) == 1


def test_the_best_game_at_hand_is_entered_and_the_accounts_bests_are_exported(client):
    lost = on_stage()
    won(lost, 500)
    won(lost.start("classic"))
    lost.sync(client)
    client.call("POST", "entries", lost.bests["classic"])

    found = Player(seed=2).sync(client)
    for ms_a_pair in (3000, 2000, 4000):
        won(found.start("campaign", stage=STAGE), ms_a_pair)
    [ranking] = found.sync(client).enter_bests(client)
    entry = client.call("GET", f"rankings/{STAGE}")["own"]
    assert entry["ms"] == 2000 * entry["pairs"]

    file = found.export(entries=client.call("GET", "entries"))["text"]
    newcomer = Player(seed=3)
    newcomer.import_(file)
    assert set(newcomer.bests) == {ranking, "classic"}


def test_a_best_of_the_first_release_is_entered_once_and_not_replaced_by_a_worse(client):
    player = on_stage()
    best = won(player, 500)
    del player.save["merits"]
    player = Player(player.save, seed=2, bests=player.bests)
    won(player.start("campaign", stage=STAGE), 4000)
    assert list(player.bests.values()) == [best]
    assert player.sync(client).enter_bests(client) == list(player.bests)
    assert Player(player.save, bests=player.bests).sync(client).enter_bests(client) == []


@pytest.mark.parametrize("paces", [(500, 4000), (4000, 500)])
def test_the_briefing_and_the_ranking_name_the_same_first_attempt(client, paces):
    devices = [Player(seed=seed, today=today()).start("daily") for seed in (1, 2)]
    for device, pace in zip(devices, paces, strict=True):
        won(device, pace)
        device.sync(client).enter_bests(client)
    ranked = client.call("GET", f"rankings/daily-{today()}")["own"]
    for device in devices:
        assert [best["ms"] for best in device.sync(client).brief("daily")["bests"]["games"]] == [
            ranked["ms"]
        ]


def test_of_years_of_daily_rivers_only_the_one_that_can_be_ranked_is_sent(client):
    old = {f"daily-{day}": {} for day in range(today() - 3650, today() - 1)}
    player = Player(long_life(3650), today=today(), bests=old)
    won(player.start("daily"))
    assert player.sync(client).enter_bests(client) == [f"daily-{today()}"]


def many_games(count, writer):
    games = {
        f"detour-{writer}-{n}": record(BOARD, *matches(MOVES[:1]), mode="zen", id=f"{writer}-{n}")
        for n in range(count)
    }
    return save_of(cleared=[f"yangtze-0{len(writer)}"]) | {"games": games}


def test_with_more_games_than_an_account_keeps_the_rest_syncs_and_none_is_lost(client):
    desk, phone = Player(many_games(50, "d")), Player(many_games(50, "ph"), seed=2)
    for device in (desk, phone):
        hear(device, client)
    for device, sync_body in [(device, device.pack()) for device in (desk, phone)]:
        device.merge(client.call("POST", "sync", sync_body))
    for device in (desk, phone, desk):
        device.sync(client)
    assert profile_of(desk) == profile_of(phone) == read_profile(client.everything()["profile"])
    assert len(records_of(client)) == sync_limits.GAMES_IN_PROGRESS
    assert (len(games_of(phone)), phone.view["games_not_synced"]) == (100, 36)

    desk.send("resume", slot="detour-d-0")
    assert take_pairs(desk).sync(client).record in records_of(client)
    newcomer = Player(seed=3)
    newcomer.import_(phone.export()["text"])
    assert games_of(newcomer) == games_of(phone)


def test_a_profile_of_more_parts_than_a_sync_takes_goes_in_several(client):
    counts = {"played": 1, "won": 0, "pairs": 1, "ms": 1, "earned": 0}
    save = save_of()
    save["profile"]["adopted"] = {f"x-{n}": counts for n in range(sync_limits.PARTS_A_SYNC + 1)}
    Player(save).sync(client)
    assert len(client.everything()["profile"]["adopted"]) == sync_limits.PARTS_A_SYNC + 1


def test_a_game_that_is_too_large_to_send_holds_nothing_else_up(client):
    large = record(BOARD, *matches(MOVES[:1]), note="x" * sync_limits.GAME_BYTES)
    player = take_pairs(Player(save_of(large)).start("zen")).sync(client)
    assert (records_of(client), player.view["games_not_synced"]) == ([player.record], 1)
    assert json.loads(player.export()["text"])["games"].keys() == {"classic", "zen"}

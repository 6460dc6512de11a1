import random

import pytest

from four_rivers import deal
from four_rivers.engine.formats.record import replay
from four_rivers.modes.registry import read_record
from harness.layouts import LAYOUTS
from harness.player import Player
from harness.records import BOARD

PASSING = {"selected", "armed", "hint", "sense", "asking"}


def lasting(game):
    return {name: value for name, value in game.items() if name not in PASSING}


@pytest.mark.parametrize("mode", ["timed", "zen"])
@pytest.mark.parametrize("waters", LAYOUTS)
def test_loading_the_save_at_any_point_gives_the_same_game(mode, waters):
    player, chance = Player.on_layout(waters, mode, "standard"), random.Random(3)
    for _ in range(50):
        player.ms += chance.randrange(4000)
        if chance.random() < 0.3 or not player.game["pairs"]:
            player.use(chance.choice(["hint", "shuffle", "undo", "firecracker", "rewind"]))
        else:
            for tile in chance.choice(player.game["pairs"])["tiles"]:
                player.stamped("tap", tile=tile)
        assert lasting(Player(player.save).game) == lasting(player.game)
    assert replay(read_record(player.record)).score == player.game["score"] > 0


def test_the_clock_is_saved_with_each_tick():
    player = Player.at(BOARD)
    player.wait_until(61_000)
    assert Player(player.save).game["clock"]["elapsed_ms"] == 61_000


def test_each_mode_keeps_its_game_and_a_link_replaces_neither():
    player, games = Player(), {}
    for slot in ("classic", "zen", "campaign", "torrent", "daily"):
        player.start(slot, stage="yangtze-01")
        player.take(player.game["pairs"][0])
        games[slot] = lasting(player.game)
    player.follow("7")
    player = Player(player.save)
    assert player.tiles_left == [142, 142, 6, 22, 142, 144]
    for slot, game in games.items():
        player.send("resume", slot=slot)
        assert lasting(player.game) == game


def test_a_link_deals_its_seeds_standard_board_and_then_resumes_it():
    player = Player()
    player.follow("7")
    assert player.record["board"] == str(deal(7).board)
    player.take(player.game["pairs"][0])
    player.follow("7")
    assert len(player.tiles) == 142
    player.follow("8")
    assert player.record["board"] == str(deal(8).board)


def test_one_link_does_not_replace_another_and_the_last_six_are_kept():
    player = Player()
    for seed in "1234567":
        player.follow(seed)
        player.take(player.game["pairs"][0])
    player = Player(player.save, seed=2)
    for seed in "765432":
        player.follow(seed)
        assert len(player.tiles) == 142
    assert len(player.save["games"]) == 6


def test_a_won_link_is_still_won_after_a_reload_and_dealt_again_otherwise():
    player = Player()
    player.follow("7")
    player.follow_hints()
    player.follow("7", reloaded=True)
    assert player.game["state"] == "won"
    player.follow("7")
    assert (len(player.tiles), len(player.save["games"])) == (144, 1)


@pytest.mark.parametrize("seed", ["", "-1", "4294967296", "1.5", "seven", "\u00b2", "9" * 5000])
def test_a_bad_link_changes_nothing(seed):
    player = Player.at(BOARD)
    assert player.follow(seed) == ["bad_link"]
    assert len(player.tiles) == 24


def test_a_prepared_deal_starts_at_once_and_is_the_one_its_seed_deals():
    player, choice = Player(), {"mode": "classic", "grade": "hard"}
    player.send("brief", choice=choice)
    player.idle()
    assert player.send("start", choice=choice, wait=False) == ["dealt"]
    assert player.record["board"] == str(deal(player.record["seed"], "hard").board)


def test_the_next_deal_is_prepared_after_a_reload_too():
    player = Player.on_layout("rocks", grade="hard")
    player.idle()
    assert player.send("retry", same_deal=False, wait=False) == ["dealt"]
    assert player.record["board"].count("XX") == 14


def test_the_briefing_gives_the_medal_times_and_a_fair_deal():
    timed = Player().brief("classic")
    assert [goal["before_ms"] for goal in timed["medals"]] == [300_000, 210_000, 120_000]
    assert (timed["goal"]["code"], timed["options"]["grade"]) == ("rules.timed.goal", "fair")


def test_the_first_move_after_a_load_carries_the_profile_only_if_it_is_not_stored_as_it_is():
    def fields_of_a_move(save):
        player = Player(save)
        tick = {"do": "tick", "game": player.game["id"], "ms": player.ms + 1000}
        return player.app.handle(tick)["save"]["fields"]

    today = Player.starting("classic").save
    first_release = {name: value for name, value in today.items() if name != "unread"}
    assert "profile" not in fields_of_a_move(today)
    assert "profile" in fields_of_a_move(first_release)

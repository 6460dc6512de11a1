"""From Home to a table, and from one table to the next."""

import pytest

from four_rivers.campaign.rivers import OPENING_LESSONS, STAGE_IDS
from harness.player import Player
from harness.records import before, save_of


def play(player, do="play", relaxed=False):
    player.send(do, relaxed=relaxed)
    player.ms = player.game["clock"]["elapsed_ms"]
    return player


def test_the_opening_lessons_run_on_as_one_and_end_at_the_choice_of_tiles():
    player = Player()
    assert player.view["play"]["code"] == "home.first_lesson"
    play(player)
    for number, lesson in enumerate(OPENING_LESSONS, 1):
        assert (player.game["stage"], player.game["lesson"]) == (
            lesson,
            {"number": number, "of": 9},
        )
        player.win()
        assert player.log["runs_on"] == (number < 9)
        if number < 9:
            play(player, "go_on")
    assert player.log["buttons"][0][0]["route"] == "tiles?first"
    assert play(player).game["stage"] == "yangtze-10"


def test_only_the_first_time_limit_is_explained_and_only_until_the_first_move():
    player = play(Player(save_of(cleared=before("yangtze-10"))))
    assert player.game["notice"]["code"] == "notice.first_limit"
    player.take(player.game["pairs"][0])
    assert player.game["notice"] is None
    player.win()
    player.retry()
    assert player.game["notice"] is None


def test_a_lesson_that_is_played_again_later_ends_in_its_log():
    player = Player.starting("campaign", save_of(cleared=before("yangtze-12")), stage="yangtze-02")
    assert player.game["lesson"] is None
    player.send("skip_lessons")
    player.win()
    assert not player.log["runs_on"]


def test_skipping_the_lessons_earns_nothing_and_keeps_the_one_on_rocks():
    player = play(Player())
    player.send("skip_lessons")
    player = play(Player(player.save))
    assert (player.game["stage"], player.coins, player.view["summary"]["medals"]) == (
        "yangtze-10",
        0,
        0,
    )
    nodes = player.look("map")["rivers"][0]["nodes"]
    assert [(node["open"], node["behind"]) for node in nodes[8:11]] == [
        (True, True),
        (True, False),
        (False, False),
    ]
    player.win()
    assert player.log["voyage"]["ahead"]["landmark"] == "lesson"
    assert play(player, "go_on").game["guide"]["words"]["code"] == "stage.yangtze-11.step.1"


def test_play_goes_on_with_an_unfinished_game():
    player = Player.starting(layout="8x6")
    game = player.game["id"]
    assert play(player).game["id"] == game


def test_play_deals_another_table_like_the_last():
    player = Player.starting(layout="8x6", grade="gentle")
    player.win()
    assert player.view["play"]["code"] == "mode.zen.name"
    assert (play(player).record["layout"], player.record["grade"]) == ("8x6", "gentle")
    assert player.game["state"] == "playing"


def test_play_replaces_no_stage_in_progress():
    player = Player.starting("campaign", save_of(cleared=before("yangtze-12")), stage="yangtze-10")
    game = player.game["id"]
    player.take(player.game["pairs"][0])
    player.follow("1", layout="6x4")
    player.ms = 0
    player.win()
    assert play(player).game["id"] == game


def test_after_the_campaign_play_deals_a_classic_table():
    assert play(Player(save_of(cleared=STAGE_IDS))).game["mode"] == "classic"


@pytest.mark.parametrize("do", ["play", "go_on"])
def test_a_stage_that_is_dealt_with_no_briefing_follows_the_relaxed_setting(do):
    player = Player.starting("campaign", save_of(cleared=before("yangtze-11")), stage="yangtze-11")
    player.win()
    assert (play(player, do, relaxed=True).record["mode"], player.game["stage"]) == (
        "relaxed",
        "yangtze-12",
    )


def test_going_on_twice_deals_once():
    player = play(Player())
    player.win()
    game = play(player, "go_on").game["id"]
    assert play(player, "go_on").game["id"] == game


def test_the_classic_table_is_the_stopwatch_until_the_limit_has_been_beaten():
    def is_stopwatch():
        player.send("brief", choice={"mode": "classic"})
        return player.view["screen"]["options"]["stopwatch"]

    player = Player()
    assert is_stopwatch()
    player.start("classic", stopwatch=False).win()
    assert not is_stopwatch()


def test_a_player_is_reminded_only_of_a_hint_that_is_there():
    assert Player.starting("torrent").game["remind_after_ms"] is None
    puzzle = Player.starting("campaign", save_of(cleared=before("yangtze-16")), stage="yangtze-16")
    player = Player.starting("classic", save_of())
    assert (player.game["remind_after_ms"], puzzle.game["remind_after_ms"]) == (40_000, 90_000)
    for _ in range(3):
        player.use("hint")
        player.take(player.game["hint"]["pair"])
    assert player.game["remind_after_ms"] is None

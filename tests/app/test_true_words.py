"""What the game says of a table, a score or a result is so."""

import pytest

from four_rivers.campaign.catalogue import all_stages
from four_rivers.engine.formats.record import replay
from four_rivers.modes.registry import read_record
from harness.player import Player
from harness.records import BOARD, MOVES, TODAY, before, matches, record, save_of, tool
from tests.support.tables import INTO_THE_TRAP, TRAP

CLASSIC = {"layout": "12x12", "grade": "fair"}
LESSONS = [stage.id for stage in all_stages() if stage.faces]


def won(*actions, **fields):
    player = Player.at(BOARD, *actions, **CLASSIC | fields)
    player.play(MOVES)
    return player


def test_a_replay_ends_on_the_entrys_score():
    entry, player = record(BOARD, *matches(MOVES)), Player()
    player.send("watch", record=entry)
    player.send("review_step", step=len(MOVES))
    assert player.view["replay"]["score"] == replay(read_record(entry)).score


def test_the_log_names_the_list_and_only_a_place_that_can_be_seen():
    assert won().news == {"mode.classic.place": {"place": 1}}
    player, bests = Player(save_of()), []
    for pace in (1000, 2000):
        player.start("classic").use("hint")
        player.win(pace)
        bests.append(
            [(line["message"]["code"], line["needs_server"]) for line in player.log["news"]]
        )
    assert bests == [[("mode.classic.best_score", True)], []]


@pytest.mark.parametrize(
    ("actions", "fields", "why"),
    [
        ((), {}, None),
        ((), {"source": "repeated"}, "repeated"),
        ((), {"source": "repeated", "stage": "yangtze-10"}, "repeated"),
        ((), {"source": "repeated", "mode": "zen"}, None),
        ((), {"source": "reviewed", "mode": "zen"}, "reviewed"),
        (({"ms": 0, "do": "buy", "tool": "hint"},), {"rack": {"hint": 0}}, "bought"),
        ((tool(0, "hint"),), {}, "tools"),
        ((tool(0, "hint"),), {"stage": "yangtze-10"}, None),
        ((tool(0, "hint"),), {"mode": "zen"}, "tools"),
    ],
)
def test_the_log_says_why_a_game_set_no_best_or_paid_nothing(actions, fields, why):
    assert (won(*actions, **fields).game["log"]["forfeited"] or {}).get("why") == why


def same_deal_note(player):
    note = player.game["retry"]["buttons"][-1]["note"]
    return note and note["code"]


@pytest.mark.parametrize(
    ("choice", "forfeit"),
    [
        ({"mode": "classic"}, "ranking"),
        ({"mode": "daily"}, "ranking"),
        ({"mode": "torrent"}, "ranking"),
        ({"mode": "classic", "stopwatch": True, "layout": "8x6"}, "best"),
        ({"mode": "zen", "layout": "8x6"}, None),
    ],
)
def test_what_the_same_deal_forfeits_is_known_before(choice, forfeit):
    player = Player.starting(**choice)
    assert same_deal_note(player) == (forfeit and f"retry.forfeit.{forfeit}")
    player.retry(same_deal=True)
    assert same_deal_note(player) == (forfeit and f"retry.forfeit.{forfeit}")


def test_in_zen_the_review_rewinds_the_game_itself_and_elsewhere_it_is_practice():
    player = Player.at(TRAP, *matches(INTO_THE_TRAP), mode="zen")
    player.send("review")
    player.send("review_step", step=2)
    assert player.view["review"]["play_on"] is None
    player.send("review_step", step=0)
    assert (player.view["review"]["play_on"], player.send("play_on")) == ("rewind", ["undone"])
    assert (player.game["id"], len(player.tiles), list(player.save["games"])) == (
        "saved",
        6,
        ["zen"],
    )
    for other in (Player.at(TRAP, *matches(INTO_THE_TRAP)), won(mode="zen")):
        other.send("review")
        assert other.view["review"]["play_on"] == "practice"


def test_after_a_buy_back_the_bonus_is_called_forfeited():
    player = Player(save_of(record(BOARD), coins=100))
    player.wait_until(300_000)
    player.stamped("buy_back")
    player.win()
    details = [winner.log["lines"][-1]["detail"]["code"] for winner in (player, won())]
    assert details == ["log.bonus_forfeited", "log.seconds_left"]


def test_a_defeat_is_shown_and_counted_as_lost_until_it_is_bought_back():
    player = Player(save_of(record(BOARD), coins=100))

    def shown():
        statistics = player.look("statistics")
        return statistics["played"], statistics["won"], player.view["unfinished"][0]["lost"]

    player.wait_until(300_000)
    assert shown() == (1, 0, True)
    player.stamped("buy_back")
    assert shown() == (0, 0, False)


def test_a_daily_river_cleared_past_midnight_counts_for_the_day_on_which_it_began():
    player = Player().start("daily")
    player.send("new_day", today=TODAY + 1)
    player.win()
    assert (player.run_of_days, player.news) == (1, {"mode.daily.run": {"days": 1}})
    player.start("daily").win()
    assert player.news == {"mode.daily.run": {"days": 2}}


def test_a_race_says_when_a_match_adds_no_more_time():
    player = Player.starting("torrent")
    for _ in range(4):
        player.win(100)
    while player.game["pairs_off"] < 160:
        assert player.game["notice"] is None
        player.take(player.game["pairs"][0])
    assert player.game["notice"]["code"] == "mode.torrent.at_longest"
    assert player.game["clock"]["limit_ms"] == 600_000


def test_a_puzzles_buy_back_says_how_many_moves_the_player_will_have():
    game = record(BOARD, tool(0, "hint"), tool(0, "hint"), mode="moves", spare_moves=1)
    player = Player(save_of(game, coins=100))
    promised = player.offers["buy_back"]["moves"]
    player.stamped("buy_back")
    assert player.game["moves_left"] == promised == 4


def lesson(stage):
    return Player.starting("campaign", save_of(cleared=before(stage)), stage=stage)


def test_a_lesson_says_nothing_of_a_table_that_it_was_not_written_for():
    assert Player.at("B1 B1", mode="lesson", stage="yangtze-01").game["guide"] is None


def test_lesson_7_does_not_say_that_nothing_joins_after_a_right_move():
    player = lesson("yangtze-07")
    player.tap((0, 1), (1, 2))
    assert player.game["guide"]["words"]["code"] == "stage.yangtze-07.step.4"


@pytest.mark.parametrize("stage", LESSONS)
def test_whatever_is_matched_first_a_lesson_lights_a_pair_only_as_its_words_describe_it(stage):
    def lit(player):
        guide = player.game["guide"]
        faces = {tile["id"]: tile["face"] for tile in player.tiles.values()}
        return guide["pair"]["path"], [faces[tile] for tile in guide["pair"]["tiles"]]

    scripted, described = lesson(stage), {}
    start = scripted.save
    while (guide := scripted.game["guide"])["pair"] or guide["tool"] == "undo":
        if guide["pair"]:
            described[guide["words"]["code"]] = lit(scripted)
            scripted.take(guide["pair"])
        else:
            scripted.use("undo")

    def explore(save, depth):
        for pair in Player(save).game["pairs"] if depth else ():
            player = Player(save)
            player.take(pair)
            if (guide := player.game["guide"]) and guide["pair"]:
                assert lit(player) == described[guide["words"]["code"]]
            if guide and guide["tool"] == "undo":
                assert not player.game["pairs"]
            explore(player.save, depth - 1)

    explore(start, 2)

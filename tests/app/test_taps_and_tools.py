import pytest

from harness.player import Player
from harness.records import BOARD, MOVES, matches, save_of, tool
from harness.tables import SLOW_TO_DECIDE
from tests.support.tables import JAMS

FULL_RACK = {"hint": 3, "shuffle": 1, "undo": 3, "firecracker": 1}
NO_SHUFFLE = {"shuffle": 0}


def test_a_tile_tapped_twice_is_put_down_and_never_matches_itself():
    player = Player.at(BOARD)
    assert player.tap((0, 0), (0, 0)) == []
    assert (player.game["selected"], len(player.tiles)) == (None, 24)


def test_a_tap_on_a_tile_that_has_gone_is_ignored():
    player = Player.at(BOARD)
    gone = player.tiles[0, 0]["id"]
    player.tap(*MOVES[0], (1, 0))
    assert player.stamped("tap", tile=gone) == []
    assert player.tap((1, 1)) == ["matched"]


def test_an_unlike_tile_takes_the_selection():
    player = Player.at(BOARD)
    assert player.tap((0, 0), (1, 0)) == []
    assert player.game["selected"] == player.tiles[1, 0]["id"]


def test_matching_tiles_with_no_path_show_what_blocks_them_and_cost_nothing():
    player = Player.at("XX XX XX XX\nB1 C1 C1 B1\nXX XX XX XX")
    assert player.tap((1, 0), (1, 3)) == ["blocked"]
    assert player.events[0]["blockers"] == [[1, 1], [1, 2]]
    assert (player.game["selected"], player.game["medals"]) == (None, 2)
    assert player.record["actions"] == []


@pytest.mark.parametrize("used", ["undo", "shuffle"])
def test_undo_and_shuffle_clear_the_selection(used):
    player = Player.at(BOARD)
    player.tap(*MOVES[0], (1, 0))
    player.use(used)
    assert player.game["selected"] is None
    assert player.tap((1, 1)) == []


def test_a_held_tile_cannot_be_chosen_and_names_what_would_free_it():
    player = Player.at("B1+a B1 C1*\nD1@a D1 C1")
    tiles = player.tiles
    assert player.tap((1, 0), (0, 2)) == ["held", "held"]
    assert player.game["selected"] is None
    assert tiles[1, 0]["freed_by"] == [tiles[0, 0]["id"]]
    assert tiles[0, 2]["freed_by"] == [tiles[0, 1]["id"], tiles[1, 2]["id"]]


def test_a_tap_follows_its_tile_through_a_fall():
    player = Player.at("falls\nC1 C1\nB1 B1")
    tapped_in_mid_air = [player.tiles[0, column]["id"] for column in (0, 1)]
    player.tap((1, 0), (1, 1))
    for tile in tapped_in_mid_air:
        player.stamped("tap", tile=tile)
    assert player.game["state"] == "won"


def test_thirty_presses_of_the_compass_show_one_pair_and_spend_one_even_across_a_reload():
    player = Player.starting("classic", save_of())
    shown = set()
    for press in range(30):
        player.use("hint")
        shown.add(str(player.game["hint"]))
        player = Player(player.save) if press == 15 else player
    assert len(shown) == 1
    assert player.rack["hint"] == 2


def test_the_last_compass_can_be_shown_again_but_no_new_one():
    player = Player.at(BOARD, rack={"hint": 1})
    assert player.use("hint") == player.use("hint") == []
    player.take(player.game["hint"]["pair"])
    assert (player.use("hint"), player.game["hint"]) == (["too_dear"], None)


@pytest.mark.parametrize(
    ("board", "used", "refusal"),
    [
        (BOARD, "undo", "no_match_made"),
        ("B1 B1", "shuffle", "same_table"),
        ("C1 D1\nD1 C1", "hint", "no_pair"),
        ("B1 B1*", "firecracker", "no_pair"),
        ("XX XX XX XX\nB1 XX B1 XX\nXX XX XX XX", "shuffle", "never_winnable"),
    ],
)
def test_a_tool_that_could_do_nothing_is_not_spent(board, used, refusal):
    player = Player.at(board)
    player.use(used)
    assert player.events == [{"event": "unspent", "tool": used, "refusal": refusal}]
    assert (player.rack, player.record["actions"]) == (FULL_RACK, [])


def test_the_firecracker_is_spent_only_when_it_goes_off():
    player = Player.at(JAMS)
    player.use("firecracker")
    player.use("firecracker")
    assert player.tap((1, 0), (2, 1)) == ["blocked"]
    player.use("firecracker")
    assert player.rack == FULL_RACK
    assert player.tap((1, 0), (2, 1)) == ["blasted"]
    assert (player.rack["firecracker"], player.game["armed"]) == (0, False)


def test_a_stalemate_stops_the_clock_and_undo_starts_it():
    player = Player.at(JAMS)
    player.tap((0, 0), (0, 1))
    assert (player.game["state"], player.game["clock"]["running"]) == ("stalemate", False)
    player.use("undo")
    assert player.game["clock"]["running"]


def test_the_free_shuffle_needs_none_in_the_rack_and_leaves_a_table_that_can_be_won():
    player = Player.at(JAMS, rack=NO_SHUFFLE)
    player.tap((0, 0), (0, 1))
    assert player.offers["shuffle"]["label"]["code"] == "prompt.free_shuffle"
    assert player.use("shuffle") == ["shuffled"]
    player.follow_hints()
    assert (player.game["medals"], player.log["next_medal"]["lacked"]) == (1, ["shuffle"])


def test_a_double_tap_on_shuffle_spends_one():
    player = Player.at(BOARD, rack={"shuffle": 2})
    for player.ms, left in ((1000, 1), (1599, 1), (1600, 0)):
        player.use("shuffle")
        assert player.rack["shuffle"] == left


def test_the_last_shuffle_is_offered_before_any_defeat():
    free = tool(1000, "shuffle", board=".. ..\nD1 C1\nC1 D1")
    player = Player.at(JAMS, *matches(MOVES[:1]), free)
    assert (player.game["outcome"], player.offers["shuffle"]["cost"]["spends"]) == (
        "playing",
        "shuffle",
    )
    assert player.use("shuffle") == ["shuffled"]


def test_at_the_limit_the_game_is_lost_and_takes_no_more():
    player = Player.at(BOARD)
    player.tap((0, 0))
    player.ms = 300_000
    assert player.tap((0, 1)) == player.use("hint") == []
    assert (player.game["state"], player.game["selected"]) == ("expired", None)
    assert Player(player.save).game["state"] == "expired"


def test_medals_leave_the_hud_as_the_time_passes():
    player, seen = Player.at(BOARD), []
    for ms in (119_999, 120_000, 209_999, 210_000, 300_000):
        player.wait_until(ms)
        seen.append(player.game["medals"])
    assert seen == [3, 2, 2, 1, 0]


def test_the_log_adds_up_and_names_all_that_the_next_medal_lacked():
    game = Player.at(BOARD, tool(0, "hint"), *matches(MOVES, 100_000, 4000)).game
    log = game["log"]
    points = {line["line"]: line["points"] for line in log["lines"]}
    assert sum(points.values()) == game["score"]
    assert (points["pairs"], points["paths"], points["time"]) == (1200, 600, 156 * 150)
    assert log["next_medal"] == {
        "medal": 3,
        "before_ms": 120_000,
        "moves_left": None,
        "combo": 8,
        "lacked": ["time", "combo", "tools"],
    }


@pytest.mark.parametrize("same_deal", [True, False])
def test_a_retry_has_a_fresh_clock_combo_score_and_rack(same_deal):
    player = Player.starting("classic", save_of())
    first = player.game
    player.ms = 9000
    for _ in range(2):
        player.use("hint")
        player.take(player.game["hint"]["pair"])
    player.send("retry", same_deal=same_deal)
    # A tick that was on its way belongs to the old game.
    player.send("tick", game=first["id"], ms=10_000)
    game = player.game
    assert (game["clock"], game["combo"], game["score"]) == (first["clock"], None, 0)
    assert (player.rack, game["medals"]) == (FULL_RACK, 3)
    assert (game["board"] == first["board"]) == same_deal
    assert game["id"] != first["id"]


def test_a_move_cancels_a_pending_hint_unspent():
    player = Player.at(SLOW_TO_DECIDE)
    player.use("hint", wait=False)
    assert player.view["waiting"]["task"] == "hint"
    for tile in player.game["pairs"][0]["tiles"]:
        player.stamped("tap", tile=tile, wait=False)
    assert player.view["waiting"] is None
    assert (player.game["hint"], player.rack, len(player.record["actions"])) == (None, FULL_RACK, 1)


def test_taps_wait_out_a_pending_shuffle_which_can_be_cancelled_unspent():
    player = Player.at(SLOW_TO_DECIDE)
    before = player.game
    player.use("shuffle", wait=False)
    player.stamped("tap", tile=before["pairs"][0]["tiles"][0], wait=False)
    assert (player.view["waiting"]["task"], player.game["selected"]) == ("shuffle", None)
    player.send("cancel")
    assert player.game == before

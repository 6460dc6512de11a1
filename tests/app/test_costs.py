"""The player pays only for what they chose, and is told the cost first."""

import pytest

from four_rivers.player.coins import TOOL_PRICES
from harness.player import Player
from harness.records import BOARD, MOVES, matches, record, save_of, tool
from tests.support.tables import INTO_THE_TRAP, JAMS, TRAP

NO_TOOLS = {"hint": 0, "shuffle": 0, "undo": 0, "firecracker": 0}
# Of its three medals the last needs no combo.
CLASSIC = {"layout": "12x12", "grade": "fair", "combo_target": 0}


def at(board, *actions, coins=500, warned_of_medals=True, **fields):
    save = save_of(record(board, *actions, **CLASSIC | fields), coins=coins)
    if not warned_of_medals:
        save["profile"]["seen"].remove("medal-warning")
    return Player(save)


def trapped(moves=1, **fields):
    return at(TRAP, *matches(INTO_THE_TRAP[:moves]), **fields)


def ways_out(player):
    return {tool: button["cost"] for tool, button in player.offers.items() if "cost" in button}


def test_each_way_out_of_a_stalemate_has_its_cost_and_the_cheapest_comes_first():
    player = trapped(2)
    ways = ways_out(player)
    assert [(tool, cost["spends"], cost["medals"]) for tool, cost in ways.items()] == [
        ("rewind", "undo", 1),
        ("undo", "undo", 1),
        ("shuffle", None, 2),
    ]
    assert (ways["undo"]["forfeits"], ways["shuffle"]["forfeits"]) == ("best", None)
    for way, cost in ways.items():
        taker = Player(player.save)
        taker.use(way)
        assert taker.game["medals"] == 3 - cost["medals"]


def test_in_zen_the_free_shuffle_comes_first_as_a_reed_forfeits_the_pay():
    ways = ways_out(trapped(2, mode="zen"))
    assert [(tool, cost["forfeits"]) for tool, cost in ways.items()] == [
        ("shuffle", None),
        ("rewind", "pay"),
        ("undo", "pay"),
    ]


def test_no_way_out_is_offered_that_would_lose_a_puzzle():
    player = at(TRAP, tool(0, "hint"), *matches(INTO_THE_TRAP), mode="moves", spare_moves=1)
    assert list(ways_out(player)) == ["shuffle"]


@pytest.mark.parametrize(("mode", "pairs_off"), [("timed", 2), ("zen", 1)])
def test_a_double_tap_on_the_reed_spends_one_where_they_are_counted(mode, pairs_off):
    player = at(BOARD, *matches(MOVES[:3]), mode=mode)
    for player.ms in (5000, 5200):
        player.use("undo")
    assert player.game["pairs_off"] == pairs_off
    player.ms = 5600
    assert player.use("undo") == ["undone"]


def test_a_double_tap_on_the_last_reed_does_not_ask_to_buy_another():
    player = at(BOARD, *matches(MOVES[:3]), rack={"undo": 1})
    for player.ms in (5000, 5200):
        player.use("undo")
    assert player.game["asking"] is None


@pytest.mark.parametrize("used", ["hint", "firecracker"])
def test_a_tool_puts_down_the_tile_that_was_chosen_before(used):
    player = trapped(0)
    player.tap((2, 0))
    player.use(used)
    assert player.tap((1, 1)) == []
    assert player.game["selected"] == player.tiles[1, 1]["id"]


@pytest.mark.parametrize(
    ("board", "moves", "button"),
    [
        (BOARD, MOVES[:1], "rewind"),
        (BOARD, MOVES[:1], "redo"),
        ("B1 B1", [], "shuffle"),
        (TRAP, INTO_THE_TRAP[:1], "hint"),
    ],
)
def test_what_is_not_on_offer_or_can_do_nothing_asks_nothing(board, moves, button):
    player = at(board, *matches(moves), warned_of_medals=False)
    player.use(button)
    assert (player.game["asking"], player.game["medals"]) == (None, 3)
    assert "medal-warning" not in player.save["profile"]["seen"]


def test_a_tap_on_the_hidden_table_closes_a_question_and_finishes_no_pair():
    player = at(BOARD, rack=NO_TOOLS)
    player.tap((0, 0))
    player.use("hint")
    assert (player.tap((0, 1)), player.game["asking"], player.coins) == ([], None, 500)


def test_the_medal_warning_is_used_up_only_by_an_answer():
    player = at(BOARD, warned_of_medals=False)
    player.use("hint")
    player = Player(player.save)
    player.use("hint")
    assert player.game["asking"]["confirmation"] == "medal"


@pytest.mark.parametrize(
    ("button", "paid_with", "event"),
    [
        ("rewind", "undo", "rewound"),
        ("undo", "undo", "rewound"),
        ("shuffle", "shuffle", "shuffled"),
    ],
)
def test_at_the_compasss_warning_rewind_and_shuffle_can_be_bought(button, paid_with, event):
    player = trapped(rack=NO_TOOLS | {"hint": 1}, warned_of_medals=False)
    player.use("hint")
    assert [(tool, cost["coins"]) for tool, cost in ways_out(player).items()] == [
        ("rewind", TOOL_PRICES["undo"]),
        ("shuffle", TOOL_PRICES["shuffle"]),
    ]
    player.use(button)
    cost = player.game["asking"]["cost"]
    assert (cost["medals"] > 0, cost["forfeits"]) == (True, "ranking")
    assert player.stamped("agree") == [event]
    assert (player.coins, ways_out(player)) == (500 - TOOL_PRICES[paid_with], {})


def test_a_compass_is_not_sold_on_a_lost_table_and_warns_all_the_same():
    player = trapped(rack={"hint": 0})
    player.use("hint")
    player.stamped("agree")
    assert (player.coins, len(player.record["actions"])) == (500, 1)
    assert (player.game["hint"]["verdict"], "rewind" in ways_out(player)) == ("lost", True)
    player = Player(player.save)
    player.use("hint")
    assert (player.game["asking"], player.game["hint"]["verdict"]) == (None, "lost")


@pytest.mark.parametrize(
    ("board", "moves", "button"),
    [("XX XX XX XX XX\nC1 C1 XX B1 XX\nXX XX B1 XX XX", [], "shuffle"), (JAMS, MOVES[:1], "undo")],
)
def test_what_cannot_save_the_table_is_not_sold(board, moves, button):
    player = at(board, *matches(moves), rack=NO_TOOLS)
    player.use(button)
    assert (player.events[0]["refusal"], player.game["asking"]) == ("never_winnable", None)


def test_a_game_that_was_never_ranked_is_not_said_to_lose_its_ranking():
    player = at(BOARD, rack=NO_TOOLS, source="repeated")
    player.use("hint")
    assert player.game["asking"]["cost"]["forfeits"] is None


def test_the_offer_of_rewind_outlasts_a_match_and_a_reload():
    player = at(TRAP + "B1 B1 B2 B2", *matches(INTO_THE_TRAP[:1]))
    player.use("hint")
    player.tap((4, 0), (4, 1))
    player = Player(player.save)
    assert ("rewind" in ways_out(player), player.game["will_jam"]) == (True, True)
    assert player.use("rewind") == ["rewound"]
    assert not Player(player.save).game["will_jam"]


def test_the_warning_can_be_put_away_and_the_compass_brings_it_back_for_nothing():
    player = trapped(rack={"hint": 1})
    player.use("hint")
    player.stamped("ignore_warning")
    assert (player.game["will_jam"], player.game["hint"], ways_out(player)) == (False, None, {})
    player.use("hint")
    assert (list(ways_out(player)), player.rack["hint"]) == (["rewind", "shuffle"], 1)


def test_a_pause_outlasts_a_reload_until_the_player_goes_on():
    player = at(BOARD)
    for signal, paused in (("pause", True), ("unpause", False)):
        player.stamped(signal)
        assert Player(player.save).game["paused"] == paused


def test_putting_down_clears_the_chosen_tile_and_the_firecracker():
    player = at(BOARD)
    player.use("firecracker")
    player.tap((0, 0))
    player.stamped("put_down")
    assert (player.game["selected"], player.game["armed"]) == (None, False)

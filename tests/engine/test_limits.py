"""Move limits, purchases, buy-backs and the race."""

import pytest

from four_rivers import IllegalMove
from four_rivers.engine.formats.record import write_record
from four_rivers.engine.game.actions import Try
from four_rivers.engine.game.medals import earned, lacks
from four_rivers.modes.registry import read_record
from harness.records import BOARD, MOVES, match, matches, played, record, tool

CROSSED = "C1 D1\nD1 C1"
UNCROSSED = "C1 C1\nD1 D1"
# The top pair is open, and no path joins either of the others.
KNOT = "B1 B1\nC1 D1\nD1 C1"
TRY = match(0, (1, 0), (2, 1), "try")


def puzzle(*actions, board=BOARD, spare_moves=10, **fields):
    return played(*actions, board=board, mode="moves", spare_moves=spare_moves, **fields)


def test_a_puzzle_has_no_combos_and_its_spare_moves_stand_in_for_seconds():
    game = puzzle(*matches(MOVES))
    assert (game.moves_left, game.position.tally.max_combo, earned(game)) == (10, 0, 3)
    assert game.score == 12 * 150 + 10 * 150


@pytest.mark.parametrize(("hints", "medals"), [(1, 2), (6, 2), (7, 1), (10, 1)])
def test_two_medals_need_more_than_30_percent_of_the_spare_moves(hints, medals):
    game = puzzle(*[tool(0, "hint")] * hints, *matches(MOVES), rack={"hint": 10})
    assert (game.moves_left, earned(game)) == (10 - hints, medals)


@pytest.mark.parametrize(("tries", "medals"), [(3, 3), (4, 2)])
def test_three_medals_need_more_than_60_percent_of_them(tries, medals):
    well = "".join(f"XX {face} XX\n" for face in ("XX", "C1", "D1", "D1", "C1"))
    board = "".join(f"B{n} B{n} ..\n" for n in range(1, 5)) + well
    actions = []
    for row in range(4):
        actions += [match(0, (5, 1), (8, 1), "try")] * (row < tries) + [
            match(0, (row, 0), (row, 1))
        ]
    game = puzzle(*actions, match(0, (6, 1), (7, 1)), match(0, (5, 1), (8, 1)), board=board)
    assert (game.moves_left, earned(game)) == (10 - tries, medals)


def test_each_tool_costs_one_move_however_far_it_goes():
    rewound = puzzle(*matches(MOVES[:5]), tool(9000, "rewind", pairs=0))
    assert (rewound.moves_left, rewound.position.tally.pairs) == (9, 0)
    assert puzzle(match(0, *MOVES[0], "firecracker"), tool(0, "undo")).moves_left == 8


def test_the_free_shuffle_costs_no_move():
    assert puzzle(tool(0, "shuffle", board=UNCROSSED), board=CROSSED).moves_left == 10


def test_a_try_costs_one_move_once_for_that_pair_and_position():
    assert puzzle(TRY, match(0, (2, 1), (1, 0), "try"), board=KNOT).moves_left == 9
    assert puzzle(TRY, match(0, (1, 1), (2, 0), "try"), board=KNOT).moves_left == 8
    there_and_back = TRY, match(0, *MOVES[0]), tool(0, "undo"), TRY
    assert puzzle(*there_and_back, board=KNOT).moves_left == 8


def test_two_games_that_go_on_from_one_do_not_share_their_tries():
    start = puzzle(TRY, board=KNOT + "\nRD GD\nGD RD\nB2 B2")
    dots, reds = ((1, 1), (2, 0)), ((3, 0), (4, 1))
    one, other = start.play(Try(0, *dots)), start.play(Try(0, *reds))
    charged = [(game.charges_for(*dots), game.charges_for(*reds)) for game in (start, one, other)]
    assert charged == [(True, True), (False, True), (True, False)]
    assert (start.moves_left, one.moves_left, other.moves_left) == (9, 8, 8)


def test_a_puzzle_is_lost_below_zero_and_not_at_it():
    assert puzzle(tool(0, "hint"), spare_moves=1).outcome == "playing"
    game = puzzle(tool(0, "hint"), tool(0, "hint"), *matches(MOVES), spare_moves=1)
    assert (game.outcome, game.position.tally.pairs) == ("lost", 0)


def test_a_buy_back_gives_60_s_one_medal_and_no_time_bonus():
    back = tool(20_000, "buy_back", board=BOARD)
    assert played(back, seconds=20).limit_ms == 80_000
    game = played(back, *matches(MOVES, 21_000), seconds=20)
    assert (game.outcome, earned(game), game.settlement.time) == ("won", 1, 0)
    assert lacks(game, 2) == ["buy_back"]


def test_a_buy_back_gives_five_moves_where_they_ran_out():
    back = tool(0, "buy_back", board=BOARD)
    assert puzzle(tool(0, "hint"), tool(0, "hint"), back, spare_moves=1).moves_left == 4


def test_a_buy_back_from_a_jam_leaves_the_limit_as_it_was():
    jam = tool(0, "shuffle", board=CROSSED)
    game = played(jam, tool(5, "buy_back", board=UNCROSSED), board=CROSSED, rack={"shuffle": 0})
    assert (game.state, game.limit_ms) == ("playing", 300_000)


def test_a_bought_tool_joins_the_rack():
    game = played(tool(0, "buy", tool="hint"), rack={"hint": 0})
    assert (game.left("hint"), game.bought.hint) == (1, 1)


@pytest.mark.parametrize(("mode", "medals"), [("lesson", 3), ("relaxed", 1)])
def test_a_lesson_gives_three_medals_and_a_relaxed_clear_one(mode, medals):
    game = played(tool(0, "hint"), *matches(MOVES, 10**7), mode=mode)
    assert (earned(game), game.settlement.time) == (medals, 0)


def test_a_race_gains_three_seconds_a_match_and_goes_on_to_the_next_table():
    actions = *matches(MOVES), tool(12_000, "table", board=BOARD), match(13_000, *MOVES[0])
    assert played(*actions[:12], mode="torrent").state == "between"
    game = played(*actions, mode="torrent")
    assert (game.limit_ms, game.position.tally.pairs, game.combo) == (159_000, 13, 13)
    flooded = played(*actions, match(159_000, *MOVES[1]), mode="torrent")
    assert (flooded.outcome, flooded.position.tally.pairs, earned(flooded)) == ("lost", 13, 0)


def test_the_flood_comes_after_ten_minutes_whatever_the_clock_shows():
    actions = [
        action
        for _ in range(20)
        for action in (*matches(MOVES, 0, 0), tool(0, "table", board=BOARD))
    ]
    game = played(*actions, mode="torrent", elapsed_ms=10**7)
    assert (game.state, game.ms) == ("expired", 600_000)


def test_a_race_shuffles_at_every_stalemate():
    game = played(*[tool(0, "shuffle", board=CROSSED)] * 3, board=CROSSED, mode="torrent")
    assert game.state == "stalemate"


@pytest.mark.parametrize(
    ("mode", "action", "cause"),
    [
        ("timed", TRY, "only a move limit"),
        ("moves", match(0, *MOVES[0], "try"), "that is a match"),
        ("timed", tool(0, "buy", tool="hint"), "no Compass is on sale"),
        ("timed", tool(0, "buy_back", board=KNOT), "no defeat"),
        ("timed", tool(300_000, "buy_back", board=CROSSED), "keeps the table's size"),
        ("timed", tool(0, "table", board=KNOT), "only a cleared one"),
        ("torrent", tool(0, "table", board=KNOT), "only a cleared one"),
        ("torrent", tool(0, "hint"), "no Compass left"),
        ("torrent", tool(0, "shuffle", board=KNOT), "no Shuffle left"),
        ("torrent", tool(0, "buy", tool="hint"), "no Compass is on sale"),
        ("torrent", tool(120_000, "buy_back", board=KNOT), "no defeat"),
    ],
)
def test_an_action_out_of_its_place_is_refused(mode, action, cause):
    with pytest.raises(IllegalMove, match=f"action 1: .*{cause}"):
        played(action, board=KNOT, mode=mode, spare_moves=5)


def test_the_campaigns_fields_and_actions_are_written_as_they_were_read():
    boards = [tool(2, do, board=KNOT + "\n") for do in ("buy_back", "table")]
    fields = {
        "spare_moves": 5,
        "stage": "amur-06",
        "layout": "amur-06",
        "day": 3,
        "source": "shared",
    }
    written = record(BOARD, TRY, tool(1, "buy", tool="undo"), *boards, mode="moves", **fields)
    assert write_record(read_record(written)).items() >= written.items()

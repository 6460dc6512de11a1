from itertools import pairwise

import pytest

from four_rivers.engine.formats.record import replay
from four_rivers.engine.game.medals import earned, in_reach, lacks
from four_rivers.modes.registry import read_record
from harness.records import BOARD, EXAMPLE, MOVES, match, matches, played, tool


def cleared_at(ms, *first, **fields):
    """Twelve quick matches, the last at the given time, under a limit of 100 s."""
    return played(*first, *matches(MOVES, ms - 110, 10), seconds=100, **fields)


def test_the_example_of_the_rules():
    game = replay(read_record(EXAMPLE))
    assert game.settlement.pair_points == 675
    assert (game.seconds_left, game.position.tally.max_combo, game.score) == (51, 2, 8925)


@pytest.mark.parametrize(("gap", "points", "max_combo"), [(3000, 375, 2), (3001, 300, 0)])
def test_a_streak_holds_for_three_seconds_exactly(gap, points, max_combo):
    game = played(*matches(MOVES[:2], 500, gap))
    assert (game.settlement.pair_points, game.position.tally.max_combo) == (points, max_combo)


def test_the_multiplier_steps_up_at_places_2_5_and_10():
    totals = [played(*matches(MOVES[:count])).settlement.pair_points for count in range(12)]
    gains = [after - before for before, after in pairwise(totals)]
    assert gains == [150, 225, 225, 225, 300, 300, 300, 300, 300, 450, 450]


@pytest.mark.parametrize(
    ("ms", "medals"), [(39_999, 3), (40_000, 2), (69_999, 2), (70_000, 1), (99_999, 1)]
)
def test_medals_need_more_than_60_and_30_percent_left(ms, medals):
    game = cleared_at(ms)
    assert (game.outcome, earned(game)) == ("won", medals)


def test_the_last_millisecond_wins_and_the_limit_itself_is_too_late():
    assert cleared_at(99_999).settlement.time == 0
    late = cleared_at(100_000)
    assert (late.outcome, earned(late), late.position.tally.pairs) == ("lost", 0, 11)


@pytest.mark.parametrize(("ms", "seconds"), [(9_000, 91), (9_001, 90)])
def test_only_whole_seconds_score(ms, seconds):
    assert cleared_at(ms).settlement.time == 150 * seconds


@pytest.mark.parametrize(("target", "medals"), [(12, 3), (13, 2)])
def test_the_third_medal_needs_the_combo_target(target, medals):
    assert earned(cleared_at(5000, combo_target=target)) == medals


@pytest.mark.parametrize(("quick", "medals"), [(8, 3), (7, 2)])
def test_the_combo_target_is_eight_by_default(quick, medals):
    game = played(*matches(MOVES[:quick]), *matches(MOVES[quick:], 20_000, 4000))
    assert earned(game) == medals


def test_a_tool_costs_the_third_medal_and_a_shuffle_the_second():
    hinted, shuffled = (
        cleared_at(5000, tool(0, "hint")),
        cleared_at(5000, tool(0, "shuffle", board=BOARD)),
    )
    assert (earned(hinted), lacks(hinted, 3)) == (2, ["tools"])
    assert (earned(shuffled), lacks(shuffled, 2)) == (1, ["shuffle"])


def test_an_undone_tool_still_counts():
    game = cleared_at(5000, match(0, *MOVES[0], "firecracker"), tool(1, "undo"))
    assert earned(game) == 2


def test_the_third_medal_goes_out_of_reach_with_the_last_chance_of_a_combo():
    slow = matches(MOVES, 0, 4000)
    assert in_reach(played(*slow[:5])) == 3
    assert in_reach(played(*slow[:5], elapsed_ms=19_001)) == 2


@pytest.mark.parametrize("mode", ["zen", "stopwatch"])
def test_a_table_with_no_limit_has_no_time_bonus_and_no_medals(mode):
    game = played(*matches(MOVES, 10**7), mode=mode)
    assert (game.outcome, game.settlement.time, earned(game)) == ("won", 0, 0)

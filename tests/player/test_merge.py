import json
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_rivers.engine.errors import NewerFormat, RecordError
from four_rivers.engine.record import read_record, replay
from four_rivers.player import coins, results
from four_rivers.player.games import merged_bests, merged_games
from four_rivers.player.ledgers import Counts, Ledger
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile, write_profile
from four_rivers.player.runs import Runs
from tests.player.devices import Device, game_record, three_devices
from tests.support.records import BOARD, MOVES, matches, record


@pytest.mark.parametrize("kept", [2, 200])
@given(st.data())
def test_merging_is_commutative_associative_and_idempotent(kept, data):
    with patch.multiple(results, RESULTS_KEPT=kept, BESTS_KEPT=kept):
        a, b, c = data.draw(three_devices())
        assert a.merged(b) == b.merged(a)
        assert a.merged(b).merged(c) == a.merged(b.merged(c))
        assert a.merged(a) == a
        assert a.merged(b).merged(b) == a.merged(b)


@given(three_devices())
def test_a_merge_loses_nothing_and_counts_each_game_once(profiles):
    merged = profiles[0].merged(profiles[1]).merged(profiles[2])
    for profile in profiles:
        assert all(merged.medals_on(stage) >= profile.medals_on(stage) for stage in profile.stages)
        assert merged.bought >= profile.bought
        assert all(merged.finished(result.id) for result in profile.results)
    games = [result for profile in profiles for result in profile.results]
    assert merged.totals.played == len({game.id for game in games}) == len(merged.results)
    assert len({game.id for game in games if game.ending == "won"}) <= merged.totals.won
    assert merged.totals.won <= merged.totals.played


@given(three_devices())
def test_a_profile_is_read_as_it_was_written(profiles):
    assert read_profile(json.loads(json.dumps(write_profile(profiles[0])))) == profiles[0]


@given(st.sets(st.integers(0, 30)), st.sets(st.integers(0, 30)))
def test_runs_are_sets(one, other):
    joined = Runs.of(*one) | Runs.of(*other)
    assert {number for number in range(32) if number in joined} == one | other
    assert joined == Runs.of(*one | other)


def test_a_first_clear_on_two_devices_pays_once_and_keeps_the_best_of_each():
    slow = Device("a").finish(stage="yangtze-10", pace=20_000)
    quick = Device("b").finish(stage="yangtze-10")
    assert (coins.balance(slow.profile), coins.balance(quick.profile)) == (15, 25)
    assert coins.balance(slow.hear(quick).profile) == 25
    assert slow.profile.stages == quick.profile.stages


def test_repeat_wins_on_two_devices_add_up():
    a, b = (Device(writer).finish().finish() for writer in "ab")
    assert (coins.balance(a.hear(b).hear(b).profile), a.profile.totals.won) == (4, 4)


@pytest.mark.parametrize("pairs_at_home", [3, 12])
def test_a_game_that_was_finished_on_two_devices_counts_once(pairs_at_home):
    home, away, third = Device("a"), Device("b"), Device("c")
    game = home.begin()
    home.finish(game, pairs=pairs_at_home).hear(away.finish(game)).hear(third.finish(game))
    totals = home.profile.totals
    assert (totals.played, totals.won, coins.balance(home.profile)) == (1, 1, 1)
    assert home.finish(game).profile.totals == totals


def test_two_devices_that_spend_the_same_coins_keep_their_goods_and_show_0():
    rich = Profile(ledgers={"c": Ledger(Counts(earned=coins.LACQUER_PRICES["ink"]))})
    merged = coins.buying(rich, "cinnabar").merged(coins.buying(rich, "ink"))
    assert (merged.bought, coins.balance(merged)) == ({"cinnabar", "ink"}, 0)
    assert coins.buying(merged, "celadon") == merged


def test_the_last_200_results_are_kept_and_the_counters_go_on():
    device = Device("a")
    for _ in range(205):
        device.finish(pairs=1)
    kept = device.profile.results
    assert (len(kept), kept[0].id, kept[-1].id) == (200, "a-205", "a-6")
    assert (device.profile.totals.played, device.profile.finished("a-1")) == (205, True)


def copy(game, *rows, elapsed_ms=0):
    actions = matches([MOVES[row] for row in rows])
    return read_record(record(BOARD, *actions, id=game, elapsed_ms=elapsed_ms))


def test_of_two_copies_the_one_that_extends_the_other_wins_and_otherwise_both_are_kept():
    short, longer, other = copy("a-1", 0), copy("a-1", 0, 1), copy("a-1", 0, 2)
    assert merged_games([longer, short], Profile()) == [longer]
    assert merged_games([short, other, longer], Profile()) == [longer, other]
    thought_over = copy("a-1", 0, elapsed_ms=9000)
    assert merged_games([thought_over, short], Profile()) == [thought_over]


def test_a_finished_game_stays_finished():
    assert merged_games([copy("a-1", 0)], Device("b").finish("a-1").profile) == []


copies = st.lists(
    st.builds(
        lambda game, rows, ms: copy(game, *rows, elapsed_ms=ms),
        st.sampled_from(["a-1", "a-2"]),
        st.lists(st.integers(0, 2), unique=True),
        st.integers(0, 1),
    ),
    max_size=4,
)


@given(copies, copies, copies)
def test_merging_games_is_commutative_associative_and_idempotent(a, b, c):
    def merged(*lists):
        return merged_games([game for games in lists for game in games], Profile())

    assert merged(a, b) == merged(b, a)
    assert merged(merged(a, b), c) == merged(a, merged(b, c))
    assert merged(merged(a), a) == merged(a)


def test_the_best_record_of_each_ranking_survives_a_merge():
    devices, kept = [Device("a"), Device("b")], []
    for device, pace in zip(devices, (900, 2000), strict=True):
        device.finish(stage="yangtze-10", pace=pace)
        played = game_record(stage="yangtze-10", pace=pace, id=f"{device.writer}-1")
        kept.append({"yangtze-10": replace(played, elapsed_ms=replay(played).ms)})
    profile = devices[1].hear(devices[0]).profile
    assert merged_bests(kept, profile) == merged_bests(kept[::-1], profile) == kept[0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stages": {"yangtze-01": {"medals": 4}}}, "'yangtze-01': 'medals' must be"),
        ({"bought": [1]}, "'bought' must be a list of texts"),
        ({"days_kept": [[5, 3]]}, "'days_kept' must be a list of"),
        ({"results": [{"turn": 1}]}, "'results' 1: 'id' is missing"),
        ({"ledgers": []}, "'ledgers' must be a JSON object"),
    ],
)
def test_a_damaged_profile_is_refused_with_the_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        read_profile(write_profile(Profile()) | change)


def test_a_newer_profile_is_not_taken_for_a_damaged_one():
    with pytest.raises(NewerFormat):
        read_profile({"format": 2})

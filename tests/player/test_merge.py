import json
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_rivers.engine.errors import NewerFormat, RecordError
from four_rivers.modes.finishing import is_settled
from four_rivers.modes.registry import read_record
from four_rivers.player import coins, results
from four_rivers.player.ledgers import Counts, Ledger
from four_rivers.player.parts import assembled, parts_of
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import read_profile, write_profile
from four_rivers.player.runs import Runs
from four_rivers.player.stamps import Stamps, extends
from harness.records import BOARD, MOVES, matches, record
from tests.player.devices import Device, three_devices

ENTRY = {"id": "w-1", "day": 3, "pairs": 72, "ms": 9000, "score": 1200}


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
    assert (coins.balance(slow.profile), coins.balance(quick.profile)) == (15 + 5, 25 + 6)
    # Each device's table pays, and the first clear and the medals pay once.
    assert coins.balance(slow.hear(quick).profile) == 25 + 5 + 6
    assert slow.profile.stages == quick.profile.stages


def test_repeat_wins_on_two_devices_add_up():
    a, b = (Device(writer).finish().finish() for writer in "ab")
    assert (coins.balance(a.hear(b).hear(b).profile), a.profile.totals.won) == (4 * 6, 4)


@pytest.mark.parametrize("pairs_at_home", [3, 12])
def test_a_game_that_was_finished_on_two_devices_counts_once(pairs_at_home):
    home, away, third = Device("a"), Device("b"), Device("c")
    game = home.begin()
    home.finish(game, pairs=pairs_at_home).hear(away.finish(game)).hear(third.finish(game))
    totals = home.profile.totals
    assert (totals.played, totals.won, coins.balance(home.profile)) == (1, 1, 6)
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


def test_a_copy_extends_another_by_its_actions_and_then_by_its_clock():
    short, longer, other = copy("a-1", 0), copy("a-1", 0, 1), copy("a-1", 0, 2)
    assert extends(longer, short)
    assert extends(copy("a-1", 0, elapsed_ms=9000), short)
    assert not any([extends(short, longer), extends(longer, other), extends(copy("a-2", 0), short)])


def test_a_game_that_was_given_up_counts_once_when_a_copy_is_won():
    home = Device("a").finish("a-1", pairs=3)
    assert not is_settled(home.profile, copy("a-1", 0))
    assert home.finish("a-1").finish("a-1").profile.totals[:2] == (1, 1)
    assert is_settled(home.profile, copy("a-1", 0))


stamps = st.builds(
    lambda seen, kept: Stamps(seen, frozenset(filter(Stamps(seen).has_seen, kept))),
    st.dictionaries(st.sampled_from("ab"), st.integers(1, 3)),
    st.sets(st.sampled_from([f"{writer}-{number}" for writer in "ab" for number in (1, 2, 3)])),
)


@given(stamps, stamps, stamps)
def test_merging_games_is_commutative_associative_and_idempotent(a, b, c):
    assert a.merged(b) == b.merged(a)
    assert a.merged(b).merged(c) == a.merged(b.merged(c))
    assert a.merged(a) == a


@given(three_devices())
def test_what_lies_beyond_a_known_profile_is_all_that_it_lacks_whole_or_in_parts(profiles):
    one, known, _ = profiles
    in_parts = assembled(parts_of(write_profile(one.beyond(known))).items())
    assert known.merged(read_profile(in_parts)) == known.merged(one)
    assert one.beyond(one) == Profile()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stages": {"yangtze-01": {"medals": 4}}}, "'yangtze-01': 'medals' must be"),
        ({"bought": [1]}, "'bought' must be a list of texts"),
        ({"days_kept": [[5, 3]]}, "'days_kept' must be a list of"),
        ({"results": [{"turn": 1}]}, "'results' 1: 'id' is missing"),
        ({"ledgers": []}, "'ledgers' must be a JSON object"),
        ({"bests": {"a": [ENTRY], "b": ENTRY}}, "'b' must be a list"),
        ({"bests": {"a": [ENTRY], "b": [ENTRY, "text"]}}, "'b' 2 must be a JSON object"),
        ({"bests": {"a": [ENTRY], "b": [{"id": "x"}]}}, "'b' 1: 'day' is missing"),
        ({"bests": {"a": [ENTRY, ENTRY | {"id": 7}]}}, "'a' 2: 'id' must be text"),
        *(
            ({"bests": {"a": [ENTRY, ENTRY | {"ms": ms}]}}, "'a' 2: 'ms' must be a whole number")
            for ms in (-1, 2**53, True, 0.5, "1")
        ),
    ],
)
def test_a_damaged_profile_is_refused_with_the_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        read_profile(write_profile(Profile()) | change)


@pytest.mark.parametrize("ms", [9000, 9000.0])
def test_many_lists_of_bests_each_keep_their_own_entries(ms):
    bests = {
        f"times/{day}": [ENTRY | {"id": f"{day}-{n}", "ms": ms + n} for n in range(day % 3)]
        for day in range(450)
    }
    written = write_profile(read_profile(write_profile(Profile()) | {"bests": bests}))
    assert written["bests"] == bests
    assert "9000.0" not in json.dumps(written)


def test_a_newer_profile_is_not_taken_for_a_damaged_one():
    with pytest.raises(NewerFormat):
        read_profile({"format": 2})

"""What the Log makes of a win."""

import pytest

from harness.player import Player
from harness.records import before, save_of


def at(stage):
    return Player.starting("campaign", save_of(cleared=before(stage)), stage=stage)


@pytest.mark.parametrize(
    ("stage", "ms_a_pair", "grand"),
    [
        ("yangtze-11", 1000, False),
        ("yangtze-12", 4000, False),
        ("yangtze-12", 1000, True),
        ("yangtze-14", 4000, True),
        ("yangtze-52", 4000, True),
    ],
)
def test_a_third_medal_a_vault_and_a_rivers_end_are_grand(stage, ms_a_pair, grand):
    player = at(stage)
    player.win(ms_a_pair)
    assert player.log["grand"] == grand


def test_the_old_best_stands_beside_the_new_also_after_a_reload():
    player, bests = Player.starting("classic", stopwatch=True, layout="8x6"), []
    for ms_a_pair in (2000, 1000, 3000):
        player.win(ms_a_pair)
        bests.append(Player(player.save).log["best"])
        player.retry()
    assert bests == [
        None,
        {"unit": "time", "figure": 24_000, "beaten": 48_000},
        {"unit": "time", "figure": 24_000, "beaten": None},
    ]


def test_only_a_first_clear_colours_the_map_and_a_puzzle_ahead_is_explained():
    player = at("yangtze-15")
    player.win()
    voyage = player.log["voyage"]
    assert (voyage["first"], voyage["ahead"]["id"]) == (True, "yangtze-16")
    assert voyage["ahead"]["note"]["code"] == "rules.moves.note"
    player.retry()
    player.win()
    assert not player.log["voyage"]["first"]


def test_the_time_bar_marks_the_moments_that_the_medals_go():
    player = Player.starting("classic")
    ends = player.game["clock"]["medal_ends"]
    assert ends == [{"medal": 2, "before_ms": 210_000}, {"medal": 3, "before_ms": 120_000}]
    for end in reversed(ends):
        for ms, medals in (
            (end["before_ms"] - 1, end["medal"]),
            (end["before_ms"], end["medal"] - 1),
        ):
            player.wait_until(ms)
            assert player.game["medals"] == medals

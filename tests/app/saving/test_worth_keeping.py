"""When a player has something to lose."""

from four_rivers.player.ledgers import Counts, Ledger
from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from harness.player import Player
from harness.records import BOARD, MOVES, before, record, save_of


def test_the_third_win_is_worth_keeping():
    player = Player(save_of(record(BOARD, stage="yangtze-03"), cleared=before("yangtze-03")))
    player.play(MOVES[:-1])
    assert not player.view["worth_keeping"]
    player.play(MOVES[-1:])
    assert player.view["worth_keeping"]


def test_so_are_three_wins_outside_the_campaign_and_twenty_minutes_without_one():
    def worth_keeping(**counts):
        profile = Profile(ledgers={"earlier": Ledger(Counts(played=9, **counts))})
        return Player(save_of() | {"profile": write_profile(profile)}).view["worth_keeping"]

    assert not worth_keeping(won=2, ms=19 * 60_000)
    assert worth_keeping(won=3)
    assert worth_keeping(ms=20 * 60_000)

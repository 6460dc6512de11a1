import pytest

from four_rivers.engine.errors import RecordError
from four_rivers.server.rankings.judge import judge
from harness.player import Player
from tests.server.games import on_stage, won

DAY = 20_000


def race(ms_a_pair):
    player = Player().start("torrent")
    player.win(ms_a_pair)
    player.wait_until(600_000)
    return player.record


GAMES = {
    "classic": lambda pace: won(Player().start("classic"), pace),
    "daily": lambda pace: won(Player(today=DAY).start("daily"), pace),
    "stage": lambda pace: won(on_stage(), pace),
    "torrent": race,
}


@pytest.mark.parametrize("ranking", GAMES)
def test_a_game_quicker_than_any_hand_is_not_ranked(ranking):
    assert judge(GAMES[ranking](20), DAY).pairs > 0
    with pytest.raises(RecordError, match="under 20 ms a pair"):
        judge(GAMES[ranking](19), DAY)

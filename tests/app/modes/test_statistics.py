from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from harness.long_life import result
from harness.player import Player
from harness.records import save_of
from tests.server.games import take_pairs, won


def race(player, pairs):
    take_pairs(player.start("torrent"), pairs).wait_until(600_000)
    return player.look("statistics")


def test_races_are_counted_as_races_and_one_of_no_pairs_is_no_best():
    player = Player()
    won(player.start("zen", layout="8x6"))
    assert (race(player, 0)["best_race"], player.reward["best"], player.bests) == (None, None, {})
    sheet = race(player, 2)
    assert (sheet["won"], sheet["played"], sheet["races"], sheet["best_race"]["pairs"]) == (
        1,
        1,
        2,
        2,
    )


def test_the_races_among_the_first_releases_results_are_counted_and_stay_so():
    results = [result(turn, f"old-{turn}", mode="torrent") for turn in range(1, 201)]
    profile = write_profile(Profile()) | {"results": results}
    del profile["races"]
    player = Player(save_of() | {"profile": profile})
    assert player.look("statistics")["races"] == 200
    won(player.start("zen", layout="8x6"))
    assert [race(player, 1)["races"] for _ in range(2)] == [201, 202]

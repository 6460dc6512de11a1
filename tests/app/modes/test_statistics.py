from four_rivers.player.profile import Profile
from four_rivers.player.profile_json import write_profile
from harness.long_life import result
from harness.player import Player
from harness.records import save_of
from tests.server.games import take_pairs, won


def race(player, pairs):
    take_pairs(player.start("torrent"), pairs).wait_until(600_000)
    return player.look("statistics")


def best_races(statistics):
    return [best["figure"] for best in statistics["bests"] if best["unit"] == "pairs"]


def test_races_are_counted_as_races_and_one_of_no_pairs_is_no_best():
    player = Player()
    won(player.start("zen", layout="8x6"))
    assert (best_races(race(player, 0)), player.news, player.bests) == ([], {}, {})
    shown = race(player, 2)
    assert (shown["won"], shown["played"], shown["races"], best_races(shown)) == (1, 1, 2, [2])


def test_the_races_among_the_first_releases_results_are_counted_and_stay_so():
    results = [result(turn, f"old-{turn}", mode="torrent") for turn in range(1, 201)]
    profile = write_profile(Profile()) | {"results": results}
    del profile["races"]
    player = Player(save_of() | {"profile": profile})
    assert player.look("statistics")["races"] == 200
    won(player.start("zen", layout="8x6"))
    assert [race(player, 1)["races"] for _ in range(2)] == [201, 202]

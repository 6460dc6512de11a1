"""Games as the real app plays them, for the server to hear of."""

import time

from four_rivers.player.profile_json import read_profile
from harness.player import Player
from harness.records import before, save_of

STAGE = "yangtze-10"


def today():
    return int(time.time()) // 86_400


def on_stage(stage=STAGE, seed=1):
    return Player(save_of(cleared=before(stage)), seed).start("campaign", stage=stage)


def won(player, ms_a_pair=1000):
    player.win(ms_a_pair)
    return player.record


def take_pairs(player, count=1, which=0):
    for _ in range(count):
        player.ms += 500
        player.take(player.game["pairs"][which])
    return player


def profile_of(player):
    return read_profile(player.save["profile"])


def games_of(player):
    """The actions of each unfinished game."""
    records = (player.save["games"][game["slot"]] for game in player.view["unfinished"])
    return sorted((game["id"], str(game["actions"])) for game in records if game["actions"])

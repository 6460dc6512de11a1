"""Three devices play at random, through lost replies, restores and a later version's data."""

import random

import pytest

from four_rivers.player.profile_json import read_profile
from harness.player import Player
from harness.records import save_of
from tests.server.backup import back_up
from tests.server.games import games_of, profile_of, take_pairs
from tests.server.sync.test_sync import agree
from tests.support.later_version import (
    LATER_GAMES,
    holds_later_profile,
    later_profile,
    later_sync,
    records_of,
)

SMALL = {"stopwatch": True, "layout": "8x6", "grade": "gentle"}

# For 24 pairs on Easy, without a tool.
SHORT_TABLE_COINS = 8


class World:
    """It keeps its own account of what the players did, to hold the devices to."""

    def __init__(self, client, sql, seed):
        self.client, self.sql, self.chance = client, sql, random.Random(seed)
        self.devices = [Player(save_of(), number) for number in range(3)]
        self.on_the_way = [[] for _ in self.devices]
        self.restore, self.restores, self.reloads = back_up(sql, client), 0, 0
        self.later = []
        # Each game's lines of play, and the lines that a player gave up.
        self.lines, self.given_up, self.wins = {}, {}, set()

    def note(self, device):
        if device.record["actions"]:
            self.lines.setdefault(device.game["id"], []).append(device.record["actions"])

    def giving_up(self, device, slot):
        if game := device.save and device.save["games"].get(slot):
            self.given_up.setdefault(game["id"], []).append(game["actions"])

    def deal(self, number, device):
        mode = self.chance.choice(["zen", "classic"])
        self.giving_up(device, mode)
        device.start(mode, **SMALL)

    def match(self, number, device):
        if device.game and device.game["state"] == "playing" and len(device.tiles) > 30:
            self.note(take_pairs(device, which=self.chance.choice([0, -1])))

    def win(self, number, device):
        if device.game and device.game["state"] == "playing":
            device.win()
            self.wins |= {device.game["id"]} if device.game["state"] == "won" else set()

    def choose(self, number, device):
        if games := device.view["unfinished"]:
            game = self.chance.choice(games)
            if game["conflict"] and self.chance.random() < 0.3:
                self.giving_up(device, game["slot"])
                device.send("give_up", slot=game["slot"])
            else:
                device.send("resume", slot=game["slot"])
            device.ms = device.game["clock"]["elapsed_ms"] if device.game else 0

    def sync(self, number, device):
        device.sync(self.client, at_table=self.chance.random() < 0.5)

    def lose_reply(self, number, device):
        self.client.call("POST", "sync", device.pack(with_clocks=True))

    def lose_request(self, number, device):
        self.on_the_way[number].append(device.pack(with_clocks=True))

    def deliver_late(self, number, device):
        if self.on_the_way[number]:
            self.client.call("POST", "sync", self.chance.choice(self.on_the_way[number]))

    def reload(self, number, device):
        self.reloads += 1
        self.devices[number] = Player(
            device.save, seed=10 + self.reloads, at_table=self.reloads % 2 == 1
        )

    def back_up(self, number, device):
        self.restore = back_up(self.sql, self.client)

    def restore_server(self, number, device):
        self.restore()
        self.restores += 1

    def hear_later_version(self, number, device):
        """One device hears of it at once, so a restore leaves that one to pass it on."""
        if unsent := [game for game in LATER_GAMES.values() if game not in self.later]:
            self.later.append(unsent[0])
            writer = f"later{len(self.later)}"
            later_sync(self.client, unsent[:1], later_profile(), writer)
            device.sync(self.client)

    def play(self, steps):
        deeds = {self.deal: 5, self.match: 20, self.win: 4, self.choose: 6, self.sync: 12}
        deeds |= {self.lose_reply: 5, self.lose_request: 3, self.deliver_late: 3, self.reload: 2}
        deeds |= {self.back_up: 2, self.restore_server: 2, self.hear_later_version: 2}
        for deed in self.chance.choices(list(deeds), list(deeds.values()), k=steps):
            number = self.chance.randrange(3)
            deed(number, self.devices[number])


def starts(line, longer):
    return longer[: len(line)] == line


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_was_finished_or_begun_is_lost_or_counted_twice(client, sql, seed):
    world = World(client, sql, seed)
    world.play(250)
    first = agree(client, *world.devices, *world.devices)
    profile, held = profile_of(first), records_of(client)
    assert min(len(world.wins), world.restores, len(world.later)) > 0
    assert read_profile(client.everything()["profile"]) == profile

    assert profile.totals.won == len(world.wins)
    assert profile.totals.earned == len(world.wins) * SHORT_TABLE_COINS
    results = {result.id: result for result in profile.results if result.mode != "regatta"}
    assert profile.totals.played == len(results)
    assert world.wins <= results.keys() <= world.wins | world.given_up.keys()
    left = [lines for game, lines in world.lines.items() if game in results.keys() - world.wins]
    assert 0 <= profile.totals.pairs - 24 * len(world.wins) <= sum(max(map(len, g)) for g in left)

    for game in world.lines.keys() - world.wins:
        ways_on = [kept["actions"] for kept in held if kept["id"] == game]
        for line in world.lines[game]:
            assert any(starts(line, on) for on in ways_on + world.given_up.get(game, []))
    assert len(held) == len(games_of(first)) + len(world.later)
    assert all(game in held for game in world.later)
    assert all(holds_later_profile(device.save["profile"]) for device in world.devices)

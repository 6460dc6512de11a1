"""Devices that play apart and now and then merge, as sync will have them do."""

from dataclasses import replace

from hypothesis import strategies as st

from four_rivers.engine.formats.record import replay
from four_rivers.modes.finishing import finishing
from four_rivers.modes.registry import read_record
from four_rivers.player import coins
from four_rivers.player.ledgers import game_id
from four_rivers.player.profile import Profile
from harness.records import BOARD, MOVES, matches, record

KINDS = [
    {"stage": "yangtze-10"},
    {"stage": "yangtze-12"},
    {"layout": "12x12", "grade": "fair"},
    {"day": 5},
    {"day": 6},
    {"mode": "zen"},
    {"mode": "torrent", "elapsed_ms": 10**6},
]


def game_record(pairs=12, pace=1000, **fields):
    return read_record(record(BOARD, *matches(MOVES[:pairs], pace, pace), **fields))


class Device:
    def __init__(self, writer):
        self.writer, self.profile, self.begun = writer, Profile(), 0

    def begin(self):
        self.begun += 1
        return game_id(self.writer, self.begun)

    def finish(self, game=None, today=5, **how):
        played = replace(game_record(**how), id=game or self.begin())
        self.profile = finishing(self.profile, self.writer, played, replay(played), today)
        return self

    def hear(self, other):
        self.profile = self.profile.merged(other.profile)
        return self


@st.composite
def three_devices(draw):
    devices, games = [Device(writer) for writer in "abc"], []
    for _ in range(draw(st.integers(0, 25))):
        device = draw(st.sampled_from(devices))
        deed = draw(st.sampled_from(["begin", "finish", "finish", "pay", "buy", "see", "hear"]))
        if deed == "begin" or not games:
            games.append((device.begin(), draw(st.sampled_from(KINDS))))
        elif deed == "finish":
            game, kind = draw(st.sampled_from(games))
            pairs, pace = (
                draw(st.sampled_from([3, 11, 12, 12])),
                draw(st.sampled_from([900, 20_000])),
            )
            device.finish(game, draw(st.integers(5, 7)), pairs=pairs, pace=pace, **kind)
        elif deed == "pay":
            device.profile = coins.paying(device.profile, device.writer, draw(st.integers(1, 9)))
        elif deed == "buy":
            item = draw(st.sampled_from(list(coins.SHOP_PRICES)))
            device.profile = device.profile.merged(Profile(bought=frozenset([item])))
        elif deed == "see":
            device.profile = device.profile.having_shown(draw(st.sampled_from("xyz")))
        else:
            device.hear(draw(st.sampled_from(devices)))
    return [device.profile for device in devices]

"""How a stage plays, and what it costs to deal."""

import random
from statistics import mean, median
from typing import NamedTuple

from benchmarks.figures import seconds
from four_rivers.campaign.stage import Stage
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.jobs import finish
from harness.referee import Table
from harness.tables import play_at_random, uniform_text


class Survey(NamedTuple):
    stage: Stage
    cleared: float
    scans: float

    @property
    def pace(self) -> float | None:
        """The seconds that the limit allows for a pair."""
        limit = self.stage.rules.seconds
        return None if limit is None else limit / self.stage.pairs


def scan_seconds() -> float:
    return median(seconds(Table.parse(uniform_text(seed)).open_pairs) for seed in range(15))


def timed_deal(stage: Stage, seed: int) -> tuple[Deal, float]:
    dealt: list[Deal] = []
    took = seconds(lambda: dealt.append(finish(stage.dealing(seed))))
    return dealt[0], took


def survey(stage: Stage, scan: float, deals: int, playouts: int) -> Survey:
    """The share of random games that clear it, and the median deal's time in scans."""
    chance = random.Random(0)
    dealt = [timed_deal(stage, seed) for seed in range(deals)]
    games = (play_at_random(board, chance)[0] for (board, _), _ in dealt * playouts)
    return Survey(stage, mean(game.cleared for game in games), median(t for _, t in dealt) / scan)

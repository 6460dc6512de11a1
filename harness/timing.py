"""CPU time, and the unit that makes it comparable between machines."""

import gc
import time
from collections.abc import Callable
from statistics import median

from four_rivers.campaign.stage import Stage
from four_rivers.engine.dealer.proof import Deal
from four_rivers.engine.jobs import finish
from harness.referee import Table
from harness.tables import uniform_text


def seconds(work: Callable[..., object], *arguments: object) -> float:
    gc.collect(0)
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def scan_seconds() -> float:
    """One scan: the referee's time to list the open pairs of a full 12x12 table."""
    return median(seconds(Table.parse(uniform_text(seed)).open_pairs) for seed in range(15))


def timed_deal(stage: Stage, seed: int) -> tuple[Deal, float]:
    dealt: list[Deal] = []
    took = seconds(lambda: dealt.append(finish(stage.dealing(seed))))
    return dealt[0], took

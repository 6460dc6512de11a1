"""What the stages cost to deal."""

from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Figure
from four_rivers.campaign.catalogue import all_stages
from harness.timing import scan_seconds, timed_deal

DEALS = 11


def stages() -> Iterator[Figure]:
    scan = scan_seconds()
    costs = {
        stage.id: median(timed_deal(stage, seed)[1] for seed in range(DEALS)) / scan
        for stage in all_stages()
    }
    dearest = max(costs, key=costs.__getitem__)
    yield Figure("A stage's median deal: the middle stage", median(costs.values()), " scans")
    yield Figure(f"The dearest stage, {dearest}", costs[dearest], " scans", most=30)

import asyncio
import multiprocessing

from four_rivers.server import limits
from four_rivers.server.rankings.replay_queue import ReplayQueue
from tests.server.games import on_stage, won


def outcomes(replays, accounts, record):
    async def all_at_once():
        judged = (replays.judged(account, record, 0) for account in accounts)
        return await asyncio.gather(*judged, return_exceptions=True)

    return [getattr(outcome, "reason", "judged") for outcome in asyncio.run(all_at_once())]


def test_the_queue_is_bounded_gives_an_account_one_place_and_outlives_its_process():
    replays, record, others = ReplayQueue(), won(on_stage()), set(multiprocessing.active_children())
    try:
        assert outcomes(replays, "aab", record) == ["judged", "too_many", "judged"]
        crowd = list(map(str, range(limits.REPLAYS_WAITING + 1)))
        assert outcomes(replays, crowd, record) == ["judged"] * limits.REPLAYS_WAITING + [
            "too_many"
        ]
        [process] = set(multiprocessing.active_children()) - others
        process.kill()
        assert outcomes(replays, "a", record) + outcomes(replays, "a", record) == ["busy", "judged"]
    finally:
        replays.close()

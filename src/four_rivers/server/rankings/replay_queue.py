"""Replaying entered records in a low-priority process, so that requests are not held up."""

import asyncio
import multiprocessing
import os
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from four_rivers.server import limits
from four_rivers.server.processes import when_parent_ends
from four_rivers.server.rankings.judge import JudgedGame, judge
from four_rivers.server.refusal import Refusal


def _init_process() -> None:
    # Ctrl+C reaches every process of the terminal, and the worker will end this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    when_parent_ends(lambda: os._exit(0))


class ReplayQueue:
    """A bounded queue of records to judge, served by one child process."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        # The accounts with a record waiting. Each may have one, so none can fill the queue.
        self._accounts: set[str] = set()

    async def judged(self, account: str, record: object, today: int) -> JudgedGame:
        if account in self._accounts or len(self._accounts) >= limits.REPLAYS_WAITING:
            raise Refusal(
                "replay_queue_full", "too many records are waiting to be checked", wait_seconds=2
            )
        self._accounts.add(account)
        pool = self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _init_process
        )
        try:
            return await asyncio.wrap_future(pool.submit(judge, record, today))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise Refusal(
                "replay_interrupted", "the record's check was cut off", wait_seconds=2
            ) from None
        finally:
            self._accounts.discard(account)

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(cancel_futures=True)

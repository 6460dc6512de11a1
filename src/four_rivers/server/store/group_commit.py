"""Group commit: the small syncs that arrive together share one transaction.

Most syncs carry a move or a result, from a device that is up to date. Much of their cost is the
transaction's: a thread, a lock and a flush to the disk. No timer holds a sync back. A group is
whatever is waiting, and nobody in it is answered before it has committed.
"""

import asyncio
from typing import NamedTuple

from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from four_rivers.server.store import accounts
from four_rivers.server.store.account_state import AccountState
from four_rivers.server.store.database import Database
from four_rivers.server.store.pending_writes import PendingWrites
from four_rivers.server.sync.models import SyncAnswer
from four_rivers.server.sync.request import SyncRequest

LARGEST_GROUP = 64


class _Sync(NamedTuple):
    token: str
    request: SyncRequest
    now: int
    answer: asyncio.Future[SyncAnswer | None]


class _OneFailed(Exception):
    """One account's fault is not the group's: it is rolled back, and each sync goes on alone."""


class GroupCommit:
    """One worker's queue of small syncs."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Sync] = []
        self._writer: asyncio.Task[None] | None = None

    async def sync(self, token: str, request: SyncRequest, now: int) -> SyncAnswer | None:
        """None means that nothing was done, and the sync needs a transaction of its own."""
        if not request.keeps_unknown or not request.since:
            return None
        sync = _Sync(token, request, now, asyncio.get_running_loop().create_future())
        self._waiting.append(sync)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await sync.answer

    async def _write_waiting(self) -> None:
        while self._waiting:
            await self._gather()
            group, self._waiting = self._waiting[:LARGEST_GROUP], self._waiting[LARGEST_GROUP:]
            try:
                answers = await run_in_threadpool(self._write, group)
            except Exception as error:
                # Those that came meanwhile have waited for the same database.
                failed, self._waiting = group + self._waiting, []
                for sync in failed:
                    if not sync.answer.done():
                        sync.answer.set_exception(error)
            else:
                for sync, answer in zip(group, answers, strict=True):
                    if not sync.answer.done():
                        sync.answer.set_result(answer)

    async def _gather(self) -> None:
        """Let the event loop take in the requests that have already arrived.

        Otherwise it would hold the interpreter's lock for them while the group held the database's.
        """
        gathered = 0
        while gathered < len(self._waiting) < LARGEST_GROUP:
            gathered = len(self._waiting)
            # One turn of the loop reads a request, and the next one routes it.
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    def _write(self, group: list[_Sync]) -> list[SyncAnswer | None]:
        try:
            with self._database.writing() as connection:
                return _sync_all(connection, group)
        except _OneFailed:
            return [None] * len(group)


def _sync_all(connection: Connection, group: list[_Sync]) -> list[SyncAnswer | None]:
    answers: list[SyncAnswer | None] = [None] * len(group)
    writes, synced = PendingWrites(), set()
    sessions = accounts.lock_those_free(connection, [sync.token for sync in group])
    for place, (sync, session) in enumerate(zip(group, sessions, strict=True)):
        # An account's second sync would start from a row that is out of date.
        if session is None or session.account in synced:
            continue
        try:
            state = AccountState(connection, session, writes)
            if state.has_nothing_for(sync.request):
                synced.add(session.account)
                accounts.note_activity(connection, session, sync.now)
                answers[place] = state.sync(sync.request, None)
        except Exception as error:
            raise _OneFailed from error
    writes.flush(connection)
    return answers

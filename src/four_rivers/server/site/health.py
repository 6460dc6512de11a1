"""The database checks behind /healthz."""

import asyncio
import logging
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future

from four_rivers.server.store import damage, failures, rate_limits
from four_rivers.server.store.database import Database
from four_rivers.server.store.failures import Failure

ANSWER_SECONDS = 3.0
# How long a request's failure counts. A nearly full disk may still take the small test write.
REMEMBERED_SECONDS = 10.0
# A test write that hangs this long is replaced, in case only its own connection is dead.
_ABANDON_SECONDS = 30
# A scan slower than this is repeated only after `_SCAN_REST` times its own duration.
_QUICK_SCAN_SECONDS = 0.1
_SCAN_REST = 100
# If a scan takes longer than this, the answer uses the previous scan's result.
_SCAN_WAIT_SECONDS = 1


class _Check:
    """One run of a check, in its own thread, since requests may have filled the thread pool."""

    def __init__(self, check: Callable[[], Failure | None]) -> None:
        self._began, self.seconds = time.monotonic(), math.inf
        outcome: Future[Failure | None] = Future()
        self.outcome = asyncio.wrap_future(outcome)
        threading.Thread(target=lambda: outcome.set_result(self._run(check)), daemon=True).start()

    def _run(self, check: Callable[[], Failure | None]) -> Failure | None:
        try:
            return check()
        except failures.ERRORS as error:
            return failures.failure_of(error)
        finally:
            self.seconds = self.age

    @property
    def age(self) -> float:
        return time.monotonic() - self._began

    async def within(self, seconds: float, if_late: Failure | None) -> Failure | None:
        done, _ = await asyncio.wait([self.outcome], timeout=seconds)
        return self.outcome.result() if done else if_late


def _is_stale(scan: _Check) -> bool:
    if not scan.outcome.done():
        return False
    failure = scan.outcome.result()
    cut_short = failure is not None and failure.kind != "is damaged"
    return cut_short or scan.seconds < _QUICK_SCAN_SECONDS or scan.age > _SCAN_REST * scan.seconds


class Health:
    """The database's health, from a test write, an integrity scan and recent requests' errors.

    Concurrent callers share one run of each check, so /healthz costs the database little.
    """

    def __init__(self, database: Database, on_damage: Callable[[], None] | None = None) -> None:
        self._database, self._on_damage = database, on_damage
        self._write: _Check | None = None
        self._scan: _Check | None = None
        self._scanned: Failure | None = None
        self._recent: Failure | None = None
        self._recent_at = -math.inf

    def note(self, failure: Failure) -> None:
        """Record a failure that a request ran into."""
        self._report(failure)
        if failure.kind != "is not answering":
            self._recent, self._recent_at = failure, time.monotonic()

    async def failure(self) -> Failure | None:
        """What is wrong, if anything. It takes `ANSWER_SECONDS` at most, even in a hang."""
        scanned, written = await asyncio.gather(self._scan_outcome(), self._write_outcome())
        age = time.monotonic() - self._recent_at
        recent = self._recent if age < REMEMBERED_SECONDS else None
        if failure := scanned or written or recent:
            self._report(failure)
        return failure

    def _report(self, failure: Failure) -> None:
        logging.getLogger("uvicorn.error").error("The database %s: %s", *failure)
        if failure.kind == "is damaged" and self._on_damage:
            self._on_damage()

    async def _write_outcome(self) -> Failure | None:
        if not self._write or self._write.outcome.done() or self._write.age > _ABANDON_SECONDS:
            self._write = _Check(self._try_writing)
        late = Failure("is not answering", f"a write has taken more than {ANSWER_SECONDS:g} s")
        return await self._write.within(ANSWER_SECONDS, late)

    async def _scan_outcome(self) -> Failure | None:
        if not self._database.file:
            return None
        if not self._scan or _is_stale(self._scan):
            self._scan = _Check(self._scan_file)
        self._scanned = await self._scan.within(_SCAN_WAIT_SECONDS, self._scanned)
        return self._scanned

    def _try_writing(self) -> None:
        with self._database.writing() as connection:
            rate_limits.probe_write(connection)

    def _scan_file(self) -> Failure | None:
        with self._database.reading() as connection:
            # Empty SQLite's page cache, which could hide damage on the disk.
            connection.exec_driver_sql("PRAGMA shrink_memory")
            if fault := damage.damaged_page(connection):
                return Failure("is damaged", fault)
            damage.check_values(connection)
        return None

"""Time-outs for slow clients (Slowloris). Uvicorn's own covers only idle keep-alive."""

import asyncio
import logging
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# A body must bring this much in each time-out period, so a trickle cannot hold a connection.
_LEAST_BYTES = 512


class StallLog:
    """A throttled log of stalled connections: the first at once, then one count per period."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._unlogged, self._waiting = seconds, 0, False

    def add(self) -> None:
        self._unlogged += 1
        if not self._waiting:
            self._log_count()

    def _log_count(self) -> None:
        self._waiting = self._unlogged > 0
        if self._unlogged:
            logging.getLogger("uvicorn.error").warning(
                "Connections closed after stalling for %g s: %d", self._seconds, self._unlogged
            )
            self._unlogged = 0
            asyncio.get_running_loop().call_later(self._seconds, self._log_count)


class TimedProtocol(HttpToolsProtocol):
    """Uvicorn's HTTP protocol, with a time-out on the headers and on progress in either body."""

    def __init__(self, seconds: float, log: StallLog | None, **options: Any) -> None:  # noqa: ANN401
        super().__init__(**options)
        self._seconds, self._log = seconds, log
        self._timer: asyncio.TimerHandle | None = None
        self._received = self._unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_timer()

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._start_timer()

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._received += len(body)
        if self._received >= _LEAST_BYTES:
            self._start_timer()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._start_timer()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._start_timer()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _start_timer(self) -> None:
        self._stop_timer()
        if self in self.connections:
            self._received, self._unsent = 0, self.transport.get_write_buffer_size()
            self._timer = self.loop.call_later(self._seconds, self._time_up)

    def _time_up(self) -> None:
        if not self._client_stalled():
            self._start_timer()
            return
        # `close` would wait for the client to read the rest of the response.
        self.transport.abort()
        if self._log:
            self._log.add()

    def _client_stalled(self) -> bool:
        """False while the delay is the server's own."""
        if unsent := self.transport.get_write_buffer_size():
            return unsent == self._unsent
        if self.cycle is None or self.cycle.response_complete:
            # A quiet connection after an answer is no stall, and uvicorn will close it.
            return self.timeout_keep_alive_task is None
        return self.cycle.more_body and not self.flow.read_paused

"""Closing connections whose client has stalled. Uvicorn times only the pause after an answer."""

import asyncio
import logging
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# A body that brings less than this in one time-out has stalled, however it drips.
_LEAST_BYTES = 512


class StallLog:
    """It logs the first stall at once, and then a count for each period, so a flood stays short."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._untold, self._resting = seconds, 0, False

    def add(self) -> None:
        self._untold += 1
        if not self._resting:
            self._tell()

    def _tell(self) -> None:
        self._resting = self._untold > 0
        if self._untold:
            logging.getLogger("uvicorn.error").warning(
                "Connections closed after stalling for %g s: %d", self._seconds, self._untold
            )
            self._untold = 0
            asyncio.get_running_loop().call_later(self._seconds, self._tell)


class TimedProtocol(HttpToolsProtocol):
    """A client has `seconds` for its headers, and for each step in a body or an answer."""

    def __init__(self, seconds: float, log: StallLog | None, **uvicorns: Any) -> None:  # noqa: ANN401
        super().__init__(**uvicorns)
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
        # Closing would wait for the client to take what is unsent.
        self.transport.abort()
        if self._log:
            self._log.add()

    def _client_stalled(self) -> bool:
        """Not while it is the server that keeps the client waiting."""
        if unsent := self.transport.get_write_buffer_size():
            return unsent == self._unsent
        if self.cycle is None or self.cycle.response_complete:
            # A quiet connection after an answer is no stall, and uvicorn will close it.
            return self.timeout_keep_alive_task is None
        return self.cycle.more_body and not self.flow.read_paused
